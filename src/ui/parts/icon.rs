//! Drawings from `public/icons.svg`, which the build inlines in the page.

use leptos::prelude::*;

use super::Watched;
use crate::rules::Face;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    None,
    Dry,
    /// It is seen to be drawn. Restyling a mark that has an animation costs twice as much, so the rest are dry.
    Fresh,
}

impl Ink {
    pub fn fresh_if(is_drawn: bool) -> Self {
        if is_drawn { Self::Fresh } else { Self::None }
    }
}

fn drawing(class: &'static str, name: &str) -> AnyView {
    view! { <svg class=class aria-hidden="true"><use href=format!("#{name}") /></svg> }.into_any()
}

/// A drawing in printer's ink. It is decoration: whatever holds it carries the name.
pub fn icon(name: &str) -> AnyView {
    drawing("icon", name)
}

/// An icon that changes in place. `look` gives its further classes and its name, or `None` to hide it.
pub fn changing_icon(look: &Watched<Option<(String, String)>>) -> AnyView {
    let class = look.map(|look| look.as_ref().map_or("gone".to_owned(), |(class, _)| format!("icon {class}")));
    let link = look.latest().map(|(_, name)| format!("#{name}"));
    view! { <svg aria-hidden="true" {..class.class()}><use {..link.attribute("href")} /></svg> }.into_any()
}

/// A drawing in the player's pen, laid over its parent.
pub fn mark(name: &str, ink: &Watched<Ink>) -> AnyView {
    let class = ink.map(|ink| match ink {
        Ink::None => "mark".to_owned(),
        Ink::Dry => "mark drawn".to_owned(),
        Ink::Fresh => "mark drawn fresh".to_owned(),
    });
    view! { <svg aria-hidden="true" {..class.class()}><use href=format!("#{name}") /></svg> }.into_any()
}

pub fn die(face: Face) -> AnyView {
    drawing("icon die", &format!("die-{face}"))
}
