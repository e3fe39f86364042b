//! The dock's buttons, which stay in reach of a thumb, and their keys.

use leptos::prelude::*;

use super::dice;
use super::frame::Step;
use super::handle::InPlay;
use super::menu::Popup;
use super::view_state::BotsPace;
use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::play::Command;
use crate::rules::{Chance, Face, Keyword, Role};
use crate::ui::icon::Icon;
use crate::ui::sheet::Watcher;
use crate::words::Message;
use crate::{msg, t};

enum MainButton {
    StopExplaining,
    Results,
    Hurry,
    Roll,
    /// Real dice are due.
    Waiting {
        next: usize,
        count: usize,
    },
    Step(Step),
}

impl MainButton {
    fn now(play: InPlay, step: Signal<Step>) -> Self {
        let (session, view) = (play.session.read(), play.view);
        match (dice::real_dice_due(play), session.awaited()) {
            _ if view.explaining.get() => Self::StopExplaining,
            _ if session.referee().is_over() => Self::Results,
            _ if view.bots_pace.read().is_some() => Self::Hurry,
            (Some(_), _) if play.is_pencil() && view.entered.read().is_empty() => Self::Step(step.get()),
            (Some(count), _) => Self::Waiting { next: view.entered.read().len() + 1, count },
            (None, Some(Chance::Dice(_))) => Self::Roll,
            // A draw does not hold the game up, so its own view offers it.
            (None, _) => Self::Step(step.get()),
        }
    }

    fn label(&self) -> Message {
        match *self {
            Self::StopExplaining => msg!("play-on"),
            Self::Results => msg!("results"),
            Self::Hurry => msg!("hurry"),
            Self::Roll => msg!("roll"),
            Self::Waiting { next, count } => msg!("die-of", next, count),
            Self::Step(ref step) => step.label.clone(),
        }
    }

    fn is_idle(&self) -> bool {
        matches!(self, Self::Waiting { .. } | Self::Step(Step { legal: false, .. }))
    }

    fn press(self, play: InPlay, popup: RwSignal<Option<Popup>>) {
        match self {
            Self::StopExplaining => play.view.toggle_explaining(),
            Self::Results => popup.set(Some(Popup::Results)),
            Self::Hurry => play.view.bots_pace.set(Some(BotsPace::Hurried)),
            Self::Roll => play.send(Command::Roll),
            Self::Waiting { .. } => play.view.refuse(msg!("tap-the-face")),
            Self::Step(step) => step.notation.into_iter().for_each(|notation| play.tap(notation)),
        }
    }
}

struct Controls {
    main: MainButton,
    undo: Option<Message>,
    /// It takes back no roll, so a tap too many costs nothing that Redo cannot give back.
    is_undo_free: bool,
    can_redo: bool,
}

/// Undo, redo and the main button. The main button is one element throughout, so it keeps the focus.
#[component]
pub fn DockControls(play: InPlay, step: Signal<Step>, popup: RwSignal<Option<Popup>>) -> impl IntoView {
    let controls = Watcher::new(move || {
        let undone = play.session.read().next_undo(play.view.seat.get()).map(|undo| undo.role);
        Controls {
            main: MainButton::now(play, step),
            undo: undo_label(play, undone),
            is_undo_free: !matches!(undone, Some(Role::Chance(_))),
            can_redo: play.session.read().can_redo(),
        }
    });
    let disabled = |is_idle: fn(&Controls) -> bool| controls.watch(is_idle).aria("aria-disabled");
    let undo_name = controls.watch(|now| now.undo.clone().unwrap_or(msg!("undo"))).map(Message::text);
    view! {
        <div class="dock-controls">
            <button
                class="icon-button undo"
                on:click=move |_| play.undo()
                {..controls.watch(|now| now.is_undo_free).either("true", "").attribute("data-repeats")}
                {..undo_name.label()}
                {..undo_name.attribute("title")}
                {..disabled(|now| now.undo.is_none())}
            >
                {Icon::UNDO}
            </button>
            <button
                class="icon-button redo"
                data-repeats
                aria-label=t!("redo")
                title=t!("redo")
                on:click=move |_| play.redo()
                {..disabled(|now| !now.can_redo)}
            >
                {Icon::REDO}
            </button>
            <button
                class="button primary main"
                on:click=move |_| untrack(|| MainButton::now(play, step)).press(play, popup)
                {..disabled(|now| now.main.is_idle())}
                {..controls.watch(|now| now.main.label()).map(Message::text).text()}
            ></button>
        </div>
    }
}

fn undo_label(play: InPlay, undone: Option<Role>) -> Option<Message> {
    if !play.view.entered.read().is_empty() {
        return Some(msg!("undo-last-die"));
    }
    Some(match undone? {
        Role::Chance(_) => msg!("undo-roll"),
        Role::Seat(player) if player != play.view.seat.get() => {
            msg!("undo-move-of", player).with_names(play.session.read().players())
        }
        Role::Seat(_) | Role::Table => msg!("undo"),
    })
}

pub fn listen_for_shortcuts(play: InPlay) {
    page::on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Undo => play.undo(),
            Shortcut::Redo => play.redo(),
            Shortcut::Digit(pips) => match Face::all().find(|face| face.pips() == pips) {
                Some(face) if untrack(|| dice::real_dice_due(play)).is_some() => dice::enter(play, face),
                _ => return false,
            },
        }
        true
    });
}
