//! The cards in front of a clan: its mercenaries, and the Lands that give it an action.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{Abilities, Ability, CampaignMove, Family, Mercenary, RosterMove};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::abilities::AbilityToggles;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::editors::{MercenaryEditor, MercenaryForm};
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::words::{mercenary_facts, mercenary_name};
use crate::t;
use crate::ui::controls::{Button, Dialog, Form, IconButton, ItemRow};
use crate::ui::icon::Icon;

#[derive(Clone)]
enum Task {
    /// The mercenary at this position, or a new one past the last.
    Write(usize, Mercenary),
    KeepInBox(Mercenary),
}

#[component]
pub fn RosterDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let (seat, task) = (companion.seat(), RwSignal::new(None));
    let roster = Memo::new(move |_| companion.game.read().roster(seat));
    let play = move |mv| companion.send([CampaignMove::Roster(seat, mv)]);
    let count = move || roster.read_untracked().mercenaries.len();

    let row = move |(position, mercenary): (usize, Mercenary)| {
        let name = mercenary_name(&mercenary, position);
        let detail = view! { <p class="aside">{mercenary_facts(&mercenary)}</p> }.into_any();
        let tool = |icon, label: String, wanted: Task| view! { <IconButton icon label on_tap=move || task.set(Some(wanted.clone())) /> };
        let edit = tool(Icon::PENCIL, t!("monster-lands-edit", name = &name), Task::Write(position, mercenary.clone()));
        let keep = tool(Icon::BOX, t!("monster-lands-keep-thing", name = &name), Task::KeepInBox(mercenary));
        let label = t!("monster-lands-dismiss", name = &name);
        view! {
            <ItemRow icon=icons::MERCENARY name detail>
                {edit}
                {keep}
                <IconButton icon=Icon::TRASH label on_tap=move || play(RosterMove::Dismiss(position)) />
            </ItemRow>
        }
    };
    let from_box = move || {
        let is_hired = |kept: &Mercenary| roster.read().mercenaries.iter().any(|own| own.name == kept.name);
        let hire = move |kept: Mercenary| {
            view! {
                <Button
                    icon=Icon::BOX
                    label=kept.name.clone()
                    on_tap=move || play(RosterMove::Mercenary(count(), kept.clone()))
                />
            }
        };
        stored_box::peek(companion.library)
            .mercenaries
            .into_iter()
            .filter(|kept| !is_hired(kept))
            .map(hire)
            .collect_view()
    };
    let lands = Signal::derive(move || {
        let mut owned = Abilities::default();
        Ability::of(Family::Land).for_each(|ability| owned.set(ability, roster.read().has(ability)));
        owned
    });
    let on_flip = Callback::new(move |(ability, is_owned)| play(RosterMove::Own(ability, is_owned)));

    let end_task = Callback::new(move |()| task.set(None));
    let task_dialog = move || {
        Some(match task.get()? {
            Task::KeepInBox(first) => view! { <MercenaryEditor first on_close=end_task /> }.into_any(),
            Task::Write(position, first) => {
                let form = MercenaryForm::new(first);
                let save = move || {
                    if let Some(mercenary) = form.filled_in() {
                        play(RosterMove::Mercenary(position, mercenary));
                        end_task.run(());
                    }
                };
                view! {
                    <Dialog title=t!("monster-lands-mercenary") on_close=end_task>
                        <Form action=t!("save") on_submit=save>
                            {form.fields()}
                        </Form>
                    </Dialog>
                }
                .into_any()
            }
        })
    };
    let add = move || task.set(Some(Task::Write(count(), Mercenary::default())));
    view! {
        <Dialog title=t!("monster-lands-cards-of", player = companion.play.viewed_name().get_untracked()) on_close>
            <div class="item-rows">
                {move || roster.get().mercenaries.into_iter().enumerate().map(row).collect_view()}
            </div>
            <div class="actions">
                {move || {
                    (roster.read().has_room())
                        .then(|| {
                            view! {
                                <Button icon=Icon::PLUS label=t!("monster-lands-add-mercenary") on_tap=add />
                                {from_box()}
                            }
                        })
                }}
            </div>
            <p class="aside">{t!("monster-lands-land-actions-note")}</p>
            <AbilityToggles abilities=Ability::of(Family::Land).collect() chosen=lands on_flip />
        </Dialog>
        {task_dialog}
    }
}
