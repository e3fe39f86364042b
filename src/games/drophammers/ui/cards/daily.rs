//! The card of a day's quest, on the page that starts it.

use leptos::prelude::*;

use super::quest_art;
use crate::games::drophammers::daily::DailyQuest;
use crate::games::drophammers::rules::quest::Mark;
use crate::games::drophammers::sheet::pictures;
use crate::t;

#[component]
pub fn DailyCard(daily: DailyQuest) -> impl IntoView {
    let DailyQuest { theme, quest } = daily;
    let stop = |mark: &Mark| pictures::landmark(mark.backdrop()).into_render();
    view! {
        <div class="quest-card daily-quest">
            {quest_art(&quest)} <div class="quest-text">
                <h2>{quest.title.clone()}</h2>
                <p>{t!("drophammers-daily-story", theme, lair = &quest.title)}</p>
                <p class="quest-stops" role="img" aria-label=t!("drophammers-mark-count", count = quest.marks.len())>
                    {quest.marks.iter().map(stop).collect_view()}
                </p>
            </div>
        </div>
    }
}
