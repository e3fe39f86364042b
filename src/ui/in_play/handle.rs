//! What the components are handed: the scene as it is now, and one way to act on it.

use std::sync::Arc;

use leptos::prelude::*;

use super::autosave::{Autosave, StoredAs};
use super::keeper::{Keeper, Trial};
use super::remote::Remote;
use super::{LARGE_SHEET, MAIN_BUTTON, returning};
use crate::browser::page;
use crate::drawing::Target;
use crate::play::{Actor, Command, Session};
use crate::rules::Role;
use crate::scene::ending::asking_first;
use crate::scene::guide::steered;
use crate::scene::{Block, Intent, Notice, Outlet, Scene, Situation, Staged, View, Views};
use crate::ui::blocks::Blocks;
use crate::ui::library::LibraryHandle;
use crate::ui::sheet::SheetTap;
use crate::ui::toasts::Toasts;

/// Which take the focus, in this order, from a button that a tap has removed.
const HEIRS: &[&str] = &["[data-heir] button", MAIN_BUTTON];

#[derive(Clone, Copy)]
pub struct InPlay {
    pub session: ReadSignal<Session>,
    pub hints_asked: RwSignal<u32>,
    /// The sheet is shown one region at a time.
    pub is_large: RwSignal<bool>,
    pub(super) keeper: Keeper,
    /// A live table changes them for those with more to do, once they have come.
    pub views: RwSignal<&'static Views>,
    stored_as: StoredValue<StoredAs>,
    library: LibraryHandle,
    toasts: Toasts,
    /// The view as it has been changed since it was last staged.
    next_view: RwSignal<Option<View>>,
    /// All that is on the screen is worked out from this.
    staged: Memo<Option<Arc<Staged>>>,
}

impl InPlay {
    /// `stored` is the text from which the session was read.
    pub fn open(stored_as: StoredAs, stored: String, session: Session, views: &'static Views) -> Self {
        let session = returning::session_with_redo(&stored_as, session);
        let autosave = Autosave::new(&stored_as, stored);
        let play = Self::new(Keeper::ThisBrowser(session, autosave), stored_as, session.read_only(), views);
        Effect::watch(move || play.library.outdated.track(), move |(), _, _| play.follow_other_tabs(), false);
        play
    }

    pub fn at_table(stored_as: StoredAs, session: ReadSignal<Session>, views: &'static Views, remote: Remote) -> Self {
        Self::new(Keeper::LiveTable(remote), stored_as, session, views)
    }

    /// A saved game that is only looked at.
    pub fn in_review(
        id: String,
        session: ReadSignal<Session>,
        views: &'static Views,
        trial: RwSignal<Option<Trial>>,
    ) -> Self {
        Self::new(Keeper::Review(trial), StoredAs::SavedGame(id), session, views)
    }

    fn new(keeper: Keeper, stored_as: StoredAs, session: ReadSignal<Session>, views: &'static Views) -> Self {
        let (library, next_view, views) = (LibraryHandle::get(), RwSignal::new(None::<View>), RwSignal::new(views));
        let place = (!matches!(keeper, Keeper::Review(_))).then(|| returning::Place::new(&stored_as, session));
        let stage = move |before: Option<&Option<Arc<Staged>>>| {
            next_view.track();
            library.outdated.track();
            let before = before.cloned().flatten().or_else(|| place?.staged_when_left());
            let view = next_view.write_untracked().take().or_else(|| Some(before.as_ref()?.view.clone()));
            let view = view.or_else(|| place.map(returning::Place::view_after_reload)).unwrap_or_default();
            let (session, standpoint, allows) = (&session.read(), &keeper.standpoint(), &|mv: &str| keeper.allows(mv));
            let views = views.get();
            let staged = library.peek(|library| {
                let now = Situation { session, view: &view, standpoint, allows, library };
                untrack(|| Staged::of(views, &now, before.as_deref())).map(Arc::new)
            });
            staged.inspect(|staged| place.into_iter().for_each(|place| place.remember(staged)))
        };
        Self {
            session,
            hints_asked: RwSignal::new(0),
            is_large: RwSignal::new(library.preference(LARGE_SHEET) == Some(true)),
            keeper,
            views,
            stored_as: StoredValue::new(stored_as),
            library,
            toasts: Toasts::get(),
            next_view,
            staged: Memo::new_with_compare(stage, |_, _| true),
        }
    }

    /// Reads the game as it is on the screen, and subscribes to every change of it.
    pub fn read<T: Default>(self, read: impl FnOnce(&Situation, &Scene) -> T) -> T {
        let (mut read, mut result) = (Some(read), None);
        self.read_erased(&mut |now, scene| result = read.take().map(|read| read(now, scene)));
        result.unwrap_or_default()
    }

