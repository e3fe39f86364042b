//! Each game's box, with one main action. On a phone the others are behind its lid.

use leptos::prelude::*;

use crate::app::games::cards;
use crate::play::Header;
use crate::saves::Listed;
use crate::t;
use crate::ui::controls::LinkButton;
use crate::ui::icon::Icon;
use crate::ui::joining::has_server;
use crate::ui::route::Route;
use crate::ui::screens::HomeCard;
use crate::ui::shared_dice::addresses::START;

#[component]
pub fn GameBoxes(games: Memo<Vec<Listed>>) -> impl IntoView {
    let has_played = |card: &HomeCard| {
        let is_own = |header: &Header| header.game == card.game && !header.is_received();
        games.read_untracked().iter().any(|stored| stored.header.as_ref().is_ok_and(is_own))
    };
    let boxes = cards().iter().map(|card| view! { <GameBox card is_newcomer=!has_played(card) /> }).collect_view();
    view! {
        <section class="boxes" aria-label=t!("new-game")>
            {boxes}
        </section>
    }
}

#[component]
fn GameBox(card: &'static HomeCard, is_newcomer: bool) -> impl IntoView {
    let (game, title, seats) = (card.id(), card.game.profile.title, &card.game.profile.seats);
    let own_page = |step| Route::of_game(game, &[step]);
    let learn = card.lesson.map(|step| (Icon::HELP, t!("learn"), own_page(step)));
    let new_game = (Icon::DICE, t!("new-game"), Route::New(game));
    let (main, second) = match learn {
        Some(learn) if is_newcomer => (learn, Some(new_game)),
        learn => (new_game, learn),
    };
    let table =
        if has_server() { Some(Route::StartTable(game)) } else { card.game.has_table_codes.then(|| own_page(START)) };
    let others = second
        .into_iter()
        .chain(table.map(|to| (Icon::PLUS, t!("start-table"), to)))
        .chain([(Icon::BOOK, t!("rules"), Route::Rules(game)), (Icon::PRINT, t!("print"), Route::PrintBlank(game))])
        .chain(card.links.iter().map(|(icon, name, step)| (*icon, name.text(), own_page(step))));
    let link = |(icon, label, to): (Icon, String, Route)| view! { <LinkButton icon label to /> };
    let credit =
        t!("home-players-and-credit", least = *seats.start(), most = *seats.end(), credit = card.credit.clone());
    let is_open = RwSignal::new(false);
    view! {
        <article class=format!("box {game}") class:open=is_open aria-label=title>
            <div class="box-lid">{card.icon} <h2>{title}</h2> {link(main)}</div>
            <div class="box-pitch">
                <p>{card.pitch.text()}</p>
                <button
                    class="icon-button"
                    aria-label=t!("more-of-game", game = title)
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| *is_open.write() ^= true
                >
                    {Icon::FORWARD}
                </button>
            </div>
            <div class="box-rest">
                <p class="aside">{credit}</p>
                <div class="actions">{others.map(link).collect_view()}</div>
            </div>
        </article>
    }
}
