//! The one offer of sound, which waits until a game has been finished.

use leptos::prelude::*;

use crate::browser::feel::{self, Sound};
use crate::saves::Glance;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::cues::SOUND;
use crate::ui::library::LibraryHandle;

#[component]
pub fn SoundOffer(games: Memo<Vec<Glance>>) -> impl IntoView {
    let library = LibraryHandle::get();
    let has_finished = games.read_untracked().iter().any(|game| !game.is_under_way && !game.is_received);
    let is_offered = RwSignal::new(has_finished && library.preference::<bool>(SOUND).is_none());
    let answer = move |is_wanted: bool| {
        library.prefer(SOUND, &is_wanted);
        feel::sound(Sound::Dice);
        is_offered.set(false);
    };
    move || {
        is_offered.get().then(|| {
            view! {
                <aside class="storage-notice" aria-label=t!("sound")>
                    <p>{t!("sound-offer")}</p>
                    <div class="actions">
                        <Button label=t!("sound-turn-on") on_tap=move || answer(true) />
                        <Button label=t!("sound-leave-off") on_tap=move || answer(false) />
                    </div>
                </aside>
            }
        })
    }
}
