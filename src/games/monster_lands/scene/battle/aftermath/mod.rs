//! How a battle ended, and settling it: its rewards, its weapon and its mercenary.

mod blocks;

use super::field::Field;
use crate::drawing::Icon;
use crate::games::monster_lands::my_box::{Card, Named};
use crate::games::monster_lands::rules::{
    Battle, CampaignMove, ClanMove, Combat, Figure, Figures, FoeCard, Goal, Mercenary, RosterMove, Stage,
};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::draft::{Answers, Draft, OwnWeapon};
use crate::games::monster_lands::scene::question::Question;
use crate::msg;
use crate::rules::Keyword;
use crate::scene::widgets::button;
use crate::scene::{Block, Intent};
use crate::words::Message;

/// The clan's answers, with the usual ones where it has given none.
pub struct Settlement<'a> {
    field: &'a Field<'a>,
    combat: &'a Combat,
    goal: Option<Goal>,
    answers: Answers,
    card: Option<FoeCard>,
    /// What the card pays, beyond any rewards that the battle paid at once.
    noted: Figures,
    /// The figures that are asked for, and their numbers.
    asked: &'static [Figure],
    rewards: Figures,
    is_mercenary_lost: bool,
    /// Where the mercenary now is among the clan's cards.
    mercenary: Option<usize>,
    /// Where the Path of the weapon that survived now is, and whether the weapon goes home.
    weapon: Option<(usize, bool)>,
}

impl<'a> Settlement<'a> {
    pub fn new(field: &'a Field<'a>, combat: &'a Combat) -> Self {
        let &Companion { game, seat, clan, .. } = field.companion;
        let goal = if let Stage::Over(goal) = combat.stage { goal } else { None };
        let (outcome, given) = (goal.map_or("", Goal::word), &field.drafts.current.answers);
        let answers = if given.outcome == outcome {
            given.clone()
        } else {
            Answers { outcome: outcome.into(), ..Answers::default() }
        };
        let (errand, roster, mut rewards) = (game.errand(seat), game.roster(seat), Figures::default());
        let card = field.companion.latest_foe();
        // A card that was put in the box after the battle has its rewards only there.
        let kept = field.companion.my_box.copy_of(card.as_ref());
        let kept = kept.filter(|_| !combat.battle.paying_also(&errand.rewards).has_rewards());
        let noted = kept.map_or(errand.rewards, |kept| kept.printed().figures);
        let asked = if goal.is_some() && !field.is_lone { combat.battle.foe.rewards() } else { &[] };
        for (&figure, given) in asked.iter().zip(answers.rewards) {
            rewards[figure] = given.map_or(noted[figure], i32::from).min(*figure.range().end());
        }
        let path = errand.path.and_then(|id| game.path_position(seat, id));
        Self {
            is_mercenary_lost: answers.is_mercenary_lost.unwrap_or(combat.has_fallen()) && !field.is_lone,
            mercenary: errand.mercenary.into_iter().chain(answers.hired).find_map(|id| roster.position_of(id)),
            weapon: path.map(|path| (path, answers.keeps_weapon.unwrap_or(clan.stored().is_none()))),
            field,
            combat,
            goal,
            answers,
            card,
            noted,
            asked,
            rewards,
        }
    }

    pub fn moves(&self) -> Vec<CampaignMove> {
        let companion = self.field.companion;
        let weapon = self.leaving_path().map(|(path, is_kept)| match is_kept {
            true => ClanMove::Return { path, replacing: companion.clan.stored().is_some() },
            false => ClanMove::Scrap(path),
        });
        let collect = ClanMove::Collect { rewards: self.rewards, has_fallen: self.is_mercenary_lost };
        let dismissal = self.mercenary.filter(|_| self.is_mercenary_lost).map(RosterMove::Dismiss);
        let own = weapon.into_iter().chain([collect]).map(|mv| companion.own(mv));
        own.chain(dismissal.map(|mv| CampaignMove::Roster(companion.seat, mv))).collect()
    }

