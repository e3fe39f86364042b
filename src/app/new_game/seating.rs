//! Who sits down to a new game.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::phones::Way;
use crate::app::own_name::propose_once_known;
use crate::browser::page;
use crate::play::bots::Level;
use crate::play::{Header, Occupant, Sitter, checked_name};
use crate::rules::{Keyword, Profile, Seat, folded, told_apart};
use crate::saves::Library;
use crate::scene::frame::occupants;
use crate::scene::pen_class;
use crate::t;
use crate::ui::controls::{Button, Control, Field, IconButton, NameField};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;

const NAMES: &str = "names";
const BOTS: &str = "bots";

/// What the fields hold, seat by seat.
#[derive(Serialize, Deserialize)]
pub struct Seating {
    names: Vec<String>,
    occupants: Vec<Occupant>,
}

/// A place for every seat that the game could have, of which the first `count` are taken.
#[derive(Clone, Copy)]
pub struct Seats {
    profile: &'static Profile,
    places: StoredValue<Vec<Place>>,
    count: RwSignal<usize>,
    may_have_bots: Signal<bool>,
    way: Memo<Way>,
}

#[derive(Clone, Copy)]
struct Place {
    name: RwSignal<String>,
    bot: RwSignal<Option<Level>>,
}

impl Seating {
    pub fn of_last_game(library: LibraryHandle) -> Self {
        let mut names: Vec<String> = library.preference(NAMES).unwrap_or_default();
        let occupants: Vec<Occupant> = library.preference(BOTS).unwrap_or_default();
        names.resize(names.len().max(1), String::new());
        let is_unseated = |own: &String| names.iter().all(|name| folded(name) != folded(own));
        let own_name = library.peek(Library::own_name).filter(is_unseated);
        let is_free = |seat: &usize| names[*seat].is_empty();
        if let Some((seat, name)) = first_person(&occupants, names.len()).filter(is_free).zip(own_name) {
            names[seat] = name;
        }
        Self { names, occupants }
    }

    /// Whoever holds the device, alone, for a table that friends will join.
    pub fn of_owner(library: LibraryHandle) -> Self {
        Self { names: vec![library.peek(Library::own_name).unwrap_or_default()], occupants: Vec::new() }
    }

    /// For when the owner takes another name, so that the next game proposes that.
    pub fn rename_in_last_game(library: LibraryHandle, old: &str, new: &str) {
        if let Some(names) = library.preference::<Vec<String>>(NAMES) {
            library.prefer(NAMES, &Vec::from_iter(names.iter().map(|name| if name == old { new } else { name })));
        }
    }
}

/// The seat of whoever holds the device, as far as anyone can tell.
fn first_person(occupants: &[Occupant], seats: usize) -> Option<usize> {
    (0..seats).find(|seat| occupants.get(*seat).and_then(Occupant::bot).is_none())
}

impl Seats {
    pub fn new(
        profile: &'static Profile,
        Seating { names, occupants }: &Seating,
        may_have_bots: Signal<bool>,
        way: Memo<Way>,
    ) -> Self {
        let (fewest, most) = (*profile.seats.start(), *profile.seats.end());
        let place = |seat: usize| Place {
            name: RwSignal::new(names.get(seat).cloned().unwrap_or_default()),
            bot: RwSignal::new(occupants.get(seat).and_then(Occupant::bot)),
        };
        let count = RwSignal::new(names.len().clamp(fewest, most));
        let places: Vec<_> = (0..most).map(place).collect();
        first_person(occupants, most).inspect(|seat| propose_once_known(places[*seat].name, LibraryHandle::get()));
        Self { profile, places: StoredValue::new(places), count, may_have_bots, way }
    }

    /// By a table code, each friend sits down on their own phone.
    fn shown(self) -> usize {
        if self.way.get() == Way::TableCode { 1 } else { self.count.get() }
    }

    pub fn seating(self) -> Seating {
        let places = self.places.get_value().into_iter().take(self.count.get());
        let (names, occupants) = places.map(|place| (place.name.get(), Occupant::of(place.bot.get()))).unzip();
        Seating { names, occupants }
    }

