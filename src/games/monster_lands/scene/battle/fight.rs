//! What can be done in a battle under way, die by die.

use crate::games::monster_lands::rules::{ClanMove, Combat, DieKind, Goal, Stage, Step};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::pieces::aside;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_label, foe_name};
use crate::msg;
use crate::rules::{Face, Keyword};
use crate::scene::dice::dice_due;
use crate::scene::widgets::bare_button;
use crate::scene::{Block, Intent};
use crate::words::Message;

/// The mercenary's dice and choices, with the advised step in gold.
pub fn tray(companion: &Companion, combat: &Combat, advised: Option<Step>) -> Block {
    let cell = |step: Step, label: Message| {
        combat.check(step).ok()?;
        let cell = bare_button("cell", [Intent::play([companion.own(ClanMove::Step(step))])]);
        Some(cell.class_if(Some(step) == advised, "offered").named(label))
    };
    let choice = |step, label: Message| {
        let choice = cell(step, label.clone())?.class("choice").known_as(label.clone());
        Some(choice.holding([Block::text("span", "", label)]))
    };
    let uses = [
        choice(Step::Defend, msg!("monster-lands-defend", hits = combat.defense_on_offer().unwrap_or_default())),
        choice(Step::Fire, msg!("monster-lands-fire-weapon")),
    ];
    let endings = Goal::all()
        .filter_map(|goal| choice(Step::Stop(Some(goal)), msg!("monster-lands-stop-with", goal)))
        .chain(choice(Step::Stop(None), msg!("monster-lands-give-up")))
        .chain(choice(Step::Fall, msg!("monster-lands-fall")));
    let real_dice = companion
        .now
        .real_dice_due()
        .map(|count| row("real", msg!("real-dice")).holding(dice_due(companion.now, count)));
    let dice = Block::group("dice-rows", DieKind::all().filter_map(|kind| own_dice(combat, kind, &cell)));
    let actions = Block::group("actions", uses.into_iter().flatten().chain(endings));
    let tray = Block::new("section", "dice-tray").named(msg!("monster-lands-battle"));
    let to_reach = Block::text("h2", "", foe_name(&combat.battle));
    tray.holding([to_reach, dice, aside(notes(combat))]).holding(real_dice).holding([actions])
}

fn row(class: &'static str, name: Message) -> Block {
    Block::group("dice-row", [Block::text("b", "", name)]).class(class).known_as(class)
}

/// The attacker's dice of one kind: those rolled, then those in hand. Each is known by its place in the row, so only
/// a new face tumbles.
fn own_dice(combat: &Combat, kind: DieKind, cell: &dyn Fn(Step, Message) -> Option<Block>) -> Option<Block> {
    let (unrolled, idle) = (combat.unrolled(kind), || Block::new("span", "cell"));
    let rolled = combat.rolled[kind].iter().map(|&face: &Face| {
        let die = cell(Step::Reroll(kind, face), msg!("monster-lands-reroll-die", kind, face));
        let die = die.unwrap_or_else(|| idle().role("img").named(msg!("monster-lands-rolled-die", kind, face)));
        die.holding([Block::die(face.pips()).known_as(face)])
    });
    let in_hand = (0..unrolled).map(|_| {
        let die = cell(Step::Throw(kind, 1), msg!("monster-lands-roll-one-die", kind));
        die.unwrap_or_else(idle).holding([Block::icon(icons::BLANK_DIE)])
    });
    let dice: Vec<_> = rolled.chain(in_hand).enumerate().map(|(place, die)| die.known_as(place)).collect();
    let all = cell(Step::Throw(kind, unrolled), msg!("monster-lands-all-dice", kind)).filter(|_| unrolled > 1);
    let all = all.map(|all| all.class("choice").holding([Block::text("span", "", msg!("monster-lands-all"))]));
    (!dice.is_empty()).then(|| row(kind.word(), msg!("monster-lands-die", kind)).holding(dice).holding(all))
}

/// What is in play but not in the total.
fn notes(combat: &Combat) -> String {
    let abilities = combat.battle.abilities.iter().filter(|ability| combat.battle.has(*ability)).map(ability_label);
    let count = combat.ammo_rerolls + combat.open_rerolls;
    let rerolls = (count > 0 && combat.stage == Stage::Attacking).then(|| msg!("monster-lands-rerolls-left", count));
    let bonuses = (combat.single_die_bonuses() > 0).then_some(msg!("monster-lands-single-die-bonuses"));
    abilities.chain(rerolls).chain(bonuses).map(String::from).collect::<Vec<_>>().join(" · ")
}
