//! The companion at the table, and a battle by itself, which is the same view with no clans.

use leptos::prelude::*;

use super::advisor::{self, Advisor};
use super::describe::Draft;
use super::{actions, armory, clan, fight, stored_box, tile};
use crate::browser::page;
use crate::rules::monster_lands::{
    Ability, Affinity, Battle, Bout, Building, Campaign, CampaignMove, ClanMove, Foe, Sheets, Stage, Step,
};
use crate::rules::{Game, Seat};
use crate::ui::keeper::Keeper;
use crate::ui::parts::button;
use crate::ui::table::{self, Frame, Tab, Table};
use crate::words::monster_lands as words;

/// A dialog that is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Asking {
    Draw,
    Numbers(Ability),
    Purchase,
    Land,
    Settler(Affinity),
    Building,
    Price(Building),
    Trophy,
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Clans,
    Describing,
    Fighting,
}

/// What the parts of the view need in order to ask and to play.
#[derive(Clone, Copy)]
pub struct Desk {
    pub table: Table,
    pub keeper: Keeper,
    game: Memo<Campaign>,
    asking: RwSignal<Option<Asking>>,
    is_describing: RwSignal<bool>,
    draft: Draft,
}

impl Desk {
    pub fn ask(self, asking: Asking) {
        self.asking.set(Some(asking));
    }

    pub fn close(self) {
        self.asking.set(None);
    }

    pub fn play(self, mv: ClanMove) {
        self.play_all([&CampaignMove::Clan(self.table.seat.get_untracked(), mv)]);
    }

    pub fn play_all<'a>(self, moves: impl IntoIterator<Item = &'a CampaignMove>) {
        self.table.tap_all(&moves.into_iter().map(ToString::to_string).collect::<Vec<_>>());
        self.close();
    }

    /// Opens an empty form, armed with the clan's first weapon that is out.
    pub fn describe_battle(self) {
        self.draft.reset(self.game.read_untracked().paths(self.table.seat.get_untracked()).first().map(|_| 0));
        self.is_describing.set(true);
    }

    /// The battle that the form describes, or why it is none yet.
    fn described(self) -> Result<(CampaignMove, Battle), String> {
        let (game, seat) = (self.game.read(), self.table.seat.get());
        let Some(start @ CampaignMove::Clan(_, ClanMove::Battle(battle, path))) = self.draft.start(seat) else {
            return Err("Enter the value to reach and your dice, to see the chances.".to_owned());
        };
        let armed = game.check(&start).and_then(|()| game.armed(seat, battle, path));
        armed.map(|battle| (start, battle)).map_err(|why| words::refusal(&why, &self.table.names()))
    }

    fn dialog(self) -> Option<AnyView> {
        let (asking, game, seat) = (self.asking.get()?, self.game.read_untracked(), self.table.seat.get_untracked());
        Some(match asking {
            Asking::Draw => armory::draw_dialog(self, &game),
            Asking::Purchase => armory::purchase_dialog(self, &game, seat)?,
            Asking::Land => actions::affinity_dialog(self, &game, None),
            Asking::Settler(land) => actions::affinity_dialog(self, &game, Some(land)),
            Asking::Building => actions::gate_dialog(self),
            Asking::Price(building) => actions::price_dialog(self, building),
            Asking::Trophy => actions::trophy_dialog(self),
            Asking::Numbers(weapon) => {
                let enter = Callback::new(move |tile| {
                    stored_box::change(self.keeper, |my_box| my_box.set_tile(weapon, Some(tile)));
                    self.play_all([&CampaignMove::Tile(weapon, tile)]);
                });
                let known = game.lodge().tile(weapon).or_else(|| stored_box::peek(self.keeper).tile(weapon));
                tile::numbers_dialog(weapon, known, enter, move || self.close())
            }
        })
    }
}

