//! Scoring a daily game for the board. A save can say anything, so its rules and rolls are checked against the day's.

use super::wire::DailyScore;
use crate::msg;
use crate::play::{Header, Mode, Session, SharedDice};
use crate::rules::{Setup, Verdict, require};
use crate::words::Message;

/// What a date's daily game is played with, where that is not the usual.
pub type DailySetup = fn(&str) -> Setup;

/// Gives its day too.
pub fn daily_score(game: &Session, setup_on: Option<DailySetup>) -> Result<(&str, DailyScore), Message> {
    let (header, referee) = (game.header(), game.referee());
    let is_own = !header.is_received() && !game.has_bots() && header.notes.pencil_from.is_none();
    let day = header.daily().filter(|_| is_own && referee.is_over()).ok_or(msg!("server-not-a-daily-game"))?;
    let dice = SharedDice::Daily(day.to_owned());
    let mut expected = Header::on_shared_dice(header.game, &dice, header.mode, String::new()).start;
    expected.setup = setup_on.map_or(expected.setup, |setup_on| setup_on(day));
    require(header.start == expected && game.has_dice_of(&dice.seed()), msg!("server-other-dice"))?;
    let score = DailyScore {
        score: referee.scores().iter().sum(),
        is_lost: referee.verdict() == Some(Verdict::Lost),
        is_assisted: header.is_assisted(),
        is_in_pencil: header.mode == Mode::Pencil,
        is_late: header.notes.late == Some(true),
    };
    Ok((day, score))
}
