//! Drawings from `public/icons.svg`, which the build inlines in the page.

use leptos::prelude::*;

use crate::rules::Face;

/// A drawing in printer's ink, which a view shows as `{Icon::HOME}`. It is decoration: whatever holds it has the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self::new("back");
    pub const BOOK: Self = Self::new("book");
    pub const BOT: Self = Self::new("bot");
    pub const BOX: Self = Self::new("box");
    pub const BULB: Self = Self::new("bulb");
    pub const CHART: Self = Self::new("chart");
    pub const CLOSE: Self = Self::new("close");
    pub const CROWN: Self = Self::new("crown");
    pub const DICE: Self = Self::new("dice");
    pub const DOWNLOAD: Self = Self::new("download");
    pub const FLAG: Self = Self::new("flag");
    pub const FORWARD: Self = Self::new("forward");
    pub const HELP: Self = Self::new("help");
    pub const HOME: Self = Self::new("home");
    pub const LINK: Self = Self::new("link");
    pub const LIST: Self = Self::new("list");
    pub const LOCK: Self = Self::new("lock");
    pub const MENU: Self = Self::new("menu");
    pub const MINUS: Self = Self::new("minus");
    pub const PENCIL: Self = Self::new("pencil");
    pub const PLUS: Self = Self::new("plus");
    pub const PRINT: Self = Self::new("print");
    pub const REDO: Self = Self::new("redo");
    pub const SHIELD: Self = Self::new("shield");
    pub const STAR: Self = Self::new("star");
    pub const SWORD: Self = Self::new("sword");
    pub const TICK: Self = Self::new("tick");
    pub const TRASH: Self = Self::new("trash");
    pub const TROPHY: Self = Self::new("trophy");
    pub const UNDO: Self = Self::new("undo");
    pub const UPLOAD: Self = Self::new("upload");
    pub const WARNING: Self = Self::new("warning");

    /// For constants only. A test holds each one to a symbol of that id.
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    pub fn id(self) -> &'static str {
        self.0
    }
}

impl IntoRender for Icon {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        symbol("icon", self.0)
    }
}

#[component]
pub fn Die(face: Face) -> impl IntoView {
    symbol("icon die", &format!("die-{face}"))
}

pub(super) fn symbol(class: &'static str, id: &str) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{id}") />
        </svg>
    }
    .into_any()
}

/// An icon that may be absent.
pub fn maybe(icon: Option<Icon>) -> Option<AnyView> {
    icon.map(Icon::into_render)
}
