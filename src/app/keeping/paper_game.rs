//! Entering a game that was played on paper.

use leptos::prelude::*;

use crate::app::games::games;
use crate::browser::{clock, random};
use crate::play::{checked_name, to_json};
use crate::saves::paper_games::{PaperGame, paper_game_key};
use crate::ui::controls::{Alert, Control, Dialog, Field, Form, NameField, NumberField, Refusal, setter, typed_number};
use crate::ui::library::LibraryHandle;
use crate::words::Message;
use crate::{msg, t};

const HIGHEST_SCORE: u16 = 9999;

/// A name and a score, as they were typed.
type Seat = (RwSignal<String>, RwSignal<String>);

#[component]
pub fn PaperGameDialog(on_close: Callback<()>) -> impl IntoView {
    let library = LibraryHandle::get();
    let (game, date, ending) =
        (RwSignal::new(games()[0].profile.id.to_owned()), RwSignal::new(clock::today()), RwSignal::new(String::new()));
    let profile = move || games().iter().find(|known| known.is_called(&game.read())).unwrap_or(&games()[0]).profile;
    let most_seats = games().iter().map(|game| *game.profile.seats.end()).max().unwrap_or_default();
    let seats = StoredValue::new((0..most_seats).map(|_| Seat::default()).collect::<Vec<_>>());
    let is_blank = |(name, score): &Seat| name.read().trim().is_empty() && score.read().trim().is_empty();
    // There is always one empty row more, while the game has a seat for it.
    let shown = Memo::new(move |_| {
        let used = seats.read_value().iter().rposition(|seat| !is_blank(seat)).map_or(0, |last| last + 1);
        (used + 1).clamp(*profile().seats.start(), used.max(*profile().seats.end()))
    });

    let entered = move || -> Result<PaperGame, Message> {
        let (mut players, mut scores) = (Vec::new(), Vec::new());
        for (name, score) in seats.get_value().into_iter().filter(|seat| !is_blank(seat)) {
            let name = checked_name(&name.read()).ok().filter(|name| !name.is_empty());
            let (name, score) =
                name.zip(typed_number(&score.read(), HIGHEST_SCORE)).ok_or(msg!("paper-game-incomplete"))?;
            players.push(name);
            scores.push(score.into());
        }
        let (profile, found) = (profile(), players.len());
        if !profile.seats.contains(&found) {
            let (least, most) = (*profile.seats.start(), *profile.seats.end());
            return Err(msg!("start-wrong-seats", game = profile.title, least, most, found));
        }
        let played =
            clock::midday_of(&date.read()).filter(|_| *date.read() <= clock::today()).ok_or(msg!("paper-game-date"))?;
        Ok(PaperGame { game: profile.id.to_owned(), played, players, scores, won_together: ending.read().parse().ok() })
    };
    let problem = RwSignal::new(None);
    let save = move || match untrack(entered) {
        Ok(played) => {
            library.change(|library| library.write(&paper_game_key(&random::token()), &to_json(&played)));
            on_close.run(());
        }
        Err(why) => problem.set(Some(why)),
    };

    let field =
        |label: String, control, text: RwSignal<String>| view! { <Field label control text on_input=setter(text) /> };
    let options = games().iter().map(|game| (game.profile.id.to_owned(), game.profile.title.to_owned())).collect();
    let endings =
        [("", t!("ending-highest-wins")), ("true", t!("ending-won-together")), ("false", t!("ending-lost-together"))];
    let endings = endings.map(|(value, name)| (value.to_owned(), name)).into();
    let row = move |index: usize| {
        let ((name, score), number) = (seats.read_value()[index], index + 1);
        view! {
            <div class="paper-seat">
                <NameField label=t!("unnamed-player", number) name />
                <NumberField label=t!("score-of-seat", number) most=HIGHEST_SCORE text=score on_input=setter(score) />
            </div>
        }
    };
    view! {
        <Dialog title=t!("enter-paper-game") on_close>
            <Form action=t!("save") on_submit=save>
                {field(t!("game"), Control::Menu(options), game)}
                {field(t!("played-on"), Control::Date, date)}
                <For each=move || 0..shown.get() key=usize::clone children=row />
                {field(t!("ending"), Control::Menu(endings), ending)}
                <Alert>{move || problem.get().map(|text| view! { <Refusal text /> })}</Alert>
            </Form>
        </Dialog>
    }
}
