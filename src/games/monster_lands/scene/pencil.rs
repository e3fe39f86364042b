//! The clan sheets in pencil.

use super::details::Details;
use super::question::Question;
use super::{clan_sheet, rates};
use crate::drawing::Target;
use crate::games::monster_lands::rules::Sheets;
use crate::games::monster_lands::sheet::{Tap, breakdown};
use crate::msg;
use crate::rules::pencil::Pencil;
use crate::scene::{GameView, Intent, Scene, Situation, Typed};

#[derive(Default)]
pub struct InPencil;

impl GameView for InPencil {
    type Game = Pencil<Sheets>;

    fn scene(&self, Pencil { marks, .. }: &Self::Game, now: &Situation) -> Scene {
        let dialogs = |details: &Details| {
            now.dialogs(|question: &Question, typed: &Typed| match *question {
                Question::WhatToWrite(seat, cell) => Ok(clan_sheet::writing(marks, seat, cell, typed)),
                _ => (details.rates)(marks, now, typed),
            })
        };
        let mut scene = Scene {
            sheet: clan_sheet::sheet(marks, now, &[]),
            panels: Vec::from_iter(rates::opener(now)),
            hand: vec![clan_sheet::hand(marks, now.seat())],
            // These sheets are counted on, not ticked, so the usual prompt would mislead.
            prompt: msg!("monster-lands-prompt-pencil"),
            dialogs: Details::at_hand().map(dialogs).unwrap_or_default(),
            raises: rates::unprompted(marks, now),
            with_results: rates::reminder(marks),
            breakdown: breakdown(marks),
            ..Scene::in_pencil(now.session)
        };
        scene.step.moves.splice(..0, rates::from_box(marks, now));
        scene.menu.iter_mut().for_each(|finish| finish.moves.clone_from(&scene.step.moves));
        scene
    }

    fn tap(&self, Pencil { marks, .. }: &Self::Game, now: &Situation, target: &Target) -> Vec<Intent> {
        Vec::from_iter(Tap::from_name(&target.cell).and_then(|tap| clan_sheet::tap(marks, now.seat(), tap)))
    }
}
