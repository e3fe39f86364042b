//! What a dwarf can do out of turn at a live table: point at a space, and pencil in where their dice will go.

mod pencilled;
mod trial;

use std::sync::Arc;

use self::pencilled::Pencilled;
use self::trial::{Trial, is_placing};
use super::refereed::Refereed;
use crate::drawing::{Icon, Target};
use crate::games::drophammers::rules::{Journey, Phase, SheetCell};
use crate::games::drophammers::sheet::Spot;
use crate::games::drophammers::words;
use crate::live::Plan;
use crate::msg;
use crate::play::{Command, to_json};
use crate::rules::Seat;
use crate::scene::widgets::icon_button;
use crate::scene::{Block, Content, GameView, Intent, Pointer, Scene, ShownSheet, Situation, Step};
use crate::words::sentences;

/// It keeps nothing of its own: the plan is the game's draft, and the dice picked up are [`Refereed`]'s.
#[derive(Default)]
pub struct Planning;

impl GameView for Planning {
    type Game = Journey;

    fn scene(&self, game: &Journey, now: &Situation) -> Scene {
        let (refereed, trial) = (refereed(now), own_trial(game, now));
        let mut scene = match (&trial, awaited_friend(game, now)) {
            (Some(trial), Some(player)) => out_of_turn(game, now, trial, player),
            _ => refereed.scene(game, now),
        };
        if let Some(trial) = trial {
            if game.phase() == Phase::Placing(now.seat()) {
                offer_plan(game, &trial, &mut scene);
            }
            let rub_out = [Intent::Send(Command::KeepDraft(to_draft(&trial.without_own())))];
            let rub_out =
                (!trial.moves.is_empty()).then(|| icon_button(Icon::TRASH, msg!("drophammers-rub-out"), rub_out));
            scene.dice = scene.dice.into_iter().map(|tray| tray.holding(rub_out.clone())).collect();
        }
        let pencilled =
            |sheet: ShownSheet| ShownSheet { drawing: Arc::new(Pencilled::on(sheet.drawing, game, now)), ..sheet };
        Scene { sheet: scene.sheet.take().map(pencilled), ..scene }
    }

    fn tap(&self, game: &Journey, now: &Situation, target: &Target) -> Vec<Intent> {
        let takes_dice = matches!(
            Spot::from_name(&target.cell),
            Some(Spot::Foe(_) | Spot::Ability(_) | Spot::Cell(SheetCell::Square(_)))
        );
        let refereed = refereed(now);
        if !takes_dice || awaited_friend(game, now).is_none() {
            return refereed.tap(game, now, target);
        }
        match own_trial(game, now).filter(|trial| refereed.0.in_view(&trial.after, now).sum().is_some()) {
            Some(trial) => {
                let mut intents = refereed.tap(&trial.after, &Situation { allows: &is_placing, ..*now }, target);
                pencil_in(&mut intents, &trial);
                intents
            }
            None => {
                let (cell, at_move) = (Some(target.cell.clone()), now.session.log().len());
                vec![Intent::PointAt(Pointer { cell, hinted: None, at_move })]
            }
        }
    }
}

fn refereed(now: &Situation) -> Refereed {
    now.view.own.as_ref().and_then(|own| own.downcast_ref()).cloned().unwrap_or_default()
}

/// Whose turn it is, if this phone has a seat and that is not one of its own.
fn awaited_friend(game: &Journey, now: &Situation) -> Option<Seat> {
    let Phase::Placing(player) = game.phase() else { return None };
    now.own_seats_at_table().next().filter(|_| !now.is_played_here(player)).map(|_| player)
}

fn own_plan(now: &Situation) -> Plan {
    now.session.header().notes.draft.as_deref().and_then(Plan::read).unwrap_or_default()
}

/// The plan of the dwarf in view, if they are this phone's and have yet to finish their turn.
fn own_trial(game: &Journey, now: &Situation) -> Option<Trial> {
    let is_placing = matches!(game.phase(), Phase::Placing(_)) && now.is_played_here(now.seat());
    Trial::of(game, now.seat(), &own_plan(now)).filter(|_| is_placing)
}

fn out_of_turn(game: &Journey, now: &Situation, trial: &Trial, player: Seat) -> Scene {
    let refereed = refereed(now);
    let mut scene = refereed.scene_holding(game, &trial.after, &Situation { allows: &is_placing, ..*now });
    let picked = refereed.0.in_view(&trial.after, now);
    let next = match picked.sum() {
        Some(sum) => msg!("drophammers-plan-place", sum),
        None if picked.pickable() > 0 => msg!("drophammers-plan-pick"),
        None => msg!("drophammers-plan-made"),
    };
    scene.prompt = sentences([msg!("drophammers-turn-of", player), next]);
    scene.dialogs.iter_mut().flatten().for_each(|dialog| pencil_in_from(&mut dialog.blocks, trial));
    scene
}

/// On the dwarf's turn the main button plays it, if all of it still works.
fn offer_plan(game: &Journey, trial: &Trial, scene: &mut Scene) {
    let has_begun = game.fight().placed.iter().any(|placed| placed.seat == trial.seat);
    match trial.hitch {
        None if !trial.moves.is_empty() => {
            scene.prompt = msg!("drophammers-plan-ready");
            scene.step = Step { label: msg!("drophammers-play-plan"), moves: trial.first_tap(), is_legal: true };
        }
        Some(why) if !has_begun => scene.prompt = msg!("drophammers-plan-spoiled", why = words::refusal(game, why)),
        _ => {}
    }
}

/// Makes a tap that would play add to the plan instead.
fn pencil_in(intents: &mut [Intent], trial: &Trial) {
    for intent in intents {
        if let Intent::Send(Command::Tap(moves)) = intent {
            *intent = Intent::Send(Command::KeepDraft(to_draft(&trial.with(moves))));
        }
    }
}

fn pencil_in_from(blocks: &mut [Block], trial: &Trial) {
    for block in blocks {
        pencil_in(&mut block.intents, trial);
        if let Content::Blocks(inside) = &mut block.content {
            pencil_in_from(inside, trial);
        }
    }
}

fn to_draft(plan: &Plan) -> Option<String> {
    (!plan.moves.is_empty()).then(|| to_json(plan))
}