    pub fn prompt(&self) -> Message {
        match self {
            Self { is_mercenary_lost: true, .. } => msg!("monster-lands-prompt-fallen"),
            Self { weapon: Some((_, false)), .. } => msg!("monster-lands-prompt-discarding"),
            Self { asked: [_, ..], .. } => msg!("monster-lands-prompt-rewards"),
            _ => msg!("monster-lands-prompt-settled"),
        }
    }

    /// The main button's label.
    pub fn action(&self) -> Message {
        if self.rewards == Figures::default() { msg!("done") } else { msg!("monster-lands-collect") }
    }

    /// Another clan's battle holds up the weapon, which then waits on its Path.
    fn leaving_path(&self) -> Option<(usize, bool)> {
        self.weapon.filter(|_| self.field.companion.game.combat_under_way().is_none())
    }

    fn answer(&self, change: &dyn Fn(&mut Answers)) -> Intent {
        self.field.drafts.change(&|draft| {
            draft.answers = self.answers.clone();
            change(&mut draft.answers);
        })
    }

    /// The battle with what its card pays, as far as that is known.
    fn foe(&self) -> Battle {
        self.combat.battle.paying_also(if self.asked.is_empty() { &self.noted } else { &self.rewards })
    }

    /// Once the game is over, the main button shows the results.
    fn going_on(&self) -> Option<Block> {
        match self.field.companion.now.is_over() {
            true => Some(button(None, self.action(), [Intent::play(self.moves())])),
            false => self.same_foe(),
        }
    }

    fn same_foe(&self) -> Option<Block> {
        let (&Companion { game, seat, .. }, (clan, battles_before)) =
            (self.field.companion, self.field.drafts.current.of);
        let leaving = self.leaving_path().map(|(position, _)| position);
        let staying = game.paths(seat).iter().enumerate().filter(|(position, _)| Some(*position) != leaving);
        let weapon = OwnWeapon::first_ready(game, staying.map(|(_, path)| path));
        let mut next = Draft { of: (clan, battles_before + 1), weapon, ..Draft::default() };
        if self.field.is_lone {
            next.plan.0 = self.combat.battle;
        }
        next.open_against(&self.foe(), self.card.clone());
        let intents = [Intent::play(self.moves()), self.field.drafts.keep(&next)];
        let is_known = self.combat.battle.has_target() || self.card.is_some();
        is_known.then(|| button(None, msg!("monster-lands-same-foe"), intents))
    }

    /// Puts a stranger who has survived on the clan's cards.
    fn hire(&self) -> Option<Block> {
        let (&Companion { game, seat, .. }, battle) = (self.field.companion, &self.combat.battle);
        let (roster, is_spared) = (game.roster(seat), self.mercenary.is_none() && !self.is_mercenary_lost);
        (is_spared && battle.has_dice() && !self.field.is_lone && roster.has_room()).then(|| {
            let Draft { name, card_id, .. } = &self.field.drafts.current;
            let mercenary = Mercenary { name: name.clone(), ..Mercenary::of(battle) };
            let mercenary = card_id.iter().copied().fold(mercenary, Named::with_id);
            let hire =
                Intent::play([CampaignMove::Roster(seat, RosterMove::Mercenary(roster.mercenaries.len(), mercenary))]);
            let remember = self.answer(&|given| given.hired = Some(roster.next_id()));
            button(None, msg!("monster-lands-keep-mercenary"), [hire, remember])
        })
    }

    fn keep_card(&self) -> Option<Block> {
        let (noted, battle) = (self.card.as_ref(), &self.combat.battle);
        let is_in_box = self.field.companion.my_box.copy_of(noted).is_some();
        let card =
            noted.map_or(Card::of("", &self.foe()), |noted| Card::of(&noted.name, &self.foe()).with_id(noted.id));
        let ask = Intent::ask(Question::KeepFoe(Box::new(card)));
        (battle.has_target() && !is_in_box).then(|| button(Icon::BOX, msg!("monster-lands-keep-card"), [ask]))
    }
}
