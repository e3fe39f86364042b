//! The list of a player's groups, making one, and joining one by its link.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::calls::{self, explain};
use crate::app::own_name::OwnName;
use crate::app::sync::{self, Syncing};
use crate::browser::page;
use crate::browser::persistence;
use crate::groups::wire::{Founding, Joining, Listed};
use crate::live::Fault;
use crate::play::checked_name;
use crate::ui::controls::{LinkButton, NameField, Section};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{DeadEnd, Page, redirect};
use crate::ui::route::Route;
use crate::ui::task::{Task, repeat_while_in_view};
use crate::ui::whereabouts;
use crate::words::{Message, isolated};
use crate::{msg, t};

const MILLISECONDS_BETWEEN_LOOKS: u32 = 5000;

#[component]
pub fn YourGroups() -> impl IntoView {
    let (found, group_name) = (RwSignal::new(Ok(Vec::new())), RwSignal::new(String::new()));
    repeat_while_in_view(MILLISECONDS_BETWEEN_LOOKS, move || async move { found.set(calls::list().await) });
    let found = Memo::new(move |_| found.get());
    let row = |Listed { id, name, members }| {
        view! {
            <li>
                <a href=Route::of_groups(&[&id.unwrap_or_default()])
                    .href()>
                    {Icon::PEOPLE} <span>
                        <strong>
                            <bdi>{name}</bdi>
                        </strong>
                        <small>{t!("groups-member-count", count = members)}</small>
                    </span> {Icon::FORWARD}
                </a>
            </li>
        }
    };
    let list = move || match found.get() {
        Ok(groups) => view! { <ul class="rows">{groups.into_iter().map(row).collect_view()}</ul> }.into_any(),
        Err(fault) => view! { <p role="alert">{explain(fault).text()}</p> }.into_any(),
    };
    let found_group = move |your_name| async move {
        let name = checked_name(&group_name.get_untracked()).ok().filter(|name| !name.is_empty());
        let name = name.ok_or(msg!("groups-name-it"))?;
        calls::found(&Founding { name, your_name }).await.map_err(explain)
    };
    view! {
        <Page title=t!("groups") has_changing_text=true>
            <p>{t!("groups-pitch")}</p>
            {list}
            <Section title=t!(
                "groups-new"
            )>
                {name_form(
                    t!("groups-make"),
                    view! { <NameField label=t!("groups-name") name=group_name /> },
                    found_group,
                )}
            </Section>
            <p class="aside">{t!("groups-have-a-link")}</p>
        </Page>
    }
}

#[component]
pub fn JoinGroup(link: String) -> impl IntoView {
    let (link, found) = (StoredValue::new(link), RwSignal::new(None));
    let ask = move |your_name| async move { calls::join(&Joining { link: link.get_value(), your_name }).await };
    repeat_while_in_view(MILLISECONDS_BETWEEN_LOOKS, move || async move {
        if !matches!(*found.read_untracked(), Some(Ok(_))) {
            found.set(Some(ask(None).await));
        }
    });
    let page = move |found: Result<Listed, Fault>| match found {
        Ok(Listed { id: Some(id), .. }) => redirect(&Route::of_groups(&[&id])),
        Ok(Listed { name, members, .. }) => view! {
            <Page title=name.clone() has_changing_text=true>
                <p>{t!("groups-invited", group = isolated(&name), count = members)}</p>
                {name_form(t!("join"), (), move |name| async move { ask(Some(name)).await.map_err(explain) })}
                <p class="aside">{t!("groups-joined-elsewhere")}</p>
                <div class="actions">
                    <LinkButton icon=Icon::DEVICE label=t!("your-devices") to=Route::Devices(None) />
                </div>
            </Page>
        }
        .into_any(),
        Err(Fault::NotFound) => view! { <DeadEnd title=t!("groups") why=t!("groups-link-is-dead") /> }.into_any(),
        Err(fault) => view! { <DeadEnd title=t!("groups") why=explain(fault) /> }.into_any(),
    };
    let found = Memo::new(move |_| found.get());
    move || found.get().map(|found| untrack(|| page(found)))
}

/// Asks for the player's name after any other fields, and goes to the group that `enter` makes them a member of.
fn name_form<Entering: Future<Output = Result<Listed, Message>> + 'static>(
    action: String,
    fields: impl IntoView + 'static,
    enter: impl Fn(String) -> Entering + Copy + 'static,
) -> AnyView {
    let (library, syncing, sending) = (LibraryHandle::get(), Syncing::get(), Task::new());
    let (own_name, problem) = (OwnName::remembered(library), RwSignal::new(None::<Message>));
    let become_member = move |name: String| async move {
        sync::enrol(syncing).await.map_err(whereabouts::explain)?;
        let Listed { id, .. } = enter(name).await?;
        persistence::ask_once();
        sync::recognise_again(syncing);
        Ok(Route::of_groups(&[&id.unwrap_or_default()]))
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match own_name.take(library).filter(|_| !sending.is_running()) {
            None => {}
            Some(name) if name.is_empty() => {
                problem.set(Some(msg!("groups-name-yourself")));
                page::focus_soon(".own-name input");
            }
            Some(name) => sending.start(async move {
                become_member(name).await.map_or_else(|why| problem.set(Some(why)), |group| group.replace());
                sending.stop();
            }),
        }
    };
    view! {
        <form class="setup" on:submit=submit>
            {fields}
            <div class="own-name">{own_name.field()}</div>
            {(!window().is_secure_context()).then(|| view! { <p class="notice rule">{t!("groups-in-the-open")}</p> })}
            <p class="problem" role="alert" prop:textContent=move || problem.get().map(String::from)></p>
            <button class="button primary main">{action}</button>
        </form>
    }
    .into_any()
}
