//! Describing a battle, fighting it and settling it.

mod aftermath;
mod chances;
mod clash;
mod duel;
mod field;
mod fight;
mod form;
mod pickers;
mod slots;
mod spot;

use self::aftermath::Settlement;
pub use self::field::{Field, Focus};
use self::slots::Slots;
use super::companion::Companion;
use crate::games::monster_lands::rules::{Battle, CampaignMove, ClanMove, Combat, Stage, Step as BattleStep};
use crate::games::monster_lands::words;
use crate::msg;
use crate::scene::{Block, Scene, Step};
use crate::words::{Message, sentences};

/// Puts the clan's battle in the scene, and says whether it has one.
pub fn show(field: &Field, scene: &mut Scene) -> bool {
    let &Companion { game, now, seat, .. } = field.companion;
    let may_describe = now.is_played_here(seat) && !now.is_review() && !now.is_over();
    let battle = match (game.combat_under_way(), game.aftermath(seat)) {
        (Some((fighter, combat)), _) if fighter == seat => fighting(field, combat, scene),
        (_, Some(combat)) => settling(field, combat, scene),
        _ if field.is_lone || field.drafts.current.is_open && may_describe => describing(field, scene),
        _ => return false,
    };
    scene.leaves_roll_aside = game.combat_under_way().is_some_and(|(fighter, _)| fighter != seat);
    scene.panels.push(battle);
    true
}

fn describing(field: &Field, scene: &mut Scene) -> Block {
    let (companion, described) = (field.companion, described(field));
    let shortages = words::shortages(&companion.clan, &field.drafts.current.plan.0);
    let combat = described.as_ref().ok().map(|(_, battle)| Combat::new(*battle));
    // A weapon or a bonus can win by itself. Otherwise there is no battle to weigh until dice have been chosen.
    let ready = combat.as_ref().filter(|combat| combat.battle.has_dice() || chances::can_be_won(combat));
    let slots = Slots::new(field);
    let odds = ready.map_or_else(|| chances::unknown_odds(slots.battle.foe), |combat| chances::odds(field, combat).0);
    scene.hand = vec![form::exits(&slots)];
    let moves = described.as_ref().ok().filter(|_| ready.is_some()).map(|(moves, _)| moves.as_slice());
    scene.step = step(msg!("monster-lands-fight"), moves.unwrap_or_default());
    scene.prompt = match described {
        Ok(_) if ready.is_some() => msg!("monster-lands-prompt-fight"),
        Ok(_) => msg!("monster-lands-prompt-describe"),
        Err(why) => why,
    };
    let cautions = if field.is_lone { Vec::new() } else { shortages };
    let odds = with_notes(odds, cautions, combat.as_ref());
    panel(field, "describing", vec![form::cards(&slots), odds, pickers::picker(&slots)])
}

/// The moves that the form describes and its battle with the weapon filled in, or why it is none yet.
fn described(field: &Field) -> Result<(Vec<CampaignMove>, Battle), Message> {
    let (&Companion { game, seat, .. }, draft) = (field.companion, &field.drafts.current);
    let battle =
        Some(draft.plan.0.without_rewards()).filter(Battle::has_target).ok_or(msg!("monster-lands-prompt-describe"))?;
    let (armament, refused) = (draft.armament(game, seat), |why| words::refusal(&why));
    let start = ClanMove::Battle(battle, armament);
    game.check(&field.companion.own(start.clone())).map_err(refused)?;
    Ok((draft.moves(game, seat, start), game.armed(seat, battle, armament).map_err(refused)?))
}

fn fighting(field: &Field, combat: &Combat, scene: &mut Scene) -> Block {
    let (odds, advice) = chances::odds(field, combat);
    let advice = advice.filter(|_| combat.stage == Stage::Attacking);
    let next = advice.unwrap_or(BattleStep::FightOn);
    let label = match next {
        BattleStep::FightOn => msg!("monster-lands-fight-on"),
        BattleStep::Throw(..) => msg!("roll"),
        BattleStep::Reroll(..) => msg!("monster-lands-reroll"),
        BattleStep::Fire => msg!("monster-lands-fire"),
        _ => msg!("monster-lands-stop"),
    };
    scene.step = step(label, &[field.companion.own(ClanMove::Step(next))]);
    advice.into_iter().for_each(|step| scene.prompt = words::advice(step));
    let (companion, odds) = (field.companion, with_notes(odds, scene.warnings.clone(), Some(combat)));
    let (foe, mercenary) = (clash::foe(companion, combat), clash::mercenary(field, combat, false));
    let cards = duel::duel(foe, vec![clash::weapon(companion, combat)], mercenary);
    panel(field, "fight", vec![cards, odds, fight::tray(companion, combat, advice)])
}

fn settling(field: &Field, combat: &Combat, scene: &mut Scene) -> Block {
    let settlement = Settlement::new(field, combat);
    (scene.prompt, scene.step) = (settlement.prompt(), step(settlement.action(), &settlement.moves()));
    panel(field, "aftermath", settlement.blocks())
}

fn step(label: Message, moves: &[CampaignMove]) -> Step {
    Step { label, is_legal: !moves.is_empty(), moves: moves.iter().map(ToString::to_string).collect() }
}

/// The odds, with the monster's hits and whatever else no outcome's chance shows.
fn with_notes(odds: Block, cautions: Vec<Message>, combat: Option<&Combat>) -> Block {
    let notes = sentences(cautions.into_iter().chain(combat.into_iter().flat_map(words::weapon_notes)));
    odds.holding(combat.and_then(chances::hits))
        .holding([Block::text("p", "battle-notes", notes).with("aria-live", "polite")])
}

/// Each stage of each battle has elements of its own, so that a second tap can be told from a first.
fn panel(field: &Field, stage: &str, content: Vec<Block>) -> Block {
    let (clan, battles_before) = field.drafts.current.of;
    Block::group("battle", content).class(stage).known_as(format!("{stage}-{clan}-{battles_before}"))
}
