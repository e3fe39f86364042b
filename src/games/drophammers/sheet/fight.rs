//! What a referee adds to the marks: the monsters, and the dice in hand and on the table.

use super::Spot;
use super::paging::{CARDS_TO_A_PAGE, page_of};
use crate::games::drophammers::rules::quest::{Damage, Monster};
use crate::games::drophammers::rules::{FoeId, Journey, Phase, SheetCell, Tally, Target};
use crate::games::drophammers::words::{day_detail, name_in};
use crate::msg;
use crate::rules::Seat;
use crate::words::Message;

#[derive(Clone, Debug)]
pub struct FightView {
    /// The slain stay to the end of their round.
    pub(super) foes: Vec<FoeCard>,
    /// What is said while there are none.
    pub(super) road_ahead: Message,
    /// The pips that each dwarf holds.
    pub(super) hands: Vec<Vec<u8>>,
    pub(super) turn: Option<Seat>,
    /// Each placed die's spot, owner and pips.
    pub(super) placed: Vec<(Spot, Seat, u8)>,
}

/// A monster's HP, and what it is about to do or has just done.
#[derive(Clone, Debug)]
pub(super) struct FoeCard {
    pub id: FoeId,
    pub monster: Monster,
    pub hp: Tally,
    pub victim: Option<Seat>,
    /// The damage that it will roll.
    pub damage: Damage,
    pub dice: Vec<u8>,
    /// The damage that its roll came to.
    pub landed: Option<u32>,
}

impl FightView {
    pub(super) fn of(game: &Journey, viewed: Seat) -> Self {
        let foes = game.fight().foes.iter().enumerate().filter(|(_, foe)| foe.is_alive() || foe.hp.is_unwritten());
        let rotation: Vec<_> = game.rotation().collect();
        let card = |id: FoeId| {
            let (foe, monster) = (&game.fight().foes[id.0], game.monster(id));
            let next_victim = rotation.iter().find(|(attacker, _)| *attacker == id).map(|(_, seat)| *seat);
            FoeCard {
                id,
                monster: Monster { name: name_in(game.quest(), &monster.name).text(), ..monster.clone() },
                hp: foe.hp,
                victim: foe.attack.as_ref().map(|attack| attack.target).or(next_victim),
                damage: Damage { dice: game.dice_of(id) as u8, ..monster.damage },
                dice: foe.attack.iter().flat_map(|attack| &attack.dice).map(|face| face.pips()).collect(),
                landed: foe.attack.as_ref().map(|_| game.blow(id).landed),
            }
        };
        Self {
            foes: foes.map(|(index, _)| card(FoeId(index))).collect(),
            road_ahead: road_ahead(game),
            hands: game.party().map(|(_, dwarf)| dwarf.hand.dice.iter().map(|die| die.pips).collect()).collect(),
            turn: if let Phase::Placing(seat) = game.phase() { Some(seat) } else { None },
            placed: placed(game, viewed),
        }
    }

    /// The page of cards that has this monster.
    pub fn page_with(&self, foe: FoeId) -> Option<usize> {
        Some(page_of(self.foes.iter().position(|card| card.id == foe)?, CARDS_TO_A_PAGE))
    }
}

impl FoeCard {
    pub fn blow(&self) -> String {
        self.landed.map_or_else(|| self.damage.to_string(), |landed| landed.to_string())
    }
}

fn road_ahead(game: &Journey) -> Message {
    let quest = game.quest();
    match quest.marks.get(game.day()).filter(|_| matches!(game.phase(), Phase::ChoosingLead | Phase::Travelling)) {
        Some(mark) => msg!("drophammers-next-day", detail = day_detail(quest, &mark.day, Some(game.party_size()))),
        None => msg!("drophammers-no-monsters-in-sight"),
    }
}

/// Another dwarf's dice show only on what is shared.
fn placed(game: &Journey, viewed: Seat) -> Vec<(Spot, Seat, u8)> {
    let mut lying = Vec::new();
    for placed in &game.fight().placed {
        let (spot, is_shared) = match (placed.target, placed.target.ability()) {
            (Target::Hit(foe), _) => (Spot::Foe(foe), true),
            (Target::Fill(square), _) => (Spot::Cell(SheetCell::Square(square)), square.is_shared()),
            (_, Some(ability)) => (Spot::Ability(ability), ability.is_shared()),
            (_, None) => continue,
        };
        if is_shared || placed.seat == viewed {
            lying.extend(placed.dice.iter().map(|pips| (spot, placed.seat, *pips)));
        }
    }
    lying
}
