//! The enemy boxes: monsters with a referee, and plain numbers in pencil or on paper.

use leptos::prelude::*;

use super::board::{Board, Spot, die};
use super::dwarf::tally;
use crate::rules::Seat;
use crate::rules::drophammers::{ENEMY_BOXES, FoeId, Journey, Phase, SheetCell};
use crate::ui::parts::{icon, mark, roving};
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
    let cards = move || match shown.get() {
        (_, foes) if foes.is_empty() => view! { <p class="calm">{move || road_ahead(&game.read())}</p> }.into_any(),
        (_, foes) => {
            let cards = foes.into_iter().map(|foe| card(board, game, foe, names)).collect_view();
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

/// What a monster is about to do, or has just done.
#[derive(Clone, PartialEq)]
struct Threat {
    target: Option<Seat>,
    dice: Vec<u8>,
    damage: String,
}

fn threat(game: &Journey, id: FoeId) -> Threat {
    let monster = game.monster(id);
    match &game.fight().foes[id.0].attack {
        Some(attack) => {
            let dice = attack.dice.iter().map(|face| face.pips()).collect();
            Threat { target: Some(attack.target), dice, damage: game.blow(id).landed.to_string() }
        }
        None => {
            let target = game.rotation().find(|(foe, _)| *foe == id).map(|(_, seat)| seat);
            let mut damage = monster.damage;
            damage.dice = game.dice_of(id) as u8;
            Threat { target, dice: Vec::new(), damage: damage.to_string() }
        }
    }
}

fn card(board: Board, game: Memo<Journey>, id: FoeId, names: StoredValue<Vec<String>>) -> AnyView {
    // An undo can remove the monster a moment before it removes this card.
    let standing = Memo::new(move |_| {
        let game = game.read();
        let foe = game.fight().foes.get(id.0)?;
        Some((foe_name(&game, id), game.monster(id).icon, foe.hp, threat(&game, id)))
    });
    let target_name = move |seat| player_name(&names.read_value(), seat);
    let state = move || match standing.get() {
        Some((name, _, hp, Threat { target: Some(seat), damage, .. })) if hp.now > 0 => {
            (format!("{name}, {} HP, strikes {} for {damage}", hp.now, target_name(seat)), false)
        }
        other => (format!("{}, slain", other.map(|(name, ..)| name).unwrap_or_default()), true),
    };
    let content = move || {
        standing.get().map(|(name, drawing, hp, Threat { target, dice, damage })| {
            let aim = target.map(|seat| {
                let victim = (names.read_value().len() > 1).then(|| view! { {icon("forward")}<bdi class=pen_class(seat)>{target_name(seat)}</bdi> });
                view! { {dice.into_iter().take(2).map(die).collect_view()}<span>{damage}</span>{victim} }
            });
            view! {
                <bdi class="foe-name">{name}</bdi>
                <span class="foe-icon">{icon(&format!("monster-{drawing}"))}{mark("pen-cross", (hp.now == 0).into())}</span>
                {tally(hp)}
                <span class="foe-aim">{aim}</span>
            }
        })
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
        let content = view! { <small>{index + 1}</small>{move || hp().map(tally)} };
        board.spot(Spot::Cell(SheetCell::Enemy(index)), "enemy-box", Box::new(state), content.into_any())
    };
    view! {
        <p class="region-title">"Enemy HP"</p>
        {move || roving("enemy-boxes", "Enemy HP".to_owned(), (0..count.get()).map(enemy_box).collect_view().into_any())}
    }
    .into_any()
}
