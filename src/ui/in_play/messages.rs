//! What the dock says: the prompt, what just happened, and any refusal or warning.

use leptos::prelude::*;

use super::handle::InPlay;
use super::real_dice;
use super::seats::Tab;
use super::view_state::Notice;
use crate::play::Entry;
use crate::rules::{Chance, Seat};
use crate::ui::pen::pen_class;
use crate::words::{LogLine, Message, sentences};
use crate::{msg, t};

/// Its sentences replace all that their elements hold, so a browser's translator may work on them.
#[component]
pub fn DockMessages(
    play: InPlay,
    prompt: Signal<Message>,
    warnings: Signal<Vec<Message>>,
    tabs: Signal<Vec<Tab>>,
    names_seats: bool,
) -> impl IntoView {
    let (seat, are_bots_playing) = (play.view.seat, move || play.view.bots_pace.read().is_some());
    let is_bot = move || play.is_bot(seat.get());
    let in_words = move |message: Message| message.with_names(&play.players()).text();

    let news = Memo::new(move |_| latest_news(play.session.read().log(), seat.get()));
    // At a live table, what is said over a friend's sheet is no order. Anyone may roll, though.
    let is_friends = Memo::new(move |_| {
        let is_elsewhere = play.remote().is_some() && !play.is_played_here(seat.get());
        is_elsewhere
            && play
                .session
                .with(|session| !session.referee().is_over() && !matches!(session.awaited(), Some(Chance::Dice(_))))
    });
    let is_due = move || tabs.read().get(seat.get().index()).is_some_and(|tab| tab.is_due);
    // Unless it is playing, what is said over a bot's sheet is meant for the people.
    let addressee = Memo::new(move |_| {
        let is_addressed = names_seats && !play.session.read().referee().is_over() && is_bot() == are_bots_playing();
        (is_addressed && !is_friends.get()).then(|| msg!("addressee", player = seat.get()))
    });
    let prompt = Memo::new(move |_| match real_dice::due(play) {
        _ if play.view.explaining.get() => msg!("explain-prompt"),
        _ if play.view.correcting.read().is_some() && real_dice::due(play).is_some() => msg!("tap-the-right-face"),
        _ if is_friends.get() => msg!("friends-sheet", player = seat.get(), is_due = is_due()),
        _ if are_bots_playing() && is_bot() => msg!("bot-playing"),
        _ if are_bots_playing() => msg!("bots-playing"),
        Some(_) if !play.is_pencil() => sentences([prompt.get(), msg!("then-tap-faces")]),
        _ => prompt.get(),
    });
    let warnings = Memo::new(move |_| if are_bots_playing() && is_bot() { Vec::new() } else { warnings.get() });
    let warning = move |warning| view! { <li prop:textContent=in_words(warning)></li> };
    view! {
        <div class="dock-words" role="status">
            <p class="news" translate="yes" prop:textContent=move || news.get().map(in_words)></p>
            <p class="prompt">
                <bdi class=move || {
                    format!("addressee {}", pen_class(seat.get()))
                }>{move || addressee.get().map(in_words)}</bdi>
                <span translate="yes" prop:textContent=move || in_words(prompt.get())></span>
            </p>
        </div>
        <DockNotice play />
        <ul class="warnings" translate="yes" aria-label=t!("warnings") aria-live="polite">
            {move || warnings.get().into_iter().map(warning).collect_view()}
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
        Some(view! { <p class=class translate="yes" prop:textContent=message.with_names(&play.players()).text()></p> })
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
