//! A scene's dialog on the page.

use leptos::prelude::*;

use super::blocks::Blocks;
use super::controls::Dialog;
use super::sheet::{DrawnSheet, Placed, SheetTap};
use crate::rules::Seat;
use crate::scene::{self, Intent};

/// The dialog as it is now, whose pen it is in, and the players' names as they were typed.
pub type Asking = (scene::Dialog, Seat, Vec<String>);

#[component]
pub fn SceneDialog(
    of: Callback<(), Option<Asking>>,
    on_tap: Callback<Vec<Intent>>,
    #[prop(into)] on_close: Callback<()>,
    /// It hears taps on the dialog's drawing.
    #[prop(optional)]
    on_target: Option<Callback<SheetTap>>,
) -> impl IntoView {
    let asking = Memo::new_with_compare(move |_| of.run(()), |_, _| true);
    let title_of = |(dialog, _, names): &Asking| dialog.title.clone().with_names(names).text();
    let title = Memo::new(move |_| asking.read().as_ref().map(title_of).unwrap_or_default());
    let blocks =
        Callback::new(move |()| asking.get().map(|(dialog, _, names)| (dialog.blocks, names)).unwrap_or_default());
    let placed = Callback::new(move |()| {
        let (scene::Dialog { drawing, .. }, seat, players) = asking.get()?;
        drawing.map(|(sheet, size)| Placed::by_itself(sheet, size, seat, players))
    });
    let has_drawing = asking.read_untracked().as_ref().is_some_and(|(dialog, ..)| dialog.drawing.is_some());
    view! {
        <Dialog title on_close>
            {on_target.filter(|_| has_drawing).map(|on_tap| view! { <DrawnSheet of=placed on_tap /> })}
            <Blocks of=blocks on_tap />
        </Dialog>
    }
}
