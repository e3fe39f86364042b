use leptos::prelude::*;

use crate::play::Session;
use crate::ui::lazy::{Fetched, Lazy};
use crate::ui::screens::{HomeCard, Screens};

/// A stored game, replayed, as it is handed to the page that shows it.
#[derive(Clone)]
pub struct Opened {
    pub id: String,
    pub text: String,
    pub session: Session,
    pub card: &'static HomeCard,
    pub screens: &'static Screens,
}

pub type GamePage = fn(Opened) -> AnyView;

impl Opened {
    /// Hands it to a page whose code has yet to be fetched.
    pub fn show_in(self, part: impl Future<Output = Fetched<GamePage>> + 'static) -> AnyView {
        view! {
            <Lazy part let:page>
                {page(self.clone())}
            </Lazy>
        }
        .into_any()
    }
}
