//! The editor's page: the whole quest in outline, beside its map.

use leptos::prelude::*;
use serde_json::Value;

use super::difficulty::difficulty;
use super::draft::{Draft, last_step, new_group, object};
use super::forms::{columns, field, open_form};
use super::state::{Editor, State};
use super::{list, list_route, picker};
use crate::browser::random;
use crate::rules::drophammers::PROFILE;
use crate::rules::drophammers::quest::{Day, MOST_MARKS, MOST_MONSTERS};
use crate::rules::{Face, Keyword, Names};
use crate::ui::drophammers::map::map;
use crate::ui::keeper::Keeper;
use crate::ui::pages::{heading, leaf};
use crate::ui::parts::Watched;
use crate::ui::parts::blocks::{alert, block, focus_button, line, live, row, section};
use crate::ui::parts::{Control, button, icon_button, link_button};
use crate::words::drophammers::{by_party, day_detail, mark_name};
use crate::words::{self, capitalized, counted, quoted};

const MARKS_PER_ROW: usize = 4;
const MONSTERS: &str = "/monsters";
const MARKS: &str = "/marks";

pub fn page(id: &str) -> Option<AnyView> {
    let editor = Editor::load(id)?;
    let drawn = move |draw: fn(Editor, &State) -> AnyView| live(move || editor.watch(|state| draw(editor, state)));
    let head = vec![
        block("section-head", vec![heading("Quest editor"), actions(editor.keeper, id)]),
        alert(Box::new(move || editor.watch(standing))),
        field(editor, "Title", "/title".to_owned(), Control::Line),
        field(editor, "Story", "/story".to_owned(), Control::Lines),
    ];
    let body = vec![
        section("Monsters", vec![drawn(monsters)]),
        section("Marks", vec![drawn(marks)]),
        section("Tribe Hammer", vec![line("aside", "What each column of the shared chart unlocks."), columns(editor)]),
    ];
    let side = vec![section("Map", vec![drawn(sketch)]), section("Difficulty", vec![difficulty(editor)])];
    let parts =
        vec![block("quest-head", head), block("quest-body", body), block("quest-side", side), open_form(editor)];
    Some(leaf(PROFILE.id, "Quest editor", block("quest-editor", parts)))
}

/// They use the stored quest, which is the last good version.
fn actions(keeper: Keeper, id: &str) -> AnyView {
    let id = StoredValue::new(id.to_owned());
    let export = move || {
        keeper.peek(|shelf| shelf.quest(&id.read_value())).into_iter().flatten().for_each(|quest| list::export(&quest))
    };
    let play = move || picker::play(keeper, &id.read_value());
    block(
        "actions",
        vec![
            link_button("list", "Quests", &list_route()),
            button("download", "Export", export),
            button("dice", "Play", play),
        ],
    )
}

fn standing(state: &State) -> String {
    match state.checked.problems.len() {
        0 => String::new(),
        count => {
            format!(
                "{} to fix. Until then, games and exports use the last good version.",
                counted(count as u32, "value", "values")
            )
        }
    }
}

fn sketch(editor: Editor, state: &State) -> AnyView {
    let Some(quest) = &state.checked.sketch else {
        return line("aside", "The map returns when the problems are fixed.");
    };
    map(quest, &Watched::fixed(0), MARKS_PER_ROW, &|index, drawing| {
        let open = move |_| editor.open(Some(format!("{MARKS}/{index}")));
        view! { <button type="button" on:click=open>{drawing}</button> }.into_any()
    })
}

fn monsters(editor: Editor, state: &State) -> AnyView {
    let count = state.draft.count(MONSTERS);
    let monster = |index: usize| {
        let text = |name| state.draft.text(&format!("{MONSTERS}/{index}/{name}"));
        let detail = state.checked.sketch.as_ref().and_then(|quest| quest.monsters.get(index)).map(|monster| {
            let special = monster.special.map(|special| format!(" · {special}")).unwrap_or_default();
            let power = monster.power.map(|power| format!(" · {power} power")).unwrap_or_default();
            format!("{} HP · {}{special}{power}", by_party(monster.hp, None), monster.damage)
        });
        item(editor, state, MONSTERS, index, &format!("monster-{}", text("icon")), text("name"), detail)
    };
    let mut rows: Vec<_> = (0..count).map(monster).collect();
    let adders = vec![button("plus", "Add a monster", move || add(editor, MONSTERS, &new_monster))];
    rows.push(footer(state, MONSTERS, MOST_MONSTERS, adders));
    block("item-rows", rows)
}

