//! The bar above and the dock beside or below a game's sheets.

use leptos::prelude::*;

use super::controls::controls;
use super::messages::messages;
use super::results::{Breakdown, results};
use super::seats::Tab;
use super::state::Table;
use super::{dice, menu, seats};
use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::play::Notes;
use crate::rules::{Face, Keyword};
use crate::ui::keeper::Keeper;
use crate::ui::parts::{button, icon, icon_button};
use crate::ui::route::Route;

/// What a game puts in the frame.
pub struct Frame {
    pub table: Table,
    pub sheets: AnyView,
    /// The dice, at the head of the dock.
    pub dice: AnyView,
    /// What must always be in view, such as goods in hand.
    pub hand: AnyView,
    pub prompt: Signal<String>,
    pub warnings: Signal<Vec<String>>,
    pub tabs: Signal<Vec<Tab>>,
    /// What the main button does when no roll is due.
    pub step: Signal<Step>,
    pub breakdown: Signal<Breakdown>,
    /// The game's own entries in the menu.
    pub menu: ViewFn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: &'static str,
    /// Empty while there is no move to try.
    pub notation: String,
    pub legal: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Popup {
    Menu,
    Log,
    Results,
}

impl Frame {
    /// The frame of any game's sheets in pencil, where nobody is waited for and nothing is checked.
    pub fn in_pencil(
        table: Table,
        sheets: AnyView,
        dice: AnyView,
        hand: AnyView,
        breakdown: Signal<Breakdown>,
    ) -> Self {
        const END: &str = "end";
        let finish = move || {
            let is_over = table.session.read_untracked().referee().is_over();
            (!is_over).then(|| button("flag", "Finish the game", move || table.tap(END)))
        };
        Self {
            table,
            sheets,
            dice,
            hand,
            prompt: "Tap to mark, and again to erase.".to_owned().into(),
            warnings: Vec::new().into(),
            tabs: Memo::new(move |_| {
                table.session.read().referee().scores().into_iter().map(Tab::with_score).collect()
            })
            .into(),
            step: Step { label: "Finish", notation: END.to_owned(), legal: true }.into(),
            breakdown,
            menu: finish.into(),
        }
    }

    pub fn view(self) -> AnyView {
        match self.table.reviewer.get_value() {
            Some(reviewer) => reviewer(self),
            None => self.for_play(),
        }
    }

    fn for_play(self) -> AnyView {
        let Self { table, sheets, dice, hand, prompt, warnings, tabs, step, breakdown, menu } = self;
        let popup = RwSignal::new(None);
        let close = move || popup.set(None);
        let is_over = Memo::new(move |_| table.session.read().referee().is_over());
        Effect::new(move || popup.set(is_over.get().then_some(Popup::Results)));
        seats::follow_play(table, tabs);
        listen_for_shortcuts(table);
        super::awake::keep_awake_until(is_over);

        let game = table.session.read_untracked().header().game;
        let is_at_table = table.session.read_untracked().header().notes.has(Notes::TABLE);
        let class = format!("table {}{}", game.profile.id, if is_at_table { " with-code" } else { "" });
        let pen = move || table.seat.get().to_string();
        view! {
            <div class=class class:explaining=move || table.explaining.get()>
                {bar(table, tabs, popup)}
                <main class="sheets" data-pen=pen>{detached_banner(table)}{sheets}</main>
                <section class="dock" data-pen=pen aria-label="Dice and turn">
                    <div class="dock-dice">{dice}</div>
                    {messages(table, prompt, warnings)}
                    <div class="dock-hand">{hand}</div>
                    {menu::recent_log(table)}
                    {dice::pad(table)}
                    {controls(table, step, popup)}
                </section>
                {move || popup.get().map(|open| match open {
                    Popup::Menu => menu::menu(table, popup, menu.run()),
                    Popup::Log => menu::full_log(table, close),
                    Popup::Results => results(table, breakdown, close),
                })}
            </div>
        }
        .into_any()
    }
}

fn bar(table: Table, tabs: Signal<Vec<Tab>>, popup: RwSignal<Option<Popup>>) -> AnyView {
    let title = Memo::new(move |_| table.session.read().header().title());
    let round = Memo::new(move |_| table.session.read().referee().round());
    let has_hints = table.session.read_untracked().header().game.profile.has_bots && !table.is_pencil();
    view! {
        <header class="bar">
            <a class="icon-button" href=Route::Home.href() aria-label="Home" title="Home">{icon("back")}</a>
            <h1 tabindex="-1">{title}</h1>
            <p class="round">{move || (round.get() > 0 && table.id.read_value().is_some()).then(|| format!("Round {}", round.get()))}</p>
            {seats::tabs(table, tabs)}
            {has_hints.then(|| icon_button("bulb", "Hint", move || *table.hints.write() += 1))}
            <button
                class="icon-button"
                aria-label="Explain a space"
                title="Explain a space"
                aria-pressed=move || table.explaining.get().to_string()
                on:click=move |_| table.toggle_explaining()
            >
                {icon("help")}
            </button>
            {icon_button("menu", "Menu", move || popup.set(Some(Popup::Menu)))}
        </header>
    }
    .into_any()
}

fn detached_banner(table: Table) -> impl IntoView {
    let keeper = Keeper::get();
    let keep = move || {
        if let Some(copy) = table.session.read_untracked().copy() {
            keeper.add_game(copy).replace();
        }
    };
    move || {
        table.detached.get().map(|why| {
            view! {
                <div class="banner">
                    <p role="alert">{why}" Moves made here are not being saved."</p>
                    {button("", "Keep this copy", keep)}
                </div>
            }
        })
    }
}

fn listen_for_shortcuts(table: Table) {
    page::on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Undo => table.undo(),
            Shortcut::Redo => table.redo(),
            Shortcut::Digit(pips) => match Face::all().find(|face| face.pips() == pips) {
                Some(face) if untrack(|| dice::real_dice_due(table)).is_some() => dice::enter(table, face),
                _ => return false,
            },
        }
        true
    });
}
