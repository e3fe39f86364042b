//! The large sheet, which shows one region at a time.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::drawing::{Canvas, Icon, Layout, Region, Target};
use crate::msg;
use crate::scene::widgets::bare_button;
use crate::scene::{Block, Intent, Scene};
use crate::words::sentences;

/// They say which regions have something to tap. The view turns to one when the region in view has nothing left, and
/// to wherever a hint, a bot or a review points.
pub fn region_tabs(play: InPlay) -> AnyView {
    let offers = play.memo(|_, scene| regions_with(scene, &|target| target.is_offered));
    let pointed = play.memo(|now, scene| {
        Some(now.view.pointed_cell()?).map(|cell| regions_with(scene, &|target| target.cell == cell))
    });
    let turn_to_any = move |wanted: &[bool]| {
        let is_there = wanted.get(play.peek(|now, _| now.view.region)) == Some(&true);
        if let Some(first) = wanted.iter().position(|is_wanted| *is_wanted).filter(|_| !is_there) {
            play.change_view(|view| view.region = first);
        }
    };
    Effect::new(move || turn_to_any(&offers.get()));
    Effect::new(move || pointed.get().into_iter().for_each(|pointed| turn_to_any(&pointed)));
    play.draw_with(offers, |now, scene, offers| {
        let tab = |((index, Region { name, icon, .. }), has_offers): ((usize, &Region), bool)| {
            bare_button("region-tab", [Intent::TurnToRegion(index)])
                .class_if(has_offers, "has-offers")
                .named(msg!("region-tab", name = name.clone(), has_offers))
                .state("aria-pressed", now.view.region == index)
                .holding([Block::icon(*icon), Block::text("span", "", name.clone())])
        };
        let regions = scene.sheet.iter().flat_map(|sheet| sheet.layouts.regions);
        let tabs = Block::group("region-tabs", regions.enumerate().zip(offers).map(tab)).roving(msg!("regions"));
        [tabs].into_iter().chain((!now.is_pencil()).then(|| warnings(scene))).collect()
    })
}

/// The whole sheet shows each warning where it applies, which may be in a region that is out of view. The dock reads
/// them aloud.
fn warnings(scene: &Scene) -> Block {
    let words = (!scene.warnings.is_empty())
        .then(|| [Block::icon(Icon::WARNING), Block::text("span", "", sentences(scene.warnings.clone())).prose()]);
    Block::new("p", "region-warnings").state("aria-hidden", true).holding(words.into_iter().flatten())
}

/// For each region, whether it has such a target.
fn regions_with(scene: &Scene, is_wanted: &dyn Fn(&Target) -> bool) -> Vec<bool> {
    let Some(sheet) = &scene.sheet else { return Vec::new() };
    let has_one = |(index, region): (usize, &Region)| {
        Canvas::without_print(&*sheet.drawing, Layout::Region(index), region.stretch.least).targets().any(is_wanted)
    };
    sheet.layouts.regions.iter().enumerate().map(has_one).collect()
}
