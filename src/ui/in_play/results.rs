//! The end screen.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::browser::feel::{self, Sound};
use crate::play::{Breakdown, Mode, Session};
use crate::saves::history::Finished;
use crate::saves::shared_dice::Outcome;
use crate::t;
use crate::ui::bg_stats::BgStatsLink;
use crate::ui::controls::{Button, Dialog, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::lazy::Fetch;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::safari::SafariReminder;
use crate::ui::shared_dice::{ExpertsScore, ResultRow, SharedDiceNote, play_again};

/// The preference for sound. It is absent until sound has been offered.
pub const SOUND: &str = "sound";

/// Provided as context, it lets the results show other games of the same kind beside this one.
#[derive(Clone, Copy)]
pub struct Rivals {
    pub breakdown_of: fn(&Session) -> Option<Breakdown>,
    pub fetch_expert: Option<Fetch<ExpertsScore>>,
}

/// Whether it is offered, its icon, its name and its address.
type PageOfGame = (bool, Icon, String, fn(String) -> Route);

#[component]
pub fn Results(play: InPlay, on_close: Callback<()>) -> impl IntoView {
    let rivals = use_context::<Rivals>();
    let breakdown_of = rivals.map_or((|_| None) as fn(&Session) -> _, |rivals| rivals.breakdown_of);
    let outcome = Memo::new(move |_| {
        play.read(|now, scene| Outcome::of(now.session, &scene.breakdown, breakdown_of, now.library))
    });
    feel::count_up();
    let parts = play.peek(|_, scene| scene.breakdown.parts);
    let head = parts.iter().map(|(icon, name)| view! { <th scope="col">{*icon}<span>{name.text()}</span></th> });
    let rows = move || {
        let Outcome { rows, best, .. } = outcome.get();
        rows.into_iter().map(|row| view! { <ResultRow row best /> }).collect_view()
    };
    let comparison = move || outcome.get().comparison.map(|why| view! { <p class="aside">{why.text()}</p> });
    view! {
        <Dialog title=Signal::derive(move || outcome.read().title.clone()) on_close>
            <div class="results-note" translate="no">
                <SharedDiceNote session=play.session fetch_expert=rivals.and_then(|rivals| rivals.fetch_expert) />
                {comparison}
            </div>
            <table class="results">
                <thead>
                    <tr>
                        <th scope="col">{t!("player")}</th>
                        {head.collect_view()}
                        <th scope="col">{Icon::STAR}<span>{t!("total")}</span></th>
                    </tr>
                </thead>
                <tbody translate="no">{rows}</tbody>
            </table>
            <div class="with-results">{play.draw(|_, scene| scene.with_results.clone())}</div>
            {move || outcome.read().is_assisted.then(|| view! { <p class="aside">{t!("assisted-explained")}</p> })}
            <SafariReminder />
            <NextActions play />
            <SoundOffer />
        </Dialog>
    }
}

#[component]
fn NextActions(play: InPlay) -> impl IntoView {
    let (library, session) = (LibraryHandle::get(), play.session.read_untracked());
    let rematch = move || {
        if let Some(fresh) = play.session.read_untracked().rematch() {
            library.add_game(fresh).go();
        }
    };
    let play_again = play.saved_id().and_then(|id| play_again(session.header(), &id));
    let play_again = play_again
        .or_else(|| play.remote().map(|remote| remote.rematch.run(())))
        .unwrap_or_else(|| view! { <Button icon=Icon::DICE label=t!("rematch") on_tap=rematch /> }.into_any());
    let pages: [PageOfGame; 4] = [
        (session.header().mode == Mode::Rules, Icon::CHART, t!("review"), Route::Review),
        (
            session.can_challenge() && !session.header().is_received(),
            Icon::SWORD,
            t!("challenge-a-friend"),
            Route::SendChallenge,
        ),
        (true, Icon::PRINT, t!("print"), Route::PrintGame),
        (true, Icon::UPLOAD, t!("send-game"), Route::SendGame),
    ];
    let link = |(is_offered, icon, label, route): PageOfGame| {
        play.saved_id().filter(|_| is_offered).map(|id| view! { <LinkButton icon label to=route(id) /> })
    };
    let finished = move || Finished::of(&play.saved_id()?, &play.session.read());
    view! {
        <div class="actions lead">
            {play_again} {pages.into_iter().filter_map(link).collect_view()}
            {move || finished().map(|played| view! { <BgStatsLink played /> })}
            <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
        </div>
    }
}

/// It is made once, at the end of a game, where it is in nobody's way.
#[component]
fn SoundOffer() -> impl IntoView {
    let library = LibraryHandle::get();
    let is_offered = RwSignal::new(library.preference::<bool>(SOUND).is_none());
    if is_offered.get_untracked() {
        library.prefer(SOUND, &false);
    }
    let turn_on = move || {
        library.prefer(SOUND, &true);
        feel::sound(Sound::Dice);
        is_offered.set(false);
    };
    move || {
        is_offered.get().then(|| {
            view! {
                <div class="sound-offer">
                    <p class="aside">{t!("sound-offer")}</p>
                    <Button label=t!("sound-turn-on") on_tap=turn_on />
                </div>
            }
        })
    }
}
