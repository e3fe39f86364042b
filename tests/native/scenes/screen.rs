//! A screen with no browser: it is tapped by the names of cells and buttons, and read as text.

use std::sync::Arc;

use pipsheet::drawing::{Canvas, Layout, Target};
use pipsheet::games::GAMES;
use pipsheet::play::{Actor, Command, Session};
use pipsheet::rules::{Role, Seat};
use pipsheet::saves::Library;
use pipsheet::scene::guide::{SharedGuide, Tip, guide_of, steered};
use pipsheet::scene::{
    AtTable, Block, Content, Dialog, Holder, Intent, Notice, Outlet, Popup, Scene, Situation, Staged, Standpoint, View,
    Views, ending, frame,
};
use pipsheet::words::Arg;

use crate::memory::Memory;
use crate::support::split;

pub struct Screen {
    pub kept: Kept,
    pub standpoint: Standpoint,
    views: Views,
    staged: Staged,
}

pub struct Kept {
    pub session: Session,
    pub library: Library,
}

impl Outlet for Kept {
    fn send(&mut self, command: Command) -> Result<Option<Role>, Notice> {
        self.session.apply(Actor::Person, command, None).map_err(|why| Notice::Refusal(why.message()))
    }

    fn store(&mut self, key: &str, text: &str) {
        self.library.write(key, text);
    }

    fn ask_for_hint(&mut self) {}
}

fn situation<'a>(kept: &'a Kept, view: &'a View, standpoint: &'a Standpoint) -> Situation<'a> {
    Situation { session: &kept.session, view, standpoint, allows: &|_| true, library: &kept.library }
}

pub fn with_all_inside(block: &Block) -> Vec<Block> {
    [block.clone()].into_iter().chain(block.blocks().iter().flat_map(with_all_inside)).collect()
}

impl Screen {
    pub fn new(views: Views, session: Session) -> Self {
        let kept = Kept { session, library: Library::new(Box::new(Memory::default()), GAMES) };
        let staged = Staged::of(&views, &situation(&kept, &View::default(), &Standpoint::OneDevice), None).unwrap();
        Self { kept, standpoint: Standpoint::OneDevice, views, staged }
    }

    /// The same as a phone at a live table, which holds the seat of this number.
    pub fn holding_seat(mut self, number: usize) -> Self {
        let holder = |seat| if seat == number { Holder::ThisPhone } else { Holder::Here };
        let holders = (1..=self.kept.session.players().len()).map(holder).collect();
        self.standpoint = Standpoint::Table(AtTable { holders, is_host: number == 1, ..AtTable::default() });
        self.reopened()
    }

    /// As it is after the tab has been closed.
    pub fn reopened(mut self) -> Self {
        let view = View::default();
        self.staged = Staged::of(&self.views, &situation(&self.kept, &view, &self.standpoint), None).unwrap();
        self
    }

    pub fn guided_by(mut self, guide: SharedGuide) -> Self {
        let mut view = self.view().clone();
        view.guide = Some(Arc::new(guide));
        self.stage(view);
        self
    }

    pub fn tip(&self) -> Option<Tip> {
        Some(guide_of(&self.now())?.tip(&self.now(), self.scene()))
    }

    pub fn view(&self) -> &View {
        &self.staged.view
    }

    pub fn scene(&self) -> &Scene {
        &self.staged.scene
    }