    /// Seats them and remembers them, unless a name has a problem. Namesakes are numbered.
    pub fn take(self, header: &mut Header, library: LibraryHandle) -> Option<()> {
        let Seating { names, occupants } = untrack(|| self.seating());
        let names: Vec<_> =
            names.iter().take(untrack(|| self.shown())).map(|name| checked_name(name).ok()).collect::<Option<_>>()?;
        let may_have_bots = self.may_have_bots.get_untracked();
        let names = told_apart(names, &|place| may_have_bots && occupants[place].bot().is_some());
        // On several phones, the others may be yet to come, and the name is asked for as the player's own.
        let is_on_one = self.way.get_untracked() == Way::OneDevice;
        if is_on_one {
            library.prefer(NAMES, &names);
        }
        let own_seat = first_person(if may_have_bots { &occupants } else { &[] }, names.len());
        if let Some(name) = own_seat.map(|seat| &names[seat]).filter(|name| !name.is_empty()) {
            library
                .change(|library| (!is_on_one || library.own_name().is_none()).then(|| library.store_own_name(name)));
        }
        if is_on_one && may_have_bots {
            library.prefer(BOTS, &occupants);
        }
        let sitter = |(name, occupant): (_, &Occupant)| Sitter::new(name, occupant.bot().filter(|_| may_have_bots));
        header.set_seats(names.into_iter().zip(&occupants).map(sitter).collect());
        Some(())
    }

    fn add(self, bot: Option<Level>) {
        let Some(place) = self.places.read_value().get(self.count.get_untracked()).copied() else { return };
        place.bot.set(bot);
        *self.count.write() += 1;
        page::focus_soon(if bot.is_some() { ".player:last-child select" } else { ".player:last-child input" });
    }

    /// The first person's seat is this phone's.
    fn label(self, seat: Seat) -> String {
        let is_own = || {
            let bots = Vec::from_iter(self.places.get_value().iter().map(|place| Occupant::of(place.bot.get())));
            first_person(if self.may_have_bots.get() { &bots } else { &[] }, bots.len()) == Some(seat.index())
        };
        match self.way.get() != Way::OneDevice && is_own() {
            true => t!("your-name"),
            false => t!("unnamed-player", number = seat.index() + 1),
        }
    }

    fn remove(self, seat: Seat) {
        let places = self.places.get_value();
        for (position, place) in places.iter().enumerate().skip(seat.index()) {
            let next = places.get(position + 1).filter(|_| position + 1 < self.count.get_untracked());
            place.name.set(next.map(|next| next.name.get_untracked()).unwrap_or_default());
            place.bot.set(next.and_then(|next| next.bot.get_untracked()));
        }
        *self.count.write() -= 1;
        page::focus_soon(".add-player button");
    }
}

#[component]
pub fn SeatFields(seats: Seats) -> impl IntoView {
    let (fewest, most) = (*seats.profile.seats.start(), *seats.profile.seats.end());
    let field = move |seat: Seat| {
        let (Place { name, bot }, number) = (seats.places.read_value()[seat.index()], seat.index() + 1);
        let (may_leave, label) = (seats.shown() > fewest, t!("remove-player", number));
        let remover = || view! { <IconButton icon=Icon::CLOSE label on_tap=move || seats.remove(seat) /> };
        view! {
            <div class=format!("player {}", pen_class(seat))>
                <NameField label=seats.label(seat) name />
                {seats.may_have_bots.get().then(|| view! { <OccupantMenu seat bot /> })}
                {may_leave.then(remover)}
            </div>
        }
    };
    let is_full = move || seats.count.get() >= most || seats.way.get() == Way::TableCode;
    view! {
        <fieldset>
            <legend>{t!("players")}</legend>
            <div class="players">{move || Seat::all(seats.shown()).map(field).collect_view()}</div>
            <div class="add-player" hidden=is_full>
                <Button icon=Icon::PLUS label=t!("add-player") repeats=true on_tap=move || seats.add(None) />
                <Show when=move || seats.may_have_bots.get()>
                    <Button
                        icon=Icon::BOT
                        label=t!("add-bot")
                        repeats=true
                        on_tap=move || seats.add(Some(Level::Casual))
                    />
                </Show>
            </div>
        </fieldset>
    }
}

/// Who plays a seat: a person, or one of the bots.
#[component]
fn OccupantMenu(seat: Seat, bot: RwSignal<Option<Level>>) -> impl IntoView {
    let control = Control::Menu(occupants(bot.get_untracked()).map(|(word, name)| (word, name.text())).collect());
    let text = Signal::derive(move || Option::<String>::from(Occupant::of(bot.get())).unwrap_or_default());
    let on_input = Callback::new(move |word: String| bot.set(Level::from_word(&word)));
    view! { <Field label=t!("seat-is", number = seat.index() + 1) control text on_input /> }
}
