//! Entering a game that was played on paper.

use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::play::Rulebook;
use crate::rules::Verdict;
use crate::saves::paper_games::{FormEntry, PaperForm, PaperGame};
use crate::t;
use crate::ui::controls::{Control, Dialog, Field, Form, setter};

/// A name and a score, as they were typed.
type Row = (RwSignal<String>, RwSignal<String>);

#[component]
pub fn PaperGameDialog(
    rulebooks: StoredValue<Vec<&'static Rulebook>>,
    /// Those who are likely to have played. Any of them who is left without a score has not.
    names: Vec<String>,
    on_game: Callback<PaperGame>,
    on_close: Callback<()>,
) -> impl IntoView {
    // A sheet of the players' own has no one title or ranking to enter it under.
    let all = Vec::from_iter(rulebooks.get_value().into_iter().filter(|known| known.game.homemade.is_none()));
    let first = all[0];
    let (game, day, ending) =
        (RwSignal::new(first.game.profile.id.to_owned()), RwSignal::new(clock::today()), RwSignal::new(String::new()));
    let rulebook =
        move || rulebooks.get_value().into_iter().find(|known| known.game.is_called(&game.read())).unwrap_or(first);
    let most_seats = all.iter().map(|known| *known.game.profile.seats.end()).max().unwrap_or_default();
    let rows = StoredValue::new((0..most_seats).map(|_| Row::default()).collect::<Vec<_>>());
    rows.read_value().iter().zip(&names).for_each(|((field, _), name)| field.set(name.clone()));
    let typed = move |(name, score): &Row| {
        let is_any_scored = rows.read_value().iter().any(|(_, score)| !score.read().trim().is_empty());
        let was_absent =
            is_any_scored && names.len() > 1 && names.contains(&name.read()) && score.read().trim().is_empty();
        if was_absent { Default::default() } else { (name.get(), score.get()) }
    };
    let is_blank = |(name, score): &Row| name.read().trim().is_empty() && score.read().trim().is_empty();
    // There is always one empty row more, while the game has a seat for it.
    let shown = Memo::new(move |_| {
        let used = rows.read_value().iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1);
        let seats = &rulebook().game.profile.seats;
        (used + 1).clamp(*seats.start(), used.max(*seats.end()))
    });

    let entered = Memo::new(move |_| {
        let form = PaperForm {
            rulebook: rulebook(),
            played: clock::midday_of(&day.read()).filter(|_| *day.read() <= clock::today()),
            rows: rows.read_value().iter().map(&typed).collect(),
            ending: rulebook().shared_endings.iter().copied().find(|known| name_of(*known) == *ending.read()),
        };
        form.game()
    });
    // Nothing is missing until the player tries to save.
    let has_tried = RwSignal::new(false);
    let save = move || match entered.get_untracked() {
        Ok(played) => on_game.run(played),
        Err(_) => {
            has_tried.set(true);
            page::focus_soon("dialog [aria-invalid=true]");
        }
    };

    let field = move |label: String, control, text: RwSignal<String>, entry: FormEntry| {
        let problem = Signal::derive(move || {
            let problems = entered.get().err().filter(|_| has_tried.get())?;
            problems.into_iter().find_map(|(wrong, why)| (wrong == entry).then_some(why))
        });
        view! { <Field label control text problem on_input=setter(text) /> }
    };
    let row = move |index: usize| {
        let ((name, score), number) = (rows.read_value()[index], index + 1);
        view! {
            <div class="paper-seat">
                {field(t!("unnamed-player", number), Control::Line, name, FormEntry::Name(index))}
                {field(t!("score-of-seat", number), Control::Number(0), score, FormEntry::Score(index))}
            </div>
        }
    };
    let ending_field = move || {
        let names = rulebook().shared_endings.iter().map(|known| (name_of(*known), name_of(*known)));
        let options: Vec<_> = [(String::new(), t!("ending-unchosen"))].into_iter().chain(names).collect();
        (options.len() > 1).then(|| field(t!("ending"), Control::Menu(options), ending, FormEntry::Ending))
    };
    let games =
        all.iter().map(|known| (known.game.profile.id.to_owned(), known.game.profile.title.to_owned())).collect();
    view! {
        <Dialog title=t!("enter-paper-game") on_close>
            <Form action=t!("save") on_submit=save>
                <Field label=t!("game") control=Control::Menu(games) text=game on_input=setter(game) />
                {field(t!("played-on"), Control::Date, day, FormEntry::Day)}
                <For each=move || 0..shown.get() key=usize::clone children=row />
                {ending_field}
            </Form>
        </Dialog>
    }
}

fn name_of(ending: Verdict) -> String {
    match ending {
        Verdict::Won => t!("ending-won-together"),
        Verdict::Completed => t!("ending-completed"),
        Verdict::Lost | Verdict::Unscored => t!("ending-lost-together"),
    }
}
