//! A sheet in play: its page, the pen's tools, and the dice.

mod dice;
mod questions;
mod tools;

pub use dice::die_block;
pub use tools::Tool;

use std::sync::Arc;

use self::questions::{Question, leave_to_friend, may_write};
use super::rules::{Action, FreeMove, FreePlay, Mark, Page, Place, Rolling};
use super::sheet::{Geometry, LAYOUTS, Pages};
use crate::drawing::{Icon, Target};
use crate::msg;
use crate::play::Breakdown;
use crate::rules::{Game, Seat, Words};
use crate::scene::widgets::{button, chip, toggle};
use crate::scene::{Block, Finale, GameView, Intent, MenuEntry, Scene, ShownSheet, Situation, Step, Tab};
use crate::words::{Message, and};

/// What is in the player's hand.
#[derive(Clone, Default)]
pub struct Pen {
    tool: Option<Tool>,
    /// Where a line is to start.
    anchor: Option<Place>,
}

impl GameView for Pen {
    type Game = FreePlay;

    fn scene(&self, game: &FreePlay, now: &Situation) -> Scene {
        let (tool, pages) =
            (self.tool(game, now), Pages { anchor: self.anchor, ..Pages::of(game, now.seat(), now.view.page) });
        let finish = Step::new(msg!("finish"), &FreeMove::End, true);
        let mut scene = Scene::new(now.session, self.prompt(game, now), finish.clone());
        Seat::all(scene.tabs.len()).zip(&mut scene.tabs).for_each(|(seat, tab)| fill_in_tab(game, now, seat, tab));
        scene.panels.extend((game.design.pages.len() > 1).then(|| page_tabs(game, pages.in_view)));
        scene.panels.extend((!now.is_over() && now.is_played_here(now.seat())).then(|| tools::bar(tool)));
        scene.menu.extend((!now.is_over()).then(|| MenuEntry::new(msg!("finish-the-game"), &FreeMove::End)));
        dice::add_to(&mut scene, game, now);
        if game.is_full_yacht() && now.may_ask_for(&FreeMove::End) {
            (scene.step, scene.step_asks, scene.leaves_roll_aside) = (finish, None, true);
        }
        if game.design.adds_up() {
            scene.hand.push(chip(Icon::STAR, msg!("total"), game.scores()[now.seat().index()]));
        } else {
            let totals = [Intent::ask(Question::Totals { ends_game: false })];
            scene.with_results.push(button(None, msg!("any-sheet-totals"), totals));
            scene.asks_to_finish = Some(Arc::new(Question::Totals { ends_game: true }));
        }
        Scene {
            sheet: ShownSheet::of(pages, &LAYOUTS),
            class: "own-page",
            has_own_pad: true,
            dialogs: now.dialogs(|question: &Question, typed| question.dialog(game, now, typed)),
            breakdown: breakdown(game),
            finale: Finale {
                course_of: |header| format!("{} {}", header.ranking(), header.edition().title),
                ..scene.finale
            },
            ..scene
        }
    }

    /// The target's cell is a place, or a whole stroke of the pen.
    fn tap(&self, game: &FreePlay, now: &Situation, target: &Target) -> Vec<Intent> {
        let play =
            |actions: Vec<Action>| Intent::play(actions.into_iter().map(|action| FreeMove::Of(now.seat(), action)));
        let Some(place) = Place::from_name(&target.cell).filter(|place| game.has_place(*place)) else {
            return Vec::from_iter(
                Words::parse(&target.cell, Mark::read).map(|stroke| play(vec![Action::Mark(stroke)])),
            );
        };
        if now.is_over() || !now.is_played_here(now.seat()) {
            let why = if now.is_over() { msg!("game-over") } else { msg!("sheet-of", player = now.seat()) };
            return vec![Intent::refuse(why)];
        }
        let (geometry, marks) =
            (Geometry::of(&game.design.pages[place.page()]), game.marks_on(now.seat(), place.page()));
        let (place, tool) = (geometry.snapped(place, &marks), self.tool(game, now));
        let toggled = |mark: Mark| match leave_to_friend(game, now.seat(), &mark) {
            Err(why) => Intent::explain(why),
            Ok(()) if marks.iter().any(|written| written.mark == mark) => play(vec![Action::Erase(mark)]),
            Ok(()) => play(vec![Action::Mark(mark)]),
        };
        let ask =
            |question| may_write(game, now.seat(), place).map_or_else(Intent::explain, |()| Intent::ask(question));
        let hold = |anchor| Intent::show(Self { tool: Some(tool), anchor });
        match (tool, self.anchor.filter(|anchor| anchor.page() == place.page())) {
            (Tool::Line, None) => vec![hold(Some(place))],
            (Tool::Line, Some(anchor)) if anchor == place => vec![hold(None)],
            (Tool::Line, Some(anchor)) => vec![hold(None), toggled(Mark::line(anchor, place))],
            (Tool::Number, _) => vec![hold(None), ask(Question::Number(place))],
            (Tool::Text, _) => vec![hold(None), ask(Question::Text(place))],
            (Tool::Pen, _) => vec![play(vec![Action::Mark(geometry.dot_at(place))])],
            (Tool::Eraser, _) => match geometry.marks_at(place, &marks) {
                none if none.is_empty() => vec![Intent::explain(msg!("any-sheet-nothing-to-erase"))],
                some => vec![play(some.into_iter().cloned().map(Action::Erase).collect())],
            },
            _ => Vec::from_iter(tool.sign().map(|sign| toggled(Mark::Sign(place, sign)))),
        }
    }
}

