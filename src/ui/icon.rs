//! Icons in HTML. The build inlines `public/icons.svg` in the page.

use leptos::prelude::*;

pub use crate::drawing::Icon;
use crate::rules::Face;

impl IntoRender for Icon {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        symbol("icon", self.id())
    }
}

#[component]
pub fn Die(face: Face) -> impl IntoView {
    symbol("icon die", Icon::die(face.pips()).id())
}

fn symbol(class: &'static str, id: &str) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{id}") />
        </svg>
    }
    .into_any()
}
