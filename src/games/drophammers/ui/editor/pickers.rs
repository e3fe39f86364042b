//! Choosing by picture: a monster's, a mark's backdrop and the party's dwarves.

use leptos::prelude::*;

use super::state::Editor;
use crate::drawing::Picture;
use crate::games::drophammers::rules::quest::{Backdrop, Icon, LARGEST_PARTY, Portrait};
use crate::games::drophammers::sheet::pictures;
use crate::games::drophammers::words::dwarf_name;
use crate::rules::Keyword;
use crate::{msg, t};

/// How the monster at this pointer is drawn.
pub fn icon_of(editor: Editor, monster: &str) -> Icon {
    editor.watch(|state| Icon::from_word(state.draft.text(&format!("{monster}/icon")))).unwrap_or(Icon::Beast)
}

/// Until one is picked, it follows the mark's name.
pub fn backdrop_of(editor: Editor, mark: &str) -> Backdrop {
    let index = mark.rsplit('/').next().and_then(|index| index.parse::<usize>().ok());
    editor.watch(|state| Some(state.checked.sketch.as_ref()?.marks.get(index?)?.backdrop())).unwrap_or(Backdrop::Road)
}

#[component]
pub fn MonsterPicker(editor: Editor, at: String) -> impl IntoView {
    let pointer = format!("{at}/icon");
    let chosen = Memo::new(move |_| icon_of(editor, &at));
    let name = |icon: Icon| t!("drophammers-icon-name", icon);
    picker(editor, pointer, t!("drophammers-picture"), chosen, pictures::monster, name)
}

#[component]
pub fn BackdropPicker(editor: Editor, at: String) -> impl IntoView {
    let pointer = format!("{at}/backdrop");
    let chosen = Memo::new(move |_| backdrop_of(editor, &at));
    let name = |backdrop: Backdrop| t!("drophammers-backdrop-name", backdrop);
    view! {
        <span class="quest-art">{move || pictures::panorama(chosen.get()).into_render()}</span>
        {picker(editor, pointer, t!("drophammers-backdrop"), chosen, pictures::landmark, name)}
    }
}

/// Radio buttons that show pictures, under the name of the one that is chosen.
fn picker<K: Keyword + Send + Sync>(
    editor: Editor,
    pointer: String,
    legend: String,
    chosen: Memo<K>,
    picture: fn(K) -> Picture,
    name: fn(K) -> String,
) -> AnyView {
    let pointer = StoredValue::new(pointer);
    let tile = |option: K| {
        let choose = move |_| editor.edit(|draft| draft.set(&pointer.read_value(), option.word().into()));
        let is_chosen = move || chosen.get() == option;
        view! {
            <label class="picture-tile" title=name(option)>
                <input type="radio" name="picture" aria-label=name(option) prop:checked=is_chosen on:change=choose />
                {picture(option)}
            </label>
        }
    };
    view! {
        <fieldset class="picture-picker">
            <legend>{legend} " " <b aria-hidden="true">{move || name(chosen.get())}</b></legend>
            <div class="picture-tiles">{K::all().map(tile).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

/// Each dwarf that is picked takes the next seat.
#[component]
pub fn PartyPicker(editor: Editor) -> impl IntoView {
    let tile = |dwarf: Portrait| {
        let seat = Memo::new(move |_| editor.watch(|state| state.draft.seat_of(dwarf)));
        let toggle = move |_| {
            let mut has_room = true;
            editor.edit(|draft| has_room = draft.toggle_dwarf(dwarf));
            if !has_room {
                editor.toasts.say(msg!("drophammers-party-is-full", most = LARGEST_PARTY));
            }
        };
        let is_picked = move || seat.get().is_some().to_string();
        view! {
            <button type="button" class="picture-tile" aria-pressed=is_picked on:click=toggle>
                {pictures::dwarf(dwarf)}
                {dwarf_name(dwarf).text()}
                {move || seat.get().map(|seat| view! { <b>{seat + 1}</b> })}
            </button>
        }
    };
    view! { <div class="picture-tiles named">{Portrait::all().map(tile).collect_view()}</div> }
}