impl Pen {
    /// Until one is picked up it is the seat's last, so it outlasts a reload. A seat that has made no mark takes a
    /// friend's, unless that is the free pen, with which a first tap would leave a dot.
    pub fn tool(&self, game: &FreePlay, now: &Situation) -> Tool {
        let used = || {
            now.session.log().iter().rev().filter_map(|entry| match entry.notation.parse() {
                Ok(FreeMove::Of(seat, Action::Mark(mark))) => Some((seat, Tool::of_mark(&mark))),
                _ => None,
            })
        };
        let friends = || used().find(|(_, tool)| *tool != Tool::Pen && now.table().is_none());
        let last_used = || used().find(|(seat, _)| *seat == now.seat()).or_else(friends).map(|(_, tool)| tool);
        self.tool.or_else(last_used).unwrap_or_else(|| Tool::usual_for(&game.design))
    }

    fn prompt(&self, game: &FreePlay, now: &Situation) -> Message {
        let friends = game.awaited_seats().filter(|seats| !seats.is_empty() && !seats.contains(&now.seat()));
        match friends.filter(|_| self.anchor.is_none()) {
            _ if now.is_over() => msg!("game-over"),
            Some(seats) => msg!("any-sheet-next-to-play", players = and(seats)),
            None => self.tool(game, now).prompt(self.anchor.is_some()),
        }
    }

    pub fn in_view(now: &Situation) -> Self {
        now.view.own.as_ref().and_then(|own| own.downcast_ref()).cloned().unwrap_or_default()
    }
}

pub fn breakdown(game: &FreePlay) -> Breakdown {
    let verdict = game.verdict().map(|_| msg!("any-sheet-totals-missing"));
    Breakdown { verdict, parts: &[], seats: vec![Vec::new(); game.scores().len()] }
}

/// The view follows a seat that is due. Nothing says how many marks a turn has, so on one screen only a throw moves it.
fn fill_in_tab(game: &FreePlay, now: &Situation, seat: Seat, tab: &mut Tab) {
    let has_own_phone = now.own_seats_at_table().count() == 1;
    tab.is_due = match has_own_phone {
        true => game.awaited_seats().is_some_and(|seats| seats.contains(&seat)),
        false => game.thrower() == Some(seat) && !now.is_over(),
    };
    tab.is_done =
        game.design.rolling == Rolling::Together && game.round() > 0 && game.cup(seat).has_marked && !now.is_over();
    if !game.design.adds_up() && game.typed_total(seat).is_none() {
        (tab.note, tab.spoken) = (msg!("any-sheet-no-figure"), msg!("any-sheet-no-total"));
    }
}

fn page_tabs(game: &FreePlay, in_view: usize) -> Block {
    let tab = |(index, page): (usize, &Page)| {
        let icon = page.is_shared.then_some(Icon::PEOPLE);
        let name = msg!("any-sheet-page-tab", number = index + 1, is_shared = page.is_shared);
        toggle(icon, index + 1, index == in_view, [Intent::TurnToPage(index)]).named(name)
    };
    Block::group("page-tabs", game.design.pages.iter().enumerate().map(tab)).roving(msg!("any-sheet-pages"))
}
