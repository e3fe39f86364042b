//! The verdict and the rows of a game's results, beside any friends' games on the same dice.

use std::cmp::Reverse;

use super::names_of;
use super::standings::Standings;
use crate::msg;
use crate::play::{Breakdown, Caveat, Mode, Placing, Session, with_caveat};
use crate::rules::{Ranking, Seat};
use crate::saves::library::Library;
use crate::words::{Message, and, isolated, winners};

#[derive(Clone, Default, PartialEq)]
pub struct Outcome {
    pub title: String,
    /// The best total first.
    pub rows: Vec<Row>,
    /// The total that has won, where one can.
    pub best: Option<i32>,
    /// Why other games are beside this one.
    pub comparison: Option<Message>,
    /// Whether any row's game was assisted.
    pub is_assisted: bool,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub placing: Placing,
    pub caveat: Option<Caveat>,
    /// The id of a friend's game.
    pub sheet: Option<String>,
}

impl Outcome {
    /// A sheet that was played past its table's ending is scored as the standings have it. `breakdown` is that of the
    /// game as it was played, and `breakdown_of` gives any other's.
    pub fn of(
        played: &Session,
        breakdown: &Breakdown,
        breakdown_of: fn(&Session) -> Option<Breakdown>,
        library: &Library,
    ) -> Self {
        let (standings, challengers) = (Standings::at_table_of(played, library), library.challengers_of(played));
        let cut = standings.as_ref().and_then(|standings| standings.cut(played));
        let cut = cut.and_then(|cut| breakdown_of(&cut).map(|breakdown| (cut, breakdown)));
        let (session, breakdown) = cut.as_ref().map_or((played, breakdown), |(cut, breakdown)| (cut, breakdown));
        let games = || [played].into_iter().chain(challengers.iter().map(|(_, theirs)| theirs));
        let (names, is_any_refereed) = (names_of(games()), games().any(|game| game.header().mode == Mode::Rules));

        let own_row = |placing: Placing| {
            let caveat = match challengers.is_empty() {
                true => Caveat::of_seat(played.header(), placing.seat),
                false => Caveat::of_solo_game(played.header(), is_any_refereed),
            };
            Row { placing, caveat, sheet: None }
        };
        // Each has the pen of a seat that the game does not use.
        let friends_row = |(seat, (id, theirs)): (Seat, &(String, Session))| {
            let placing =
                Placing { seat, name: names[seat.index()].clone(), ..breakdown_of(theirs)?.placings(theirs).pop()? };
            Some(Row {
                placing,
                caveat: Caveat::of_solo_game(theirs.header(), is_any_refereed),
                sheet: Some(id.clone()),
            })
        };
        let mut rows: Vec<_> = breakdown.placings(session).into_iter().map(own_row).collect();
        rows.extend(Seat::all(challengers.len() + 1).skip(1).zip(&challengers).filter_map(friends_row));
        let ranking = played.header().ranking();
        rows.sort_by_key(|row| Reverse(ranking.worth(row.placing.total)));

        // A table has a winner of its own.
        let is_challenge = !challengers.is_empty() && standings.is_none_or(|standings| standings.rivals.len() < 2);
        let has_winner =
            if challengers.is_empty() { rows.len() > 1 && breakdown.verdict.is_none() } else { is_challenge };
        let friends = names.iter().skip(1).map(|name| isolated(name));
        Self {
            title: if is_challenge { winners_of(&rows, ranking) } else { breakdown.headline(session) }.text(),
            best: rows.first().map(|row| row.placing.total).filter(|_| has_winner),
            comparison: (!challengers.is_empty()).then(|| msg!("same-dice-as", players = and(friends))),
            is_assisted: games().any(|game| game.header().is_assisted()),
            rows,
        }
    }
}

fn winners_of(rows: &[Row], ranking: Ranking) -> Message {
    let named = rows.iter().map(|row| (with_caveat(&row.placing.name, row.caveat), row.placing.total));
    let (names, totals): (Vec<_>, Vec<_>) = named.unzip();
    winners(&names, &totals, ranking)
}
