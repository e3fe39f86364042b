//! Describing a battle before it is fought.

use leptos::prelude::*;

use super::figures::Typed;
use super::stored_box;
use crate::play::Card;
use crate::rules::monster_lands::Figure::{self, *};
use crate::rules::monster_lands::{
    Ability, Affinity, Battle, Campaign, CampaignMove, ClanMove, Family, Foe, Side, Tile, Weapon,
};
use crate::rules::{Keyword, Seat};
use crate::ui::keeper::Keeper;
use crate::ui::parts::{Binding, Control, bound_field, button, text_dialog, toggle};
use crate::ui::toasts::Toasts;
use crate::words::capitalized;
use crate::words::monster_lands::{ability_effect, ability_label, weapon_name};

const DICE: &[Figure] = &[Strength, Magic, Persuasion, Bonus];
const SUPPLIES: &[Figure] = &[Tokens, Cancels, Warded, Venoms, VenomBonus, Traps, Robbed];
const REWARDS: &[Figure] = &[Glory, Reputation, Gold, Trophy];
const MONSTER: &[Figure] = &[Capture, Kill, Attack];
const WEAPON: &[Figure] = &[Ammo, Defense, WornAmmo, WornDefense];

/// The form's state, which lasts from one battle to the next.
#[derive(Clone, Copy)]
pub struct Draft {
    /// All but the figures.
    battle: RwSignal<Battle>,
    typed: Typed,
    path: RwSignal<Option<usize>>,
    keeper: Keeper,
}

impl Draft {
    pub fn new(battle: Battle) -> Self {
        Self {
            battle: RwSignal::new(battle),
            typed: Typed::new(&battle.figures),
            path: RwSignal::default(),
            keeper: Keeper::get(),
        }
    }

    /// Clears the form for a new battle, with the weapon of this Path.
    pub fn reset(self, path: Option<usize>) {
        let battle = Battle::against(Foe::Monster);
        self.battle.set(battle);
        self.typed.fill(&battle.figures, Figure::ALL);
        self.path.set(path);
    }

    /// The move that starts the battle, once every field in view holds a number.
    pub fn start(self, seat: Seat) -> Option<CampaignMove> {
        let battle = self.battle.get();
        let foe = if battle.foe == Foe::Monster { MONSTER } else { &[Conquer] };
        let figures = self
            .typed
            .figures(&[DICE, SUPPLIES, REWARDS, foe, if battle.weapon.is_some() { WEAPON } else { &[] }].concat())?;
        let is_described = figures[Kill] + figures[Conquer] > 0;
        is_described.then(|| CampaignMove::Clan(seat, ClanMove::Battle(Battle { figures, ..battle }, self.path.get())))
    }

    /// Keeps the numbers typed for a weapon in the box, for the next time that it is picked.
    pub fn remember_weapon(self, battle: &Battle) {
        let Some(weapon) = battle.weapon.filter(|_| self.path.read_untracked().is_none()) else { return };
        stored_box::change(self.keeper, |my_box| {
            let mut tile = my_box.tile(weapon.ability).unwrap_or_default();
            WEAPON.iter().for_each(|figure| tile.0[*figure] = battle.figures[*figure]);
            my_box.set_tile(weapon.ability, Some(tile));
        });
    }

    pub fn form(self, game: &Campaign, seat: Seat) -> AnyView {
        let affinities: Vec<_> = game.sheets().forge.affinities().collect();
        let is_monster = Memo::new(move |_| self.battle.read().foe == Foe::Monster);
        let foe = move || match is_monster.get() {
            true => view! {
                {self.typed.fields(MONSTER)}
                <details>
                    <summary>"Its affinity and abilities"</summary>
                    <div class="number-fields">
                        {self.affinity_menu("Its affinity", &affinities, |battle| &mut battle.monster_affinity)}
                        {self.affinity_menu("The Land's affinity", &affinities, |battle| &mut battle.land_affinity)}
                    </div>
                    {self.ability_toggles(&[Family::Monster])}
                </details>
            }
            .into_any(),
            false => self.typed.fields(&[Conquer]),
        };
        let foe_toggle = |foe: Foe| {
            toggle(
                capitalized(foe.word()),
                "",
                Box::new(move || self.battle.read().foe == foe),
                Box::new(move || self.battle.write().foe = foe),
            )
        };
        view! {
            <div class="battle-form">
                <section class="sheet" aria-label="The foe">
                    <h2 class="region-title">"The foe"</h2>
                    <div class="toggles">{Foe::all().map(foe_toggle).collect_view()}</div>
                    {foe}
                    <details><summary>"Rewards on the card"</summary>{self.typed.fields(REWARDS)}</details>
                    {self.cards()}
                </section>
                <section class="sheet" aria-label="Your mercenary">
                    <h2 class="region-title">"Your mercenary"</h2>
                    {self.typed.fields(DICE)}
                    {self.weapon(game, seat)}
                    {self.ability_toggles(&[Family::Talent, Family::Equipment, Family::Trick])}
                    <details><summary>"Defense, venoms and traps"</summary>{self.typed.fields(SUPPLIES)}</details>
                </section>
            </div>
        }
        .into_any()
    }

