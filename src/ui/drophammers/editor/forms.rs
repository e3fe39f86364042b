//! The editor's controls, and the forms for one monster and one mark.

use leptos::prelude::*;

use super::draft::new_group;
use super::state::Editor;
use crate::browser::page;
use crate::rules::drophammers::quest::{
    Icon, MOST_GROUPS, MOST_REGENERATION, MOST_WANDERING_GROUPS, Power, Trait, USUAL_COLUMNS,
};
use crate::rules::{Face, Keyword};
use crate::ui::parts::blocks::{alert, block, line, live};
use crate::ui::parts::{Binding, Control, bound_field, button, dialog, die, icon, icon_button};
use crate::words::capitalized;
use crate::words::drophammers::{ability_name, power_effect};

pub fn field(editor: Editor, label: &str, pointer: String, control: Control) -> AnyView {
    let (shown, checked) = (pointer.clone(), pointer.clone());
    let binding = Binding {
        text: Box::new(move || editor.watch(|state| state.draft.text(&shown).to_owned())),
        problem: Box::new(move || editor.watch(|state| state.problem_at(&checked))),
        on_input: Box::new(move |text| {
            editor.edit(&mut |draft| {
                // Each ability has one column, so the column that had it takes this one's in exchange.
                let mut columns = (0..USUAL_COLUMNS.len()).map(|column| format!("/columns/{column}"));
                if pointer.starts_with("/columns/")
                    && let Some(other) = columns.find(|column| draft.text(column) == text)
                {
                    draft.set(&other, draft.text(&pointer).into());
                }
                draft.set(&pointer, text.as_str().into());
            });
        }),
    };
    bound_field(label.to_owned(), control, binding)
}

pub fn columns(editor: Editor) -> AnyView {
    let options = USUAL_COLUMNS.map(|ability| (ability.to_string(), ability_name(ability).to_owned()));
    let column = |index| {
        field(editor, &format!("Column {}", index + 1), format!("/columns/{index}"), Control::Menu(options.to_vec()))
    };
    block("quest-fields", (0..options.len()).map(column).collect())
}

/// The dialog for the monster or mark that is open.
pub fn open_form(editor: Editor) -> AnyView {
    let is_open = Memo::new(move |_| editor.opened().is_some());
    live(move || {
        let Some(pointer) = is_open.get().then(|| untrack(|| editor.opened())).flatten() else { return ().into_any() };
        let is_monster = pointer.starts_with("/monsters/");
        let kind = editor.peek(|state| capitalized(state.draft.text(&format!("{pointer}/type"))));
        let title = match kind.as_str() {
            _ if is_monster => "Monster",
            "Quiet" => "Quiet day",
            kind => kind,
        };
        let fields = live(move || match editor.opened() {
            Some(pointer) if is_monster => monster_form(editor, &pointer),
            Some(pointer) => mark_form(editor, &pointer),
            None => ().into_any(),
        });
        let done = block("actions lead even", vec![button("", "Done", move || editor.open(None))]);
        dialog(title, move || editor.open(None), block("quest-form", vec![fields, done]))
    })
}

fn monster_form(editor: Editor, at: &str) -> AnyView {
    let part = |label, name, control| field(editor, label, format!("{at}/{name}"), control);
    let option = |word: String| (word.clone(), capitalized(&word));
    let none = || [(String::new(), "None".to_owned())].into_iter();
    let traits = [Trait::Poison, Trait::SecondHead].into_iter().chain((1..=MOST_REGENERATION).map(Trait::Regenerate));
    let power = |power: Power| (power.to_string(), format!("{}: {}", capitalized(power.word()), power_effect(power)));
    let icon_pointer = format!("{at}/icon");
    let portrait = live(move || icon(&editor.watch(|state| format!("monster-{}", state.draft.text(&icon_pointer)))));
    let icons = Control::Menu(Icon::all().map(|icon| option(icon.to_string())).collect());
    let parts = vec![
        part("Name", "name", Control::Line),
        block("quest-portrait", vec![part("Icon", "icon", icons), portrait]),
        block("quest-fields", vec![part("HP", "hp", Control::Line), part("Damage", "damage", Control::Line)]),
        line("aside", "HP is one number, or four for parties of 1 to 4, as in 8/10/12/14. Damage is like 2d6+1."),
        part(
            "Trait",
            "trait",
            Control::Menu(none().chain(traits.map(|special| option(special.to_string()))).collect()),
        ),
        part("Power when absorbed", "power", Control::Menu(none().chain(Power::all().map(power)).collect())),
    ];
    block("quest-form", parts)
}

fn mark_form(editor: Editor, at: &str) -> AnyView {
    const COUNTS: &str = "A count is like 3, 2 per player, or 1/2/3/5 for parties of 1 to 4.";
    let mut parts = vec![field(editor, "Name", format!("{at}/name"), Control::Line)];
    match editor.peek(|state| state.draft.text(&format!("{at}/type")).to_owned()).as_str() {
        "fight" => parts.extend([line("aside", COUNTS), groups(editor, format!("{at}/monsters"), None)]),
        "rest" => {
            parts.push(line("aside", &format!("After the healing, a die says who wanders in. {COUNTS}")));
            let face_row = |face| {
                block("quest-face", vec![die(face), groups(editor, format!("{at}/wandering/{face}"), Some(face))])
            };
            parts.extend(Face::all().map(face_row));
        }
        _ => {}
    }
    block("quest-form", parts)
}

/// The groups of a fight, or those that wander in on one face of the die.
fn groups(editor: Editor, list: String, face: Option<Face>) -> AnyView {
    let (fewest, most) = if face.is_some() { (0, MOST_WANDERING_GROUPS) } else { (1, MOST_GROUPS) };
    let when = face.map(|face| format!(" on a {face}")).unwrap_or_default();
    let (count, monsters) = editor.peek(|state| (state.draft.count(&list), state.draft.monsters()));
    let keep_focus = move || {
        let scope = face.map(|face| format!(".quest-face:nth-of-type({})", face.index() + 2)).unwrap_or_default();
        page::focus_soon(format!("dialog {scope} .quest-groups :is(select, button)"));
    };
    let mut parts = Vec::new();
    for index in 0..count {
        let name = format!("{}{when}", index + 1);
        let mut controls = vec![
            field(editor, &format!("Group {name}"), format!("{list}/{index}/monster"), Control::Menu(monsters.clone())),
            field(editor, &format!("Count {name}"), format!("{list}/{index}/count"), Control::Line),
        ];
        if count > fewest {
            let list = list.clone();
            controls.push(icon_button("close", format!("Remove group {name}"), move || {
                editor.reshape(&mut |draft| drop(draft.remove(&list, index)));
                keep_focus();
            }));
        }
        parts.push(block("quest-group", controls));
    }
    let checked = list.clone();
    parts.push(alert(Box::new(move || editor.watch(|state| state.problem_at(&checked)))));
    if count < most {
        parts.push(button("plus", format!("Add a group{when}"), move || {
            editor.reshape(&mut |draft| draft.insert(&list, count, new_group(draft.text("/monsters/0/id"), "1")));
            keep_focus();
        }));
    }
    block("quest-groups", parts)
}
