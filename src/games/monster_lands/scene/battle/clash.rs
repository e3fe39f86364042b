//! The cards once the battle has begun: the monster's dice, the hits, the total and who is beaten.

use super::duel::{self, CardFace};
use super::field::Field;
use super::spot::Spot;
use crate::drawing::Icon;
use crate::games::monster_lands::rules::{Combat, Figure, Goal, Stage, Tile, is_hit};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::sheet::pictures;
use crate::msg;
use crate::rules::Face;
use crate::scene::Block;
use crate::words::and;

pub fn foe(companion: &Companion, combat: &Combat) -> CardFace {
    let (battle, win) = (&combat.battle, if let Stage::Over(goal) = combat.stage { goal } else { None });
    let portrait = duel::foe(battle, companion.latest_foe().as_ref(), win.map(pictures::of_win)).printed();
    let value = |figure: &Figure| {
        let spot = Some(Spot::of_figure(*figure, battle.figures[*figure])).filter(|spot| !spot.is_blank())?;
        Some(spot.printed().class_if(is_reached(combat, *figure), "reached"))
    };
    CardFace {
        portrait: portrait.class_if(win == Some(Goal::Kill), "beaten"),
        badges: Vec::new(),
        news: monster_dice(combat).filter(|_| win.is_none()),
        numbers: duel::numbers(battle.foe.values().iter().filter_map(value)),
    }
}

pub fn mercenary(field: &Field, combat: &Combat, is_lost: bool) -> CardFace {
    let (companion, battle, is_hurt) = (field.companion, &combat.battle, combat.uncancelled_hits() > 0);
    let mark = if is_lost { Some(pictures::STARS) } else { is_hurt.then_some(pictures::CLAWS) };
    let id = companion.game.errand(companion.seat).mercenary;
    let portrait = duel::mercenary(companion, battle, id, &field.drafts.current.name, mark).printed();
    let tokens = Some(Spot::of_figure(Figure::Tokens, battle.figures[Figure::Tokens])).filter(|spot| !spot.is_blank());
    let total = Block::text("b", "handwriting", combat.total()).known_as(combat.total());
    let total = Block::new("p", "running-total").holding([Block::text("small", "", msg!("total")), total]);
    // A battle that was rolled by hand has no total here.
    let has_total = !matches!(combat.stage, Stage::Over(_)) || combat.rolled.values().any(|faces| !faces.is_empty());
    CardFace {
        portrait: portrait.class_if(is_lost, "beaten").class_if(is_hurt, "hurt"),
        badges: Vec::new(),
        news: hits(combat).filter(|_| !matches!(combat.stage, Stage::Over(_))),
        numbers: duel::numbers(has_total.then_some(total)).holding(tokens.map(Spot::printed)),
    }
}

pub fn weapon(companion: &Companion, combat: &Combat) -> Block {
    let Spot { class, content, .. } = match (combat.weapon, combat.battle.weapon) {
        (Some(weapon), _) => duel::weapon(companion, weapon, Some(Tile(combat.battle.figures))),
        (None, Some(_)) => duel::empty_mount(msg!("monster-lands-weapon-spent")),
        (None, None) => duel::empty_mount(msg!("monster-lands-no-weapon")),
    };
    Block::group(class, content).class_if(combat.weapon.is_none(), "blank")
}

/// Whether stopping now gives the outcome that this value is for.
fn is_reached(combat: &Combat, value: Figure) -> bool {
    let goals = [(Figure::Capture, Goal::Capture), (Figure::Kill, Goal::Kill), (Figure::Conquer, Goal::Conquest)];
    combat.stage == Stage::Attacking && goals.into_iter().any(|(own, goal)| own == value && combat.reaches(goal))
}

fn monster_dice(combat: &Combat) -> Option<Block> {
    let (faces, hits, uncancelled) = (&combat.monster_dice, combat.hits(), combat.uncancelled_hits());
    let die = |(place, face): (usize, &Face)| Block::die(face.pips()).known_as(place).class_if(is_hit(*face), "hit");
    (!faces.is_empty()).then(|| {
        let label = msg!("monster-lands-monster-dice", faces = and(faces.iter().copied()), hits, uncancelled);
        Block::group("monster-dice", faces.iter().enumerate().map(die)).role("img").named(label)
    })
}

fn hits(combat: &Combat) -> Option<Block> {
    let (hits, uncancelled) = (combat.hits(), combat.uncancelled_hits());
    (!combat.monster_dice.is_empty()).then(|| {
        let icon = Block::icon(if uncancelled > 0 { Icon::WARNING } else { Icon::SHIELD });
        let told = Block::text("span", "", msg!("monster-lands-hits", hits, uncancelled));
        Block::new("p", "hits-taken").class_if(uncancelled > 0, "hurt").holding([icon, told])
    })
}