    /// Compiled once, however many kinds of thing are read.
    fn read_erased(self, read: &mut dyn FnMut(&Situation, &Scene)) {
        let Some(staged) = self.staged.try_get().flatten() else { return };
        untrack(|| {
            let (session, standpoint) = (&self.session.read(), &self.keeper.standpoint());
            let allows = &|mv: &str| self.keeper.allows(mv);
            self.library.peek(|library| {
                read(&Situation { session, view: &staged.view, standpoint, allows, library }, &staged.scene);
            });
        });
    }

    /// The same without subscribing.
    pub fn peek<T: Default>(self, read: impl FnOnce(&Situation, &Scene) -> T) -> T {
        untrack(|| self.read(read))
    }

    pub fn memo<T: Default + PartialEq + Send + Sync + 'static>(self, read: fn(&Situation, &Scene) -> T) -> Memo<T> {
        Memo::new(move |_| self.read(read))
    }

    /// A part of the screen, kept up to date.
    pub fn draw(self, part: fn(&Situation, &Scene) -> Vec<Block>) -> AnyView {
        self.draw_erased(Callback::new(move |()| self.read(|now, scene| (part(now, scene), now.players()))))
    }

    /// The same for a part that also follows something on the page, such as the room that it has.
    pub fn draw_with<T: Clone + Send + Sync + 'static>(
        self,
        more: Memo<T>,
        part: fn(&Situation, &Scene, T) -> Vec<Block>,
    ) -> AnyView {
        self.draw_erased(Callback::new(move |()| {
            let more = more.get();
            self.read(|now, scene| (part(now, scene, more), now.players()))
        }))
    }

    fn draw_erased(self, of: Callback<(), (Vec<Block>, Vec<String>)>) -> AnyView {
        view! { <Blocks of on_tap=self.on_tap() /> }.into_any()
    }

    /// For what the person at the screen asks.
    pub fn act(self, intents: impl IntoIterator<Item = Intent>) {
        self.carry_out(Actor::Person, intents.into_iter().collect(), None);
    }

    pub fn on_tap(self) -> Callback<Vec<Intent>> {
        Callback::new(move |intents| self.act(intents))
    }

    pub fn on_target(self) -> Callback<SheetTap> {
        Callback::new(move |SheetTap { on, offer }| {
            let tapped = self.peek(|now, _| {
                let target = offer.filter(|_| !now.view.is_explaining).or(on)?;
                Some((self.views.get().intents_at(now, &target), target))
            });
            tapped.into_iter().for_each(|(intents, target)| self.carry_out(Actor::Person, intents, Some(target)));
        })
    }

    pub fn send_as(self, actor: Actor, command: Command) {
        self.carry_out(actor, vec![Intent::Send(command)], None);
    }

    fn carry_out(self, actor: Actor, intents: Vec<Intent>, tapped: Option<Target>) {
        page::catch_focus(HEIRS);
        let intents = self.peek(|now, scene| asking_first(now, steered(now, scene, intents, tapped.as_ref())));
        self.change_view(|view| view.carry_out(intents, tapped, &mut Acting { play: self, actor }));
    }

    /// For a change that no tap has asked for.
    pub fn change_view(self, change: impl FnOnce(&mut View)) {
        if let Some(mut view) = self.peek(|now, _| Some(now.view.clone())) {
            change(&mut view);
            self.next_view.set(Some(view));
        }
    }

    pub fn follow_other_tabs(self) {
        self.keeper.follow_other_tabs();
    }

    /// Its id among the saved games, if it is one of them.
    pub fn saved_id(self) -> Option<String> {
        if let StoredAs::SavedGame(id) = self.stored_as.get_value() { Some(id) } else { None }
    }

    /// `None` unless this browser keeps the game.
    pub fn is_played_elsewhere(self) -> Option<StoredValue<bool>> {
        if let Keeper::ThisBrowser(_, autosave) = self.keeper { Some(autosave.is_played_elsewhere) } else { None }
    }

    /// The live table that it is played at, if any.
    pub fn remote(self) -> Option<Remote> {
        if let Keeper::LiveTable(remote) = self.keeper { Some(remote) } else { None }
    }
}

struct Acting {
    play: InPlay,
    actor: Actor,
}

impl Outlet for Acting {
    fn send(&mut self, command: Command) -> Result<Option<Role>, Notice> {
        self.play.keeper.send(self.actor, command).inspect(|_| self.play.toasts.clear_message())
    }

    fn store(&mut self, key: &str, text: &str) {
        self.play.library.change(|library| library.write(key, text));
    }

    fn ask_for_hint(&mut self) {
        *self.play.hints_asked.write() += 1;
    }
}
