//! Putting a card in the box. One that has the same name is replaced only after asking.

use leptos::prelude::*;

use crate::games::monster_lands::my_box::{Named, NotKept};
use crate::games::monster_lands::ui::stored_box;
use crate::ui::controls::{Alert, Button, Dialog, Form, Refusal};
use crate::ui::library::LibraryHandle;
use crate::words::{Message, quoted};
use crate::{msg, t};

/// Its children are the card's fields.
#[component]
pub fn KeepingDialog<T: Named + Send + Sync + 'static>(
    title: String,
    /// The card as the fields have it, unless one of them shows a problem.
    card: Callback<(), Option<T>>,
    /// The name of the card in the box that is being edited.
    editing: Option<String>,
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (library, editing) = (LibraryHandle::get(), StoredValue::new(editing));
    let (problem, namesake) = (RwSignal::new(None::<Message>), RwSignal::new(None::<String>));
    let keep = move |overwriting: Option<String>| {
        let Some(card) = untrack(|| card.run(())) else { return };
        let editing = editing.get_value();
        let result = stored_box::change(library, |my_box| match overwriting {
            Some(other) => my_box.keep_over(card, editing.as_deref(), &other),
            None => my_box.keep(card, editing.as_deref()),
        });
        namesake.set(if let Some(Err(NotKept::NameTaken(name))) = &result { Some(name.clone()) } else { None });
        match result {
            Some(Ok(())) => on_close.run(()),
            Some(Err(why)) => problem.set(Some(explain(&why))),
            None => problem.set(Some(msg!("monster-lands-not-kept-unreadable"))),
        }
    };
    let replace = move |name: String| {
        view! { <Button label=t!("monster-lands-replace", name = quoted(&name)) on_tap=move || keep(Some(name.clone())) /> }
    };
    view! {
        <Dialog title on_close>
            <Form action=t!("save") on_submit=move || keep(None)>
                {children()}
                <Alert>{move || problem.get().map(|text| view! { <Refusal text /> })}</Alert>
                {move || namesake.get().map(replace)}
            </Form>
        </Dialog>
    }
}

fn explain(why: &NotKept) -> Message {
    match why {
        NotKept::Unnamed => msg!("monster-lands-not-kept-unnamed"),
        NotKept::Unsound => msg!("monster-lands-capture-not-below-kill"),
        NotKept::Full => msg!("monster-lands-not-kept-full"),
        NotKept::NameTaken(name) => msg!("monster-lands-name-taken", name = quoted(name)),
    }
}
