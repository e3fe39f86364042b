//! What the expert makes of one seat's finished game.

use super::expert::{advise, expectation, outlook, play_round};
use super::position::Position;
use crate::games::kingdom::rules::{Dice, Kingdom, KingdomMove, SeatMove};
use crate::play::bots::take_best;
use crate::rules::{Events, Game, Seat};

const MISTAKES_SHOWN: usize = 3;
/// A smaller cost is within the error of the estimates.
const LEAST_COST: f32 = 0.5;

/// A review in the making. It is given the game's moves one at a time, so that a page can draw between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The final score to expect before the first move, and then at the end of each round.
    pub expected: Vec<f32>,
    /// What the rolls added to the expected score, each against the mean of all rolls.
    pub luck: f32,
    /// Every decision that cost something, as the game then stood.
    slips: Vec<Mistake>,
    seat: Seat,
    game: Kingdom,
    moves_seen: usize,
    /// The same game, with the expert in this seat and the other seats as they were played.
    rerun: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// How many moves of the log come before it.
    pub position: usize,
    pub round: u32,
    pub dice: Dice,
    pub played: SeatMove,
    pub better: SeatMove,
    pub cost: f32,
    /// The better move would have ended the game with a win, and this one gave that up.
    pub missed_a_win: bool,
    /// What it cost if a rival ends the game in this round.
    cost_at_the_end: f32,
}

/// How a move tried in place of a mistake compares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rating {
    AsGoodAsTheExperts,
    /// With what it still costs.
    Better(f32),
    NoBetter(f32),
    StillMissesTheWin,
}

impl Mistake {
    /// `None` if it is a move of the expert's, or as good. `position` is left at 0.
    fn of(game: &Kingdom, seat: Seat, played: SeatMove) -> Option<Self> {
        let (now, advice) = (outlook(game, seat)?, advise(game, seat).filter(|advice| advice.mv != played)?);
        let mut at_the_end = now.position;
        at_the_end.rivals.have_called_the_end = true;
        let final_score = |mv| expectation(now.at(at_the_end.after(mv)));
        let missed_a_win = advice.wins_now && !keeps_the_win(game, seat, played)?;
        let cost = advice.expected - expectation(now.after(played));
        (missed_a_win || cost >= LEAST_COST).then(|| Self {
            position: 0,
            round: game.round(),
            dice: now.position.realm.dice(),
            played,
            better: advice.mv,
            cost,
            missed_a_win,
            cost_at_the_end: final_score(advice.mv) - final_score(played),
        })
    }

    /// `game` is as it stood before the mistake, and `tried` is legal there.
    pub fn rate(&self, game: &Kingdom, seat: Seat, tried: SeatMove, was_last_round: bool) -> Rating {
        match Self::of(game, seat, tried).map(|again| again.in_hindsight(was_last_round)) {
            Some(again) if again.missed_a_win => Rating::StillMissesTheWin,
            Some(again) if again.cost >= LEAST_COST && again.cost < self.cost - LEAST_COST => {
                Rating::Better(again.cost)
            }
            Some(again) if again.cost >= LEAST_COST => Rating::NoBetter(again.cost),
            _ => Rating::AsGoodAsTheExperts,
        }
    }

    /// A move is blamed only for what it cost both as the game looked and as it turned out.
    fn in_hindsight(self, was_last_round: bool) -> Self {
        Self { cost: if was_last_round { self.cost.min(self.cost_at_the_end) } else { self.cost }, ..self }
    }
}

fn keeps_the_win(game: &Kingdom, seat: Seat, played: SeatMove) -> Option<bool> {
    let mut after = game.clone();
    after.apply(&KingdomMove::Seat(seat, played), &mut Events::ignored()).ok()?;
    Some(Position::of(&after, seat)?.is_last_round() || advise(&after, seat).is_some_and(|advice| advice.wins_now))
}

impl Review {
    /// `game` has had no moves yet.
    pub fn new(game: Kingdom, seat: Seat) -> Option<Self> {
        let start = outlook(&game, seat)?;
        let (rerun, expected) = (start.position, vec![expectation(start)]);
        Some(Self { expected, luck: 0.0, slips: Vec::new(), seat, game, moves_seen: 0, rerun })
    }

    /// Takes in the next move of the log. `None` if it is not legal.
    pub fn see(&mut self, mv: KingdomMove) -> Option<()> {
        let before = self.game.clone();
        self.game.apply(&mv, &mut Events::ignored()).ok()?;
        match mv {
            KingdomMove::Roll(dice) => self.weigh_roll(&before, dice)?,
            KingdomMove::Seat(seat, played) if seat == self.seat => {
                let position = self.moves_seen;
                self.slips.extend(Mistake::of(&before, seat, played).map(|slip| Mistake { position, ..slip }));
            }
            KingdomMove::Seat(..) | KingdomMove::End => {}
        }
        self.moves_seen += 1;
        if self.game.still_playing().is_none() {
            self.close_round()?;
        }
        Some(())
    }

    /// The decisions that cost most, the worst first. A win that was let go comes before any points.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let has_won = self.game.scores().iter().all(|score| *score <= self.score());
        let missed_win = self.slips.iter().rfind(|slip| slip.missed_a_win && !has_won).copied();
        let others = self.slips.iter().filter(|slip| !slip.missed_a_win);
        let mut costly: Vec<_> = others.map(|slip| slip.in_hindsight(self.is_last_round(slip.round))).collect();
        costly.retain(|slip| slip.cost >= LEAST_COST);
        let worst_first = std::iter::from_fn(|| take_best(&mut costly, |slip| slip.cost));
        missed_win.into_iter().chain(worst_first).take(MISTAKES_SHOWN).collect()
    }

    /// Whether a rival ended the game in this round.
    pub fn is_last_round(&self, round: u32) -> bool {
        let is_ended = Position::of(&self.game, self.seat).is_some_and(|position| position.rivals.end_the_game());
        is_ended && round == self.game.round()
    }

    pub fn score(&self) -> i32 {
        self.game.scores()[self.seat.index()]
    }

    /// What is left of the score once the start and the luck are taken out. At 0 the play was the expert's equal.
    pub fn skill(&self) -> f32 {
        self.score() as f32 - self.expected[0] - self.luck
    }

    /// The expert's score on the same rolls. Its game ends with this one's last round, if not before.
    pub fn experts_score(&self) -> i32 {
        self.rerun.score()
    }

    fn weigh_roll(&mut self, before: &Kingdom, dice: Dice) -> Option<()> {
        let now = outlook(before, self.seat)?;
        self.luck += now.at(now.position.after_roll(dice)).expected - now.over_next_roll(|rolled| rolled.expected);
        if !self.rerun.realm.sheet().ends_the_game() {
            self.rerun = self.rerun.after_roll(dice);
        }
        Some(())
    }

    fn close_round(&mut self) -> Option<()> {
        let now = outlook(&self.game, self.seat)?;
        self.rerun = play_round(Position { rivals: now.position.rivals, ..self.rerun });
        let round = self.game.round() as usize;
        if round > 0 {
            self.expected.truncate(round);
            self.expected.push(expectation(now));
        }
        Some(())
    }
}
