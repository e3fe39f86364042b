//! The odds of the battle in view as a bar, and the advice for the outcome that the player wants.

use super::field::Field;
use crate::games::monster_lands::rules::odds::{Prospect, hit_chances, prospects, to_play_for};
use crate::games::monster_lands::rules::{Combat, Foe, Goal, Stage, Step};
use crate::games::monster_lands::scene::memo::Memo;
use crate::games::monster_lands::words::{goal_chance, outcome_name, percent};
use crate::msg;
use crate::rules::Keyword;
use crate::scene::Block;
use crate::scene::widgets::toggle;
use crate::words::Arg;

/// It stands for a chance that cannot be worked out yet.
const UNKNOWN: &str = "?";

// A large battle takes tens of milliseconds to solve.
thread_local!(static LAST_SOLVED: Memo<Combat, Vec<Prospect>> = const { Memo::new() });

fn solved(combat: &Combat) -> Vec<Prospect> {
    // Only the attack matters here, and a die in the air has not changed it yet.
    let attack = Combat { stage: Stage::Attacking, monster_dice: Vec::new(), ..combat.clone() };
    LAST_SOLVED.with(|last| last.answer(attack, prospects))
}

pub fn can_be_won(combat: &Combat) -> bool {
    solved(combat).iter().any(|prospect| prospect.chance() > 0.0)
}

/// Each goal's chance, as a button that makes it the one wanted, over the bar of how playing for that one ends. The
/// best step towards it comes too.
pub fn odds(field: &Field, combat: &Combat) -> (Block, Option<Step>) {
    let (foe, prospects) = (combat.battle.foe, solved(combat));
    let wanted = to_play_for(&prospects, Goal::from_word(&field.drafts.current.goal));
    let choice = |prospect: &Prospect| {
        let goal = prospect.goal;
        let play_for = field.drafts.change(&|draft| draft.goal = goal.to_string());
        let choice = toggle(None, goal_chance(prospect), wanted.is_some_and(|wanted| wanted.goal == goal), [play_for]);
        choice.known_as(goal).with("title", msg!("monster-lands-play-for-goal"))
    };
    let goals = Block::group("goals", prospects.iter().map(choice)).class("chances");
    let goals = goals.role("group").named(msg!("monster-lands-chances")).with("data-lead", msg!("monster-lands-aim"));
    let endings = wanted.map(|wanted| wanted.endings(foe)).unwrap_or_default();
    let key = endings.iter().map(|&(outcome, chance)| key_entry(outcome, percent(chance).into()));
    (board(goals, bar(foe, &endings), key.collect()), wanted.map(Prospect::advice))
}

/// The same with an empty bar, for a battle that has nothing to weigh yet.
pub fn unknown_odds(foe: Foe) -> Block {
    let goal = |&goal: &Goal| {
        Block::text("span", "", msg!("monster-lands-goal-chance", goal, at_least = false, chance = UNKNOWN))
    };
    let key = outcomes(foe).map(|outcome| key_entry(outcome, UNKNOWN.into()));
    board(Block::group("goals", foe.goals().iter().map(goal)), bar(foe, &[]), key.collect())
}

/// Until the monster rolls, the chance of each number of hits that the mercenary's defenses leave.
pub fn hits(&Combat { battle, stage, .. }: &Combat) -> Option<Block> {
    let column = |(hits, chance): (usize, f64)| {
        let column = Block::new("li", "").with("style", share_of(chance));
        column.holding([Block::text("b", "", hits), Block::text("small", "", percent(chance))])
    };
    (stage == Stage::MonsterRolling).then(|| {
        let heading = Block::new("li", "").holding([Block::text("small", "", msg!("monster-lands-hits-heading"))]);
        let columns = hit_chances(battle.attack_dice(), battle.cancels() as usize).into_iter().enumerate().map(column);
        Block::new("ul", "hit-chances").named(msg!("monster-lands-hit-chances")).holding([heading]).holding(columns)
    })
}

fn board(goals: Block, bar: Block, key: Vec<Block>) -> Block {
    Block::group("battle-odds", [goals, bar, Block::new("ul", "odds-key").holding(key)])
}

fn outcomes(foe: Foe) -> impl Iterator<Item = Option<Goal>> {
    foe.goals().iter().copied().map(Some).chain([None])
}

/// An outcome that cannot come has a share of nothing, so that its element can grow. The key has the figures.
fn bar(foe: Foe, endings: &[(Option<Goal>, f64)]) -> Block {
    let share = |outcome| {
        let chance = endings.iter().find(|(own, _)| *own == outcome).map_or(0.0, |(_, chance)| *chance);
        swatch(outcome).with("style", share_of(chance))
    };
    Block::group("odds-bar", outcomes(foe).map(share)).state("aria-hidden", true)
}

fn key_entry(outcome: Option<Goal>, chance: Arg) -> Block {
    let words = [Block::text("span", "", outcome_name(outcome)), Block::text("b", "", chance)];
    Block::new("li", "").holding([swatch(outcome)]).holding(words)
}

fn swatch(outcome: Option<Goal>) -> Block {
    Block::new("i", outcome.map_or("loss", Goal::word))
}

/// In whole thousandths, since printing a float takes much wasm.
fn share_of(chance: f64) -> String {
    format!("--share: {}", (chance * 1000.0).round() as u32)
}
