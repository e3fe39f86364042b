//! A sheet's layers and buttons, all kept up to date by one effect.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

use super::layers::Layers;
use super::placed::Placed;
use super::targets::Targets;
use crate::browser::page;
use crate::drawing::{Canvas, Target};
use crate::ui::controls::roving;

/// A tap this many pixels outside a legal space goes to it, unless it is on another legal one.
const NEAR: f32 = 5.0;

pub struct SheetTap {
    pub on: Option<Target>,
    /// The legal space that the finger was on or near.
    pub offer: Option<Target>,
}

struct OnPage {
    placed: Placed,
    layers: Layers,
    targets: Targets,
}

#[component]
pub fn DrawnSheet(of: Callback<(), Option<Placed>>, on_tap: Callback<SheetTap>) -> impl IntoView {
    let (host, on_page) = (NodeRef::<Div>::new(), StoredValue::new_local(None::<OnPage>));
    let drawings = StoredValue::new(0_u32);
    let draw = move |host: &Element, placed| {
        on_page.update_value(|on_page| *on_page = redrawn(host, on_page.take(), placed));
        *drawings.write_value() += 1;
        let this_drawing = drawings.get_value();
        // Nobody sees the labels, so no frame waits for them, and those of a drawing that has been replaced are skipped.
        page::after_paint(move || {
            if drawings.try_get_value() == Some(this_drawing) {
                on_page.update_value(|on_page| {
                    on_page.iter_mut().for_each(|drawn| drawn.targets.write_labels(&drawn.placed.players))
                });
            }
        });
    };
    Effect::new(move || {
        let placed = of.run(());
        host.get_untracked().inspect(|host| draw(host, placed));
    });
    // A dialog gives the focus to what it holds as it opens, so the first drawing waits for no effect.
    let first_drawing = move |host: Element| draw(&host, untrack(|| of.run(())));
    let on_click = move |event: MouseEvent| {
        let tap = on_page.with_value(|on_page| Some(tap_of(&event, &*host.get_untracked()?, on_page.as_ref()?)));
        tap.into_iter().for_each(|tap| on_tap.run(tap));
    };
    view! {
        <div
            class="sheet"
            translate="no"
            node_ref=host
            use:first_drawing
            on:click=on_click
            on:focusin=roving::on_focus
            on:keydown=|event| roving::on_key(&event)
        ></div>
    }
}

fn redrawn(host: &Element, on_page: Option<OnPage>, placed: Option<Placed>) -> Option<OnPage> {
    let Some(placed) = placed else { return on_page };
    let (layers, mut targets) = match on_page {
        Some(OnPage { placed: before, layers, targets }) => (placed.has_print_of(&before).then_some(layers), targets),
        None => {
            host.set_inner_html(
                r#"<div class="contents"></div><p class="unseen captions"></p><div class="contents"></div>"#,
            );
            (None, Targets::new(host.last_element_child()?))
        }
    };
    let is_new_print = layers.is_none();
    let mut layers = layers.or_else(|| {
        let units = format!("--across:{};--down:{}", placed.size.width as u32, placed.size.height as u32);
        host.set_attribute("style", &units).ok();
        Layers::printed(&host.first_element_child()?, &placed)
    })?;
    let play = Canvas::without_print(&*placed.sheet, placed.layout, placed.size);
    layers.show(&play, placed.seat);
    targets.show(play, &placed, is_new_print);
    Some(OnPage { placed, layers, targets })
}

fn tap_of(event: &MouseEvent, host: &Element, OnPage { placed, targets, .. }: &OnPage) -> SheetTap {
    let on = targets.at(&event_target(event)).cloned();
    let near = || {
        let edges = host.get_bounding_client_rect();
        let scale = edges.width() as f32 / placed.size.width;
        let across = (event.client_x() as f32 - edges.left() as f32) / scale;
        let down = (event.client_y() as f32 - edges.top() as f32) / scale;
        let is_near = |target: &&Target| {
            let reach = target.area.inset(-NEAR / scale, -NEAR / scale);
            target.is_offered && (reach.x..reach.right()).contains(&across) && (reach.y..reach.bottom()).contains(&down)
        };
        targets.all().filter(is_near).last().cloned()
    };
    // A click that comes from a key has no count and no place.
    let offer = on.clone().filter(|target| target.is_offered).or_else(|| (event.detail() > 0).then(near)?);
    SheetTap { on, offer }
}
