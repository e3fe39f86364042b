//! How a battle ended, and settling it: its rewards, its weapon and its mercenary.

use leptos::prelude::*;

use super::slots::FigureButton;
use crate::games::monster_lands::my_box::Card;
use crate::games::monster_lands::rules::{
    Battle, CampaignMove, ClanMove, Combat, Figure, Figures, Goal, Mercenary, RosterMove, Stage,
};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::editors::CardEditor;
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::ui::strip::NumberStrip;
use crate::games::monster_lands::words::{aftermath_notes, figure_name};
use crate::ui::controls::{Button, Toggle};
use crate::ui::icon::Icon;
use crate::words::{Message, sentences};
use crate::{msg, t};

/// The clan's answers, with the usual ones where it has given none.
#[derive(Clone, Copy, PartialEq)]
pub struct Settlement {
    asks_for_rewards: bool,
    rewards: Figures,
    is_mercenary_lost: bool,
    /// The Path of the weapon that survived, and whether it goes home.
    weapon: Option<(usize, bool)>,
    is_store_full: bool,
    roster_position: Option<usize>,
}

impl Settlement {
    pub fn now(companion: Companion) -> Option<Self> {
        let (game, seat, draft) =
            (companion.game.read(), companion.play.view.seat.get(), companion.drafts.current.read());
        let combat = game.aftermath(seat)?;
        let (mut rewards, asks_for_rewards) =
            (Figures::default(), goal_of(combat).is_some() && !companion.is_lone_battle);
        if asks_for_rewards {
            combat.battle.foe.rewards().iter().for_each(|&figure| rewards[figure] = draft.plan.battle.figures[figure]);
        }
        let is_store_full = game.sheets().clans[seat.index()].stored().is_some();
        let path = game.paths(seat).iter().rposition(|path| Some(path.weapon) == combat.weapon);
        Some(Self {
            asks_for_rewards,
            rewards,
            is_mercenary_lost: draft.is_mercenary_lost.unwrap_or(combat.has_fallen()) && !companion.is_lone_battle,
            weapon: path.map(|path| (path, draft.keeps_weapon.unwrap_or(!is_store_full))),
            is_store_full,
            roster_position: draft.roster_position.filter(|position| *position < game.roster(seat).mercenaries.len()),
        })
    }

    pub fn moves(self, companion: Companion) -> Vec<CampaignMove> {
        let seat = companion.seat();
        let weapon = self.weapon.map(|(path, is_kept)| match is_kept {
            true => ClanMove::Return { path, replacing: self.is_store_full },
            false => ClanMove::Scrap(path),
        });
        // Another clan's battle holds up the weapon, which then waits on its Path.
        let weapon = weapon.filter(|_| companion.game.read().combat_under_way().is_none());
        let collect = ClanMove::Collect { rewards: self.rewards, has_fallen: self.is_mercenary_lost };
        let dismissal = self.roster_position.filter(|_| self.is_mercenary_lost).map(RosterMove::Dismiss);
        let own = weapon.into_iter().chain([collect]).map(|mv| CampaignMove::Clan(seat, mv));
        own.chain(dismissal.map(|mv| CampaignMove::Roster(seat, mv))).collect()
    }

    pub fn prompt(self) -> Message {
        match self {
            Self { is_mercenary_lost: true, .. } => msg!("monster-lands-prompt-fallen"),
            Self { weapon: Some((_, false)), .. } => msg!("monster-lands-prompt-discarding"),
            Self { asks_for_rewards: true, .. } => msg!("monster-lands-prompt-rewards"),
            _ => msg!("monster-lands-prompt-settled"),
        }
    }

    /// The main button's label.
    pub fn action(self) -> Message {
        if self.rewards == Figures::default() { msg!("done") } else { msg!("monster-lands-collect") }
    }
}

fn goal_of(combat: &Combat) -> Option<Goal> {
    if let Stage::Over(goal) = combat.stage { goal } else { None }
}

#[component]
pub fn Aftermath(companion: Companion, combat: Combat, settlement: Memo<Option<Settlement>>) -> impl IntoView {
    let (goal, battle) = (goal_of(&combat), combat.battle);
    let headline = goal.map_or_else(|| t!("monster-lands-battle-lost"), |goal| t!("monster-lands-log-won", goal));
    let is_own = companion.play.is_played_here(companion.seat());
    let has_sheet = is_own && !companion.is_lone_battle;
    view! {
        <section class="outcome" class:won=goal.is_some() role="alert">
            {icons::of_outcome(goal)}
            <div>
                <h2>{headline}</h2>
                <p>{sentences(aftermath_notes(&combat)).text()}</p>
            </div>
        </section>
        {(has_sheet && goal.is_some()).then(|| view! { <Rewards companion figures=battle.foe.rewards() /> })}
        {has_sheet.then(|| view! { <Answers companion settlement /> })}
        {is_own.then(|| view! { <NextSteps companion battle settlement /> })}
    }
}

