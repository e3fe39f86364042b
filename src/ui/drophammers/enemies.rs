//! The monsters of a refereed fight.

use leptos::prelude::*;

use super::board::{Board, Spot, changing_die};
use super::dwarf::tally;
use crate::rules::Seat;
use crate::rules::drophammers::quest::Damage;
use crate::rules::drophammers::{Foe, FoeId, Journey, Phase, Tally};
use crate::ui::parts::{Watcher, icon, mark, roving};
use crate::ui::table::{Table, pen_class};
use crate::words::drophammers::{day_detail, foe_name, monster_rule};
use crate::words::player_name;

/// With more than this, the slain are cleared away to keep the living in reach.
const ROOM_FOR_THE_SLAIN: usize = 8;

pub fn monsters(board: Board, game: Memo<Journey>, names: Vec<String>) -> AnyView {
    let shown = Memo::new(move |_| {
        let game = game.read();
        let foes = &game.fight().foes;
        let is_shown =
            |foe: &FoeId| foes.len() <= ROOM_FOR_THE_SLAIN || foes[foe.0].is_alive() || foes[foe.0].hp.is_unwritten();
        (game.day(), (0..foes.len()).map(FoeId).filter(is_shown).collect::<Vec<_>>())
    });
    let names = StoredValue::new(names);
    let standings = Watcher::new(move || {
        game.with(|game| (0..game.fight().foes.len()).map(|foe| standing(game, FoeId(foe))).collect())
    });
    let cards = move || match shown.get() {
        (_, foes) if foes.is_empty() => view! { <p class="calm">{move || road_ahead(&game.read())}</p> }.into_any(),
        (_, foes) => {
            let cards =
                foes.into_iter().map(|foe| card(board, &game.read_untracked(), foe, standings, names)).collect_view();
            roving("foes", "Monsters".to_owned(), cards.into_any())
        }
    };
    cards.into_any()
}

fn road_ahead(game: &Journey) -> String {
    let quest = game.quest();
    let next = quest.marks.get(game.day()).filter(|_| matches!(game.phase(), Phase::ChoosingLead | Phase::Travelling));
    next.map_or("No monsters in sight.".to_owned(), |mark| {
        format!("Next: {}", day_detail(quest, &mark.day, Some(game.party_size())))
    })
}

pub fn rule(table: Table, foe: FoeId) -> Option<String> {
    let session = table.session.read_untracked();
    let game = session.referee().state::<Journey>()?;
    game.fight().foes.get(foe.0).map(|_| monster_rule(game.monster(foe)))
}

/// A monster's HP, and what it is about to do or has just done.
#[derive(Clone, Default, PartialEq)]
struct Standing {
    hp: Tally,
    target: Option<Seat>,
    dice: [Option<u8>; 2],
    damage: String,
    has_struck: bool,
}

fn standing(game: &Journey, id: FoeId) -> Standing {
    let Foe { hp, attack, .. } = &game.fight().foes[id.0];
    let Some(attack) = attack else {
        let target = game.rotation().find(|(foe, _)| *foe == id).map(|(_, seat)| seat);
        let damage = Damage { dice: game.dice_of(id) as u8, ..game.monster(id).damage };
        return Standing { hp: *hp, target, dice: [None; 2], damage: damage.to_string(), has_struck: false };
    };
    // A card has room for two dice. Of more it shows none, since some would not add up to the damage.
    let dice =
        [0, 1].map(|position| attack.dice.get(position).filter(|_| attack.dice.len() <= 2).map(|face| face.pips()));
    Standing { hp: *hp, target: Some(attack.target), dice, damage: game.blow(id).landed.to_string(), has_struck: true }
}

/// Each part of a card follows its own value, since a roll changes every card at once.
fn card(
    board: Board,
    game: &Journey,
    id: FoeId,
    standings: Watcher<Vec<Standing>>,
    names: StoredValue<Vec<String>>,
) -> AnyView {
    // An undo can remove the monster a moment before it removes this card.
    let hp = standings.watch(move |all| all.get(id.0).map(|foe| foe.hp).unwrap_or_default());
    let target = standings.watch(move |all| all.get(id.0)?.target);
    let damage = standings.watch(move |all| all.get(id.0).map(|foe| foe.damage.clone()).unwrap_or_default());
    let dice = [0, 1].map(|position| standings.watch(move |all| all.get(id.0)?.dice[position]));
    let has_struck = standings.watch(move |all| all.get(id.0).is_some_and(|foe| foe.has_struck));
    let is_slain = standings.watch(move |all| all.get(id.0).is_none_or(|foe| foe.hp.now == 0));

    let target_name = move || target.get().map(|seat| player_name(&names.read_value(), seat));
    let victim = (names.read_value().len() > 1)
        .then(|| view! { {icon("forward")}<bdi class=move || target.get().map(pen_class).unwrap_or_default()>{target_name}</bdi> });
    let name = foe_name(game, id);
    let content = view! {
        <bdi class="foe-name">{name.clone()}</bdi>
        <span class="foe-icon">{icon(&format!("monster-{}", game.monster(id).icon))}{mark("pen-cross", is_slain.into())}</span>
        {tally(hp.into())}
        <span class="foe-aim" hidden=move || target.read().is_none()>
            {dice.into_iter().map(|pips| changing_die(pips.into())).collect_view()}<span class=move || if has_struck.get() { "struck" } else { "" }>{move || damage.get()}</span>{victim}
        </span>
    };
    let state = move || match (is_slain.get(), target_name()) {
        (true, _) => (format!("{name}, slain"), true),
        (_, Some(target)) => (format!("{name}, {} HP, strikes {target} for {}", hp.get().now, damage.get()), false),
        (_, None) => (format!("{name}, {} HP", hp.get().now), false),
    };
    board.spot(Spot::Foe(id), "foe", Box::new(state), content.into_any())
}
