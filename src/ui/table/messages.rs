//! What the dock says: the prompt, what just happened, and any refusal or warning.

use leptos::prelude::*;

use super::dice;
use super::state::{Notice, Table};
use crate::play::Entry;
use crate::rules::Seat;
use crate::ui::parts::Watcher;
use crate::ui::parts::blocks::line;
use crate::words::{LogLine, player_name};

struct Messages {
    news: String,
    addressee: String,
    prompt: String,
    warnings: Vec<String>,
}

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
