//! The buttons over a sheet. Each lasts as long as its target, so that it keeps the focus.

use leptos::prelude::document;
use web_sys::Element;

use super::placed::Placed;
use crate::browser::page;
use crate::drawing::{Area, Group, Play, Size, Target};
use crate::ui::controls::roving;
use crate::ui::patching::{patch, path_from};
use crate::words::{Message, sentences};

pub struct Targets {
    parent: Element,
    groups: Vec<Group>,
    /// What a screen reader is told of the parts that have no target.
    caption: (Element, Vec<Message>),
}

/// The words of one drawing. Nobody sees them, so those of elements that stay are written after the paint.
struct Labels<'a> {
    placed: &'a Placed,
    /// The size or the names have changed, so nothing on the page can be kept.
    is_all_stale: bool,
    /// Each element, and its attribute or else its text.
    due: Vec<(Element, Option<&'static str>, Message)>,
}

impl Targets {
    /// The caption's element is the one before `parent`.
    pub fn new(parent: Element) -> Option<Self> {
        Some(Self { caption: (parent.previous_element_sibling()?, Vec::new()), parent, groups: Vec::new() })
    }

    pub fn all(&self) -> impl Iterator<Item = &Target> {
        self.groups.iter().flat_map(|group| &group.targets)
    }

    pub fn at(&self, button: &Element) -> Option<&Target> {
        let [group, target] = path_from(&self.parent, button)[..] else { return None };
        self.groups.get(group)?.targets.get(target)
    }

    pub fn show(&mut self, Play { groups, captions, .. }: Play, placed: &Placed, is_all_stale: bool) {
        let (mut labels, mut has_other_buttons) = (Labels { placed, is_all_stale, due: Vec::new() }, false);
        let mut update = |element: &Element, was: Option<&Group>, now: &Group| {
            if is_all_stale || was != Some(now) {
                has_other_buttons |= labels.update_group(element, was, now);
            }
        };
        patch(&self.parent, [&self.groups, &groups], |_, _| true, &|_| new_group(), &mut update);
        if has_other_buttons {
            roving::mend_tab_stops(&self.parent);
        }
        if is_all_stale || self.caption.1 != captions {
            labels.due.push((self.caption.0.clone(), None, sentences(captions.clone())));
        }
        (self.groups, self.caption.1) = (groups, captions);
        let (due, players) = (labels.due, placed.players.clone());
        if !due.is_empty() {
            page::after_paint(move || {
                due.into_iter().for_each(|(to, attribute, words)| write(&to, attribute, words, &players))
            });
        }
    }
}

impl Labels<'_> {
    fn update_group(&mut self, group: &Element, was: Option<&Group>, now: &Group) -> bool {
        self.label(group, "aria-label", was.map(|was| &was.label), &now.label);
        let is_same = |one: &Target, other: &Target| {
            one.number == other.number && one.cell == other.cell && one.repeats == other.repeats
        };
        let before = was.map_or(&[][..], |was| &was.targets);
        patch(group, [before, &now.targets], is_same, &new_button, &mut |button, was, now| {
            self.update(button, was, now)
        })
    }

    fn update(&mut self, button: &Element, was: Option<&Target>, now: &Target) {
        if was.map(classes) != Some(classes(now)) {
            button.set_class_name(&classes(now).into_iter().flatten().collect::<Vec<_>>().join(" "));
        }
        if self.is_all_stale || was.map(|was| was.area) != Some(now.area) {
            button.set_attribute("style", &place(now.area, self.placed.size)).ok();
        }
        self.label(button, "aria-label", was.map(|was| &was.label), &now.label);
        self.label(button, "title", was.map(|was| &was.rule), &now.rule);
    }

    fn label(&mut self, element: &Element, attribute: &'static str, was: Option<&Message>, now: &Message) {
        match was {
            None => write(element, Some(attribute), now.clone(), &self.placed.players),
            Some(was) if was == now && !self.is_all_stale => {}
            Some(_) => self.due.push((element.clone(), Some(attribute), now.clone())),
        }
    }
}

fn write(element: &Element, attribute: Option<&str>, words: Message, players: &[String]) {
    let text = words.with_names(players).text();
    match attribute {
        Some(attribute) => _ = element.set_attribute(attribute, &text),
        None => element.set_text_content(Some(&text)),
    }
}

fn element_with(tag: &str, attributes: &[(&str, &str)]) -> Option<Element> {
    let element = document().create_element(tag).ok()?;
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value)).ok().map(|()| element)
}

fn new_group() -> Option<Element> {
    element_with("div", &[("class", "targets"), ("role", "group"), ("data-roving", "")])
}

fn new_button(target: &Target) -> Option<Element> {
    let button = element_with("button", &[("type", "button"), ("data-cell", &target.cell)])?;
    button.toggle_attribute_with_force("data-repeats", target.repeats).ok().map(|_| button)
}

fn classes(&Target { class, is_marked, is_offered, .. }: &Target) -> [Option<&'static str>; 4] {
    let states = [(true, "cell"), (!class.is_empty(), class), (is_marked, "marked"), (is_offered, "offered")];
    states.map(|(holds, name)| holds.then_some(name))
}

fn place(area: Area, sheet: Size) -> String {
    // A margin is a share of the parent's width, on every side.
    let [left, top, width] = [area.x, area.y, area.width].map(|units| 100.0 * units / sheet.width);
    format!("margin:{top}% 0 0 {left}%;width:{width}%;height:{}%", 100.0 * area.height / sheet.height)
}
