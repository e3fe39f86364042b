//! Who sits at a new game's table.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::bots::Level;
use crate::browser::page;
use crate::play::{GameEntry, Header, Notes, name_problem};
use crate::rules::{Keyword, Seat};
use crate::ui::keeper::Keeper;
use crate::ui::parts::{Binding, Control, bound_field, button, icon_button, repeating, text_field};
use crate::ui::table::pen_class;
use crate::words::capitalized;

const NAMES: &str = "names";
const BOTS: &str = "bots";
const PERSON: &str = "person";
const LEVELS: [Level; 2] = [Level::Casual, Level::Expert];

/// A place for every seat that the game could have, of which the first `count` are taken.
#[derive(Clone, Copy)]
pub struct Players {
    game: &'static GameEntry,
    places: StoredValue<Vec<Place>>,
    count: RwSignal<usize>,
    may_have_bots: Signal<bool>,
}

#[derive(Clone, Copy)]
struct Place {
    name: RwSignal<String>,
    /// A bot's level, or anything else for a person.
    kind: RwSignal<String>,
}

/// What the fields hold, seat by seat.
#[derive(Serialize, Deserialize)]
pub struct Seating {
    names: Vec<String>,
    kinds: Vec<String>,
}

impl Seating {
    pub fn of_last_game(keeper: Keeper) -> Self {
        let [names, kinds] = [NAMES, BOTS].map(|name| keeper.preference(name).unwrap_or_default());
        Self { names, kinds }
    }
}

impl Players {
    pub fn new(game: &'static GameEntry, Seating { names, kinds }: &Seating, may_have_bots: Signal<bool>) -> Self {
        let (fewest, most) = (*game.profile.seats.start(), *game.profile.seats.end());
        let place = |seat: usize| Place {
            name: RwSignal::new(names.get(seat).cloned().unwrap_or_default()),
            kind: RwSignal::new(kinds.get(seat).map_or(PERSON, String::as_str).to_owned()),
        };
        let count = RwSignal::new(names.len().clamp(fewest, most));
        Self { game, places: StoredValue::new((0..most).map(place).collect()), count, may_have_bots }
    }

    pub fn seating(self) -> Seating {
        let places = self.places.get_value().into_iter().take(self.count.get());
        let (names, kinds) = places.map(|place| (place.name.get(), place.kind.get())).unzip();
        Seating { names, kinds }
    }

    /// Seats them and remembers them, unless a name has a problem. A bot with no name is named for its level.
    pub fn take_seats(self, header: &mut Header, keeper: Keeper) -> Option<()> {
        let places = &self.places.get_value()[..self.count.get_untracked()];
        let typed: Vec<_> = places.iter().map(|place| place.name.read_untracked().trim().to_owned()).collect();
        typed.iter().all(|name| name_problem(name).is_none()).then_some(())?;
        let kind = |place: &Place| {
            if self.may_have_bots.get_untracked() { place.kind.get_untracked() } else { PERSON.to_owned() }
        };
        let kinds: Vec<_> = places.iter().map(kind).collect();
        keeper.prefer(NAMES, &typed);
        if self.may_have_bots.get_untracked() {
            keeper.prefer(BOTS, &kinds);
        }

        (header.start.seats, header.players) = (typed.len(), typed);
        let is_bot = |kind: &String| Level::from_word(kind).is_some();
        if kinds.iter().any(is_bot) {
            header.notes.set(Notes::BOTS, &kinds);
        }
        for (seat, kind) in Seat::all(kinds.len()).zip(&kinds).filter(|(_, kind)| is_bot(kind)) {
            let has_twin = kinds.iter().filter(|other| *other == kind).count() > 1;
            if let Some(name) = header.players.get_mut(seat.index()).filter(|name| name.is_empty()) {
                *name = capitalized(if has_twin { format!("{kind} {seat}") } else { kind.clone() });
            }
        }
        Some(())
    }

    fn add(self) {
        *self.count.write() += 1;
        page::focus_soon(".player:last-child input");
    }

    fn remove(self, seat: Seat) {
        let places = self.places.get_value();
        for (position, place) in places.iter().enumerate().skip(seat.index()) {
            let next = places.get(position + 1).filter(|_| position + 1 < self.count.get_untracked());
            place.name.set(next.map(|next| next.name.get_untracked()).unwrap_or_default());
            place.kind.set(next.map_or(PERSON.to_owned(), |next| next.kind.get_untracked()));
        }
        *self.count.write() -= 1;
        page::focus_soon(".add-player button");
    }

    pub fn fields(self) -> AnyView {
        let seats = &self.game.profile.seats;
        let field = move |seat: Seat| {
            let Place { name, kind } = self.places.read_value()[seat.index()];
            let remove = (self.count.get() > *seats.start())
                .then(|| icon_button("close", format!("Remove player {seat}"), move || self.remove(seat)));
            let name =
                text_field(format!("Player {seat}"), name, Signal::derive(move || name_problem(name.read().trim())));
            let kind = self.may_have_bots.get().then(|| kind_menu(seat, kind));
            view! { <div class=format!("player {}", pen_class(seat))>{name}{kind}{remove}</div> }
        };
        view! {
            <fieldset>
                <legend>"Players"</legend>
                <div class="players">{move || Seat::all(self.count.get()).map(field).collect_view()}</div>
                <div class="add-player">
                    {move || (self.count.get() < *seats.end()).then(|| repeating(button("plus", "Add a player", move || self.add())))}
                </div>
            </fieldset>
        }
        .into_any()
    }
}

fn kind_menu(seat: Seat, kind: RwSignal<String>) -> AnyView {
    let bots = LEVELS.map(|level| (level.to_string(), capitalized(format!("{level} bot"))));
    let options = [(PERSON.to_owned(), capitalized(PERSON))].into_iter().chain(bots).collect();
    let binding = Binding {
        text: Box::new(move || kind.get()),
        problem: Box::new(String::new),
        on_input: Box::new(move |chosen| kind.set(chosen)),
    };
    bound_field(format!("Seat {seat} is"), Control::Menu(options), binding)
}
