//! The words and buttons that stay in reach of a thumb.

use leptos::prelude::*;

use super::dice;
use super::frame::{Popup, Step};
use super::state::{BotsPace, Notice, Table};
use crate::play::{Entry, Session};
use crate::rules::{Chance, Role, Seat};
use crate::ui::parts::blocks::line;
use crate::ui::parts::{Watcher, icon};
use crate::words::{LogLine, player_name};

pub const MAIN_BUTTON: &str = ".dock .main";

struct Messages {
    news: String,
    addressee: String,
    prompt: String,
    warnings: Vec<String>,
}

/// The prompt, what just happened, and any refusal or warning.
pub fn messages(table: Table, prompt: Signal<String>, warnings: Signal<Vec<String>>) -> AnyView {
    let names = table.names();
    let messages = Watcher::new(move || {
        let (session, seat, are_bots_playing) =
            (table.session.read(), table.seat.get(), table.bots_pace.read().is_some());
        let is_bot = session.is_bot(seat);
        // Unless it is playing, what is said over a bot's sheet is meant for the people.
        let is_addressed = names.len() > 1 && !session.referee().is_over() && is_bot == are_bots_playing;
        Messages {
            news: latest_news(session.log(), seat),
            addressee: if is_addressed { format!("{}: ", player_name(&names, seat)) } else { String::new() },
            prompt: match dice::real_dice_due(table) {
                _ if table.explaining.get() => "Tap anything on the sheet to read its rule.".to_owned(),
                _ if are_bots_playing && is_bot => "Playing…".to_owned(),
                _ if are_bots_playing => "The bots are playing…".to_owned(),
                Some(_) if !table.is_pencil() => format!("{} Then tap in each face.", prompt.get()),
                _ => prompt.get(),
            },
            warnings: if are_bots_playing && is_bot { Vec::new() } else { warnings.get() },
        }
    });
    let text = |pick: fn(&Messages) -> &String| messages.watch(move |said| pick(said).clone()).text();
    let warnings = messages.watch(|said| said.warnings.len()).keep_drawn(move |position| {
        let text = messages.watch(move |said| said.warnings.get(position).cloned().unwrap_or_default());
        view! { <li {..text.text()} {..text.map(|text| !text.is_empty()).shows()}></li> }.into_any()
    });
    view! {
        <div class="dock-words" role="status">
            <p class="news" {..text(|said| &said.news)}></p>
            <p class="prompt">
                <bdi class="addressee" {..text(|said| &said.addressee)}></bdi><span {..text(|said| &said.prompt)}></span>
            </p>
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
    can_redo: bool,
}

/// Undo, redo and the main button. The main button is one element throughout, so it keeps the focus.
pub fn controls(table: Table, step: Signal<Step>, popup: RwSignal<Option<Popup>>) -> AnyView {
    let controls = Watcher::new(move || Controls {
        main: MainButton::now(table, step),
        undo: undo_label(table),
        can_redo: table.session.read().can_redo(),
    });
    let disabled = |is_idle: fn(&Controls) -> bool| controls.watch(is_idle).aria("aria-disabled");
    let undo_name = controls.watch(|now| now.undo.as_deref().unwrap_or("Undo").to_owned());
    view! {
        <div class="dock-controls">
            <button
                class="icon-button undo"
                on:click=move |_| table.undo()
                {..undo_name.label()}
                {..undo_name.attribute("title")}
                {..disabled(|now| now.undo.is_none())}
            >
                {icon("undo")}
            </button>
            <button class="icon-button redo" aria-label="Redo" title="Redo" on:click=move |_| table.redo() {..disabled(|now| !now.can_redo)}>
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
