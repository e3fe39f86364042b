//! Renaming a seat, and handing it to a bot and back.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::browser::page;
use crate::play::bots::Level;
use crate::play::{Command, name_problem};
use crate::rules::{Keyword, Seat};
use crate::t;
use crate::ui::controls::{Control, Dialog, Field, Form, NameField};
use crate::ui::pen::pen_class;

const PERSON: &str = "person";
pub const LEVELS_ON_OFFER: [Level; 4] = [Level::Casual, Level::Keen, Level::Strong, Level::Expert];

#[component]
pub fn PlayersDialog(play: InPlay, on_close: Callback<()>) -> impl IntoView {
    let session = play.session.read_untracked();
    let takes_bots = session.header().takes_bots() && !session.referee().is_over();
    let seats = Seat::all(session.players().len()).zip(session.players()).zip(session.bots());
    let seats: Vec<_> =
        seats.map(|((seat, name), bot)| (seat, RwSignal::new(name.clone()), RwSignal::new(bot))).collect();
    drop(session);

    let field = |&(seat, name, bot): &(Seat, _, _)| {
        view! {
            <div class=format!("player {}", pen_class(seat))>
                <NameField label=t!("unnamed-player", number = seat.index() + 1) name />
                {takes_bots.then(|| view! { <OccupantMenu seat bot /> })}
            </div>
        }
    };
    let fields = seats.iter().map(field).collect_view();
    let save = move || {
        if seats.iter().any(|(_, name, _)| name_problem(name.read_untracked().trim()).is_some()) {
            return page::focus_soon("[aria-invalid=true]");
        }
        for &(seat, name, bot) in &seats {
            if name.read_untracked().trim() != play.session.read_untracked().players()[seat.index()].trim() {
                play.send(Command::RenameSeat(seat, name.get_untracked()));
            }
            if bot.get_untracked() != play.session.read_untracked().bots()[seat.index()] {
                play.send(Command::SeatBot(seat, bot.get_untracked()));
            }
        }
        on_close.run(());
    };
    view! {
        <Dialog title=t!("players") on_close>
            <Form action=t!("save") on_submit=save>
                <div class="players">{fields}</div>
                {takes_bots.then(|| view! { <p class="aside">{t!("players-note")}</p> })}
            </Form>
        </Dialog>
    }
}

/// Who plays a seat: a person, or one of the bots.
#[component]
pub fn OccupantMenu(seat: Seat, bot: RwSignal<Option<Level>>) -> impl IntoView {
    // A save may have a bot that is not on offer, and keeps it.
    let levels = Level::all().filter(|level| LEVELS_ON_OFFER.contains(level) || bot.get_untracked() == Some(*level));
    let bots = levels.map(|level| (level.to_string(), t!("bot-option", level)));
    view! {
        <Field
            label=t!("seat-is", number = seat.index() + 1)
            control=Control::Menu([(PERSON.to_owned(), t!("person"))].into_iter().chain(bots).collect())
            text=Signal::derive(move || bot.get().map_or(PERSON, Level::word).to_owned())
            on_input=Callback::new(move |word: String| bot.set(Level::from_word(&word)))
        />
    }
}
