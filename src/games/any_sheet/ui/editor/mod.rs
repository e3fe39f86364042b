//! The page on which a sheet's spaces are put right, and its dice and scoring are chosen.

mod count;
mod dice;
mod pages;
mod spaces;
mod state;

use leptos::prelude::*;

use self::dice::DiceDialog;
use self::pages::{PageDialog, page_tabs};
use self::spaces::Bench;
use self::state::Editor;
use super::picker::start_game_of;
use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::games::any_sheet::rules::{LONGEST_TITLE, PROFILE};
use crate::rules::Ranking;
use crate::ui::controls::{Button, Choice, Dialog, Field, IconButton, IconLink};
use crate::ui::icon::Icon;
use crate::ui::intake::Intake;
use crate::ui::page::{NoSuchPage, name_tab, set_title};
use crate::ui::route::Route;
use crate::{msg, t};

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Dice,
    Page,
    Game,
}

#[component]
pub fn SheetEditor(id: String) -> impl IntoView {
    let Some(editor) = Editor::open(id) else { return NoSuchPage().into_any() };
    let (bench, intake, asked) = (Bench::new(editor), Intake::new(), RwSignal::new(None));
    let title = Memo::new(move |_| editor.design.read().title.clone());
    set_title(Some(&title.get_untracked()));
    Effect::new(move || name_tab(Some(&title.read())));
    page::on_shortcut(move |shortcut| matches!(shortcut, Shortcut::Undo).then(|| editor.undo()).is_some());
    let (ask, on_close) = (move |what| move || asked.set(Some(what)), Callback::new(move |()| asked.set(None)));
    let dialog = move || {
        asked.get().map(|asked| match asked {
            Asked::Dice => view! { <DiceDialog editor on_close /> }.into_any(),
            Asked::Page => view! { <PageDialog editor intake on_close /> }.into_any(),
            Asked::Game => view! { <GameDialog editor on_close /> }.into_any(),
        })
    };
    let play = move |_| start_game_of(editor.library, &editor.id.read_value());
    view! {
        <div class=format!("sheet-editor {}", PROFILE.id) translate="no">
            <header class="bar">
                <IconLink icon=Icon::BACK label=t!("any-sheet-your-sheets") to=Route::Sheets(Vec::new()) />
                <h1 tabindex="-1" prop:textContent=title></h1>
                <IconButton
                    icon=Icon::UNDO
                    label=t!("undo")
                    repeats=true
                    on_tap=move || editor.undo()
                    attr:aria-disabled=move || (!editor.can_undo()).to_string()
                />
            </header>
            {page_tabs(editor)}
            <main class="workbench">
                {bench.viewport()}
                <div class="bench-dock">
                    {bench.tools()} <div class="actions sheet-settings">
                        <Button icon=Icon::DICE label=t!("any-sheet-dice") on_tap=ask(Asked::Dice) />
                        <Button icon=Icon::BOOK label=t!("any-sheet-this-page") on_tap=ask(Asked::Page) />
                        <Button icon=Icon::SETTINGS label=t!("any-sheet-game") on_tap=ask(Asked::Game) />
                        <button type="button" class="button primary main" on:click=play>
                            {t!("play")}
                        </button>
                    </div>
                </div>
            </main>
            {dialog}
            {intake.dialogs()}
        </div>
    }
    .into_any()
}

#[component]
fn GameDialog(editor: Editor, on_close: Callback<()>) -> impl IntoView {
    const RANKINGS: [Ranking; 2] = [Ranking::High, Ranking::Low];
    let text = RwSignal::new(editor.design.read_untracked().title.clone());
    let title = move || {
        Some(text.read().replace(char::is_control, " ").trim().to_owned())
            .filter(|title| (1..=LONGEST_TITLE).contains(&title.chars().count()))
    };
    let problem =
        Signal::derive(move || title().is_none().then(|| msg!("any-sheet-title-length", longest = LONGEST_TITLE)));
    let on_input = Callback::new(move |typed| {
        text.set(typed);
        untrack(title).into_iter().for_each(|title| editor.edit(|design| design.title = title));
    });
    let options = vec![(t!("any-sheet-highest-wins"), String::new()), (t!("any-sheet-lowest-wins"), String::new())];
    let chosen = Signal::derive(move || usize::from(editor.design.read().ranking == Ranking::Low));
    let on_choose = Callback::new(move |position: usize| editor.edit(|design| design.ranking = RANKINGS[position]));
    let scoring = editor.design.read_untracked().spaces().filter(|space| space.scoring.is_some()).count();
    view! {
        <Dialog title=t!("any-sheet-game") on_close>
            <Field label=t!("name") text on_input problem />
            <Choice group="winner" legend=t!("any-sheet-winner") options chosen on_choose />
            <p class="aside">{t!("any-sheet-how-it-scores", count = scoring)}</p>
        </Dialog>
    }
}