pub fn view(table: Table, game: Memo<Campaign>) -> AnyView {
    let is_lone = table.id.read_value().is_none();
    let last_battle = game.read_untracked().latest_bout().filter(|_| is_lone).map(|(_, bout)| bout.battle);
    let draft = Draft::new(last_battle.unwrap_or(Battle::against(Foe::Monster)));
    let desk = Desk {
        table,
        game,
        draft,
        keeper: Keeper::get(),
        asking: RwSignal::default(),
        is_describing: RwSignal::new(false),
    };
    let scene = Memo::new(move |_| match game.read().bout_under_way() {
        Some(_) => Scene::Fighting,
        None if is_lone || desk.is_describing.get() => Scene::Describing,
        None => Scene::Clans,
    });
    let bout = Memo::new(move |_| match scene.get() {
        Scene::Clans => None,
        Scene::Describing => desk.described().ok().map(|(_, battle)| Bout::new(battle)),
        Scene::Fighting => game.read().latest_bout().map(|(_, bout)| bout.clone()),
    });
    Effect::new(move || {
        if let (Scene::Fighting, Some(bout)) = (scene.get(), bout.get_untracked()) {
            desk.is_describing.set(false);
            draft.remember_weapon(&bout.battle);
        }
        page::scroll_to_top();
    });
    let advisor = Advisor::new(bout);
    let fighter = move || game.read().bout_under_way().map_or(table.seat.get(), |(seat, _)| seat);
    let advice = move || {
        advisor.advice().filter(|_| {
            scene.get() == Scene::Fighting && bout.read().as_ref().is_some_and(|bout| bout.stage == Stage::Attacking)
        })
    };
    let marks: Signal<_> = Memo::new(move |_| game.read().sheets().clone()).into();

    let content = move || match scene.get() {
        Scene::Clans => untrack(|| clans(desk, marks)),
        Scene::Fighting => {
            (move || bout.read().as_ref().map(|bout| fight::fight(table, fighter(), bout, advice()))).into_any()
        }
        Scene::Describing => {
            let back = (!is_lone).then(|| button("back", "Back to the clans", move || desk.is_describing.set(false)));
            let seat = table.seat.get();
            view! { <div class="actions">{back}</div>{untrack(|| draft.form(&game.read(), seat))} }.into_any()
        }
    };
    let prompt = move || match (scene.get(), advice()) {
        (_, Some(step)) => words::advice(step),
        (Scene::Describing, _) => {
            desk.described().map_or_else(|why| why, |_| "Tap Fight to play it die by die.".to_owned())
        }
        _ => words::prompt(&game.read()),
    };
    let step = move || {
        let fighting = |step| Some(CampaignMove::Clan(fighter(), ClanMove::Step(step)));
        let (label, mv) = match (scene.get(), advice()) {
            (Scene::Clans, _) => ("End round", Some(CampaignMove::Next)),
            (Scene::Describing, _) => ("Fight", desk.described().ok().map(|(start, _)| start)),
            (_, None) => ("Fight on", fighting(Step::FightOn)),
            (_, Some(step @ Step::Throw(..))) => ("Roll", fighting(step)),
            (_, Some(step @ Step::Reroll(..))) => ("Reroll", fighting(step)),
            (_, Some(Step::Fire)) => ("Fire", fighting(Step::Fire)),
            (_, Some(step)) => ("Stop", fighting(step)),
        };
        table::Step { label, legal: mv.is_some(), notation: mv.map(|mv| mv.to_string()).unwrap_or_default() }
    };

    Frame {
        table,
        sheets: view! { <div class="sheet-frame companion">{content}</div>{move || desk.dialog()}{clan::rates_prompt(table, marks)} }.into_any(),
        dice: view! { {advisor.view()}{move || bout.read().as_ref().and_then(advisor::hits)} }.into_any(),
        hand: if is_lone { ().into_any() } else { clan::hand(table, marks) },
        prompt: Signal::derive(prompt),
        warnings: Signal::derive(move || words::warnings(&game.read(), &table.names())),
        tabs: Memo::new(move |_| tabs(&game.read())).into(),
        step: Signal::derive(step),
        breakdown: Signal::derive(move || clan::breakdown(&marks.read())),
        menu: ViewFn::default(),
    }
    .view()
}

fn clans(desk: Desk, marks: Signal<Sheets>) -> AnyView {
    let (game, seat) = (desk.game, desk.table.seat);
    // Most taps change a number and no weapon, so these two are drawn again only when theirs change.
    // A memo has to be read, not only tracked: one that is never read never runs.
    let lodge = Memo::new(move |_| (game.read().lodge().clone(), game.read().is_over()));
    let weapons = Memo::new(move |_| {
        (seat.get(), game.read().sheets().clans[seat.get().index()].stored(), game.read().paths(seat.get()).to_vec())
    });
    let store = move || {
        let (_, (seat, ..)) = (lodge.get(), weapons.get());
        armory::store(desk, &game.read_untracked(), seat)
    };
    let lodge = move || lodge.with(|_| armory::lodge(desk, &game.read_untracked()));
    view! {
        {lodge}
        {actions::actions(desk, marks.read().clans.len())}
        {clan::sheet(Some(desk.table), marks, seat.into(), Some(store.into_any()))}
    }
    .into_any()
}

fn tabs(game: &Campaign) -> Vec<Tab> {
    let fighter = game.bout_under_way().map(|(seat, _)| seat);
    let tab = |(seat, score)| Tab { is_due: fighter == Some(seat), ..Tab::with_score(score) };
    Seat::all(game.sheets().clans.len()).zip(game.scores()).map(tab).collect()
}
