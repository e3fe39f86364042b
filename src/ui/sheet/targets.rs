//! The buttons over a sheet. Each lasts as long as its target, so that it keeps the focus.

use leptos::prelude::document;
use web_sys::Element;

use super::placed::Placed;
use crate::drawing::{Area, Group, Play, Size, Target};
use crate::ui::controls::roving;
use crate::ui::patching::{children, patch, path_from};
use crate::words::{Message, sentences};

pub struct Targets {
    parent: Element,
    groups: Vec<Group>,
    /// Each group as its labels on the page have it, unless buttons have come or gone since.
    labelled: Vec<Option<Group>>,
    /// What a screen reader is told of the parts that have no target.
    captions: Vec<Message>,
}

impl Targets {
    /// The element before `parent` is for the captions.
    pub fn new(parent: Element) -> Self {
        Self { parent, groups: Vec::new(), labelled: Vec::new(), captions: Vec::new() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Target> {
        self.groups.iter().flat_map(|group| &group.targets)
    }

    pub fn at(&self, button: &Element) -> Option<&Target> {
        let [group, target] = path_from(&self.parent, button)[..] else { return None };
        self.groups.get(group)?.targets.get(target)
    }

    /// A button that stays keeps its words until [`Self::write_labels`]. With a new print, all may have moved.
    pub fn show(&mut self, Play { groups, captions, .. }: Play, placed: &Placed, is_new_print: bool) {
        self.labelled.resize(groups.len(), None);
        let (mut labelled, mut has_other_buttons) = (self.labelled.iter_mut(), false);
        let mut update_button = |button: &Element, was: Option<&Target>, now: &Target| {
            if was.map(classes) != Some(classes(now)) {
                button.set_class_name(&classes(now).into_iter().flatten().collect::<Vec<_>>().join(" "));
            }
            if is_new_print || was.map(|was| was.area) != Some(now.area) {
                button.set_attribute("style", &place(now.area, placed.size)).ok();
            }
            was.is_none().then(|| write(button, "aria-label", None, &now.label, &placed.players));
        };
        let mut update_group = |group: &Element, was: Option<&Group>, now: &Group| {
            let buttons = [was.map_or(&[][..], |was| &was.targets), &now.targets];
            let has_others = patch(group, buttons, is_same_button, &new_button, &mut update_button);
            labelled.next().and_then(|labels| labels.take_if(|_| has_others || is_new_print));
            has_other_buttons |= has_others;
        };
        patch(&self.parent, [&self.groups, &groups], |_, _| true, &|_| new_group(), &mut update_group);
        if has_other_buttons {
            roving::mend_tab_stops(&self.parent);
        }
        (self.groups, self.captions) = (groups, captions);
    }

    pub fn write_labels(&mut self, players: &[String]) {
        for ((element, now), labelled) in children(&self.parent).zip(&self.groups).zip(&mut self.labelled) {
            let was = labelled.replace(now.clone());
            write(&element, "aria-label", was.as_ref().map(|was| &was.label), &now.label, players);
            for (position, (button, now)) in children(&element).zip(&now.targets).enumerate() {
                let was = was.as_ref().and_then(|was| was.targets.get(position));
                write(&button, "aria-label", was.map(|was| &was.label), &now.label, players);
                write(&button, "title", was.map(|was| &was.rule), &now.rule, players);
            }
        }
        let text = Some(sentences(self.captions.clone()).with_names(players).text());
        let caption = self.parent.previous_element_sibling().filter(|caption| caption.text_content() != text);
        caption.inspect(|caption| caption.set_text_content(text.as_deref()));
    }
}

fn write(element: &Element, attribute: &str, was: Option<&Message>, now: &Message, players: &[String]) {
    if was != Some(now) {
        element.set_attribute(attribute, &now.clone().with_names(players).text()).ok();
    }
}

fn is_same_button(one: &Target, other: &Target) -> bool {
    one.number == other.number && one.cell == other.cell && one.repeats == other.repeats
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
