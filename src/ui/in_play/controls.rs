//! The dock's buttons, which stay in reach of a thumb, and their keys.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::frame::Step;
use super::handle::InPlay;
use super::popups::Popup;
use super::real_dice;
use super::view_state::BotsPace;
use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::play::Command;
use crate::rules::{Chance, Face, Keyword, Role};
use crate::ui::controls::IconButton;
use crate::ui::icon::Icon;
use crate::words::Message;
use crate::{msg, t};

#[derive(Clone, PartialEq)]
enum MainButton {
    StopExplaining,
    Results,
    Hurry,
    Roll,
    /// A live table's dice have been asked for.
    Rolling,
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
        match (real_dice::due(play), session.awaited()) {
            _ if view.explaining.get() => Self::StopExplaining,
            _ if session.referee().is_over() => Self::Results,
            _ if view.bots_pace.read().is_some() => Self::Hurry,
            _ if play.remote().is_some_and(|remote| remote.awaits_dice.get()) => Self::Rolling,
            (Some(_), _) if play.is_pencil() && view.entered.read().is_empty() => Self::step(play, step.get()),
            (Some(count), _) => Self::Waiting { next: view.entered.read().len() + 1, count },
            (None, Some(Chance::Dice(_))) => Self::Roll,
            // A draw does not hold the game up, so its own view offers it.
            (None, _) => Self::step(play, step.get()),
        }
    }

    fn step(play: InPlay, step: Step) -> Self {
        Self::Step(Step { legal: step.legal && step.moves.iter().all(|mv| play.may_ask_for(mv)), ..step })
    }

    fn label(&self) -> Message {
        match *self {
            Self::StopExplaining => msg!("play-on"),
            Self::Results => msg!("results"),
            Self::Hurry => msg!("hurry"),
            Self::Roll => msg!("roll"),
            Self::Rolling => msg!("rolling"),
            Self::Waiting { next, count } => msg!("die-of", next, count),
            Self::Step(ref step) => step.label.clone(),
        }
    }

    fn is_idle(&self) -> bool {
        matches!(self, Self::Rolling | Self::Waiting { .. } | Self::Step(Step { legal: false, .. }))
    }

    fn press(self, play: InPlay, popup: RwSignal<Option<Popup>>) {
        match self {
            Self::StopExplaining => play.view.toggle_explaining(),
            Self::Results => popup.set(Some(Popup::Results)),
            Self::Hurry => play.view.bots_pace.set(Some(BotsPace::Hurried)),
            Self::Roll | Self::Rolling => play.send(Command::Roll),
            Self::Waiting { .. } => play.view.refuse(msg!("tap-the-face")),
            Self::Step(step) if step.moves.is_empty() => {}
            Self::Step(step) => play.send(Command::Tap(step.moves)),
        }
    }
}

/// The hint, undo, redo and the main button. The main button is one element throughout, so it keeps the focus.
#[component]
pub fn DockControls(play: InPlay, step: Signal<Step>, popup: RwSignal<Option<Popup>>) -> impl IntoView {
    let main = Memo::new(move |_| MainButton::now(play, step));
    let undone = Memo::new(move |_| play.next_undo());
    let undo = Memo::new(move |_| undo_label(play, undone.get()));
    let undo_name = move || undo.get().unwrap_or(msg!("undo")).text();
    // A tap too many costs nothing that Redo cannot give back, unless it takes back a roll.
    let is_undo_free = move || !matches!(undone.get(), Some(Role::Chance(_)));
    let press = move |tap: MouseEvent| {
        if !play.remote().is_some_and(|remote| remote.has_overtaken(tap.time_stamp())) {
            main.get_untracked().press(play, popup);
        }
    };
    let has_hints = play.session.read_untracked().header().takes_bots();
    let ask_for_hint = move || *play.view.hints_asked.write() += 1;
    view! {
        <div class="dock-controls">
            {has_hints.then(|| view! { <IconButton icon=Icon::BULB label=t!("hint") on_tap=ask_for_hint /> })}
            <button
                class="icon-button undo"
                data-repeats=is_undo_free
                aria-label=undo_name
                title=undo_name
                aria-disabled=move || undo.read().is_none().to_string()
                on:click=move |_| play.undo()
            >
                {Icon::UNDO}
            </button>
            <button
                class="icon-button redo"
                data-repeats
                aria-label=t!("redo")
                title=t!("redo")
                aria-disabled=move || (!play.can_redo()).to_string()
                on:click=move |_| play.redo()
            >
                {Icon::REDO}
            </button>
            <button
                class="button primary main"
                translate="yes"
                aria-disabled=move || main.read().is_idle().to_string()
                prop:textContent=Memo::new(move |_| main.read().label().text())
                on:click=press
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
            msg!("undo-move-of", player).with_names(&play.session.read().header().given_names())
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
                Some(face) if untrack(|| real_dice::due(play)).is_some() => real_dice::enter(play, face),
                _ => return false,
            },
        }
        true
    });
}
