//! The game with a referee, and a battle by itself, which is the same with no clans.

use super::battle::{Field, Focus};
use super::companion::Companion;
use super::details::Details;
use super::draft::{Draft, Drafts, Plan};
use super::question::Question;
use super::{clan_sheet, rates, table};
use crate::drawing::Target;
use crate::games::monster_lands::rules::{Campaign, CampaignMove};
use crate::games::monster_lands::sheet::{Overview, Tap, breakdown};
use crate::games::monster_lands::words;
use crate::msg;
use crate::rules::Game;
use crate::scene::{Finale, GameView, Intent, Scene, Situation, Step};

#[derive(Default)]
pub struct Refereed(Focus);

/// It is played for the first seat.
#[derive(Default)]
pub struct LoneBattle(Focus);

impl GameView for Refereed {
    type Game = Campaign;

    fn scene(&self, game: &Campaign, now: &Situation) -> Scene {
        let (companion, marks) = (&Companion::new(game, now), game.sheets());
        let drafts = &Drafts::read(companion, Draft::default());
        let show = |focus| Intent::show(Self(focus));
        let mut scene = Scene {
            hand: vec![clan_sheet::hand(marks, now.seat())],
            raises: rates::unprompted(marks, now),
            with_results: rates::reminder(marks),
            finale: Finale { why: words::ending(game), ..Finale::default() },
            ..around(companion)
        };
        for seat in game.seats_in_battle() {
            scene.tabs[seat.index()].is_due = true;
        }
        let field = Field { companion, drafts, focus: self.0.in_battle(drafts), show, is_lone: false };
        if !show_battle(&field, &mut scene) {
            table::show(companion, drafts, show(Focus::default()), &mut scene);
        }
        scene.panels.extend(rates::opener(now));
        scene
    }

    fn tap(&self, game: &Campaign, now: &Situation, target: &Target) -> Vec<Intent> {
        // The cells of the clan in view have the same names on its sheet as on the table.
        match Overview::read_target(&target.cell, now.seat()) {
            Some((_, Some(Tap::Cell(clan_sheet::WEAPON)))) => vec![Intent::ask(Question::Weapons)],
            Some((seat, Some(tap))) => Vec::from_iter(clan_sheet::tap(game.sheets(), seat, tap)),
            Some((seat, None)) => vec![Intent::TurnTo(seat), Intent::TurnToPage(table::SHEET_PAGE)],
            None => Vec::new(),
        }
    }
}

impl GameView for LoneBattle {
    type Game = Campaign;

    fn scene(&self, game: &Campaign, now: &Situation) -> Scene {
        let companion = &Companion::new(game, now);
        let last = game.recent_battles().latest();
        let as_last_time =
            last.map(|last| Draft { plan: Plan(last.battle), foe: last.card.clone(), ..Draft::default() });
        let drafts = &Drafts::read(companion, as_last_time.unwrap_or_default());
        let mut scene = Scene { heading: Some(msg!("monster-lands-battle")), ..around(companion) };
        scene.tabs.truncate(1);
        let show = |focus| Intent::show(Self(focus));
        show_battle(&Field { companion, drafts, focus: self.0.in_battle(drafts), show, is_lone: true }, &mut scene);
        scene
    }

    fn tap(&self, _: &Campaign, _: &Situation, _: &Target) -> Vec<Intent> {
        Vec::new()
    }
}

fn show_battle(field: &Field, scene: &mut Scene) -> bool {
    Details::at_hand().is_some_and(|details| (details.battle)(field, scene))
}

/// The scene before the table or a battle is put in it.
fn around(companion: &Companion) -> Scene {
    let &Companion { game, now, seat, .. } = companion;
    let mut end_round =
        Step::new(msg!("monster-lands-end-round"), &CampaignMove::Next, game.combat_under_way().is_none());
    if game.is_last_round() && !game.is_over() {
        end_round.moves.splice(..0, rates::from_box(game.sheets(), now));
    }
    // What a clan collects can end the game, and decides who starts the next round. The prompt names the clan.
    if game.unsettled().is_some() && end_round.is_legal {
        (end_round.moves, end_round.is_legal) = (Vec::new(), false);
    }
    let dialogs = |details: &Details| now.dialogs(|question, typed| (details.dialog)(companion, question, typed));
    Scene {
        warnings: words::warnings(game),
        dialogs: Details::at_hand().map(dialogs).unwrap_or_default(),
        breakdown: breakdown(game.sheets()),
        ..Scene::new(now.session, words::prompt(game, seat), end_round)
    }
}
