//! What is on the screen beside a sheet, as a tree of plain data.

use std::ops::{Deref, DerefMut};

use super::intent::Intent;
use crate::drawing::{Icon, Picture};
use crate::rules::Seat;
use crate::words::Arg;

/// One element. Its words stay messages, so the page puts into a sentence only those that have changed.
///
/// It is boxed because each step of building one moves it, and a pointer takes far less wasm to move.
#[derive(Clone)]
pub struct Block(Box<Element>);

#[derive(Clone)]
pub struct Element {
    pub tag: &'static str,
    /// What it is known by among its siblings. While that stays the same it keeps its element, and so the focus.
    pub key: Arg,
    pub class: String,
    pub attributes: Vec<(&'static str, Arg)>,
    pub content: Content,
    /// What a press on a button asks for, or the sending of a form.
    pub intents: Vec<Intent>,
}

#[derive(Clone)]
pub enum Content {
    Text(Arg),
    Blocks(Vec<Block>),
}

impl Block {
    /// It is known by this class.
    pub fn new(tag: &'static str, class: &'static str) -> Self {
        let (key, content) = (Arg::Keyword(class), Content::Blocks(Vec::new()));
        Self(Box::new(Element {
            tag,
            key,
            class: class.to_owned(),
            attributes: Vec::new(),
            content,
            intents: Vec::new(),
        }))
    }

    pub fn group(class: &'static str, blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::new("div", class).holding(blocks)
    }

    pub fn text(tag: &'static str, class: &'static str, text: impl Into<Arg>) -> Self {
        let mut block = Self::new(tag, class);
        block.content = Content::Text(text.into());
        block
    }

    /// It is decoration: whatever holds it has the name.
    pub fn icon(icon: Icon) -> Self {
        let symbol = Self::new("use", "").with("href", format!("#{}", icon.id()));
        Self::new("svg", "icon").state("aria-hidden", true).holding([symbol])
    }

    /// Each is drawn over those before it. The stylesheet gives them a size.
    pub fn picture(layers: impl IntoIterator<Item = Picture>) -> Self {
        let symbol = |picture: Picture| Self::new("use", "").with("href", picture.address());
        Self::new("svg", "picture").state("aria-hidden", true).holding(layers.into_iter().map(symbol))
    }

    /// With no pips, it is one that is yet to be rolled.
    pub fn die(pips: u8) -> Self {
        Self::icon(Icon::die(pips)).class("die")
    }

    /// Adds to the blocks inside it.
    #[must_use]
    pub fn holding(mut self, blocks: impl IntoIterator<Item = Self>) -> Self {
        match &mut self.content {
            Content::Blocks(inside) => inside.extend(blocks),
            text => *text = Content::Blocks(blocks.into_iter().collect()),
        }
        self
    }

    #[must_use]
    pub fn known_as(mut self, key: impl Into<Arg>) -> Self {
        self.key = key.into();
        self
    }

    /// Adds a class.
    #[must_use]
    pub fn class(mut self, class: impl AsRef<str>) -> Self {
        self.0.class.extend([if self.0.class.is_empty() { "" } else { " " }, class.as_ref()]);
        self
    }

    #[must_use]
    pub fn class_if(self, holds: bool, class: &str) -> Self {
        if holds { self.class(class) } else { self }
    }

    #[must_use]
    pub fn with(mut self, attribute: &'static str, value: impl Into<Arg>) -> Self {
        self.attributes.push((attribute, value.into()));
        self
    }

    /// An attribute that is there or not, such as `hidden`.
    #[must_use]
    pub fn flag(self, attribute: &'static str, is_there: bool) -> Self {
        if is_there { self.with(attribute, "") } else { self }
    }

    /// An attribute that is `true` or `false`, such as `aria-pressed`.
    #[must_use]
    pub fn state(self, attribute: &'static str, holds: bool) -> Self {
        self.with(attribute, Arg::Keyword(if holds { "true" } else { "false" }))
    }

    /// Its name for a screen reader.
    #[must_use]
    pub fn named(self, name: impl Into<Arg>) -> Self {
        self.with("aria-label", name)
    }

    #[must_use]
    pub fn role(self, role: &'static str) -> Self {
        self.with("role", Arg::Keyword(role))
    }

    /// It counts every tap, however quick. `public/second-tap.js` drops a quick second tap on any other button.
    #[must_use]
    pub fn repeating(self) -> Self {
        self.flag("data-repeats", true)
    }

    /// Its buttons are one tab stop, with arrow keys among them.
    #[must_use]
    pub fn roving(self, name: impl Into<Arg>) -> Self {
        self.role("group").named(name).flag("data-roving", true)
    }

    /// A browser's translator may work on its text, since a change replaces all of that.
    #[must_use]
    pub fn prose(self) -> Self {
        self.with("translate", Arg::Keyword("yes"))
    }

    #[must_use]
    pub fn on_tap(mut self, intents: impl IntoIterator<Item = Intent>) -> Self {
        self.intents = intents.into_iter().collect();
        self
    }

    pub fn attribute(&self, wanted: &str) -> Option<&Arg> {
        self.attributes.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }

    pub fn blocks(&self) -> &[Self] {
        if let Content::Blocks(inside) = &self.content { inside } else { &[] }
    }
}

impl Deref for Block {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.0
    }
}

impl DerefMut for Block {
    fn deref_mut(&mut self) -> &mut Element {
        &mut self.0
    }
}

/// The class that sets `--pen` to a seat's own colour.
pub fn pen_class(seat: Seat) -> String {
    format!("pen-{seat}")
}
