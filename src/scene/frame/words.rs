//! What the dock says: the prompt, what just happened, and any refusal or warning.

use super::at_table;
use super::real_dice::faces_wanted;
use crate::msg;
use crate::play::Entry;
use crate::rules::{Role, Seat};
use crate::scene::block::{Block, pen_class};
use crate::scene::parts::Scene;
use crate::scene::situation::Situation;
use crate::scene::view::Notice;
use crate::words::{Arg, LogLine, Message, sentences};

/// The news and the prompt.
pub fn words(now: &Situation, scene: &Scene) -> Vec<Block> {
    let (player, view) = (now.seat(), now.view);
    let (is_bot, are_bots_playing) = (now.session.is_bot(player), view.bots_pace.is_some());
    let at_table = at_table::prompt(now, scene);
    let is_friends = at_table.is_some() || now.session.header().is_received();
    let prompt = match (faces_wanted(now, scene), at_table) {
        _ if view.is_explaining => msg!("explain-prompt"),
        _ if now.session.header().is_received() => msg!("received-read-only"),
        _ if view.correcting.is_some() => msg!("tap-the-right-face"),
        (_, Some(prompt)) => prompt,
        _ if now.is_watching() && now.is_over() => msg!("game-over"),
        _ if are_bots_playing && is_bot => msg!("bot-playing"),
        _ if are_bots_playing => msg!("bots-playing"),
        (Some(_), _) if !now.is_pencil() => sentences([scene.prompt.clone(), msg!("then-tap-faces")]),
        _ => scene.prompt.clone(),
    };
    // Unless it is playing, what is said over a bot's sheet is meant for the people.
    let is_shared = scene.names_seats() && now.own_seats_at_table().count() != 1;
    let is_addressed = is_shared && !now.is_over() && is_bot == are_bots_playing && !is_friends;
    let addressee = Block::text("bdi", "addressee", or_nothing(is_addressed.then(|| msg!("addressee", player))));
    let prompt = [addressee.class(pen_class(player)), Block::text("span", "", prompt).prose()];
    vec![news(or_nothing(news_in_play(now))), Block::new("p", "prompt").holding(prompt)]
}

/// The stylesheet gives it as many lines as its room has.
pub fn news(text: impl Into<Arg>) -> Block {
    Block::group("news-room", [Block::text("p", "news", text).prose()])
}

pub fn notice(now: &Situation) -> Block {
    let notice = now.view.notice.clone().map(|notice| match notice {
        Notice::Refusal(why) | Notice::Overtaken(why) => Block::text("p", "notice refusal", why).prose(),
        Notice::Rule(rule) => Block::text("p", "notice rule", rule).prose(),
    });
    Block::group("dock-notice", notice).role("alert")
}

pub fn warnings(now: &Situation, scene: &Scene) -> Block {
    let is_bots_own = now.view.bots_pace.is_some() && now.session.is_bot(now.seat());
    let warnings = scene.warnings.iter().filter(|_| !is_bots_own).map(|text| Block::text("li", "", text.clone()));
    Block::new("ul", "warnings").prose().named(msg!("warnings")).with("aria-live", "polite").holding(warnings)
}

/// Where seats take turns at a live table, a friend's move is news too, though their sheet is not in view.
fn news_in_play(now: &Situation) -> Option<Message> {
    let (log, takes_turns) = (now.session.log(), !now.session.referee().has_independent_seats());
    match latest_step(log) {
        Some((player, news)) if player != now.seat() && takes_turns && now.table().is_some() => Some(news),
        _ => latest_news(log, now.seat()),
    }
}

/// Whose it was, and its news under their name.
pub fn latest_step(log: &[Entry]) -> Option<(Seat, Message)> {
    let Role::Seat(player) = log.iter().rfind(|entry| entry.is_step())?.role else { return None };
    latest_news(log, player).map(|news| (player, msg!("news-of", player, news)))
}

/// The lines of the latest step that concerned this seat.
pub fn latest_news(log: &[Entry], seat: Seat) -> Option<Message> {
    let concerns = |line: &&LogLine| line.seat.is_none_or(|about| about == seat);
    let step = log.iter().rposition(|entry| entry.is_step() && entry.lines.iter().any(|line| concerns(&line)))?;
    Some(sentences(
        log[step..].iter().flat_map(|entry| entry.lines.iter()).filter(concerns).map(|line| line.message.clone()),
    ))
}

fn or_nothing(message: Option<Message>) -> Arg {
    message.map_or(Arg::Keyword(""), Arg::Message)
}
