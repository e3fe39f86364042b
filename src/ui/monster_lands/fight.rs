//! A battle on the table, die by die.

use leptos::prelude::*;

use super::tile::tile;
use crate::rules::monster_lands::{Bout, CampaignMove, ClanMove, DieKind, Figure, Foe, Goal, Stage, Step, Tile};
use crate::rules::{Keyword, Seat};
use crate::ui::parts::{die, icon};
use crate::ui::table::Table;
use crate::words::monster_lands::{ability_label, die_name};
use crate::words::{counted, list};

/// Draws the battle as it stands, with the advised step in gold.
pub fn fight(table: Table, seat: Seat, bout: &Bout, advised: Option<Step>) -> AnyView {
    let tap = |class: &str, step: Step, label: String, content: AnyView| {
        bout.check(step).is_ok().then(|| {
            let class = format!("cell {class}{}", if Some(step) == advised { " offered" } else { "" });
            let play = move |_| table.tap(CampaignMove::Clan(seat, ClanMove::Step(step)));
            view! { <button class=class aria-label=label on:click=play>{content}</button> }.into_any()
        })
    };
    let choice = |step: Step, label: String| tap("choice", step, label.clone(), label.into_any());

    let row = |kind: DieKind| {
        let (name, unrolled) = (die_name(kind), bout.unrolled(kind));
        let rolled = bout.rolled[kind].iter().map(|face| {
            let reroll = tap("", Step::Reroll(kind, *face), format!("Reroll the {name} {face}"), die(*face));
            reroll.unwrap_or_else(|| {
                view! { <span class="cell" role="img" aria-label=format!("{name} {face}")>{die(*face)}</span> }
                    .into_any()
            })
        });
        let waiting = (0..unrolled).map(|_| {
            let throw = tap("", Step::Throw(kind, 1), format!("Roll one {name} die"), icon("die-blank"));
            throw.unwrap_or_else(|| view! { <span class="cell">{icon("die-blank")}</span> }.into_any())
        });
        let all = tap("choice", Step::Throw(kind, unrolled), format!("All {name} dice"), "All".into_any())
            .filter(|_| unrolled > 1);
        let dice: Vec<_> = rolled.chain(waiting).chain(all).collect();
        (!dice.is_empty()).then(|| view! { <div class=format!("dice-row {kind}")><b>{name}</b>{dice}</div> })
    };

    let (battle, figures) = (&bout.battle, bout.battle.figures);
    let target = match (battle.foe, figures[Figure::Capture]) {
        (Foe::Land, _) => format!("Conquer at {}", figures[Figure::Conquer]),
        (_, 0) => format!("Kill at {}", figures[Figure::Kill]),
        (_, capture) => format!("Capture at {capture}, kill at {}", figures[Figure::Kill]),
    };
    let monster = (!bout.monster_dice.is_empty()).then(|| {
        let hits = format!("{}, {} not cancelled", counted(bout.hits(), "hit", "hits"), bout.uncancelled_hits());
        let label = format!("Monster's dice: {}. {hits}", list(&bout.monster_dice, "and"));
        let dice: Vec<_> = bout.monster_dice.iter().map(|face| die(*face)).collect();
        view! { <div class="dice-row monster" role="img" aria-label=label><b>"Monster"</b>{dice}<span>{hits}</span></div> }
    });
    let weapon = battle.weapon.map(|_| match bout.weapon {
        Some(weapon) => tile(weapon, Some(Tile(figures))),
        None => view! { <p class="aside">"The weapon is spent."</p> }.into_any(),
    });
    let defend =
        choice(Step::Defend, format!("Defend with it: cancel {}", bout.defense_on_offer().unwrap_or_default()));
    let stops = Goal::all().filter_map(|goal| choice(Step::Stop(Some(goal)), format!("Stop with a {goal}")));
    let endings: Vec<_> = stops
        .chain(choice(Step::Stop(None), "Give up".to_owned()))
        .chain(choice(Step::Fall, "The mercenary falls".to_owned()))
        .collect();

    view! {
        <section class="sheet fight" aria-label="Battle">
            <div class="fight-head">
                <h2 class="region-title">{icon(if battle.foe == Foe::Land { "land" } else { "monster-beast" })}{target}</h2>
                <p class="running-total"><small>"Total"</small><b class="handwriting">{bout.total()}</b></p>
            </div>
            <p class="aside">{notes(bout)}</p>
            {monster}
            // A `Vec` is updated in place, so only a new die tumbles.
            {DieKind::all().map(row).collect::<Vec<_>>()}
            <div class="actions">{weapon}{defend}{choice(Step::Fire, "Fire the weapon".to_owned())}</div>
            <div class="actions">{endings}</div>
        </section>
    }
    .into_any()
}

/// What is in play but not in the total.
fn notes(bout: &Bout) -> String {
    let abilities = bout.battle.abilities.iter().filter(|ability| bout.battle.has(*ability));
    let mut notes: Vec<_> = abilities.map(|ability| format!("{ability} {}", ability_label(ability))).collect();
    let rerolls = bout.ammo_rerolls + bout.open_rerolls;
    if rerolls > 0 && bout.stage == Stage::Attacking {
        notes.push(format!("{} left: tap a rolled die", counted(rerolls, "reroll", "rerolls")));
    }
    if bout.single_die_bonuses() > 0 {
        notes.push("Single-die bonuses are added when you stop, if they help".to_owned());
    }
    notes.join(" · ")
}
