//! A finished game as a group keeps it, and which member sat where.

use super::wire::{Member, SeatResult, Summary};
use crate::play::{Edition, to_json};
use crate::rules::{Keyword, Ranking, folded};
use crate::saves::history::Finished;

pub fn summary(played: &Finished) -> Summary {
    let seat = |((name, score, _), is_assisted): ((&str, i32, bool), &bool)| SeatResult {
        name: name.to_owned(),
        score: played.has_scores().then_some(score),
        has_won: played.is_won_with(score),
        is_assisted: *is_assisted,
    };
    Summary {
        game: played.game.profile.id.to_owned(),
        title: played.game.homemade.map(|_| played.edition.title.clone()),
        is_on_paper: played.is_on_paper(),
        is_contest: played.is_contest(),
        seats: played.seats().zip(&played.is_assisted).map(seat).collect(),
    }
}

/// What a game's scores are added up under: its id, and for a sheet of the players' own, which score wins and its title.
pub fn tallied_as(played: &Finished) -> String {
    let (id, Edition { title, ranking }) = (played.game.profile.id, &played.edition);
    played.game.homemade.map_or_else(|| id.to_owned(), |_| format!("{id} {ranking} {}", to_json(title)))
}

/// The sheet that such a text names, if it names one.
pub fn edition_in(tallied_as: &str) -> Option<Edition> {
    let (ranking, title) = tallied_as.split_once(' ')?.1.split_once(' ')?;
    Some(Edition { title: serde_json::from_str(title).ok()?, ranking: Ranking::from_word(ranking)? })
}

/// By their names. Anyone else is a guest.
pub fn members_on_paper<'a>(names: &[String], members: &'a [Member]) -> Vec<Option<&'a Member>> {
    names.iter().map(|name| named(name, members)).collect()
}

/// `holders` has the member on whose phone each seat was played. A member has one of the seats on their own phone,
/// whatever it was called. Any other there goes by its name, and a guest's phone counts for nobody.
pub fn members_at_table<'a>(
    names: &[String],
    holders: &[Option<&'a Member>],
    members: &'a [Member],
) -> Vec<Option<&'a Member>> {
    let mut seated = vec![None; names.len()];
    for member in members {
        let held = || (0..names.len()).filter(|seat| holders[*seat] == Some(member));
        if let Some(own) = held().find(|seat| named(&names[*seat], members) == Some(member)).or(held().next()) {
            seated[own] = Some(member);
        }
    }
    for seat in (0..names.len()).filter(|seat| holders[*seat].is_some()) {
        let by_name = named(&names[seat], members).filter(|member| !seated.contains(&Some(*member)));
        seated[seat] = seated[seat].or(by_name);
    }
    seated
}

fn named<'a>(name: &str, members: &'a [Member]) -> Option<&'a Member> {
    members.iter().find(|member| folded(&member.name) == folded(name))
}
