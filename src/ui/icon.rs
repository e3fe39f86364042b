//! Icons and pictures in HTML. The build inlines `public/icons.svg` in the page.

use leptos::prelude::*;

pub use crate::drawing::Icon;
use crate::drawing::Picture;
use crate::rules::Face;

impl IntoRender for Icon {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        symbol("icon", format!("#{}", self.id()))
    }
}

/// The stylesheet gives it a size.
impl IntoRender for Picture {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        symbol("picture", self.address())
    }
}

#[component]
pub fn Die(face: Face) -> impl IntoView {
    symbol("icon die", format!("#{}", Icon::die(face.pips()).id()))
}

fn symbol(class: &'static str, address: String) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=address />
        </svg>
    }
    .into_any()
}
