//! The end of a lesson: what has been learned, and what to do next.

use leptos::prelude::*;

use crate::play::Command;
use crate::scene::Intent;
use crate::scene::guide::Recap;
use crate::t;
use crate::ui::controls::{Button, Dialog};
use crate::ui::icon::Icon;
use crate::ui::in_play::InPlay;
use crate::ui::lazy::{Deferred, Fetched, deferred, wasm_split};
use crate::ui::route::Route;
use crate::words::Message;

#[wasm_split(guide_recap, fallible)]
pub fn recap_dialog(play: InPlay, recap: &'static Recap) -> Fetched<Deferred> {
    deferred(move || {
        let game = play.session.read_untracked().header().game.profile.id;
        let leave = move || play.act([Intent::Send(Command::LeaveGuide)]);
        let start_afresh = move || {
            leave();
            Route::New(game).go();
        };
        let item = |thing: &Message| view! { <li>{Icon::TICK} {thing.text()}</li> };
        view! {
            <div class=game>
                <Dialog title=t!("lesson-learned") on_close=leave>
                    <ul class="learned">{recap.learned.iter().map(item).collect_view()}</ul>
                    <p>{recap.outlook.text()}</p>
                    <p class="aside">{t!("lesson-what-next")}</p>
                    <div class="actions lead even">
                        <Button icon=Icon::DICE label=t!("lesson-play-on") on_tap=leave />
                        <Button icon=Icon::PLUS label=t!("new-game") on_tap=start_afresh />
                    </div>
                </Dialog>
            </div>
        }
    })
}
