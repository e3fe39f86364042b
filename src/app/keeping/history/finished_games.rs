//! The list of finished games, each with its players and how it ended.

use leptos::prelude::*;

use crate::app::games::card_of;
use crate::app::long_list::{ListPlace, LongList};
use crate::browser::clock;
use crate::rules::Verdict;
use crate::saves::history::Finished;
use crate::saves::paper_games::paper_game_key;
use crate::ui::bg_stats::BgStatsLink;
use crate::ui::controls::{Button, ItemRow, LinkButton};
use crate::ui::deleting::delete;
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::toasts::Toasts;
use crate::words::{and, isolated, winners};
use crate::{msg, t};

#[component]
pub fn FinishedGames(finished: Memo<Vec<Finished>>) -> impl IntoView {
    let (place, count) = (ListPlace::new("finished-games"), Signal::derive(move || finished.read().len()));
    let row = |game: &Finished| view! { <FinishedGame game=game.clone() /> }.into_any();
    view! {
        {move || (count.get() == 0).then(|| view! { <p class="aside">{t!("history-none")}</p> })}
        <LongList place count>
            {move || finished.read().iter().take(place.shown()).map(row).collect_view()}
        </LongList>
    }
}

#[component]
fn FinishedGame(game: Finished) -> impl IntoView {
    let names: Vec<_> = game.names.iter().map(|name| isolated(name)).collect();
    let party = and(&names);
    let verdict = match game.verdict {
        None => winners(&names, &game.scores).text(),
        Some(Verdict::Unscored) if game.is_on_paper() => t!("verdict-not-entered"),
        Some(Verdict::Unscored) => t!("verdict-unscored"),
        Some(Verdict::Won) => t!("verdict-won", party),
        Some(Verdict::Completed) => t!("verdict-completed", party),
        Some(Verdict::Lost) => t!("verdict-lost", party),
    };
    let helped: Vec<_> = names.iter().zip(&game.is_assisted).filter_map(|(name, is)| is.then_some(name)).collect();
    let assisted = match helped.len() {
        0 => None,
        all if all == names.len() => Some(t!("assisted")),
        _ => Some(t!("history-assisted", players = and(helped))),
    };
    let on_paper = game.is_on_paper();
    let date = game.updated.as_deref().and_then(clock::local_date);
    let facts = [Some(verdict), assisted, on_paper.then(|| t!("on-paper")), date];
    let scores =
        (names.len() > 1).then(|| and(names.iter().zip(&game.scores).map(|(name, score)| format!("{name} ({score})"))));
    let detail = view! {
        <div>
            <p class="aside">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
            {scores.map(|scores| view! { <p class="aside">{scores.text()}</p> })}
        </div>
    }
    .into_any();
    let (library, toasts, key) = (LibraryHandle::get(), Toasts::get(), paper_game_key(&game.id));
    let remove = move || delete(library, toasts, msg!("the-paper-game"), std::slice::from_ref(&key));
    let tool = match on_paper {
        true => view! { <Button icon=Icon::TRASH label=t!("delete") on_tap=remove /> }.into_any(),
        false => {
            view! { <LinkButton icon=Icon::FORWARD label=t!("open") to=Route::Game(game.id.clone()) /> }.into_any()
        }
    };
    view! {
        <ItemRow icon=card_of(game.game.profile.id).game_box.icon name=game.title.clone() detail>
            {tool}
            <BgStatsLink played=game />
        </ItemRow>
    }
}
