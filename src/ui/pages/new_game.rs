//! Setting a game up. The defaults are whatever was chosen last time.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::players::{Players, Seating};
use super::{heading, leaf};
use crate::browser::{page, tab_memory};
use crate::play::{GameEntry, Header, Mode, Notes, Session};
use crate::rules::{Keyword, Setup};
use crate::ui::catalog::Screens;
use crate::ui::keeper::Keeper;
use crate::ui::parts::{checkbox, choice};

const REAL_DICE: &str = "real-dice";
const UNFINISHED: &str = "new-game";

/// The form as it was left, for someone who looks at another page before they start.
#[derive(Serialize, Deserialize)]
struct Unfinished {
    game: String,
    seating: Seating,
    in_pencil: bool,
    real_dice: bool,
    house_rules: Vec<String>,
    setup: Setup,
}

pub fn new_game(game: &'static GameEntry, screens: &Screens) -> AnyView {
    let keeper = Keeper::get();
    let left = tab_memory::recall::<Unfinished>(UNFINISHED).filter(|left| left.game == game.profile.id);
    let left = left.unwrap_or_else(|| Unfinished {
        game: game.profile.id.to_owned(),
        seating: Seating::of_last_game(keeper),
        in_pencil: false,
        real_dice: keeper.preference(REAL_DICE) == Some(true),
        house_rules: Vec::new(),
        setup: (game.profile.usual_setup)(),
    });
    let mode = RwSignal::new(if left.in_pencil { Mode::Pencil } else { Mode::Rules }.index());
    let may_have_bots = Signal::derive(move || game.profile.has_bots && mode.get() == Mode::Rules.index());
    let players = Players::new(game, &left.seating, may_have_bots);
    let real_dice = RwSignal::new(usize::from(left.real_dice));
    let options = game.about.variants.iter().chain(game.about.house_rules);
    let house_rules: Vec<_> =
        options.map(|rule| (rule, RwSignal::new(left.house_rules.iter().any(|id| id == rule.0)))).collect();
    let mut variant_boxes: Vec<_> =
        house_rules.iter().map(|((_, name, effect), on)| checkbox(name, effect, *on)).collect();
    let house_rule_boxes = variant_boxes.split_off(game.about.variants.len());
    let (setup, error) = (RwSignal::new(left.setup), RwSignal::new(None));
    let has_house_rule = house_rules.iter().skip(variant_boxes.len()).any(|(_, on)| on.get_untracked());
    let chosen_rules = Memo::new(move |_| {
        house_rules.iter().filter(|(_, on)| on.get()).map(|((id, ..), _)| (*id).to_owned()).collect::<Vec<_>>()
    });
    let form_now = move || Unfinished {
        game: game.profile.id.to_owned(),
        seating: players.seating(),
        in_pencil: mode.get() == Mode::Pencil.index(),
        real_dice: real_dice.get() == 1,
        house_rules: chosen_rules.get(),
        setup: setup.get(),
    };
    Effect::watch(form_now, |form, _, _| tab_memory::remember(UNFINISHED, form), false);

    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let mut header = Header::new(game, Mode::ALL[mode.get_untracked()], Vec::new());
        if players.take_seats(&mut header, keeper).is_none() {
            return page::focus_soon("[aria-invalid=true]");
        }
        let real_dice = real_dice.get_untracked() == 1;
        keeper.prefer(REAL_DICE, &real_dice);
        header.notes.set(Notes::REAL_DICE, &real_dice);
        header.start.setup = setup.get_untracked();
        header.start.house_rules.extend(chosen_rules.get_untracked().into_iter().map(|id| (id, true)));
        match Session::new(header) {
            Ok(session) => {
                tab_memory::forget(UNFINISHED);
                keeper.add_game(session).replace();
            }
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
                <details open=has_house_rule><summary>"House rules (ours)"</summary><div class="options">{house_rule_boxes}</div></details>
            })}
            <p class="problem" role="alert">{error}</p>
            <div class="start"><button class="button primary main">"Start"</button></div>
        </form>
    };
    leaf(game.profile.id, &format!("New game of {}", game.about.title), form.into_any())
}
