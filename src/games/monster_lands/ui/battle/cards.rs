//! Filling the foe in from a card in "my box", and keeping one there.

use leptos::prelude::*;

use super::draft::BattleDraft;
use crate::games::monster_lands::my_box::Card;
use crate::games::monster_lands::ui::stored_box;
use crate::ui::controls::{Button, Control, Field, TextDialog};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::{msg, t};

#[component]
pub fn Cards(draft: BattleDraft) -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let (is_naming, picked) = (RwSignal::new(false), RwSignal::new(String::new()));
    let pick = Callback::new(move |name: String| {
        if let Some(card) = stored_box::peek(library).cards.iter().find(|card| card.name == name) {
            draft.choices.update(|battle| *battle = card.laid_over(*battle));
            draft.typed.fill(&card.printed.figures, &Card::FIGURES);
        }
        picked.set(name);
    });
    let sound_battle = move || draft.battle().filter(|battle| battle.fault().is_none());
    let can_keep = Memo::new(move |_| sound_battle().is_some());
    let keep = Callback::new(move |name: String| {
        let keep = |battle| stored_box::change(library, |my_box| my_box.keep_card(Card::of(&name, &battle)));
        if untrack(sound_battle).and_then(keep) == Some(true) {
            picked.set(name);
        } else {
            toasts.say(msg!("monster-lands-card-not-kept"));
        }
    });
    let menu = move || {
        // A card that has just been kept is picked too, and so joins the menu.
        picked.track();
        let cards = stored_box::peek(library).cards;
        (!cards.is_empty()).then(|| {
            let names = cards.into_iter().map(|card| (card.name.clone(), card.name));
            let control = Control::Menu([(String::new(), t!("none"))].into_iter().chain(names).collect());
            view! { <Field label=t!("monster-lands-card-from-box") control text=picked on_input=pick /> }
        })
    };
    view! {
        <div class="cards">
            {menu}
            {move || {
                can_keep
                    .get()
                    .then(|| {
                        view! {
                            <Button
                                icon=Icon::BOX
                                label=t!("monster-lands-keep-card")
                                on_tap=move || is_naming.set(true)
                            />
                        }
                    })
            }}
            {move || {
                is_naming
                    .get()
                    .then(|| {
                        view! {
                            <TextDialog
                                title=t!("monster-lands-keep-card")
                                text=picked.get_untracked()
                                on_text=keep
                                on_close=move || is_naming.set(false)
                            />
                        }
                    })
            }}
        </div>
    }
}
