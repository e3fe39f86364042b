//! The words and buttons that stay in reach of a thumb.

use leptos::prelude::*;

use super::dice;
use super::frame::{Popup, Step};
use super::state::{BotsPace, Notice, Table};
use crate::play::{Entry, Session};
use crate::rules::{Chance, Role, Seat};
use crate::ui::parts::blocks::line;
use crate::ui::parts::icon;
use crate::words::{LogLine, player_name};

pub const MAIN_BUTTON: &str = ".dock .main";

/// The prompt, what just happened, and any refusal or warning.
pub fn messages(table: Table, prompt: Signal<String>, warnings: Signal<Vec<String>>) -> AnyView {
    let prompt = Memo::new(move |_| match (table.explaining.get(), dice::real_dice_due(table)) {
        (true, _) => "Tap anything on the sheet to read its rule.".to_owned(),
        _ if table.bots_pace.read().is_some() && table.is_bot(table.seat.get()) => "Playing…".to_owned(),
        _ if table.bots_pace.read().is_some() => "The bots are playing…".to_owned(),
        (_, Some(_)) if !table.is_pencil() => format!("{} Then tap in each face.", prompt.get()),
        _ => prompt.get(),
    });
    let names = table.names();
    let is_over = Memo::new(move |_| table.session.read().referee().is_over());
    // Unless it is playing, what is said over a bot's sheet is meant for the people.
    let is_addressed = move || !is_over.get() && table.is_bot(table.seat.get()) == table.bots_pace.read().is_some();
    let addressee =
        move || (names.len() > 1 && is_addressed()).then(|| format!("{}: ", player_name(&names, table.seat.get())));
    let news = Memo::new(move |_| latest_news(table.session.read().log(), table.seat.get()));
    let is_heeded = Memo::new(move |_| !table.is_bot(table.seat.get()) || table.bots_pace.read().is_none());
    let warnings = move || {
        warnings.get().into_iter().filter(|_| is_heeded.get()).map(|text| view! { <li>{text}</li> }).collect::<Vec<_>>()
    };
    view! {
        <div class="dock-words" role="status">
            <p class="news">{news}</p>
            <p class="prompt"><bdi class="addressee">{addressee}</bdi>{prompt}</p>
        </div>
        {notice(table)}
        <ul class="warnings" aria-label="Warnings" aria-live="polite">{warnings}</ul>
    }
    .into_any()
}

pub fn notice(table: Table) -> AnyView {
    let notice = move || {
        table.notice.get().map(|notice| match notice {
            Notice::Refusal(text) => line("notice refusal", &text),
            Notice::Rule(text) => line("notice rule", &text),
        })
    };
    view! { <div class="dock-notice" role="alert">{notice}</div> }.into_any()
}

/// The lines of the latest step that concerned this seat.
pub fn latest_news(log: &[Entry], seat: Seat) -> String {
    let concerns = |line: &&LogLine| line.seat.is_none_or(|about| about == seat);
    let tap = log.iter().rposition(|entry| entry.is_step() && entry.lines.iter().any(|line| concerns(&line)));
    let lines = log[tap.unwrap_or(log.len())..].iter().flat_map(|entry| &entry.lines).filter(concerns);
    lines.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, PartialEq)]
enum MainButton {
    StopExplaining,
    Results,
    Hurry,
    Roll,
    /// Real dice are due: the next one's number, and how many in all.
    Waiting(usize, usize),
    Step(Step),
}

/// Undo, redo and the main button. The main button is one element throughout, so it keeps the focus.
pub fn controls(table: Table, step: Signal<Step>, popup: RwSignal<Option<Popup>>) -> AnyView {
    let main = Memo::new(move |_| {
        let session = table.session.read();
        match (dice::real_dice_due(table), session.referee().awaited()) {
            _ if table.explaining.get() => MainButton::StopExplaining,
            _ if session.referee().is_over() => MainButton::Results,
            _ if table.bots_pace.read().is_some() => MainButton::Hurry,
            (Some(_), _) if table.is_pencil() && table.entered.read().is_empty() => MainButton::Step(step.get()),
            (Some(count), _) => MainButton::Waiting(table.entered.read().len() + 1, count),
            (None, Some(_)) if session.has_rolled_last_round() => MainButton::Step(step.get()),
            (None, Some(Chance::Dice(_))) => MainButton::Roll,
            // A draw does not hold the game up, so its own view offers it.
            (None, _) => MainButton::Step(step.get()),
        }
    });
    let label = move || match main.get() {
        MainButton::StopExplaining => "Play on".to_owned(),
        MainButton::Results => "Results".to_owned(),
        MainButton::Hurry => "Hurry".to_owned(),
        MainButton::Roll => "Roll".to_owned(),
        MainButton::Waiting(next, count) => format!("Die {next} of {count}"),
        MainButton::Step(step) => step.label.to_owned(),
    };
    let is_idle = move || matches!(*main.read(), MainButton::Waiting(..) | MainButton::Step(Step { legal: false, .. }));
    let press = move |_| match main.get_untracked() {
        MainButton::StopExplaining => table.toggle_explaining(),
        MainButton::Results => popup.set(Some(Popup::Results)),
        MainButton::Hurry => table.bots_pace.set(Some(BotsPace::Hurried)),
        MainButton::Roll => table.change(&mut Session::roll),
        MainButton::Waiting(..) => table.refuse("Tap the face that your die shows.".to_owned()),
        MainButton::Step(step) if step.notation.is_empty() => {}
        MainButton::Step(step) => table.tap(step.notation),
    };

    let undo = Memo::new(move |_| undo_label(table));
    let can_redo = Memo::new(move |_| table.session.read().can_redo());
    let undo_name = move || undo.get().unwrap_or_else(|| "Undo".to_owned());
    view! {
        <div class="dock-controls">
            <button
                class="icon-button undo"
                aria-label=undo_name
                title=undo_name
                aria-disabled=move || undo.read().is_none().to_string()
                on:click=move |_| table.undo()
            >
                {icon("undo")}
            </button>
            <button
                class="icon-button redo"
                aria-label="Redo"
                title="Redo"
                aria-disabled=move || (!can_redo.get()).to_string()
                on:click=move |_| table.redo()
            >
                {icon("redo")}
            </button>
            <button class="button primary main" aria-disabled=move || is_idle().to_string() on:click=press>{label}</button>
        </div>
    }
    .into_any()
}

fn undo_label(table: Table) -> Option<String> {
    if !table.entered.read().is_empty() {
        return Some("Undo the last die".to_owned());
    }
    let (session, viewed) = (table.session.read(), table.seat.get());
    Some(match session.next_undo(viewed)?.role {
        Role::Chance(_) => "Undo the roll".to_owned(),
        Role::Seat(seat) if seat != viewed => format!("Undo the move of {}", player_name(session.names(), seat)),
        Role::Seat(_) | Role::Table => "Undo".to_owned(),
    })
}
