//! A clan's sheet between battles, with the Lodge, its weapons and its actions. Those three stand beside the sheet where
//! there is room, and elsewhere open over it one at a time.

use leptos::prelude::*;

use super::actions::ClanActions;
use super::clan_sheet::ClanSheetView;
use super::companion::Companion;
use super::weapons::{Lodge, WeaponStore};
use crate::games::monster_lands::rules::Sheets;
use crate::games::monster_lands::sheet::icons;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::words::Message;

#[derive(Clone, Copy, PartialEq)]
enum Drawer {
    Lodge,
    Weapons,
    Actions,
}

#[component]
pub fn Clans(companion: Companion, marks: Signal<Sheets>, warnings: Signal<Vec<Message>>) -> impl IntoView {
    let open = RwSignal::new(None);
    let is_open = move |drawer| move || open.get() == Some(drawer);
    let handle = move |drawer, icon: Icon, label: String| {
        let toggle = move |_| open.update(|open| *open = (*open != Some(drawer)).then_some(drawer));
        view! {
            <button class="button drawer-handle" aria-expanded=move || is_open(drawer)().to_string() on:click=toggle>
                {icon}
                {label}
            </button>
        }
    };
    let on_weapon = Callback::new(move |()| open.set(Some(Drawer::Weapons)));
    view! {
        <div class="clans">
            <div class="clan-room">
                <ClanSheetView play=companion.play marks warnings on_weapon />
            </div>
            <div class="clan-tools">
                <Button icon=Icon::SWORD label=t!("monster-lands-battle") on_tap=move || companion.open_battle_form() />
                {handle(Drawer::Lodge, icons::COIN, t!("monster-lands-lodge-short"))}
                {handle(Drawer::Weapons, icons::CANNON, t!("monster-lands-weapons"))}
                {handle(Drawer::Actions, Icon::LIST, t!("monster-lands-actions"))}
            </div>
            <div class="drawers">
                <div class="drawer" class:open=is_open(Drawer::Lodge)>
                    <Lodge companion />
                </div>
                <div class="drawer" class:open=is_open(Drawer::Weapons)>
                    <WeaponStore companion />
                </div>
                <div class="drawer" class:open=is_open(Drawer::Actions)>
                    <ClanActions companion />
                </div>
            </div>
        </div>
    }
}
