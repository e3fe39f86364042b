//! Who won at a table with no server, from this player's game and those that friends have sent as links.

use std::cmp::Reverse;

use crate::play::{Header, Mode, Session, SharedDice, dice};
use crate::saves::library::Library;

#[derive(Debug, PartialEq, Eq)]
pub struct Standings {
    /// The earliest ending, to which every sheet is cut.
    pub last_round: u32,
    /// The highest score first.
    pub rivals: Vec<Rival>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rival {
    /// Of the stored game.
    pub id: String,
    pub name: String,
    pub score: i32,
    /// The sheet has been played to the end of the last round, and no further.
    pub is_final: bool,
}

impl Standings {
    /// `None` if the game is at no table, or nobody there has ended it.
    pub fn at_table_of(session: &Session, library: &Library) -> Option<Self> {
        let table = session.header().shared_dice().filter(|dice| matches!(dice, SharedDice::Table(_)))?;
        let friends = library.games_on(session.header().game, &table, true).map(|game| game.id);
        let ids = library.own_game_on(session.header().game, &table).into_iter().chain(friends);
        let mut games = Vec::<(String, Session)>::new();
        for id in ids {
            let Some(Ok(game)) = library.open_game(&id, &[session.rulebook()]) else { continue };
            // A friend may send a game again after correcting it.
            let is_new = games.iter().all(|(_, other)| other.header().origin() != game.header().origin());
            if is_new && has_dice_of(&table, &game) {
                games.push((id, game));
            }
        }
        let last_round =
            games.iter().filter(|(_, game)| game.is_ending()).map(|(_, game)| game.referee().round()).min()?;
        let mut rivals: Vec<_> = games.into_iter().map(|(id, game)| rival(id, game, last_round)).collect();
        rivals.sort_by_key(|rival| Reverse(rival.score));
        Some(Self { last_round, rivals })
    }
}

fn rival(id: String, game: Session, last_round: u32) -> Rival {
    let cut = (game.referee().round() > last_round).then(|| game.ended_in_round(last_round).ok()).flatten();
    let game = cut.unwrap_or(game);
    let referee = game.referee();
    // One who has played the round out has not yet been told that it was the last.
    let is_round_done = referee.is_over() || game.header().mode == Mode::Rules && referee.awaited().is_some();
    let is_final = is_round_done && referee.round() == last_round;
    Rival { id, name: game.names().concat(), score: referee.scores().iter().sum(), is_final }
}

/// A link can say anything, so its rules and rolls are checked against the code's.
fn has_dice_of(table: &SharedDice, game: &Session) -> bool {
    let expected = Header::on_shared_dice(game.header().game, table, game.header().mode, String::new());
    let seed = table.seed();
    let mut faces = game.rolls().flat_map(|roll| roll.faces()).enumerate();
    game.header().start == expected.start && faces.all(|(n, face)| face == dice::face(&seed, n))
}
