//! Choosing a sheet's dice, and who rolls them.

use leptos::prelude::*;

use super::count::CountField;
use super::state::Editor;
use crate::games::any_sheet::editing::typed_faces;
use crate::games::any_sheet::rules::{Die, DieColour, MOST_DICE, Rolling, SIDES};
use crate::games::any_sheet::scene::die_block;
use crate::rules::Keyword;
use crate::ui::blocks::Blocks;
use crate::ui::controls::{Button, Choice, Control, Dialog, Field};
use crate::{msg, t};

#[component]
pub fn DiceDialog(editor: Editor, on_close: Callback<()>) -> impl IntoView {
    let (count, wanted) = (Memo::new(move |_| editor.design.read().dice.len()), RwSignal::new(0));
    let chosen = Memo::new(move |_| count.get().checked_sub(1).map(|last| last.min(wanted.get())));
    let on_count = Callback::new(move |count: u16| {
        editor.edit(|design| design.dice.resize(count.into(), design.dice.last().cloned().unwrap_or(Die::ORDINARY)));
    });
    let button = move |index: usize| {
        let die = move || editor.design.read().dice.get(index).cloned().unwrap_or(Die::ORDINARY);
        let face = Callback::new(move |()| (vec![die_block(&die(), Some(die().sides))], Vec::new()));
        let label = move || {
            t!("any-sheet-die-number", number = index + 1, colour = msg!("any-sheet-colour", colour = die().colour))
        };
        let is_chosen = move || (chosen.get() == Some(index)).to_string();
        view! {
            <button
                type="button"
                class="cup-die"
                aria-label=label
                aria-pressed=is_chosen
                on:click=move |_| wanted.set(index)
            >
                <Blocks of=face on_tap=Callback::new(|_| {}) />
            </button>
        }
    };
    let has_dice = Memo::new(move |_| count.get() > 0);
    let rolling = move || match has_dice.get() {
        true => view! { <RollingChoice editor /> }.into_any(),
        false => view! { <p class="aside">{t!("any-sheet-no-dice")}</p> }.into_any(),
    };
    view! {
        <Dialog title=t!("any-sheet-dice") on_close>
            <div class="dice-form">
                // They come first, since a field that took the focus would bring up a phone's keyboard.
                <div class="face-row">
                    <For each=move || 0..count.get() key=usize::clone children=button />
                </div>
                <CountField
                    label=t!("any-sheet-dice-count")
                    limits=0..={ MOST_DICE as u16 }
                    count=Signal::derive(move || count.get() as u16)
                    on_count
                />
                {move || chosen.get().map(|index| view! { <DieFields editor index /> })}
                {rolling}
            </div>
        </Dialog>
    }
}

#[component]
fn DieFields(editor: Editor, index: usize) -> impl IntoView {
    let die = Memo::new(move |_| editor.design.read().dice.get(index).cloned().unwrap_or(Die::ORDINARY));
    let edit =
        move |change: &dyn Fn(&mut Die)| editor.edit(|design| design.dice.get_mut(index).into_iter().for_each(change));
    let faces = RwSignal::new(die.read_untracked().faces.join(", "));
    let on_count = Callback::new(move |sides: u16| {
        edit(&|die| die.set_sides(sides as u8));
        faces.set(die.read_untracked().faces.join(", "));
    });
    let on_faces = Callback::new(move |typed: String| {
        typed_faces(&typed).iter().for_each(|faces| edit(&|die| die.set_faces(faces.clone())));
        faces.set(typed);
    });
    let problem = Signal::derive(move || typed_faces(&faces.read()).err());
    let colours = DieColour::all().map(|colour| (colour.word().to_owned(), t!("any-sheet-colour", colour))).collect();
    let on_colour = Callback::new(move |word: String| {
        DieColour::from_word(&word).into_iter().for_each(|colour| edit(&|die| die.colour = colour))
    });
    let are_alike = move || editor.design.read().dice.windows(2).all(|pair| pair[0] == pair[1]);
    let copy = move || editor.edit(|design| design.dice.fill(die.get_untracked()));
    view! {
        <div class="number-fields">
            <CountField
                label=t!("any-sheet-sides")
                limits=SIDES
                count=Signal::derive(move || u16::from(die.read().sides))
                on_count
            />
            <Field
                label=t!("any-sheet-die-colour")
                control=Control::Menu(colours)
                text=Signal::derive(move || die.read().colour.word().to_owned())
                on_input=on_colour
            />
        </div>
        <Field label=t!("any-sheet-own-faces") text=faces on_input=on_faces problem />
        <Button label=t!("any-sheet-all-like-this") on_tap=copy attr:aria-disabled=move || are_alike().to_string() />
    }
}

#[component]
fn RollingChoice(editor: Editor) -> impl IntoView {
    let options = vec![
        (t!("any-sheet-rolling-together"), t!("any-sheet-rolling-together-detail")),
        (t!("any-sheet-rolling-each"), t!("any-sheet-rolling-each-detail")),
    ];
    let chosen = Signal::derive(move || usize::from(editor.design.read().rolling == Rolling::Each));
    let on_choose = Callback::new(move |position: usize| editor.edit(|design| design.rolling = Rolling::ALL[position]));
    view! { <Choice group="rolling" legend=t!("any-sheet-rolling") options chosen on_choose /> }
}
