use leptos::prelude::*;

use super::{UNOFFICIAL, safari, saved_games, set_title};
use crate::play::{GAMES, GameEntry, Shelf};
use crate::rules::Face;
use crate::ui::catalog::cover;
use crate::ui::keeper::Keeper;
use crate::ui::parts::{die, icon, link_button};
use crate::ui::route::Route;

pub fn home() -> AnyView {
    set_title("");
    let keeper = Keeper::get();
    let games = Memo::new_with_compare(move |_| keeper.watch(Shelf::games), |_, _| true);
    view! {
        <div class="page home">
            <header class="masthead">
                <div class="roll odd">{die(Face::Five)}{die(Face::Three)}</div>
                <h1 tabindex="-1">"Pipsheet"</h1>
                <p>"Dice games on sheets that you tap. Play here, keep score at the table, or print."</p>
            </header>
            <main>
                {move || games.read().iter().find_map(saved_games::resume_card)}
                {safari::notice(Signal::derive(move || !games.read().is_empty()))}
                <section class="boxes" aria-label="New game">{GAMES.iter().map(game_box).collect_view()}</section>
                {saved_games::list(games)}
            </main>
            <footer>{UNOFFICIAL}" Your games stay in this browser."</footer>
        </div>
    }
    .into_any()
}

fn game_box(game: &'static GameEntry) -> AnyView {
    let own_page =
        |&(emblem, name, step): &(_, _, &str)| link_button(emblem, name, &Route::OfGame(game, vec![step.to_owned()]));
    let (about, seats) = (game.about, &game.profile.seats);
    view! {
        <article class=format!("box {}", game.profile.id) aria-label=about.title>
            <div class="box-lid">{icon(cover(game).emblem)}<h2>{about.title}</h2></div>
            <p>{about.pitch}</p>
            <p class="aside">{format!("{} to {} players. {}", seats.start(), seats.end(), about.credit)}</p>
            <div class="actions lead">
                {link_button("dice", "New game", &Route::New(game))}
                {link_button("book", "Rules", &Route::Rules(game))}
                {link_button("print", "Print", &Route::PrintBlank(game))}
                {cover(game).links.iter().map(own_page).collect_view()}
            </div>
        </article>
    }
    .into_any()
}
