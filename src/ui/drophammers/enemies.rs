//! The enemy boxes: monsters with a referee, and plain numbers in pencil or on paper.

use leptos::prelude::*;

use super::board::{Board, Spot, changing_die};
use super::dwarf::tally;
use crate::rules::Seat;
use crate::rules::drophammers::quest::Damage;
use crate::rules::drophammers::{ENEMY_BOXES, Foe, FoeId, Journey, Phase, SheetCell, Tally};
use crate::ui::parts::{Watcher, icon, mark, roving};
use crate::ui::table::{Table, pen_class};
use crate::words::drophammers::{day_detail, foe_name, monster_rule};
use crate::words::player_name;

const PRINTED_BOXES: usize = 15;
const BOXES_TO_A_ROW: usize = 5;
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
}

fn standing(game: &Journey, id: FoeId) -> Standing {
    let Foe { hp, attack, .. } = &game.fight().foes[id.0];
    let Some(attack) = attack else {
        let target = game.rotation().find(|(foe, _)| *foe == id).map(|(_, seat)| seat);
        let damage = Damage { dice: game.dice_of(id) as u8, ..game.monster(id).damage };
        return Standing { hp: *hp, target, dice: [None; 2], damage: damage.to_string() };
    };
    let dice = [0, 1].map(|position| attack.dice.get(position).map(|face| face.pips()));
    Standing { hp: *hp, target: Some(attack.target), dice, damage: game.blow(id).landed.to_string() }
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
            {dice.into_iter().map(|pips| changing_die(pips.into())).collect_view()}<span class="foe-damage">{move || damage.get()}</span>{victim}
        </span>
    };
    let state = move || match target_name().filter(|_| !is_slain.get()) {
        Some(target) => (format!("{name}, {} HP, strikes {target} for {}", hp.get().now, damage.get()), false),
        None => (format!("{name}, slain"), true),
    };
    board.spot(Spot::Foe(id), "foe", Box::new(state), content.into_any())
}

/// Fifteen boxes, and more as they fill up.
pub fn boxes(board: Board) -> AnyView {
    let count = Memo::new(move |_| {
        let used = board.marks.read().enemies.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        (used + 1).next_multiple_of(BOXES_TO_A_ROW).clamp(PRINTED_BOXES, ENEMY_BOXES)
    });
    let enemy_box = move |index: usize| {
        let hp = move || board.marks.read().enemies[index];
        let state = move || {
            let state = hp().map_or("empty".to_owned(), |hp| {
                if hp.now == 0 { "slain".to_owned() } else { format!("{} HP", hp.now) }
            });
            (format!("Enemy {}, {state}", index + 1), hp().is_some_and(|hp| hp.now == 0))
        };
        let content = view! { <small>{index + 1}</small>{move || hp().map(|hp| tally(hp.into()))} };
        board.spot(Spot::Cell(SheetCell::Enemy(index)), "enemy-box", Box::new(state), content.into_any())
    };
    view! {
        <p class="region-title">"Enemy HP"</p>
        {move || roving("enemy-boxes", "Enemy HP".to_owned(), (0..count.get()).map(enemy_box).collect_view().into_any())}
    }
    .into_any()
}
