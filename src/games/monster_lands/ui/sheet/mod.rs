//! The clan sheet, for refereed play, pencil mode and paper.

mod cells;
mod regions;

use leptos::prelude::*;

use self::cells::ClanSheet;
use super::icons;
use crate::games::monster_lands::rules::{Affinity, SheetCell, Sheets, Stat};
use crate::games::monster_lands::words::stat_name;
use crate::rules::Seat;
use crate::ui::icon::Icon;
use crate::ui::in_play::{Breakdown, InPlay};
use crate::ui::sheet::chip;
use crate::words::Message;
use crate::{msg, t};

/// An icon and a name for each of `Score::parts`.
pub static SCORE_PARTS: &[(Icon, Message)] = &[
    (Icon::CROWN, msg!("monster-lands-score-glory")),
    (Icon::FLAG, msg!("monster-lands-score-reputation")),
    (Icon::TROPHY, msg!("monster-lands-score-trophies")),
    (icons::of_affinity(Affinity::Fire), msg!("monster-lands-score-affinities")),
    (icons::COIN, msg!("monster-lands-score-gold")),
];

/// Taps play `set` moves. `store` is drawn where the stored weapon goes; with `None` the sheet draws its own.
pub fn in_play(play: InPlay, marks: Signal<Sheets>, store: Option<AnyView>) -> AnyView {
    regions::sheet(ClanSheet::in_play(play, marks), play.names(), store)
}

/// With no names it is a blank sheet.
pub fn on_paper(marks: &Sheets, seat: Seat, names: Vec<String>) -> AnyView {
    regions::sheet(ClanSheet::on_paper(marks.clone(), seat, names.is_empty()), names, None)
}

/// Glory, gold and the score, for the dock.
pub fn hand(play: InPlay, marks: Signal<Sheets>) -> AnyView {
    let sheet = ClanSheet::in_play(play, marks);
    let stat_chip = |icon, stat| {
        chip(icon, stat_name(stat).text(), &sheet.watch(SheetCell::Stat(stat)).map(|number| i32::from(*number)))
    };
    view! {
        <div class="clan-hand">
            {stat_chip(Icon::CROWN, Stat::Glory)} {stat_chip(icons::COIN, Stat::Gold)}
            {chip(Icon::STAR, t!("score"), &sheet.score())}
        </div>
    }
    .into_any()
}

pub fn breakdown(marks: &Sheets) -> Breakdown {
    Breakdown {
        // The missing points could change the winner, so none is named.
        verdict: (!marks.has_rates()).then_some(msg!("verdict-unscored")),
        parts: SCORE_PARTS,
        seats: marks.clans.iter().map(|clan| marks.score(clan).parts().to_vec()).collect(),
    }
}
