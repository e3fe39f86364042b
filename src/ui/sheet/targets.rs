//! The buttons over a sheet. Each lasts as long as its target, so that it keeps the focus.

use leptos::prelude::*;

use crate::drawing::{Area, Group, Play, Size, Target};
use crate::ui::controls::{Roving, mend_tab_stops};

/// What a button is known by: its target's cell and number.
type Key = (String, u8);

#[component]
pub fn Targets(
    drawn: Memo<Play>,
    size: Memo<Size>,
    players: StoredValue<Vec<String>>,
    on_tap: Callback<Target>,
) -> impl IntoView {
    let count = Memo::new(move |_| drawn.read().groups.len());
    // As a memo, it would have Leptos ask every button whether it has changed, after every tap.
    let group = move |position: usize| {
        let group = RwSignal::new(drawn.read_untracked().groups.get(position).cloned());
        Effect::new(move || {
            let drawn = drawn.read();
            if group.read_untracked().as_ref() != drawn.groups.get(position) {
                group.set(drawn.groups.get(position).cloned());
            }
        });
        group.read_only()
    };
    let draw = move |position| view! { <TargetGroup group=group(position) size players on_tap /> };
    move || (0..count.get()).map(draw).collect_view()
}

#[component]
fn TargetGroup(
    group: ReadSignal<Option<Group>>,
    size: Memo<Size>,
    players: StoredValue<Vec<String>>,
    on_tap: Callback<Target>,
) -> impl IntoView {
    let label = Memo::new(move |_| group.read().as_ref().map(|group| group.label.clone()));
    let label = Signal::derive(move || label.get().map(String::from).unwrap_or_default());
    let keys = Memo::new(move |_| {
        let key = |target: &Target| (target.cell.clone(), target.number);
        group.read().iter().flat_map(|group| &group.targets).map(key).collect::<Vec<Key>>()
    });
    Effect::watch(move || keys.track(), |(), _, _| mend_tab_stops(".sheet .targets"), false);
    let target = move |(cell, number): Key| {
        let is_wanted = move |target: &&Target| target.number == number && target.cell == cell;
        Memo::new(move |_| group.read().as_ref()?.targets.iter().find(&is_wanted).cloned())
    };
    view! {
        <Roving class="targets" label>
            <For each=move || keys.get() key=Key::clone let(key)>
                <TargetButton target=target(key) size players on_tap />
            </For>
        </Roving>
    }
}

#[component]
fn TargetButton(
    target: Memo<Option<Target>>,
    size: Memo<Size>,
    players: StoredValue<Vec<String>>,
    on_tap: Callback<Target>,
) -> impl IntoView {
    let Target { cell, repeats, .. } = target.get_untracked()?;
    // These two seldom change with the rest.
    let setting = Memo::new(move |_| target.read().as_ref().map(|target| (target.area, target.rule.clone())));
    Some(view! {
        <button
            type="button"
            class=move || target.read().as_ref().map(classes)
            style=move || setting.read().as_ref().map(|(area, _)| place(*area, size.get()))
            data-cell=cell
            data-repeats=repeats
            aria-label=move || target.get().map(|target| target.label.with_names(&players.read_value()).text())
            title=move || setting.get().map(|(_, rule)| rule.text())
            on:click=move |_| target.get_untracked().into_iter().for_each(|target| on_tap.run(target))
        ></button>
    })
}

fn classes(&Target { class, is_marked, is_offered, .. }: &Target) -> String {
    let states = [(true, "cell"), (!class.is_empty(), class), (is_marked, "marked"), (is_offered, "offered")];
    states.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect::<Vec<_>>().join(" ")
}

fn place(area: Area, sheet: Size) -> String {
    // A margin is a share of the parent's width, on every side.
    let [left, top, width] = [area.x, area.y, area.width].map(|units| 100.0 * units / sheet.width);
    format!("margin:{top}% 0 0 {left}%;width:{width}%;height:{}%", 100.0 * area.height / sheet.height)
}
