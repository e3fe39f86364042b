//! The chances of the battle in view, and the advice for the outcome that the player wants.

use super::field::Field;
use crate::games::monster_lands::rules::odds::{Prospect, hit_chances, prospects, to_play_for};
use crate::games::monster_lands::rules::{Combat, Goal, Stage, Step};
use crate::games::monster_lands::scene::memo::Memo;
use crate::games::monster_lands::words::{goal_chance, percent};
use crate::msg;
use crate::rules::Keyword;
use crate::scene::Block;
use crate::scene::widgets::toggle;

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

/// Each outcome's chance, as a button that makes it the one wanted, and the best step towards that one.
pub fn goals(field: &Field, combat: &Combat) -> (Block, Option<Step>) {
    let prospects = solved(combat);
    let wanted = to_play_for(&prospects, Goal::from_word(&field.drafts.current.goal));
    let choice = |prospect: &Prospect| {
        let goal = prospect.goal;
        let play_for = field.drafts.change(&|draft| draft.goal = goal.to_string());
        let choice = toggle(None, goal_chance(prospect), wanted.is_some_and(|wanted| wanted.goal == goal), [play_for]);
        choice.known_as(goal).with("title", msg!("monster-lands-play-for-goal"))
    };
    let choices = Block::group("toggles chances", prospects.iter().map(choice));
    (choices.role("group").named(msg!("monster-lands-chances")), wanted.map(Prospect::advice))
}

/// Until the monster rolls, the chance of each number of hits that the mercenary's defenses leave.
pub fn hits(&Combat { battle, stage, .. }: &Combat) -> Option<Block> {
    let column = |(hits, chance): (usize, f64)| {
        Block::new("li", "").holding([Block::text("b", "", hits), Block::text("small", "", percent(chance))])
    };
    (stage == Stage::MonsterRolling).then(|| {
        let heading = Block::new("li", "").holding([Block::text("small", "", msg!("monster-lands-hits-heading"))]);
        let columns = hit_chances(battle.attack_dice(), battle.cancels() as usize).into_iter().enumerate().map(column);
        Block::new("ul", "hit-chances").named(msg!("monster-lands-hit-chances")).holding([heading]).holding(columns)
    })
}
