//! Controls that are bound to one value of the draft.

use leptos::prelude::*;

use super::state::Editor;
use crate::games::drophammers::draft::Draft;
use crate::games::drophammers::rules::quest::USUAL_COLUMNS;
use crate::games::drophammers::words::ability_name;
use crate::t;
use crate::ui::controls::{Control, Field};

#[component]
pub fn DraftField(
    editor: Editor,
    label: String,
    #[prop(into)] pointer: String,
    #[prop(optional)] control: Control,
    /// How a choice from a menu goes into the draft.
    #[prop(default = set_text)]
    write: fn(&mut Draft, &str, String),
) -> impl IntoView {
    let pointer = StoredValue::new(pointer);
    let text = Signal::derive(move || editor.watch(|state| state.shown(&pointer.read_value())));
    let problem = Signal::derive(move || editor.watch(|state| state.problem_at(&pointer.read_value())));
    let is_menu = matches!(control, Control::Menu(_));
    let on_input = Callback::new(move |text| match is_menu {
        true => editor.edit(|draft| write(draft, &pointer.read_value(), text)),
        false => editor.type_in(&pointer.read_value(), text),
    });
    view! { <Field label control text problem on_input on:focusout=move |_| editor.stop_typing() /> }
}

/// What each column of the shared chart unlocks.
#[component]
pub fn ColumnFields(editor: Editor) -> impl IntoView {
    let options = USUAL_COLUMNS.map(|ability| (ability.to_string(), ability_name(ability).text()));
    let column = |index: usize| {
        let (label, control) = (t!("drophammers-column", number = index + 1), Control::Menu(options.to_vec()));
        view! { <DraftField editor label pointer=column_pointer(index) control write=swap_columns /> }
    };
    view! { <div class="quest-fields">{(0..options.len()).map(column).collect_view()}</div> }
}

fn set_text(draft: &mut Draft, pointer: &str, text: String) {
    draft.set(pointer, text.into());
}

/// Each ability has one column, so the column that had it takes this one's in exchange.
fn swap_columns(draft: &mut Draft, pointer: &str, ability: String) {
    if let Some(other) = (0..USUAL_COLUMNS.len()).map(column_pointer).find(|column| draft.text(column) == ability) {
        draft.set(&other, draft.text(pointer).into());
    }
    draft.set(pointer, ability.into());
}

fn column_pointer(index: usize) -> String {
    format!("/columns/{index}")
}
