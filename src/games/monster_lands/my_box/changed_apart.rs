//! One box of two that were changed on different devices.

use super::{KeptTile, MyBox, Named, put};
use crate::games::monster_lands::rules::{Ability, Family, Figure, Rate};
use crate::rules::Keyword;
use crate::saves::Sides;

impl MyBox {
    /// Each number and each card is that of whoever changed it. With no base, theirs is filled in from ours.
    pub fn merged(boxes: &Sides<Self>) -> Self {
        let mut merged = boxes.theirs.clone();
        if boxes.base.is_none() {
            merged.fill_from(&boxes.ours);
            return merged;
        }
        for weapon in Ability::of(Family::Weapon) {
            let tiles = boxes.map(|my_box| my_box.kept_tile(weapon));
            let mut numbers = tiles.theirs.numbers;
            Figure::all().for_each(|figure| numbers.0[figure] = tiles.map(|tile| tile.numbers.0[figure]).kept());
            merged.set_tile(weapon, KeptTile { name: tiles.map(|tile| tile.name.clone()).changed(), numbers });
        }
        Rate::all().for_each(|rate| merged.rates[rate] = boxes.map(|my_box| my_box.rates[rate]).kept());
        merged.kit = std::array::from_fn(|stat| boxes.map(|my_box| my_box.kit[stat]).kept());
        (merged.cards, merged.mercenaries) = (merged_list(boxes), merged_list(boxes));
        merged
    }
}

fn merged_list<T: Named>(boxes: &Sides<MyBox>) -> Vec<T> {
    let (lists, mut merged) = (boxes.map(T::all_in), Vec::<T>::new());
    for id in lists.theirs.iter().chain(lists.ours).map(T::id) {
        let card = lists.map(|list| list.iter().find(|card| card.id() == id)).kept();
        // A box has no name twice, and only so many cards.
        if let Some(card) =
            card.filter(|card| merged.iter().all(|other| other.id() != id && other.name() != card.name()))
        {
            put(&mut merged, None, card.clone()).ok();
        }
    }
    merged
}
