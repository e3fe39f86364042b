//! Who won at a table with no server, from this player's game and those that friends have sent as links.

use std::cmp::Reverse;

use super::copies::{are_one_game, friends_that_count};
use super::{is_on, names_of};
use crate::play::{Caveat, Header, Mode, Session, SharedDice, with_caveat};
use crate::rules::{Ranking, Verdict};
use crate::saves::library::Library;
use crate::words::{Message, winners};

#[derive(Debug, PartialEq, Eq)]
pub struct Standings {
    /// The earliest ending, to which every sheet is cut.
    pub last_round: u32,
    /// The best score first.
    pub rivals: Vec<Rival>,
    ranking: Ranking,
    /// The game that was asked about has a row, but from another copy.
    pub has_other_copy: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rival {
    /// Of the stored game.
    pub id: String,
    pub name: String,
    pub score: i32,
    pub caveat: Option<Caveat>,
    /// The sheet has been played to the end of the last round, and no further.
    pub is_final: bool,
}

impl Standings {
    /// `None` if the game is at no table, or nobody there has ended it.
    pub fn at_table_of(session: &Session, library: &Library) -> Option<Self> {
        let table = session.header().shared_dice().filter(|dice| matches!(dice, SharedDice::Table(_)))?;
        let game = session.header().game;
        let open = |id: String| {
            let opened = library.open_game(&id, &[session.rulebook()])?.ok()?;
            has_dice_of(&table, &opened).then_some((id, opened))
        };
        let own = library.own_game_on(game, &table).and_then(open);
        let received =
            library.games_where(super::has_shared_dice, |header| header.is_received() && is_on(header, game, &table));
        let mut games = friends_that_count(received.into_iter().filter_map(|stored| open(stored.id)));
        if let Some(own) = own {
            games.retain(|(_, theirs)| !are_one_game(theirs.header(), own.1.header()));
            games.insert(0, own);
        }

        let sheets = || games.iter().map(|(_, sheet)| sheet);
        let last_round = sheets().filter(|sheet| sheet.is_ending()).map(|sheet| sheet.referee().round()).min()?;
        let is_any_refereed = sheets().any(|sheet| sheet.header().mode == Mode::Rules);
        let has_other_copy = sheets()
            .any(|sheet| are_one_game(sheet.header(), session.header()) && sheet.log().json() != session.log().json());
        let named = names_of(sheets()).into_iter().zip(games);
        let mut rivals: Vec<_> =
            named.map(|(name, (id, sheet))| rival(id, name, sheet, last_round, is_any_refereed)).collect();
        let ranking = session.header().ranking();
        rivals.sort_by_key(|rival| Reverse(ranking.worth(rival.score)));
        Some(Self { last_round, rivals, ranking, has_other_copy })
    }

    /// A sheet as it was when the table's game ended, if it was played on past that.
    pub fn cut(&self, sheet: &Session) -> Option<Session> {
        cut(sheet, self.last_round)
    }

    /// Who won, once every sheet is final.
    pub fn verdict(&self) -> Option<Message> {
        let named = self.rivals.iter().map(|rival| (with_caveat(&rival.name, rival.caveat), rival.score));
        let (names, scores): (Vec<_>, Vec<_>) = named.unzip();
        self.rivals.iter().all(|rival| rival.is_final).then(|| winners(&names, &scores, self.ranking))
    }
}

fn cut(sheet: &Session, last_round: u32) -> Option<Session> {
    (sheet.rulebook().has_last_round() && sheet.referee().round() > last_round)
        .then(|| sheet.ended_in_round(last_round).ok())?
}

fn rival(id: String, name: String, game: Session, last_round: u32, is_any_refereed: bool) -> Rival {
    let game = cut(&game, last_round).unwrap_or(game);
    let referee = game.referee();
    // One who has played the round out has not yet been told that it was the last.
    let is_round_done = referee.is_over() || game.header().mode == Mode::Rules && referee.awaited().is_some();
    let is_final = match game.rulebook().has_last_round() {
        true => is_round_done && referee.round() == last_round,
        false => referee.is_over() && referee.verdict() != Some(Verdict::Unscored),
    };
    let caveat = Caveat::of_solo_game(game.header(), is_any_refereed);
    Rival { id, name, score: referee.scores().iter().sum(), caveat, is_final }
}

/// A link can say anything, so its rules and rolls are checked against the code's.
fn has_dice_of(table: &SharedDice, game: &Session) -> bool {
    let header = game.header();
    let mut expected = Header::on_shared_dice(header.game, table, header.mode, String::new());
    if matches!(table, SharedDice::Table(code) if header.game.homemade.is_some() && code.suits(header.game, &header.start.setup))
    {
        expected.start.setup.clone_from(&header.start.setup);
    }
    header.start == expected.start && game.has_dice_of(&table.seed())
}
