//! Setting a game up. The defaults are whatever was chosen last time.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::players::Players;
use super::{heading, leaf};
use crate::browser::page;
use crate::play::{GameEntry, Header, Mode, Notes, Session};
use crate::rules::Keyword;
use crate::ui::catalog::Screens;
use crate::ui::keeper::Keeper;
use crate::ui::parts::{checkbox, choice};

const REAL_DICE: &str = "real-dice";

pub fn new_game(game: &'static GameEntry, screens: &Screens) -> AnyView {
    let keeper = Keeper::get();
    let mode = RwSignal::new(Mode::Rules.index());
    let may_have_bots = Signal::derive(move || game.profile.has_bots && mode.get() == Mode::Rules.index());
    let players = Players::new(game, keeper, may_have_bots);
    let real_dice = RwSignal::new(usize::from(keeper.preference(REAL_DICE) == Some(true)));
    let options = game.about.variants.iter().chain(game.about.house_rules);
    let house_rules: Vec<_> = options.map(|rule| (rule, RwSignal::new(false))).collect();
    let mut variant_boxes: Vec<_> =
        house_rules.iter().map(|((_, name, effect), on)| checkbox(name, effect, *on)).collect();
    let house_rule_boxes = variant_boxes.split_off(game.about.variants.len());
    let (setup, error) = (RwSignal::new((game.profile.usual_setup)()), RwSignal::new(None));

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