    pub fn now(&self) -> Situation<'_> {
        situation(&self.kept, self.view(), &self.standpoint)
    }

    /// Follows whatever a test has changed in the session, the library or the standpoint.
    pub fn refresh(&mut self) {
        self.stage(self.view().clone());
    }

    fn stage(&mut self, view: View) {
        let now = situation(&self.kept, &view, &self.standpoint);
        self.staged = Staged::of(&self.views, &now, Some(&self.staged)).unwrap();
    }

    pub fn act(&mut self, intents: Vec<Intent>, tapped: Option<Target>) {
        let mut view = self.view().clone();
        let intents = steered(&self.now(), self.scene(), intents, tapped.as_ref());
        view.carry_out(ending::asking_first(&self.now(), intents), tapped, &mut self.kept);
        self.stage(view);
    }

    /// Somebody on another screen asks for this.
    pub fn elsewhere(&mut self, command: Command) {
        self.kept.session.apply(Actor::Program, command, None).unwrap();
        self.refresh();
    }

    pub fn friend_plays(&mut self, moves: &str) {
        split(moves).into_iter().for_each(|mv| self.elsewhere(Command::Play(mv.to_string())));
    }

    pub fn turn_to(&mut self, number: u8) {
        self.act(vec![Intent::TurnTo(Seat::from_number(number).unwrap())], None);
    }

    pub fn dialog(&self) -> Option<Dialog> {
        let popup = match self.view().popup {
            Some(Popup::Ending) => return Some(ending::question(&self.now())),
            Some(Popup::Players) => Some(frame::players(&self.now())),
            _ => None,
        };
        self.scene().dialogs.last().map(|top| top.clone().unwrap()).or(popup)
    }

    /// Those of the top dialog, or else of the sheet as an upright phone has it.
    pub fn targets(&self) -> Vec<Target> {
        let of_sheet = self.scene().sheet.clone().map(|sheet| (sheet.drawing, sheet.layouts.upright.least));
        let Some((sheet, size)) = self.dialog().map_or(of_sheet, |dialog| dialog.drawing) else { return Vec::new() };
        Canvas::without_print(&*sheet, Layout::Upright, size).targets().cloned().collect()
    }

    pub fn offers(&self) -> Vec<String> {
        self.targets().into_iter().filter(|target| target.is_offered).map(|target| target.cell).collect()
    }

    pub fn tap(&mut self, cell: &str) {
        self.tap_space(cell, 0);
    }

    pub fn tap_space(&mut self, cell: &str, number: u8) {
        let target = self.targets().into_iter().find(|target| target.cell == cell && target.number == number);
        self.tap_target(target.unwrap_or_else(|| panic!("there is no {cell} to tap")));
    }

    pub fn tap_target(&mut self, target: Target) {
        self.act(self.views.intents_at(&self.now(), &target), Some(target));
    }

    /// Every block in reach: those of the top dialog, or else the tabs, the panels and the dock.
    pub fn blocks(&self) -> Vec<Block> {
        let (now, scene) = (self.now(), self.scene());
        let page = || [vec![frame::tabs(&now, scene, None)], scene.panels.clone(), frame::dock(&now, scene)].concat();
        self.dialog().map_or_else(page, |dialog| dialog.blocks).iter().flat_map(with_all_inside).collect()
    }

    pub fn words(&self, words: &Arg) -> String {
        words.clone().with_names(&self.now().players()).text()
    }

    pub fn text_of(&self, block: &Block) -> String {
        match &block.content {
            Content::Text(text) => self.words(text),
            Content::Blocks(inside) => {
                let texts = inside.iter().map(|block| self.text_of(block)).filter(|text| !text.is_empty());
                texts.map(|text| text.trim().to_owned()).collect::<Vec<_>>().join(" ")
            }
        }
    }

    pub fn name_of(&self, block: &Block) -> String {
        block.attribute("aria-label").map_or_else(|| self.text_of(block), |label| self.words(label))
    }

    pub fn with_class(&self, class: &str) -> Vec<Block> {
        self.blocks().into_iter().filter(|block| block.class.split(' ').any(|own| own == class)).collect()
    }

    /// All the text in the blocks of this class.
    pub fn read(&self, class: &str) -> String {
        self.with_class(class).iter().map(|block| self.text_of(block)).collect::<Vec<_>>().join(" | ")
    }

    pub fn buttons(&self) -> Vec<String> {
        self.blocks().iter().filter(|block| block.tag == "button").map(|block| self.name_of(block)).collect()
    }

    /// Presses the button of this name, or else the first whose name starts so. A form's own button sends it.
    pub fn press(&mut self, name: &str) {
        let blocks = self.blocks();
        let buttons = || blocks.iter().filter(|block| block.tag == "button");
        let exact = buttons().find(|button| self.name_of(button) == name);
        let button = exact.or_else(|| buttons().find(|button| self.name_of(button).starts_with(name)));
        let button = button.unwrap_or_else(|| panic!("there is no {name:?} among {:?}", self.buttons()));
        let form = blocks.iter().find(|block| block.tag == "form").filter(|_| button.attribute("type").is_none());
        self.act(form.unwrap_or(button).intents.clone(), None);
    }

    pub fn key(&mut self, digit: u8) {
        self.act(frame::digit(&self.now(), self.scene(), digit), None);
    }

    fn field(&self, label: &str) -> Block {
        let is_wanted = |block: &Block| block.tag == "label" && self.text_of(block).starts_with(label);
        let label = self.blocks().into_iter().find(is_wanted).unwrap_or_else(|| panic!("there is no field {label:?}"));
        label.blocks().iter().find(|block| block.attribute("name").is_some()).unwrap().clone()
    }

    pub fn fill(&mut self, label: &str, text: &str) {
        let name = self.field(label).attribute("name").unwrap().text();
        self.act(vec![Intent::type_in(&name, text)], None);
    }

    pub fn value_of(&self, label: &str) -> String {
        self.field(label).attribute("value").unwrap().text()
    }

    pub fn title(&self) -> Option<String> {
        self.dialog().map(|dialog| self.words(&dialog.title))
    }

    /// The tabs in a row of this width.
    pub fn tabs(&self, width: f32) -> Vec<Block> {
        frame::tabs(&self.now(), self.scene(), Some(width)).blocks().to_vec()
    }

    pub fn notice(&self) -> String {
        self.text_of(&frame::notice(&self.now()))
    }

    pub fn last_move(&self) -> &str {
        self.kept.session.log().last().map_or("", |entry| &entry.notation)
    }
}
