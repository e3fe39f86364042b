//! The player's settings, and this screen's.

use leptos::prelude::*;

use super::new_game::Seating;
use super::notices;
use crate::browser::feel::{self, Sound};
use crate::browser::platform;
use crate::play::checked_name;
use crate::saves::Library;
use crate::t;
use crate::ui::controls::{Checkbox, Choice, NameField};
use crate::ui::cues::{COACH, SOUND, TOPICS_EXPLAINED};
use crate::ui::in_play::{LARGE_SHEET, QUICK_BOTS};
use crate::ui::language::LanguageChoice;
use crate::ui::lazy::{Deferred, Fetched, deferred, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::page::Page;
use crate::ui::route::Route;
use crate::ui::server::has_server;

/// The preferences that only the scripts in `public` read.
const THEME: &str = "theme";
const PEN: &str = "pen";
const VIBRATION: &str = "vibration";

const PENS: u8 = 8;

#[wasm_split(menu_pages, fallible)]
pub fn settings_page() -> Fetched<Deferred> {
    deferred(Settings)
}

#[component]
fn Settings() -> impl IntoView {
    let library = LibraryHandle::get();
    let switch =
        move |preference: &'static str, usually: bool, name: String, detail: String, then: fn(LibraryHandle, bool)| {
            let checked = RwSignal::new(library.preference(preference).unwrap_or(usually));
            let store = move |is_on: &bool, _: Option<&bool>, _| {
                library.prefer(preference, is_on);
                then(library, *is_on);
            };
            Effect::watch(move || checked.get(), store, false);
            view! { <Checkbox name detail checked /> }
        };
    let vibration =
        move || switch(VIBRATION, true, t!("vibration"), t!("vibration-detail"), |_, _| feel::sound(Sound::OwnTurn));
    // Turned on again, it starts from the beginning.
    let forget_topics = |library: LibraryHandle, _| library.prefer(TOPICS_EXPLAINED, &[""; 0]);
    view! {
        <Page title=t!("settings")>
            <NameChoice />
            <LanguageChoice />
            <ThemeChoice />
            <PenChoice />
            <fieldset>
                <legend>{t!("settings-in-play")}</legend>
                <div class="options">
                    {switch(SOUND, false, t!("sound"), t!("sound-detail"), |_, _| feel::sound(Sound::Dice))}
                    {platform::can_vibrate().then(vibration)}
                    {switch(LARGE_SHEET, false, t!("show-large-sheet"), t!("large-sheet-detail"), |_, _| ())}
                    {switch(QUICK_BOTS, false, t!("bots-always-hurry"), t!("quick-bots-detail"), |_, _| ())}
                    {switch(COACH, false, t!("coach"), t!("coach-detail"), forget_topics)}
                    {has_server().then(notices::fetched_switch)}
                </div>
            </fieldset>
        </Page>
    }
}

#[component]
fn NameChoice() -> impl IntoView {
    let library = LibraryHandle::get();
    let name = RwSignal::new(library.peek(Library::own_name).unwrap_or_default());
    let store = move |_| {
        if let Ok(new) = checked_name(&name.read_untracked()) {
            library.peek(Library::own_name).inspect(|old| Seating::rename_in_last_game(library, old, &new));
            library.change(|library| library.store_own_name(&new));
        }
    };
    let to_devices = || view! { <a href=Route::Devices(None).href()>{t!("your-devices")}</a> };
    view! {
        <div class="own-name" on:change=store>
            <NameField label=t!("your-name") name />
            <p class="aside">{t!("your-name-detail")} " " {has_server().then(to_devices)}</p>
        </div>
    }
}

#[component]
fn ThemeChoice() -> impl IntoView {
    let (library, themes) = (LibraryHandle::get(), ["", "light", "dark"]);
    let stored: String = library.preference(THEME).unwrap_or_default();
    let chosen = RwSignal::new(themes.iter().position(|theme| *theme == stored).unwrap_or_default());
    let options = [t!("theme-of-device"), t!("theme-light"), t!("theme-dark")].map(|name| (name, String::new())).into();
    let on_choose = Callback::new(move |position: usize| {
        chosen.set(position);
        library.prefer(THEME, &themes[position]);
        feel::show_preferences(1);
    });
    view! { <Choice group="theme" legend=t!("theme") options chosen on_choose /> }
}

#[component]
fn PenChoice() -> impl IntoView {
    let library = LibraryHandle::get();
    let chosen = RwSignal::new(library.preference(PEN).unwrap_or(1));
    let pen = move |number: u8| {
        let choose = move |_| {
            chosen.set(number);
            library.prefer(PEN, &number);
            feel::show_preferences(1);
        };
        view! {
            <label class="option" style=format!("color:var(--ink-{number})")>
                <input type="radio" name="pen" prop:checked=move || chosen.get() == number on:change=choose />
                {t!("pen-colour", number)}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{t!("pen")}</legend>
            <div class="options pens">{(1..=PENS).map(pen).collect_view()}</div>
            <p class="aside">{t!("pen-detail")}</p>
        </fieldset>
    }
}
