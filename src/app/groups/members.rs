//! A group's members and its link, and the changes that are asked about first.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::JOIN;
use super::group_page::{InView, pen_of};
use crate::app::sync::{self, Syncing};
use crate::browser::platform::is_loopback;
use crate::groups::wire::{Change, Member};
use crate::ui::controls::{Button, Checkbox, Dialog, IconButton, Section, TextDialog};
use crate::ui::icon::Icon;
use crate::ui::invitation::Invitation;
use crate::ui::route::Route;
use crate::words::{isolated, sentences};
use crate::{msg, t};

#[derive(Clone, PartialEq)]
pub enum Question {
    OwnName(String),
    GroupsName,
    WhatToDo(Member),
    Remove(Member),
    HandOn(Member),
    ReplaceLink,
    Leave,
    Delete,
    DropTable(String),
    DeleteGame(String),
}

#[component]
pub fn Members(in_view: InView) -> impl IntoView {
    let all = in_view.part(|group| (group.members.clone(), group.owner.clone(), group.you.clone()));
    let is_owner = in_view.part(|group| group.owner == group.you);
    let asking = move |question: Question| move || in_view.question.set(Some(question.clone()));
    let rows = move || {
        let (members, owner, you) = all.get();
        let row = |(position, member): (usize, Member)| {
            let (is_you, name) = (member.id == you, member.name.clone());
            let role = [is_you.then(|| t!("groups-you")), (member.id == owner).then(|| t!("groups-owner"))];
            let tool = match (is_you, owner == you) {
                (true, _) => Some((Icon::PENCIL, t!("groups-change-your-name"), Question::OwnName(name.clone()))),
                (_, true) => Some((Icon::MENU, t!("groups-about-member", player = &name), Question::WhatToDo(member))),
                _ => None,
            };
            view! {
                <li class=pen_of(position)>
                    <bdi>{name}</bdi>
                    <small>{Vec::from_iter(role.into_iter().flatten()).join(", ")}</small>
                    {tool.map(|(icon, label, question)| view! { <IconButton icon label on_tap=asking(question) /> })}
                </li>
            }
        };
        members.into_iter().enumerate().map(row).collect_view()
    };
    let owners_tools = move || {
        view! {
            <Button icon=Icon::PENCIL label=t!("groups-rename") on_tap=asking(Question::GroupsName) />
            <Button icon=Icon::TRASH label=t!("groups-delete") on_tap=asking(Question::Delete) />
        }
    };
    view! {
        <Section title=t!("groups-members")>
            <ul class="people">{rows}</ul>
            <div class="actions">
                <Button icon=Icon::BACK label=t!("groups-leave") on_tap=asking(Question::Leave) />
                {move || is_owner.get().then(owners_tools)}
            </div>
        </Section>
    }
}

#[component]
pub fn GroupLink(in_view: InView) -> impl IntoView {
    let (link, is_owner) = (in_view.part(|group| group.link.clone()), in_view.part(|group| group.owner == group.you));
    let invitation = move || {
        view! {
            <Invitation link=Route::of_groups(&[JOIN, &link.get()]).full_address()>
                <p class="aside">{if is_loopback() { t!("groups-link-is-local") } else { t!("groups-link-about") }}</p>
            </Invitation>
        }
    };
    let replace = move || in_view.question.set(Some(Question::ReplaceLink));
    view! {
        <Section title=t!(
            "groups-invite"
        )>
            {invitation} <Show when=move || is_owner.get()>
                <div class="actions centred">
                    <Button icon=Icon::REDO label=t!("groups-replace-link") on_tap=replace />
                </div>
            </Show>
        </Section>
    }
}