    fn ability_toggles(self, families: &[Family]) -> AnyView {
        // T7 is for purchases only.
        let abilities =
            Ability::all().filter(|ability| families.contains(&ability.family()) && *ability != Ability::T7);
        let each = |ability: Ability| {
            let is_on = move || self.battle.read().abilities.has(ability);
            let flip =
                move || self.battle.update(|battle| battle.abilities.set(ability, !battle.abilities.has(ability)));
            toggle(
                format!("{ability} {}", ability_label(ability)),
                ability_effect(ability),
                Box::new(is_on),
                Box::new(flip),
            )
        };
        view! { <div class="toggles">{abilities.map(each).collect_view()}</div> }.into_any()
    }

    fn affinity_menu(
        self,
        label: &str,
        affinities: &[Affinity],
        place: fn(&mut Battle) -> &mut Option<Affinity>,
    ) -> AnyView {
        let options = affinities.iter().map(|affinity| (affinity.to_string(), capitalized(affinity.word())));
        let chosen = move || place(&mut self.battle.get()).map(|affinity| affinity.to_string()).unwrap_or_default();
        menu(
            label,
            "Not given",
            options.collect(),
            Box::new(chosen),
            Box::new(move |word| *place(&mut self.battle.write()) = Affinity::from_word(&word)),
        )
    }

    /// One of the clan's weapons that are out, or any tile that the sheets do not track.
    fn weapon(self, game: &Campaign, seat: Seat) -> AnyView {
        let out = game
            .paths(seat)
            .iter()
            .enumerate()
            .map(|(index, path)| (index.to_string(), format!("Path {}: {}", index + 1, weapon_name(path.weapon))));
        let any = Ability::of(Family::Weapon)
            .map(|ability| (ability.to_string(), format!("{ability} {}", ability_label(ability))));
        let chosen = move || {
            let untracked = self.battle.read().weapon.map(|weapon| weapon.ability.to_string());
            self.path.get().map(|path| path.to_string()).or(untracked).unwrap_or_default()
        };
        let choose = move |value: String| {
            let ability = Ability::from_word(&value);
            self.path.set(value.parse().ok());
            self.battle.write().weapon = ability.map(|ability| Weapon { ability, side: Side::New });
            self.typed.fill(
                &ability.and_then(|ability| stored_box::peek(self.keeper).tile(ability)).unwrap_or_default().0,
                &Tile::FIGURES,
            );
        };
        let side = move |side: Side| {
            let is_showing = move || self.battle.read().weapon.is_some_and(|weapon| weapon.side == side);
            let turn = move || self.battle.write().weapon.iter_mut().for_each(|weapon| weapon.side = side);
            toggle(capitalized(side.word()), "", Box::new(is_showing), Box::new(turn))
        };
        let is_untracked = Memo::new(move |_| self.battle.read().weapon.is_some());
        view! {
            {menu("Heavy weapon", "None", out.chain(any).collect(), Box::new(chosen), Box::new(choose))}
            {move || is_untracked.get().then(|| view! { <div class="toggles">{Side::all().map(side).collect_view()}</div>{self.typed.fields(WEAPON)} })}
        }
        .into_any()
    }

    /// Filling the foe in from a card in the box, and keeping one there.
    fn cards(self) -> AnyView {
        let (toasts, naming, picked) = (Toasts::get(), RwSignal::new(false), RwSignal::new(String::new()));
        let pick = move |name: String| {
            if let Some(card) = stored_box::peek(self.keeper).cards.iter().find(|card| card.name == name) {
                self.battle.update(|battle| *battle = card.laid_over(*battle));
                self.typed.fill(&card.printed.figures, &Card::FIGURES);
            }
            picked.set(name);
        };
        let described = move || match self.start(Seat::FIRST) {
            Some(CampaignMove::Clan(_, ClanMove::Battle(battle, _))) if battle.fault().is_none() => Some(battle),
            _ => None,
        };
        let keep = move |name: String| {
            let keep = |battle| stored_box::change(self.keeper, |my_box| my_box.keep_card(Card::of(&name, &battle)));
            if untrack(described).and_then(keep) == Some(true) {
                picked.set(name);
            } else {
                toasts.say("The card was not kept: it needs a name, and room in a box that can be read.");
            }
        };
        let can_keep = Memo::new(move |_| described().is_some());
        let known = move || {
            picked.track();
            let cards: Vec<_> =
                stored_box::peek(self.keeper).cards.into_iter().map(|card| (card.name.clone(), card.name)).collect();
            (!cards.is_empty())
                .then(|| menu("Card from my box", "None", cards, Box::new(move || picked.get()), Box::new(pick)))
        };
        view! {
            <div class="cards">
                {known}
                {move || can_keep.get().then(|| button("box", "Keep this card", move || naming.set(true)))}
                {move || naming.get().then(|| text_dialog("Keep this card", picked.get_untracked(), keep, move || naming.set(false)))}
            </div>
        }
        .into_any()
    }
}

fn menu(
    label: &str,
    none: &str,
    mut options: Vec<(String, String)>,
    text: Box<dyn Fn() -> String + Send + Sync>,
    on_input: Box<dyn Fn(String)>,
) -> AnyView {
    options.insert(0, (String::new(), none.to_owned()));
    bound_field(label.to_owned(), Control::Menu(options), Binding { text, problem: Box::new(String::new), on_input })
}