#[component]
fn Rewards(companion: Companion, figures: &'static [Figure]) -> impl IntoView {
    let (drafts, open) = (companion.drafts, RwSignal::new(0));
    let number = move |figure| Signal::derive(move || drafts.battle().figures[figure]);
    let slot = move |(position, &figure): (usize, &Figure)| {
        let is_open = Signal::derive(move || open.get() == position);
        view! { <FigureButton figure number=number(figure) is_open on_tap=move || open.set(position) /> }
    };
    let strip = move |position: usize| {
        let figure = figures[position];
        let on_pick = Callback::new(move |number| {
            drafts.change_battle(|battle| battle.figures[figure] = number);
            open.set((position + 1).min(figures.len() - 1));
        });
        view! { <NumberStrip label=figure_name(figure) range=figure.range() rows=2 chosen=number(figure) on_pick /> }
    };
    view! {
        <div class="slots rare" role="group" aria-label=t!("monster-lands-rewards")>
            {figures.iter().enumerate().map(slot).collect_view()}
        </div>
        <For each=move || [open.get()] key=usize::clone children=strip />
    }
}

#[component]
fn Answers(companion: Companion, settlement: Memo<Option<Settlement>>) -> impl IntoView {
    let drafts = companion.drafts;
    let is_lost = Signal::derive(move || settlement.get().is_some_and(|settlement| settlement.is_mercenary_lost));
    let lose = move || drafts.change(|draft| draft.is_mercenary_lost = Some(!is_lost.get_untracked()));
    let is_kept = Signal::derive(move || {
        settlement.get().and_then(|settlement| settlement.weapon).is_some_and(|(_, is_kept)| is_kept)
    });
    let keep = move || drafts.change(|draft| draft.keeps_weapon = Some(!is_kept.get_untracked()));
    let replacing =
        Memo::new(move |_| settlement.get().and_then(|settlement| settlement.weapon.map(|_| settlement.is_store_full)));
    let weapon = move |replacing: bool| {
        view! { <Toggle icon=icons::CANNON label=t!("monster-lands-weapon-goes-home", replacing) is_on=is_kept on_tap=keep /> }
    };
    view! {
        <div class="ability-toggles answers">
            <Toggle icon=icons::MERCENARY label=t!("monster-lands-mercenary-lost") is_on=is_lost on_tap=lose />
            {move || replacing.get().map(weapon)}
        </div>
    }
}

#[component]
fn NextSteps(companion: Companion, battle: Battle, settlement: Memo<Option<Settlement>>) -> impl IntoView {
    let Companion { game, drafts, library, .. } = companion;
    let seat = companion.seat();
    let foe = move || {
        let mut foe = battle;
        Figure::REWARDS
            .into_iter()
            .for_each(|figure| foe.figures[figure] += untrack(|| drafts.battle()).figures[figure]);
        if companion.is_lone_battle { battle } else { foe }
    };
    let next_path = move || {
        let foe = foe();
        companion.send(untrack(|| settlement.get().map(|settlement| settlement.moves(companion))).unwrap_or_default());
        if game.read_untracked().aftermath(seat).is_none() {
            drafts.open_against(&foe);
        }
    };
    let is_stranger = Memo::new(move |_| {
        let is_spared = settlement.get().is_some_and(|now| now.roster_position.is_none() && !now.is_mercenary_lost);
        is_spared && battle.has_dice() && !companion.is_lone_battle && game.read().roster(seat).has_room()
    });
    let hire = move || {
        let position = game.read_untracked().roster(seat).mercenaries.len();
        let mercenary = Mercenary { name: drafts.current.read_untracked().mercenary.clone(), ..Mercenary::of(&battle) };
        companion.send([CampaignMove::Roster(seat, RosterMove::Mercenary(position, mercenary))]);
        drafts.change(|draft| draft.roster_position = Some(position));
    };
    let is_naming = RwSignal::new(false);
    let is_new_card = Memo::new(move |_| {
        let foes = library.watch(stored_box::read).unwrap_or_default().known_foes(&game.read_untracked());
        battle.has_target() && !foes.iter().any(|known| known.name.is_some() && known.is_foe_of(&battle))
    });
    let on_close = Callback::new(move |()| is_naming.set(false));
    view! {
        <div class="next-steps">
            {battle.has_target().then(|| view! { <Button label=t!("monster-lands-same-foe") on_tap=next_path /> })}
            {move || {
                is_stranger.get().then(|| view! { <Button label=t!("monster-lands-keep-mercenary") on_tap=hire /> })
            }}
            {move || {
                is_new_card
                    .get()
                    .then(|| {
                        view! {
                            <Button
                                icon=Icon::BOX
                                label=t!("monster-lands-keep-card")
                                on_tap=move || is_naming.set(true)
                            />
                        }
                    })
            }}
        </div>
        {move || is_naming.get().then(|| view! { <CardEditor first=Card::of("", &foe()) on_close /> })}
    }
}
