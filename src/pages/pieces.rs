//! Icons and links as markup, with the classes that `ui::controls` gives them.

use maud::{Markup, html};

use super::route::Route;
use crate::drawing::{Icon, Picture};

pub fn symbol(class: &str, icon: Icon) -> Markup {
    html! { svg class=(class) aria-hidden="true" { use href={ "#" (icon.id()) } {} } }
}

pub fn icon(icon: Icon) -> Markup {
    symbol("icon", icon)
}

pub fn picture(picture: Picture) -> Markup {
    html! { svg.picture aria-hidden="true" { use href=(picture.address()) {} } }
}

pub fn link_button(emblem: Icon, label: &str, to: &Route) -> Markup {
    html! { a.button href=(to.href()) { (icon(emblem)) (label) } }
}

/// A link that shows only its icon.
pub fn icon_link(class: &str, emblem: Icon, label: &str, to: &Route) -> Markup {
    html! { a class=(class) href=(to.href()) aria-label=(label) title=(label) { (icon(emblem)) } }
}
