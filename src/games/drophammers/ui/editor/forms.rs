//! The forms for one monster and one mark.

use leptos::prelude::*;

use super::fields::DraftField;
use super::pickers::{BackdropPicker, MonsterPicker};
use super::state::Editor;
use crate::browser::page;
use crate::games::drophammers::draft::new_group;
use crate::games::drophammers::rules::quest::{MOST_GROUPS, MOST_REGENERATION, MOST_WANDERING_GROUPS, Power, Trait};
use crate::rules::{Face, Keyword};
use crate::ui::controls::{Alert, Button, Control, Dialog, IconButton, Refusal};
use crate::ui::icon::{Die, Icon};
use crate::words::Message;
use crate::{msg, t};

/// The dialog for the monster or mark that is open.
#[component]
pub fn OpenForm(editor: Editor) -> impl IntoView {
    let opened = Memo::new(move |_| editor.opened());
    let close = move || editor.open(None);
    move || {
        let pointer = opened.get()?;
        let is_monster = pointer.starts_with("/monsters/");
        let title = match day_kind(editor, &pointer).as_str() {
            _ if is_monster => t!("drophammers-monster"),
            "fight" => t!("drophammers-fight"),
            "rest" => t!("drophammers-rest"),
            _ => t!("drophammers-quiet-day"),
        };
        // Unlike the memo, this also follows changes of shape.
        let fields = move || {
            editor.opened().map(|at| match is_monster {
                true => view! { <MonsterForm editor at /> }.into_any(),
                false => view! { <MarkForm editor at /> }.into_any(),
            })
        };
        Some(view! {
            <Dialog title on_close=close>
                <div class="quest-form">
                    {fields} <div class="actions lead even">
                        <Button label=t!("done") on_tap=close />
                    </div>
                </div>
            </Dialog>
        })
    }
}

pub fn trait_name(special: Trait) -> Message {
    match special {
        Trait::Regenerate(amount) => msg!("drophammers-regenerate", amount),
        Trait::Poison => msg!("drophammers-poison"),
        Trait::SecondHead => msg!("drophammers-second-head"),
    }
}

fn day_kind(editor: Editor, mark: &str) -> String {
    editor.peek(|state| state.draft.text(&format!("{mark}/type")).to_owned())
}

#[component]
fn MonsterForm(editor: Editor, at: String) -> impl IntoView {
    let none = || [(String::new(), t!("none"))].into_iter();
    let traits = [Trait::Poison, Trait::SecondHead].into_iter().chain((1..=MOST_REGENERATION).map(Trait::Regenerate));
    let traits =
        traits.map(|special| (special.to_string(), t!("drophammers-trait-option", name = trait_name(special))));
    let powers = Power::all().map(|power| (power.to_string(), t!("drophammers-power-option", power)));
    let (traits, powers) = (none().chain(traits).collect(), none().chain(powers).collect());
    let field = |label, name, control| view! { <DraftField editor label pointer=format!("{at}/{name}") control /> };
    view! {
        <div class="quest-form">
            <DraftField editor label=t!("name") pointer=format!("{at}/name") />
            <MonsterPicker editor at=at.clone() />
            <div class="quest-fields">
                {field(t!("drophammers-hp"), "hp", Control::Line)}
                {field(t!("drophammers-damage"), "damage", Control::Line)}
            </div>
            <p class="aside">{t!("drophammers-monster-form-note")}</p>
            {field(t!("drophammers-trait"), "trait", Control::Menu(traits))}
            {field(t!("drophammers-power-when-absorbed"), "power", Control::Menu(powers))}
        </div>
    }
}

#[component]
fn MarkForm(editor: Editor, at: String) -> impl IntoView {
    let face_row = |face: Face| {
        view! {
            <div class="quest-face">
                <Die face />
                <Groups editor list=format!("{at}/wandering/{face}") face />
            </div>
        }
    };
    let monsters = match day_kind(editor, &at).as_str() {
        "fight" => view! {
            <p class="aside">{t!("drophammers-count-note")}</p>
            <Groups editor list=format!("{at}/monsters") />
        }
        .into_any(),
        "rest" => view! {
            <p class="aside">{t!("drophammers-rest-note")}</p>
            {Face::all().map(face_row).collect_view()}
        }
        .into_any(),
        _ => ().into_any(),
    };
    view! {
        <div class="quest-form">
            <DraftField editor label=t!("name") pointer=format!("{at}/name") />
            {monsters}
            <BackdropPicker editor at=at.clone() />
        </div>
    }
}

/// The groups of a fight, or those that wander in on one face of the die.
#[component]
fn Groups(editor: Editor, list: String, #[prop(optional)] face: Option<Face>) -> impl IntoView {
    let (fewest, most) = if face.is_some() { (0, MOST_WANDERING_GROUPS) } else { (1, MOST_GROUPS) };
    let (count, monsters) = editor.peek(|state| (state.draft.count(&list), state.draft.monsters()));
    let (list, face) = (StoredValue::new(list), face.map_or(0, Face::pips));
    let keep_focus = move || page::focus_soon(format!("#groups-{face} :is(select, button)"));
    let add = move || {
        editor.reshape(|draft| draft.insert(&list.read_value(), count, new_group(draft.text("/monsters/0/id"), "1")));
        keep_focus();
    };
    let group = |index: usize| {
        let (number, at) = (index + 1, format!("{}/{index}", list.get_value()));
        let remove = move || {
            editor.reshape(|draft| drop(draft.remove(&list.read_value(), index)));
            keep_focus();
        };
        let label = t!("drophammers-remove-group", number, face);
        let remover = || view! { <IconButton icon=Icon::CLOSE label on_tap=remove /> };
        let field = |label, name, control| view! { <DraftField editor label pointer=format!("{at}/{name}") control /> };
        view! {
            <div class="quest-group">
                {field(t!("drophammers-group-monster", number, face), "monster", Control::Menu(monsters.clone()))}
                {field(t!("drophammers-group-count", number, face), "count", Control::Line)}
                {(count > fewest).then(remover)}
            </div>
        }
    };
    let problem = move || editor.watch(|state| state.problem_at(&list.read_value()));
    view! {
        <div class="quest-groups" id=format!("groups-{face}")>
            {(0..count).map(group).collect_view()}
            <Alert>{move || problem().map(|text| view! { <Refusal text /> })}</Alert>
            {(count < most)
                .then(|| view! { <Button icon=Icon::PLUS label=t!("drophammers-add-group", face) on_tap=add /> })}
        </div>
    }
}
