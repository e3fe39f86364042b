//! Drawings from `public/icons.svg`, which the build inlines in the page.

use leptos::prelude::*;

use super::Watched;
use crate::rules::Face;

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

fn drawing(class: &'static str, name: &str) -> AnyView {
    view! { <svg class=class aria-hidden="true"><use href=format!("#{name}") /></svg> }.into_any()
}

/// A drawing in printer's ink. It is decoration: whatever holds it carries the name.
pub fn icon(name: &str) -> AnyView {
    drawing("icon", name)
}

/// An icon that changes in place, and is hidden while there is nothing to draw.
pub fn changing_icon(drawing: &Watched<Option<Drawing>>) -> AnyView {
    let class =
        drawing.map(|drawing| drawing.as_ref().map_or("gone".to_owned(), |drawing| format!("icon {}", drawing.class)));
    let link = drawing.when_some().map(|drawing| format!("#{}", drawing.name));
    view! { <svg aria-hidden="true" {..class.class()}><use {..link.attribute("href")} /></svg> }.into_any()
}

pub fn die(face: Face) -> AnyView {
    drawing("icon die", &format!("die-{face}"))
}
