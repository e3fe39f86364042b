//! Setting a game up. The defaults are whatever was chosen last time.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::{heading, leaf};
use crate::browser::page;
use crate::play::{GameEntry, Header, Mode, Notes, Session, name_problem};
use crate::rules::{Keyword, Seat};
use crate::ui::catalog::Screens;
use crate::ui::keeper::Keeper;
use crate::ui::parts::{button, checkbox, choice, icon_button, text_field};
use crate::ui::table::pen_class;

const NAMES: &str = "names";
const REAL_DICE: &str = "real-dice";

pub fn new_game(game: &'static GameEntry, screens: &Screens) -> AnyView {
    let keeper = Keeper::get();
    let players = Players::new(game, keeper.preference(NAMES).unwrap_or_default());
    let mode = RwSignal::new(Mode::Rules.index());
    let real_dice = RwSignal::new(usize::from(keeper.preference(REAL_DICE) == Some(true)));
    let options = game.about.variants.iter().chain(game.about.house_rules);
    let house_rules: Vec<_> = options.map(|rule| (rule, RwSignal::new(false))).collect();
    let mut variant_boxes: Vec<_> =
        house_rules.iter().map(|((_, name, effect), on)| checkbox(name, effect, *on)).collect();
    let house_rule_boxes = variant_boxes.split_off(game.about.variants.len());
    let (setup, error) = (RwSignal::new((game.profile.usual_setup)()), RwSignal::new(None));

    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let names = players.typed();
        if names.iter().any(|name| name_problem(name).is_some()) {
            return page::focus_soon("[aria-invalid=true]");
        }
        let real_dice = real_dice.get_untracked() == 1;
        keeper.prefer(NAMES, &names);
        keeper.prefer(REAL_DICE, &real_dice);
        let mut header = Header::new(game, Mode::ALL[mode.get_untracked()], names);
        header.notes.set(Notes::REAL_DICE, &real_dice);
        header.start.setup = setup.get_untracked();
        let chosen = house_rules.iter().filter(|(_, on)| on.get_untracked());
        header.start.house_rules.extend(chosen.map(|((id, ..), _)| ((*id).to_owned(), true)));
        match Session::new(header) {
            Ok(session) => keeper.add_game(session).replace(),
            Err(why) => error.set(Some(why.to_string())),
        }
    };
    let pair = |options: [(&str, &str); 2]| options.map(|(name, detail)| (name.to_owned(), detail.to_owned())).to_vec();
    let modes =
        [("Refereed", "The app knows the rules and marks for you."), ("Pencil", "A plain scoresheet. Mark anything.")];
    let dice = [("App dice", "Rolled with one tap."), ("Real dice", "Roll your own and tap them in.")];
    let form = view! {
        {heading(game.about.title)}
        <form class="setup" on:submit=start>
            {players.fields()}
            {variant_boxes}
            {screens.setup.map(|fields| fields(setup))}
            {choice("Sheet", pair(modes), mode)}
            {choice("Dice", pair(dice), real_dice)}
            {(!house_rule_boxes.is_empty()).then(|| view! {
                <details><summary>"House rules (ours)"</summary><div class="options">{house_rule_boxes}</div></details>
            })}
            <p class="problem" role="alert">{error}</p>
            <div class="start"><button class="button primary main">"Start"</button></div>
        </form>
    };
    leaf(game.profile.id, &format!("New game of {}", game.about.title), form.into_any())
}

/// A name for every seat that the game could have, of which the first `count` are taken.
#[derive(Clone, Copy)]
struct Players {
    game: &'static GameEntry,
    names: StoredValue<Vec<RwSignal<String>>>,
    count: RwSignal<usize>,
}

impl Players {
    fn new(game: &'static GameEntry, remembered: Vec<String>) -> Self {
        let (fewest, most) = (*game.profile.seats.start(), *game.profile.seats.end());
        let names = (0..most).map(|seat| RwSignal::new(remembered.get(seat).cloned().unwrap_or_default())).collect();
        Self { game, names: StoredValue::new(names), count: RwSignal::new(remembered.len().clamp(fewest, most)) }
    }

    fn typed(self) -> Vec<String> {
        let names = self.names.read_value();
        names.iter().take(self.count.get_untracked()).map(|name| name.read_untracked().trim().to_owned()).collect()
    }

    fn add(self) {
        *self.count.write() += 1;
        page::focus_soon(".player:last-child input");
    }

    fn remove(self, seat: Seat) {
        let mut typed = self.typed();
        typed.remove(seat.index());
        self.count.set(typed.len());
        for (index, name) in self.names.read_value().iter().enumerate() {
            name.set(typed.get(index).cloned().unwrap_or_default());
        }
        page::focus_soon(".add-player button");
    }

    fn fields(self) -> AnyView {
        let seats = &self.game.profile.seats;
        let field = move |seat: Seat| {
            let name = self.names.read_value()[seat.index()];
            let remove = (self.count.get() > *seats.start())
                .then(|| icon_button("close", format!("Remove player {seat}"), move || self.remove(seat)));
            let problem = Signal::derive(move || name_problem(name.read().trim()));
            view! { <div class=format!("player {}", pen_class(seat))>{text_field(format!("Player {seat}"), name, problem)}{remove}</div> }
        };
        view! {
            <fieldset>
                <legend>"Players"</legend>
                <div class="players">{move || Seat::all(self.count.get()).map(field).collect_view()}</div>
                <div class="add-player">
                    {move || (self.count.get() < *seats.end()).then(|| button("plus", "Add a player", move || self.add()))}
                </div>
            </fieldset>
        }
        .into_any()
    }
}