#[component]
pub fn Confirm(in_view: InView, asked: Question) -> impl IntoView {
    let on_close = Callback::new(move |()| in_view.question.set(None));
    let naming = |title: String, text, change: fn(String) -> Change| {
        let on_text = Callback::new(move |name: String| _ = (!name.is_empty()).then(|| in_view.ask_for(change(name))));
        view! { <TextDialog title text on_text on_close /> }.into_any()
    };
    let group = in_view.group.read_untracked().name.clone();
    let (title, why, label, change) = match asked {
        Question::OwnName(name) => return naming(t!("groups-change-your-name"), name, |name| Change::CallMe { name }),
        Question::GroupsName => return naming(t!("groups-rename"), group, |name| Change::Rename { name }),
        Question::WhatToDo(member) => return what_to_do(in_view, member, on_close),
        Question::Remove(Member { id, name }) => {
            let change = Change::Remove { member: id, replace_link: true };
            (t!("groups-remove-ask", player = isolated(&name)), t!("groups-remove-why"), t!("groups-remove"), change)
        }
        Question::HandOn(Member { id, name }) => {
            let title = t!("groups-hand-on-ask", player = isolated(&name));
            (title, t!("groups-hand-on-why"), t!("groups-hand-on"), Change::HandOn { member: id })
        }
        Question::ReplaceLink => {
            (t!("groups-replace-link"), t!("groups-replace-link-why"), t!("groups-replace-link"), Change::ReplaceLink)
        }
        Question::Leave => {
            let group = in_view.group.read_untracked();
            let heir = group.members.iter().find(|member| group.owner == group.you && member.id != group.you);
            let heir = heir.map(|heir| msg!("groups-heir", player = isolated(&heir.name)));
            let why = sentences([msg!("groups-leave-why", is_last = group.members.len() == 1)].into_iter().chain(heir));
            (t!("groups-leave"), why.text(), t!("groups-leave"), Change::Leave)
        }
        Question::Delete => (
            t!("groups-delete"),
            t!("groups-delete-why", group = isolated(&group)),
            t!("groups-delete"),
            Change::Delete,
        ),
        Question::DropTable(code) => {
            (t!("groups-drop-table"), t!("groups-drop-table-why"), t!("groups-drop-table"), Change::DropTable { code })
        }
        Question::DeleteGame(id) => (
            t!("groups-delete-game"),
            t!("groups-delete-game-why"),
            t!("groups-delete-game"),
            Change::DeleteGame { id },
        ),
    };
    let (syncing, replaces_link) = (Syncing::get(), RwSignal::new(true));
    let link_choice = matches!(change, Change::Remove { .. }).then(|| {
        view! { <Checkbox name=t!("groups-replace-link") detail=t!("groups-remove-link-why") checked=replaces_link /> }
    });
    let confirm = move || {
        let mut change = change.clone();
        if let Change::Remove { replace_link, .. } = &mut change {
            *replace_link = replaces_link.get_untracked();
        }
        let is_goodbye = matches!(change, Change::Leave | Change::Delete);
        spawn_local(async move {
            if in_view.change(change).await && is_goodbye {
                sync::recognise_again(syncing);
                Route::of_groups(&[]).replace();
            }
        });
        on_close.run(());
    };
    view! {
        <Dialog title on_close>
            <p>{why}</p>
            {link_choice}
            <div class="actions">
                <Button label on_tap=confirm />
                <Button label=t!("cancel") on_tap=on_close />
            </div>
        </Dialog>
    }
    .into_any()
}

fn what_to_do(in_view: InView, member: Member, on_close: Callback<()>) -> AnyView {
    let title = member.name.clone();
    let asking = move |question: fn(Member) -> Question| {
        let member = member.clone();
        move || in_view.question.set(Some(question(member.clone())))
    };
    view! {
        <Dialog title on_close>
            <div class="menu">
                <Button icon=Icon::CROWN label=t!("groups-hand-on") on_tap=asking(Question::HandOn) />
                <Button icon=Icon::TRASH label=t!("groups-remove") on_tap=asking(Question::Remove) />
            </div>
        </Dialog>
    }
    .into_any()
}
