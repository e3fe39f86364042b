//! Counting two names as one person's.

use leptos::prelude::*;

use crate::app::games::games;
use crate::saves::Library;
use crate::saves::history::Finished;
use crate::saves::people::people;
use crate::t;
use crate::ui::controls::{Alert, Button, Control, Dialog, Field, Form, Refusal};
use crate::ui::library::LibraryHandle;
use crate::words::isolated;

#[component]
pub fn MergeDialog(finished: Vec<Finished>, on_close: Callback<()>) -> impl IntoView {
    let (library, refusal) = (LibraryHandle::get(), RwSignal::new(None));
    let names: Vec<_> = people(&finished, games()).into_iter().map(|person| person.name).collect();
    let [name, into] = [names.last(), names.first()].map(|name| RwSignal::new(name.cloned().unwrap_or_default()));
    let menu = |label: String, chosen: RwSignal<String>| {
        let control = Control::Menu(names.iter().map(|name| (name.clone(), name.clone())).collect());
        let on_input = Callback::new(move |name| {
            chosen.set(name);
            refusal.set(None);
        });
        view! { <Field label control text=chosen on_input /> }
    };
    let menus = [menu(t!("merge-this-name"), name), menu(t!("merge-counts-as"), into)];
    let merge = move || {
        let mut same_names = library.peek(Library::same_names);
        if let Err(why) = same_names.merge(&name.read_untracked(), &into.read_untracked(), &finished) {
            return refusal.set(Some(why));
        }
        library.change(|library| library.store_same_names(&same_names));
        on_close.run(());
    };
    let merged = move |(name, person): (String, String)| {
        let label = t!("separate-names", name = isolated(&name), person = isolated(&person));
        let separate = move || {
            let mut same_names = library.peek(Library::same_names);
            same_names.separate(&name);
            library.change(|library| library.store_same_names(&same_names));
            on_close.run(());
        };
        view! { <Button label on_tap=separate /> }
    };
    let separators = library.peek(Library::same_names).pairs().map(merged).collect_view();
    view! {
        <Dialog title=t!("merge-names") on_close>
            <p class="aside">{t!("merge-note")}</p>
            <Form action=t!("merge") on_submit=merge>
                {Vec::from(menus)}
                <Alert>{move || refusal.get().map(|text| view! { <Refusal text /> })}</Alert>
            </Form>
            {separators}
        </Dialog>
    }
}
