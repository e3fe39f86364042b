//! The page in view, under the player's fingers.

use std::sync::Arc;

use leptos::prelude::*;

use crate::drawing::Target;
use crate::games::any_sheet::rules::{Design, FreePlay, MOST_POINTS, Mark, Page, Place};
use crate::games::any_sheet::scene::{Pen, Tool};
use crate::games::any_sheet::sheet::{Geometry, LAYOUTS, size_of, target_at};
use crate::rules::Point;
use crate::scene::{Scene, Situation};
use crate::ui::in_play::InPlay;
use crate::ui::sheet::{DrawnSheet, Placed, SheetTap};
use crate::ui::viewport::{Touch, Trace, Viewport};

/// In pixels: a tap this near a space goes into it, and one this near a small space enlarges that.
const REACH: f32 = 6.0;
const REACH_TO_ENLARGE: f32 = 12.0;

#[component]
pub fn PageInPlay(play: InPlay) -> impl IntoView {
    let number = play.memo(|now, scene| in_view(now, scene).map_or(0, |(_, number)| number));
    let aspect =
        play.memo(|now, scene| in_view(now, scene).map_or(1.0, |(design, number)| design.pages[number].aspect()));
    let is_drawing = play.memo(|now, _| {
        let has_pen = now.session.referee().state().is_some_and(|game| Pen::in_view(now).tool(game, now) == Tool::Pen);
        has_pen && !now.is_over() && !now.only_looks() && !now.view.is_explaining && now.is_played_here(now.seat())
    });
    let is_finished = play.memo(|now, _| now.is_over());
    let placed = Callback::new(move |()| {
        play.read(|now, scene| {
            let (design, number) = in_view(now, scene)?;
            let placed = Placed::by_itself(
                scene.sheet.clone()?.drawing,
                size_of(&design.pages[number]),
                now.seat(),
                now.players(),
            );
            Some(Placed { layouts: Some(&LAYOUTS), ..placed })
        })
    });
    let on_target = play.on_target();
    let tap = move |target: Target| on_target.run(SheetTap { on: Some(target), offer: None });
    let space_at = Callback::new(move |touch| {
        let (design, number) = play.peek(in_view).filter(|_| !is_drawing.get_untracked())?;
        side_of_space_at(&design.pages[number], touch)
    });
    let on_tap = Callback::new(move |touch @ Touch { point, .. }| {
        let Some((design, page)) = play.peek(in_view) else { return };
        let index = space_under(&design.pages[page], touch).filter(|_| !is_drawing.get_untracked());
        tap(target_at(&design, index.map_or(Place::Point { page, point }, |index| Place::Space { page, index })));
    });
    let on_stroke = Callback::new(move |points: Vec<Point>| {
        let Some((design, page)) = play.peek(in_view) else { return };
        // A very long one is made of several, each from the end of the last.
        for start in (0..points.len() - 1).step_by(MOST_POINTS - 1) {
            let stroke = Mark::Stroke { page, points: points[start..].iter().take(MOST_POINTS).copied().collect() };
            tap(Target { cell: stroke.to_string(), ..target_at(&design, Place::Point { page, point: points[start] }) });
        }
    });
    let tracing = Signal::derive(move || is_drawing.get().then_some((Trace::Stroke, on_stroke)));
    view! {
        <Viewport aspect page_number=number is_finished on_tap space_at tracing>
            <DrawnSheet of=placed on_tap=on_target />
        </Viewport>
    }
}

fn in_view(now: &Situation, scene: &Scene) -> Option<(Arc<Design>, usize)> {
    Some((Arc::clone(&now.session.referee().state::<FreePlay>()?.design), scene.sheet.as_ref()?.drawing.page()))
}

pub fn space_under(page: &Page, Touch { point, pixel }: Touch) -> Option<usize> {
    Geometry::of(page).space_near(point, REACH * pixel)
}

pub fn side_of_space_at(page: &Page, Touch { point, pixel }: Touch) -> Option<f32> {
    let geometry = Geometry::of(page);
    geometry
        .space_near(point, REACH_TO_ENLARGE * pixel)
        .map(|index| geometry.area_of_space(&page.spaces[index]).shorter_side())
}
