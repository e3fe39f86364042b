//! What the aftermath shows: the cards as the battle left them, the outcome, and the questions.

use super::Settlement;
use crate::games::monster_lands::rules::{Figure, Foe};
use crate::games::monster_lands::scene::battle::field::Slot;
use crate::games::monster_lands::scene::battle::spot::Spot;
use crate::games::monster_lands::scene::battle::{clash, duel};
use crate::games::monster_lands::scene::strip::Strip;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{aftermath_notes, figure_name};
use crate::msg;
use crate::scene::Block;
use crate::scene::widgets::toggle;
use crate::words::sentences;

impl Settlement<'_> {
    pub fn blocks(&self) -> Vec<Block> {
        let headline = self.goal.map_or(msg!("monster-lands-battle-lost"), |goal| msg!("monster-lands-log-won", goal));
        let foe = self.card.as_ref().map(|card| msg!("monster-lands-log-foe", name = &card.name));
        let notes = sentences(foe.into_iter().chain(aftermath_notes(self.combat)));
        let told = [Block::text("h2", "", headline), Block::text("p", "", notes)];
        let outcome = Block::new("section", "outcome").class_if(self.goal.is_some(), "won").role("alert");
        let outcome = outcome.holding([Block::icon(icons::of_outcome(self.goal)), Block::group("", told)]);
        let is_asked = self.field.companion.now.is_played_here(self.field.companion.seat);
        let answers = is_asked.then(|| {
            let next_steps = [self.going_on(), self.hire(), self.keep_card()].into_iter().flatten();
            let answers = Block::group("settling", self.reward_picker());
            answers
                .holding((!self.field.is_lone).then(|| self.switches()))
                .holding([Block::group("next-steps", next_steps)])
        });
        [self.cards(is_asked), outcome].into_iter().chain(answers).collect()
    }

    /// A beaten foe's card shows its rewards in place of its values.
    fn cards(&self, is_asked: bool) -> Block {
        let (field, combat) = (self.field, self.combat);
        let mut foe = clash::foe(field.companion, combat);
        if let Some(open) = self.open_reward().filter(|_| is_asked).map(|position| Slot::Figure(self.asked[position])) {
            let button = |&figure: &Figure| Spot::of_figure(figure, self.rewards[figure]).button(field, open);
            let (along_foot, at_edge) = self.asked.split_at(Foe::Land.rewards().len());
            foe.numbers =
                duel::numbers(along_foot.iter().map(button)).role("group").named(msg!("monster-lands-rewards"));
            foe.badges = at_edge.iter().map(button).collect();
        }
        let mercenary = clash::mercenary(field, combat, self.is_mercenary_lost || field.is_lone && combat.has_fallen());
        duel::duel(foe, vec![clash::weapon(field.companion, combat)], mercenary)
    }

    /// Its position among those that are asked for.
    fn open_reward(&self) -> Option<usize> {
        let chosen = self.asked.iter().position(|figure| self.field.focus.slot == Some(Slot::Figure(*figure)));
        chosen.or((!self.asked.is_empty()).then_some(0))
    }

    fn reward_picker(&self) -> Option<Block> {
        let (field, position) = (self.field, self.open_reward()?);
        let open = self.asked[position];
        let next = Slot::Figure(*self.asked.get(position + 1).unwrap_or(&open));
        let strip = Strip { rows: 2, chosen: Some(self.rewards[open]), ..Strip::new(figure_name(open), open.range()) };
        let pick = |number| vec![self.answer(&|given| given.rewards[position] = Some(number as u8)), field.open(next)];
        let content = [Block::text("h2", "", figure_name(open)), field.strip(open, strip, &pick)];
        Some(Block::group("picker", content).flag("data-heir", true))
    }

    fn switches(&self) -> Block {
        let (is_lost, replacing) = (self.is_mercenary_lost, self.field.companion.clan.stored().is_some());
        let lose = self.answer(&|given| given.is_mercenary_lost = Some(!is_lost));
        let weapon = self.weapon.map(|(_, is_kept)| {
            let keep = self.answer(&|given| given.keeps_weapon = Some(!is_kept));
            toggle(icons::CANNON, msg!("monster-lands-weapon-goes-home", replacing), is_kept, [keep])
        });
        let mercenary = toggle(icons::MERCENARY, msg!("monster-lands-mercenary-lost"), is_lost, [lose]);
        Block::group("ability-toggles answers", [mercenary]).holding(weapon)
    }
}