fn marks(editor: Editor, state: &State) -> AnyView {
    let mark = |index: usize| {
        let known = state.checked.sketch.as_ref().and_then(|quest| Some((quest, quest.marks.get(index)?)));
        let emblem = match known.map(|(_, mark)| &mark.day) {
            Some(Day::Fight(_)) => "sword",
            Some(Day::Rest(_)) => "star",
            _ => "flag",
        };
        let name = format!("{}. {}", index + 1, known.map_or("", |(_, mark)| mark_name(mark)));
        item(editor, state, MARKS, index, emblem, &name, known.map(|(quest, mark)| day_detail(quest, &mark.day, None)))
    };
    let mut rows: Vec<_> = (0..state.draft.count(MARKS)).map(mark).collect();
    let adders = [("Add a fight", "fight"), ("Add a rest", "rest"), ("Add a quiet day", "quiet")]
        .map(|(label, kind)| button("plus", label, move || add(editor, MARKS, &|draft| new_mark(draft, kind))));
    rows.push(footer(state, MARKS, MOST_MARKS, adders.into()));
    block("item-rows", rows)
}

/// The buttons that add to a list, while it has room.
fn footer(state: &State, list: &str, most: usize, adders: Vec<AnyView>) -> AnyView {
    let limit = || format!("A quest has at most {most} {}.", last_step(list));
    match state.draft.count(list) {
        count if count < most => block("actions", adders),
        count => line(if count > most { "problem" } else { "aside" }, &limit()),
    }
}

fn noun(list: &str) -> &'static str {
    if list == MARKS { "mark" } else { "monster" }
}

fn item(
    editor: Editor,
    state: &State,
    list: &'static str,
    index: usize,
    emblem: &str,
    name: &str,
    detail: Option<String>,
) -> AnyView {
    let (pointer, count) = (format!("{list}/{index}"), state.draft.count(list));
    let detail = match state.problem_within(&pointer) {
        Some(problem) => line("problem", problem),
        None => line("aside", &detail.unwrap_or_default()),
    };
    let called = format!("{} {}", noun(list), index + 1);
    let mut tools = Vec::new();
    for (way, to) in [("earlier", index.wrapping_sub(1)), ("later", index + 1)] {
        if list == MARKS && to < count {
            let arrow =
                icon_button("forward", format!("Move {called} {way}"), move || move_mark(editor, index, to, way));
            tools.push(block(way, vec![arrow]));
        }
    }
    tools.push(icon_button("pencil", format!("Edit {called}"), move || editor.open(Some(pointer.clone()))));
    if count > 1 {
        tools.push(icon_button("trash", format!("Remove {called}"), move || remove(editor, list, index)));
    }
    row(emblem, name, detail, tools)
}

fn add(editor: Editor, list: &str, new_item: &dyn Fn(&Draft) -> Value) {
    let mut added = None;
    editor.edit(&mut |draft| {
        added = Some(format!("{list}/{}", draft.count(list)));
        draft.insert(list, usize::MAX, new_item(draft));
    });
    editor.open(added);
}

fn move_mark(editor: Editor, from: usize, to: usize, way: &str) {
    editor.edit(&mut |draft| draft.remove(MARKS, from).map_or((), |mark| draft.insert(MARKS, to, mark)));
    // At either end the arrow is gone, and the focus stays on the mark's pencil.
    focus_button(&format!("Edit mark {}", to + 1));
    focus_button(&format!("Move mark {} {way}", to + 1));
}

fn remove(editor: Editor, list: &'static str, index: usize) {
    if list == MONSTERS {
        let (name, marks) = editor.peek(|State { draft, .. }| {
            let text = |name| draft.text(&format!("{MONSTERS}/{index}/{name}"));
            (quoted(text("name")), draft.marks_with(text("id")))
        });
        if !marks.is_empty() {
            let plural = if marks.len() > 1 { "s" } else { "" };
            return editor.toasts.say(format!("First take {name} out of mark{plural} {}.", words::list(&marks, "and")));
        }
    }
    let mut removed = None;
    editor.edit(&mut |draft| removed = draft.remove(list, index));
    let Some(removed) = removed else { return };
    let put_back = move || editor.edit(&mut |draft| draft.insert(list, index, removed.clone()));
    editor.toasts.offer_undo(format!("{} {} removed.", capitalized(noun(list)), index + 1), put_back);
    focus_button(&format!("Edit {} {}", noun(list), index.max(1)));
}

fn new_monster(draft: &Draft) -> Value {
    let taken = draft.monsters();
    let names = Names::new(taken.iter().map(|(_, name)| name.as_str()));
    let is_free = |name: &String| names.find(name).is_none();
    let name = (taken.len() + 1..).map(|number| format!("Monster {number}")).find(is_free).unwrap_or_default();
    object(&[("id", &random::token()), ("name", &name), ("icon", "beast"), ("hp", "5"), ("damage", "d6-3")])
}

fn new_mark(draft: &Draft, kind: &str) -> Value {
    let mut mark = object(&[("type", kind)]);
    if kind == "fight" {
        mark["monsters"] = vec![new_group(draft.text("/monsters/0/id"), "1 per player")].into();
    } else if kind == "rest" {
        Face::all().for_each(|face| mark["wandering"][face.word()] = Value::Array(Vec::new()));
    }
    mark
}
