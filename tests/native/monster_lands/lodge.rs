//! A weapon's way from the bag to the Lodge, the store, a Path and home.

use pipsheet::games::monster_lands::rules::{Ability, Campaign, Refusal, Side, Stat, Weapon};
use pipsheet::rules::Seat;

use super::{after, at_lodge, game, refusal, stat};

const SECOND_OFFER: &str = "draw W2, tile W2 price 1";

fn stored(game: &Campaign) -> Option<(Ability, Side)> {
    game.sheets().clans[0].stored().map(|Weapon { ability, side }| (ability, side))
}

#[test]
fn ruling_the_bag_starts_with_one_tile_of_each_ability_until_corrected() {
    assert_eq!(game(2, "").lodge().drawable().len(), 9);
    let corrected = game(2, "bag W1 0, bag W2 3");
    assert_eq!(corrected.lodge().drawable().len(), 10);
    assert_eq!(refusal(&corrected, "draw W1"), Refusal::NotInBag(Ability::W1));
    assert_eq!(refusal(&corrected, "bag T1 1"), Refusal::NotAWeapon(Ability::T1));
}

#[test]
fn one_weapon_is_on_offer_and_is_replaced_however_it_was_taken() {
    assert_eq!(refusal(&at_lodge(5, ""), "draw W2"), Refusal::NoDrawDue);
    for purchase in ["1 buy", "1 buy L2", "1 buy gate"] {
        assert_eq!(at_lodge(5, purchase).lodge().drawable().len(), 8, "{purchase}");
    }
}

#[test]
fn a_purchase_needs_an_offer_its_numbers_and_the_gold() {
    assert_eq!(refusal(&game(2, ""), "1 buy"), Refusal::NothingOnOffer);
    assert_eq!(refusal(&game(2, "draw W3"), "1 buy"), Refusal::NumbersUnknown(Ability::W3));
    assert_eq!(refusal(&at_lodge(2, "1 set gold 5"), "1 buy"), Refusal::CannotAfford { price: 6, gold: 5 });
}

#[test]
fn ruling_t7_applies_after_persuasion_which_stops_at_1_gold() {
    let paid = |purchase| 7 - stat(&at_lodge(2, purchase), Stat::Gold);
    assert_eq!(
        ["1 buy", "1 buy less 2", "1 buy less 9", "1 buy less 1 T7", "1 buy less 9 T7"].map(paid),
        [6, 4, 1, 1, 0]
    );
}

#[test]
fn ruling_a_bought_weapon_is_new() {
    assert_eq!(stored(&at_lodge(2, "1 set worn 1, 1 buy")), Some((Ability::W1, Side::New)));
}

#[test]
fn the_store_holds_one_and_weapons_on_paths_do_not_count() {
    let full = at_lodge(2, &format!("1 buy, {SECOND_OFFER}"));
    assert_eq!(refusal(&full, "1 buy"), Refusal::StoreFull);
    for moves in ["1 buy replacing", "1 deploy entrance, 1 buy"] {
        assert_eq!(stored(&after(full.clone(), moves)), Some((Ability::W2, Side::New)));
    }
}

#[test]
fn ruling_with_the_store_occupied_the_owner_picks_which_to_keep() {
    let both = at_lodge(2, &format!("1 buy, {SECOND_OFFER}, 1 deploy land, 1 buy"));
    assert_eq!(refusal(&both, "1 return 1"), Refusal::StoreFull);
    let kept = |mv| stored(&after(both.clone(), mv)).unwrap().0;
    assert_eq!(["1 return 1 replacing", "1 scrap 1"].map(kept), [Ability::W1, Ability::W2]);
}

#[test]
fn ruling_each_path_has_one_weapon() {
    let game = at_lodge(2, &format!("1 buy, {SECOND_OFFER}, 1 deploy land, 1 buy, 1 deploy land"));
    assert_eq!(game.paths(Seat::FIRST).len(), 2);
    assert_eq!(refusal(&game, "1 deploy land"), Refusal::StoreEmpty);
    assert_eq!(refusal(&game, "2 battle land conquer 9 path 1"), Refusal::NoSuchPath);
}

#[test]
fn a_weapon_comes_home_worn_and_its_second_activation_discards_it() {
    let attack = "1 deploy land, 1 battle land conquer 9 path 1, 1 fire, 1 stop";
    let home = at_lodge(2, &format!("1 buy, {attack}, 1 return 1, next"));
    assert_eq!(stored(&home), Some((Ability::W1, Side::Worn)));
    assert_eq!(refusal(&after(home, attack), "1 return 1"), Refusal::NoSuchPath);
}

#[test]
fn ruling_the_players_say_whether_a_fallen_mercenarys_weapon_comes_home() {
    let fallen = at_lodge(2, "1 buy, 1 deploy land, 1 battle monster kill 9 attack 1 path 1, roll 6, 1 fall");
    assert_eq!(["1 return 1", "1 scrap 1"].map(|mv| stored(&after(fallen.clone(), mv)).is_some()), [true, false]);
}

#[test]
fn ruling_a_weapon_cannot_block_hits_from_another_paths_battle() {
    let elsewhere = at_lodge(2, "1 buy, 1 deploy land, 1 battle monster kill 9 M1, roll 6");
    assert_eq!(refusal(&elsewhere, "1 defend"), Refusal::CannotDefend);
}

#[test]
fn ruling_discards_stay_out_until_the_bag_is_empty() {
    let scrapped = at_lodge(2, "1 buy, 1 deploy land, 1 scrap 1");
    assert_eq!(refusal(&scrapped, "draw W1"), Refusal::NotInBag(Ability::W1));
    let emptied = after(scrapped, &(2..=9).map(|n| format!("bag W{n} 0,")).collect::<String>());
    assert_eq!(emptied.lodge().drawable(), [Ability::W1]);
    assert_eq!(after(emptied, "draw W1").lodge().offer, Some(Ability::W1));
}

#[test]
fn ruling_a_round_cannot_end_with_a_weapon_out() {
    assert_eq!(refusal(&at_lodge(2, "1 buy, 1 deploy land"), "next"), Refusal::WeaponsStillOut(Seat::FIRST));
}
