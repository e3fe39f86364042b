//! Buttons and fields, as blocks.

use super::block::Block;
use super::intent::Intent;
use super::view::Typed;
use crate::drawing::Icon;
use crate::msg;
use crate::play::name_problem;
use crate::words::{Arg, Message};

pub enum Control {
    Line,
    /// A whole number, with a button on each side that steps it by one, but not below this.
    Number(i32),
    /// Each option's value and name.
    Menu(Vec<(String, Arg)>),
}

/// A button with nothing in it yet.
pub fn bare_button(class: &'static str, intents: impl IntoIterator<Item = Intent>) -> Block {
    Block::new("button", class).with("type", Arg::Keyword("button")).on_tap(intents)
}

/// It is known by its label, so a button that comes to mean something else is another button.
pub fn button(
    icon: impl Into<Option<Icon>>,
    label: impl Into<Arg>,
    intents: impl IntoIterator<Item = Intent>,
) -> Block {
    labelled(bare_button("button", intents), icon.into(), label.into())
}

/// A button that stays pressed.
pub fn toggle(
    icon: impl Into<Option<Icon>>,
    label: impl Into<Arg>,
    is_on: bool,
    intents: impl IntoIterator<Item = Intent>,
) -> Block {
    labelled(bare_button("toggle", intents), icon.into(), label.into()).state("aria-pressed", is_on)
}

fn labelled(button: Block, icon: Option<Icon>, label: Arg) -> Block {
    button.known_as(label.clone()).holding(icon.map(Block::icon)).holding([Block::text("span", "", label)])
}

/// A button that shows only its icon.
pub fn icon_button(icon: Icon, label: Message, intents: impl IntoIterator<Item = Intent>) -> Block {
    let button = bare_button("icon-button", intents).known_as(label.clone());
    button.named(label.clone()).with("title", label).holding([Block::icon(icon)])
}

/// An icon and a number, for the dock.
pub fn chip(icon: Icon, name: Message, number: i32) -> Block {
    let label = msg!("chip", name = name.clone(), number);
    let chip = Block::new("span", "chip").class(icon.id()).role("img").named(label).with("title", name);
    chip.holding([Block::icon(icon), Block::text("b", "", number)])
}

/// It is there even with nothing to say, since only a change inside it is announced.
pub fn problem_line(problem: Option<Message>) -> Block {
    Block::text("p", "problem", problem.map_or("".into(), Arg::from)).role("alert")
}

/// What is typed in it is kept under `name` in its dialog's [`Typed`], even when it has a problem.
pub fn field(name: &str, label: impl Into<Arg>, control: Control, text: &str, problem: Option<Message>) -> Block {
    let (label, line) = (label.into(), Block::new("input", "").with("type", "text").with("autocomplete", "off"));
    let (input, steps) = match control {
        Control::Line => (line, Vec::new()),
        Control::Number(lowest) => {
            let step = |icon, label, by| {
                let number = text.trim().parse().unwrap_or(0_i32).saturating_add(by).max(lowest);
                icon_button(icon, label, [Intent::type_in(name, number)]).repeating()
            };
            let less = step(Icon::MINUS, msg!("one-less", name = label.clone()), -1);
            let more = step(Icon::PLUS, msg!("one-more", name = label.clone()), 1);
            (line.with("inputmode", "numeric"), vec![less, more])
        }
        Control::Menu(options) => {
            let option = |(value, name)| Block::text("option", "", name).with("value", value);
            (Block::new("select", "").holding(options.into_iter().map(option)), Vec::new())
        }
    };
    let input = input.with("name", name).with("value", text).state("aria-invalid", problem.is_some());
    let problem = Block::text("p", "problem", problem.map_or("".into(), Arg::from)).with("aria-live", "polite");
    let field = Block::group("field", [Block::new("label", "").holding([Block::text("span", "", label), input])]);
    field.known_as(name).class_if(!steps.is_empty(), "stepped").holding(steps).holding([problem])
}

/// The name of a player or a thing.
pub fn name_field(name: &str, label: impl Into<Arg>, text: &str) -> Block {
    field(name, label, Control::Line, text, name_problem(text.trim()))
}

pub fn checkbox(name: &str, label: Message, detail: Message, typed: &Typed) -> Block {
    let input = Block::new("input", "").with("type", "checkbox").with("name", name).flag("checked", typed.has(name));
    let words = Block::new("span", "").holding([Block::text("strong", "", label), Block::text("small", "", detail)]);
    Block::new("label", "option").known_as(name).holding([input, words])
}

/// Fields above one button, which Enter presses too. The page moves the focus to any field that has a problem.
pub fn form(
    fields: impl IntoIterator<Item = Block>,
    action: Message,
    intents: impl IntoIterator<Item = Intent>,
) -> Block {
    let actions = Block::group("actions", [Block::text("button", "button primary", action)]);
    Block::new("form", "").holding(fields).holding([actions]).on_tap(intents)
}
