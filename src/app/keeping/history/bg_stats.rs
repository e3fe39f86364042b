//! The link that hands a finished game to the app BG Stats.

use leptos::prelude::*;

use crate::saves::exports::bg_stats_play;
use crate::saves::history::Finished;
use crate::t;
use crate::ui::icon::Icon;

const ADDRESS: &str = "https://app.bgstatsapp.com/createPlay.html?data=";

#[component]
pub fn BgStatsLink(played: Finished) -> impl IntoView {
    let href = format!("{ADDRESS}{}", String::from(js_sys::encode_uri_component(&bg_stats_play(&played)?)));
    Some(view! {
        <a class="button" href=href target="_blank" rel="noreferrer">
            {Icon::BOOK}
            {t!("log-in-bg-stats")}
        </a>
    })
}
