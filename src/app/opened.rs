use crate::play::Session;
use crate::ui::screens::{HomeCard, Screens};

/// A stored game, replayed, as it is handed to the page that shows it.
pub struct Opened {
    pub id: String,
    pub text: String,
    pub session: Session,
    pub card: &'static HomeCard,
    pub screens: &'static Screens,
}
