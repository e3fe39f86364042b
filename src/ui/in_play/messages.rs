//! What the dock says: the prompt, what just happened, and any refusal or warning.

use leptos::prelude::*;

use super::dice;
use super::handle::InPlay;
use super::view_state::Notice;
use crate::play::Entry;
use crate::rules::Seat;
use crate::ui::sheet::{Watched, Watcher};
use crate::words::{LogLine, Message, sentences};
use crate::{msg, t};

struct Said {
    news: Option<Message>,
    addressee: Option<Message>,
    prompt: Message,
    warnings: Vec<Message>,
}

#[component]
pub fn DockMessages(
    play: InPlay,
    prompt: Signal<Message>,
    warnings: Signal<Vec<Message>>,
    names_seats: bool,
) -> impl IntoView {
    let said = Watcher::new(move || {
        let (session, player) = (play.session.read(), play.view.seat.get());
        let (is_bot, are_bots_playing) = (session.is_bot(player), play.view.bots_pace.read().is_some());
        // Unless it is playing, what is said over a bot's sheet is meant for the people.
        let is_addressed = names_seats && !session.referee().is_over() && is_bot == are_bots_playing;
        Said {
            news: latest_news(session.log(), player),
            addressee: is_addressed.then(|| msg!("addressee", player)),
            prompt: match dice::real_dice_due(play) {
                _ if play.view.explaining.get() => msg!("explain-prompt"),
                _ if are_bots_playing && is_bot => msg!("bot-playing"),
                _ if are_bots_playing => msg!("bots-playing"),
                Some(_) if !play.is_pencil() => sentences([prompt.get(), msg!("then-tap-faces")]),
                _ => prompt.get(),
            },
            warnings: if are_bots_playing && is_bot { Vec::new() } else { warnings.get() },
        }
    });
    let in_words = move |message: Watched<Option<Message>>| {
        let players = play.players();
        message
            .map(move |message| message.clone().map(|message| message.with_names(&players).text()).unwrap_or_default())
    };
    let warnings = said.watch(|said| said.warnings.len()).keep_drawn(move |position| {
        let warning = said.watch(move |said| said.warnings.get(position).cloned());
        view! { <li {..warning.map(Option::is_some).shows()} {..in_words(warning).text()}></li> }.into_any()
    });
    view! {
        <div class="dock-words" role="status">
            <p class="news" {..in_words(said.watch(|said| said.news.clone())).text()}></p>
            <p class="prompt">
                <bdi class="addressee" {..in_words(said.watch(|said| said.addressee.clone())).text()}></bdi>
                <span {..in_words(said.watch(|said| Some(said.prompt.clone()))).text()}></span>
            </p>
        </div>
        <DockNotice play />
        <ul class="warnings" aria-label=t!("warnings") aria-live="polite">
            {warnings}
        </ul>
    }
}

#[component]
pub fn DockNotice(play: InPlay) -> impl IntoView {
    let notice = move || {
        let (class, message) = match play.view.notice.get()? {
            Notice::Refusal(why) => ("notice refusal", why),
            Notice::Rule(rule) => ("notice rule", rule),
        };
        Some(view! { <p class=class>{message.with_names(&play.players()).text()}</p> })
    };
    view! {
        <div class="dock-notice" role="alert">
            {notice}
        </div>
    }
}

/// The lines of the latest step that concerned this seat.
pub fn latest_news(log: &[Entry], seat: Seat) -> Option<Message> {
    let concerns = |line: &&LogLine| line.seat.is_none_or(|about| about == seat);
    let step = log.iter().rposition(|entry| entry.is_step() && entry.lines.iter().any(|line| concerns(&line)))?;
    Some(sentences(log[step..].iter().flat_map(|entry| &entry.lines).filter(concerns).map(|line| line.message.clone())))
}
