//! A game's form for a group: when it is played and by whom, in place of the seats.

use leptos::prelude::*;

use super::calls::{self, explain};
use super::group_page::pen_of;
use crate::app::live::{Opening, open_for_group};
use crate::app::new_game::{self, Party};
use crate::browser::clock;
use crate::groups::wire::{Group, Member};
use crate::play::Session;
use crate::ui::controls::{Checkbox, Choice};
use crate::ui::lazy::lazy_with;
use crate::ui::page::DeadEnd;
use crate::ui::screens::HomeCard;
use crate::ui::task::Task;
use crate::{msg, t};

#[derive(Clone, Copy, PartialEq)]
enum When {
    Now,
    OverDays,
    OwnPace,
}

pub fn page(id: String, card: &'static HomeCard) -> AnyView {
    let reading = async move { Ok((card.screens().await?, calls::read(&id, &clock::today(), 0).await)) };
    lazy_with(reading, move |(screens, group)| match group {
        Ok(group) => new_game::page(card, None, Some(party(group, card, screens.rulebook.has_last_round()))),
        Err(fault) => view! { <DeadEnd title=t!("groups") why=explain(fault) /> }.into_any(),
    })
}

fn party(Group { id, members, you, .. }: Group, card: &'static HomeCard, has_own_pace: bool) -> Party {
    let (most, sending) = (*card.game().profile.seats.end(), Task::new());
    let others = Vec::from_iter(members.into_iter().enumerate().filter(|(_, member)| member.id != you));
    let are_few = others.len() < most;
    let others =
        Vec::from_iter(others.into_iter().map(|(position, member)| (position, member, RwSignal::new(are_few))));
    let ways =
        [(When::Now, true), (When::OverDays, !others.is_empty()), (When::OwnPace, has_own_pace && !others.is_empty())];
    let ways = StoredValue::new(Vec::from_iter(ways.into_iter().filter_map(|(way, is_open)| is_open.then_some(way))));
    let (others, chosen) = (StoredValue::new(others), RwSignal::new(ways.read_value().len() - 1));
    let when = Memo::new(move |_| ways.read_value()[chosen.get()]);

    let fields = move || {
        let options = ways.read_value().iter().map(|way| way.words()).collect();
        let tick = |(position, Member { name, .. }, checked)| {
            view! {
                <div class=pen_of(position)>
                    <Checkbox name detail="" checked />
                </div>
            }
        };
        view! {
            <Choice
                group="when"
                legend=t!("groups-when")
                options
                chosen
                on_choose=Callback::new(move |way| chosen.set(way))
            />
            <fieldset hidden=move || when.get() == When::Now>
                <legend>{t!("groups-who-plays")}</legend>
                <div class="options pens">{others.get_value().into_iter().map(tick).collect_view()}</div>
            </fieldset>
        }
    };
    let start = move |(game, opening): (Session, Opening)| {
        let (group, when) = (id.clone(), when.get_untracked());
        let ticked =
            others.get_value().into_iter().filter(|(.., checked)| when != When::Now && checked.get_untracked());
        let members = Vec::from_iter(ticked.map(|(_, member, _)| member.id));
        if when != When::Now && !(1..most).contains(&members.len()) {
            return opening.problem.set(Some(msg!("groups-tick-players", most = most - 1)));
        }
        if !sending.is_running() {
            sending.start(async move {
                let opened = open_for_group(&group, &game, members, when == When::OwnPace).await;
                opened.map_or_else(|why| opening.problem.set(Some(why)), |table| table.replace());
                sending.stop();
            });
        }
    };
    Party {
        fields: fields.into(),
        own_pace: Signal::derive(move || when.get() == When::OwnPace),
        start: Callback::new(start),
    }
}

impl When {
    fn words(self) -> (String, String) {
        match self {
            Self::Now => (t!("groups-now"), t!("groups-now-detail")),
            Self::OverDays => (t!("groups-over-days"), t!("groups-over-days-detail")),
            Self::OwnPace => (t!("own-pace"), t!("own-pace-detail")),
        }
    }
}
