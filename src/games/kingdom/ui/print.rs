//! The printed pages: one for each seat.

use leptos::prelude::*;

use crate::games::kingdom::rules::{Kingdom, Sheets};
use crate::games::kingdom::sheet::{PAPER, RealmSheet};
use crate::games::kingdom::words;
use crate::play::Session;
use crate::rules::Seat;
use crate::ui::pen::pen_class;
use crate::ui::sheet::{PaperSheet, Reminder};
use crate::words::player_name;

pub fn pages(session: &Session) -> Vec<AnyView> {
    let Some(Sheets(sheets)) = session.marks::<Kingdom>() else { return Vec::new() };
    let is_played = !session.is_blank();
    let page = |(seat, marks): (Seat, _)| {
        let ruler = is_played.then(|| player_name(session.players(), seat));
        let sheet = Box::new(RealmSheet { marks, ruler, ..RealmSheet::default() });
        view! {
            <div class=pen_class(seat)>
                <PaperSheet sheet size=PAPER />
            </div>
            <Reminder steps=words::reminder() />
        }
        .into_any()
    };
    Seat::all(sheets.len()).zip(sheets).map(page).collect()
}
