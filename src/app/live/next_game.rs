//! A group's next game: opening a table for it, or sitting down at one that a friend has opened.

use leptos::prelude::*;
use serde_json::value::RawValue;

use super::calls;
use super::news::{is_gathering, sitting_down};
use crate::app::games::{card_of, cards, find_game};
use crate::groups::wire::{MOST_TABLES, NextGame, TableNews};
use crate::live::{Admission, Fault};
use crate::play::{Header, Mode, Session, to_json};
use crate::saves::compact;
use crate::ui::controls::{Button, Dialog, IconLink, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::lazy::unfetched;
use crate::ui::route::Route;
use crate::ui::screens::HomeCard;
use crate::ui::task::{Task, repeat_while_in_view};
use crate::ui::whereabouts::WhereaboutsHandle;
use crate::words::Message;
use crate::{msg, t};

/// The step after a group's id in the address of a game's form.
pub const NEW: &str = "new";
const MILLISECONDS_BETWEEN_LOOKS: u32 = 1500;

/// With no `members`, the table opens in its lobby. It gives the table's page.
pub async fn open_for_group(
    group: &str,
    game: &Session,
    members: Vec<String>,
    own_pace: bool,
) -> Result<Route, Message> {
    let save = RawValue::from_string(compact(game)).map_err(|_| msg!("together-unreachable"))?;
    let (path, body) = (format!("api/groups/{group}/tables"), to_json(&NextGame { save, members, own_pace }));
    match calls::call(&path, None, Some(&body)).await {
        Ok(Admission { code, .. }) => Ok(Route::Join(Some(code))),
        Err(Fault::TooManyTables) => Err(msg!("together-too-many-tables", most = MOST_TABLES)),
        Err(Fault::TooManyGames) => Err(msg!("together-too-many-games")),
        Err(Fault::NotFound) => Err(msg!("together-not-in-group")),
        Err(Fault::Refused) => Err(msg!("together-not-for-these-players")),
        Err(_) => Err(msg!("together-unreachable")),
    }
}

/// A tap on a game opens its table as it is usually played. The link beside it leads to every choice.
#[component]
pub fn NextGameChoice(group: String) -> impl IntoView {
    let (group, opening, problem) = (StoredValue::new(group), Task::new(), RwSignal::new(None::<Message>));
    let open = move |card: &'static HomeCard| async move {
        let rulebook = card.screens().await.map_err(|_| unfetched())?.rulebook;
        let header = Header::new(card.game(), Mode::Rules, vec![String::new(); *card.game().profile.seats.start()]);
        let game = Session::new(rulebook, header).map_err(|_| msg!("together-not-for-these-players"))?;
        open_for_group(&group.get_value(), &game, Vec::new(), false).await
    };
    let choice = move |card: &&'static HomeCard| {
        let (card, title) = (*card, card.game().name());
        let form = move || Route::of_groups(&[&group.get_value(), NEW, card.id()]);
        let start = move || {
            // There is no usual way to play a sheet that has yet to be chosen.
            if card.game().homemade.is_some() {
                form().go();
            } else if !opening.is_running() {
                opening.start(async move {
                    open(card).await.map_or_else(|why| problem.set(Some(why)), |table| table.go());
                    opening.stop();
                });
            }
        };
        view! {
            <li class=card.id()>
                <Button icon=card.game_box.icon label=title.clone() on_tap=start />
                <IconLink icon=Icon::CALENDAR label=t!("together-set-up", game = title) to=form() />
            </li>
        }
    };
    view! {
        <ul class="next-games">{cards().iter().map(choice).collect_view()}</ul>
        <p class="aside">{t!("together-next-game-how")}</p>
        <p class="problem" role="alert" prop:textContent=move || problem.get().map(String::from)></p>
    }
}

/// For the results of a group's game. A guest is offered nothing.
#[component]
pub fn NextGameOffer(group: String) -> impl IntoView {
    let (group, news, is_choosing) = (StoredValue::new(group), RwSignal::new(Vec::new()), RwSignal::new(false));
    let is_member = WhereaboutsHandle::get().is_member;
    repeat_while_in_view(MILLISECONDS_BETWEEN_LOOKS, move || async move {
        if is_member.get_untracked()
            && let Ok(all) = calls::table_news(&[]).await
        {
            news.set(all);
        }
    });
    let gathering = Memo::new(move |_| {
        let is_ours = |table: &TableNews| table.group.as_ref().is_some_and(|(id, _)| *id == *group.read_value());
        let table = news.get().into_iter().find(|table| is_ours(table) && is_gathering(table))?;
        // Who else has sat down changes nothing here, and drawing the button again could lose a tap.
        Some(TableNews { players: Vec::new(), has_room: true, ..table })
    });
    // The dialog would hide a friend's choice.
    Effect::new(move || _ = gathering.read().is_some().then(|| is_choosing.set(false)));
    let sit_down = move || {
        let table = gathering.get()?;
        let card = card_of(find_game(&table.game)?);
        let label = t!("together-sit-down-to", game = &table.title);
        Some(view! { <Button icon=card.game_box.icon label on_tap=sitting_down(&table)? /> })
    };
    let choose = move || view! { <Button icon=Icon::PEOPLE label=t!("together-next-game") on_tap=move || is_choosing.set(true) /> };
    let dialog = move || {
        view! {
            <Dialog title=t!("together-next-game") on_close=move || is_choosing.set(false)>
                <NextGameChoice group=group.get_value() />
                <LinkButton
                    icon=Icon::TROPHY
                    label=t!("together-standings")
                    to=Route::of_groups(&[&group.get_value()])
                />
            </Dialog>
        }
    };
    view! {
        <div class="next-game-offer" aria-live="polite">
            {sit_down}
            {move || is_member.get().then(choose)}
            {move || is_choosing.get().then(dialog)}
        </div>
    }
}
