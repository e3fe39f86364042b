//! The small pieces of a sheet.

use leptos::prelude::*;

use super::watched::Watched;
use crate::rules::{Face, Seat};
use crate::t;
use crate::ui::controls::Roving;
use crate::ui::icon::{Die, Icon, symbol};
use crate::words::Message;

/// What a changing icon shows.
pub struct Drawing {
    pub name: String,
    /// Its classes beside `icon`.
    pub class: String,
}

impl Drawing {
    /// A die with a class of its own. With 0 pips it is a blank.
    pub fn die(pips: u8, class: &str) -> Self {
        let name = if pips == 0 { "die-blank".to_owned() } else { format!("die-{pips}") };
        Self { name, class: format!("die {class}") }
    }
}

/// The class that gives a seat its pen colour.
pub fn pen_class(seat: Seat) -> String {
    format!("pen-{seat}")
}

/// A part of the print, by its id in `public/icons.svg`.
pub fn icon(id: &str) -> AnyView {
    symbol("icon", id)
}

/// An icon that changes in place, and is hidden while there is nothing to draw.
pub fn changing_icon(drawing: &Watched<Option<Drawing>>) -> AnyView {
    let class =
        drawing.map(|drawing| drawing.as_ref().map_or("gone".to_owned(), |drawing| format!("icon {}", drawing.class)));
    let link = drawing.when_some().map(|drawing| format!("#{}", drawing.name));
    view! {
        <svg aria-hidden="true" {..class.class()}>
            <use {..link.attribute("href")} />
        </svg>
    }
    .into_any()
}

pub fn die(face: Face) -> AnyView {
    view! { <Die face /> }.into_any()
}

/// A group of cells that is one tab stop.
pub fn roving(class: impl Into<String>, label: String, content: AnyView) -> AnyView {
    let class: String = class.into();
    view! {
        <Roving class label>
            {content}
        </Roving>
    }
    .into_any()
}

/// An icon and a number, for the dock.
pub fn chip(icon: Icon, name: String, number: &Watched<i32>) -> AnyView {
    let title = name.clone();
    let (label, digits) =
        (number.map(move |number| t!("chip", name = &name, number = *number)), number.map(i32::to_string));
    view! {
        <span class=format!("chip {}", icon.id()) title=title role="img" {..label.label()}>
            {icon}
            <b {..digits.text()}></b>
        </span>
    }
    .into_any()
}

/// The rules in brief, for the foot of a printed page: each step's name and rule.
pub fn reminder(steps: &[(Message, Message)]) -> AnyView {
    let steps = steps.iter().map(|(step, rule)| {
        view! {
            <p>
                <strong>{step.text()}</strong>
                " "
                {rule.text()}
            </p>
        }
    });
    view! { <div class="reminder">{steps.collect_view()}</div> }.into_any()
}
