//! A battle under way, die by die.

use crate::games::monster_lands::rules::{ClanMove, Combat, DieKind, Foe, Goal, Stage, Step, Tile};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::pieces::{aside, weapon_tile};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_label, foe_name};
use crate::msg;
use crate::rules::{Face, Keyword};
use crate::scene::dice::dice_due;
use crate::scene::widgets::bare_button;
use crate::scene::{Block, Intent};
use crate::words::{Message, and};

/// The battle as it stands, with the advised step in gold.
pub fn fight(companion: &Companion, combat: &Combat, advised: Option<Step>) -> Block {
    let cell = |step: Step, label: Message| {
        combat.check(step).ok()?;
        let cell = bare_button("cell", [Intent::play([companion.own(ClanMove::Step(step))])]);
        Some(cell.class_if(Some(step) == advised, "offered").named(label))
    };
    let choice = |step, label: Message| {
        let choice = cell(step, label.clone())?.class("choice").known_as(label.clone());
        Some(choice.holding([Block::text("span", "", label)]))
    };
    let weapon = combat.battle.weapon.map(|_| match combat.weapon {
        Some(weapon) => weapon_tile(companion, weapon, Some(Tile(combat.battle.figures))),
        None => aside(msg!("monster-lands-weapon-spent")),
    });
    let uses = [
        weapon,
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
    Block::new("section", "card fight")
        .named(msg!("monster-lands-battle"))
        .holding([head(companion, combat), aside(notes(combat))])
        .holding(monster_dice(combat))
        .holding(DieKind::all().filter_map(|kind| own_dice(combat, kind, &cell)))
        .holding(real_dice)
        .holding([Block::group("actions", uses.into_iter().flatten()), Block::group("actions", endings)])
}

fn head(companion: &Companion, combat: &Combat) -> Block {
    let values = foe_name(&combat.battle);
    let title = match companion.latest_foe() {
        Some(card) => msg!("monster-lands-named-foe", name = card.name, values),
        None => values,
    };
    let foe = [Block::icon(icons::of_foe(combat.battle.foe)), Block::text("span", "", title)];
    let total = [Block::text("small", "", msg!("total")), Block::text("b", "handwriting", combat.total())];
    Block::group(
        "fight-head",
        [Block::new("h2", "region-title").holding(foe), Block::new("p", "running-total").holding(total)],
    )
}

fn row(class: &'static str, name: Message) -> Block {
    Block::group("dice-row", [Block::text("b", "", name)]).class(class).known_as(class)
}

fn monster_dice(combat: &Combat) -> Option<Block> {
    let (faces, hits, uncancelled) = (&combat.monster_dice, combat.hits(), combat.uncancelled_hits());
    (!faces.is_empty()).then(|| {
        let label = msg!("monster-lands-monster-dice", faces = and(faces.iter().copied()), hits, uncancelled);
        let row = row("monster", msg!("monster-lands-foe", foe = Foe::Monster)).role("img").named(label);
        let told = Block::text("span", "", msg!("monster-lands-hits", hits, uncancelled));
        row.holding(faces.iter().map(|face| Block::die(face.pips()))).holding([told])
    })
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
