//! The dock's buttons, which stay in reach of a thumb.

use leptos::prelude::*;

use super::dice;
use super::frame::{Popup, Step};
use super::state::{BotsPace, Table};
use crate::play::Session;
use crate::rules::{Chance, Role};
use crate::ui::parts::{Watcher, icon};
use crate::words::player_name;

pub const MAIN_BUTTON: &str = ".dock .main";

enum MainButton {
    StopExplaining,
    Results,
    Hurry,
    Roll,
    /// Real dice are due: the next one's number, and how many in all.
    Waiting(usize, usize),
    Step(Step),
}

impl MainButton {
    fn now(table: Table, step: Signal<Step>) -> Self {
        let session = table.session.read();
        match (dice::real_dice_due(table), session.referee().awaited()) {
            _ if table.explaining.get() => Self::StopExplaining,
            _ if session.referee().is_over() => Self::Results,
            _ if table.bots_pace.read().is_some() => Self::Hurry,
            (Some(_), _) if table.is_pencil() && table.entered.read().is_empty() => Self::Step(step.get()),
            (Some(count), _) => Self::Waiting(table.entered.read().len() + 1, count),
            (None, Some(_)) if session.has_rolled_last_round() => Self::Step(step.get()),
            (None, Some(Chance::Dice(_))) => Self::Roll,
            // A draw does not hold the game up, so its own view offers it.
            (None, _) => Self::Step(step.get()),
        }
    }

    fn label(&self) -> String {
        match self {
            Self::StopExplaining => "Play on".to_owned(),
            Self::Results => "Results".to_owned(),
            Self::Hurry => "Hurry".to_owned(),
            Self::Roll => "Roll".to_owned(),
            Self::Waiting(next, count) => format!("Die {next} of {count}"),
            Self::Step(step) => step.label.to_owned(),
        }
    }

    fn is_idle(&self) -> bool {
        matches!(self, Self::Waiting(..) | Self::Step(Step { legal: false, .. }))
    }

    fn press(self, table: Table, popup: RwSignal<Option<Popup>>) {
        match self {
            Self::StopExplaining => table.toggle_explaining(),
            Self::Results => popup.set(Some(Popup::Results)),
            Self::Hurry => table.bots_pace.set(Some(BotsPace::Hurried)),
            Self::Roll => table.change(&mut Session::roll),
            Self::Waiting(..) => table.refuse("Tap the face that your die shows.".to_owned()),
            Self::Step(step) if step.notation.is_empty() => {}
            Self::Step(step) => table.tap(step.notation),
        }
    }
}

struct Controls {
    main: MainButton,
    undo: Option<String>,
    /// It takes back no roll, so a tap too many costs nothing that Redo cannot give back.
    is_undo_free: bool,
    can_redo: bool,
}

/// Undo, redo and the main button. The main button is one element throughout, so it keeps the focus.
pub fn controls(table: Table, step: Signal<Step>, popup: RwSignal<Option<Popup>>) -> AnyView {
    let controls = Watcher::new(move || {
        let undone = table.session.read().next_undo(table.seat.get()).map(|undo| undo.role);
        Controls {
            main: MainButton::now(table, step),
            undo: undo_label(table, undone),
            is_undo_free: !matches!(undone, Some(Role::Chance(_))),
            can_redo: table.session.read().can_redo(),
        }
    });
    let disabled = |is_idle: fn(&Controls) -> bool| controls.watch(is_idle).aria("aria-disabled");
    let undo_name = controls.watch(|now| now.undo.as_deref().unwrap_or("Undo").to_owned());
    view! {
        <div class="dock-controls">
            <button
                class="icon-button undo"
                on:click=move |_| table.undo()
                {..controls.watch(|now| now.is_undo_free).either("true", "").attribute("data-repeats")}
                {..undo_name.label()}
                {..undo_name.attribute("title")}
                {..disabled(|now| now.undo.is_none())}
            >
                {icon("undo")}
            </button>
            <button class="icon-button redo" data-repeats aria-label="Redo" title="Redo" on:click=move |_| table.redo() {..disabled(|now| !now.can_redo)}>
                {icon("redo")}
            </button>
            <button
                class="button primary main"
                on:click=move |_| untrack(|| MainButton::now(table, step)).press(table, popup)
                {..disabled(|now| now.main.is_idle())}
                {..controls.watch(|now| now.main.label()).text()}
            ></button>
        </div>
    }
    .into_any()
}

fn undo_label(table: Table, undone: Option<Role>) -> Option<String> {
    if !table.entered.read().is_empty() {
        return Some("Undo the last die".to_owned());
    }
    let (session, viewed) = (table.session.read(), table.seat.get());
    Some(match undone? {
        Role::Chance(_) => "Undo the roll".to_owned(),
        Role::Seat(seat) if seat != viewed => format!("Undo the move of {}", player_name(session.names(), seat)),
        Role::Seat(_) | Role::Table => "Undo".to_owned(),
    })
}
