//! The editor's lists of monsters and marks: adding, moving and removing them.

use leptos::prelude::*;
use serde_json::{Map, Value, json};

use super::forms::trait_name;
use super::pickers::{backdrop_of, icon_of};
use super::state::{Editor, State};
use crate::browser::{page, random};
use crate::drawing::Picture;
use crate::games::drophammers::draft::{Draft, new_group};
use crate::games::drophammers::rules::quest::{MOST_MARKS, MOST_MONSTERS, Monster};
use crate::games::drophammers::sheet::pictures;
use crate::games::drophammers::words::{by_party, day_detail, mark_name};
use crate::rules::{Face, Keyword, Names, keywords};
use crate::ui::controls::{Button, IconButton};
use crate::ui::icon::Icon;
use crate::words::{Message, and, quoted};
use crate::{msg, t};

keywords! {
    ItemKind { Monster = "monster", Mark = "mark" }
}

keywords! {
    /// Along the path.
    Way { Earlier = "earlier", Later = "later" }
}

impl ItemKind {
    /// The pointer to the draft's list of them.
    fn list(self) -> &'static str {
        match self {
            Self::Monster => "/monsters",
            Self::Mark => "/marks",
        }
    }

    pub fn pointer(self, index: usize) -> String {
        format!("{}/{index}", self.list())
    }

    fn count(self, editor: Editor) -> usize {
        editor.watch(|state| state.draft.count(self.list()))
    }
}

/// The label of a button that adds to a list, and what it adds.
type Addition = (Message, fn(&Draft) -> Value);
type DrawRow = fn(Editor, usize) -> AnyView;

static NEW_MONSTERS: [Addition; 1] = [(msg!("drophammers-add-monster"), new_monster)];
static NEW_MARKS: [Addition; 3] = [
    (msg!("drophammers-add-fight"), new_fight),
    (msg!("drophammers-add-rest"), |_| new_rest()),
    (msg!("drophammers-add-quiet-day"), |_| json!({ "type": "quiet" })),
];

/// A list's rows, and then the buttons that add to it, or else its limit.
#[component]
pub fn Outline(editor: Editor, item: ItemKind) -> impl IntoView {
    let (most, additions, row): (_, &[Addition], DrawRow) = match item {
        ItemKind::Monster => (MOST_MONSTERS, &NEW_MONSTERS, monster_row),
        ItemKind::Mark => (MOST_MARKS, &NEW_MARKS, mark_row),
    };
    let button = move |(label, new_item): Addition| {
        view! { <Button icon=Icon::PLUS label on_tap=move || add(editor, item, new_item) /> }
    };
    let limit = move || {
        let class = move || if item.count(editor) > most { "problem" } else { "aside" };
        view! { <p class=class>{t!("drophammers-most-items", item, most)}</p> }
    };
    let has_room = move || item.count(editor) < most;
    view! {
        <div class="item-rows">
            {move || (0..item.count(editor)).map(|index| row(editor, index)).collect_view()}
            <Show when=has_room fallback=limit>
                <div class="actions">{additions.iter().cloned().map(button).collect_view()}</div>
            </Show>
        </div>
    }
}

fn monster_row(editor: Editor, index: usize) -> AnyView {
    let pointer = ItemKind::Monster.pointer(index);
    let (name, detail) = editor.watch(|State { draft, checked, .. }| {
        let monster = checked.sketch.as_ref().and_then(|quest| quest.monsters.get(index));
        (draft.text(&format!("{pointer}/name")).to_owned(), monster.map(figures_of).unwrap_or_default())
    });
    let picture = pictures::monster(icon_of(editor, &pointer));
    view! { <OutlineRow editor item=ItemKind::Monster index picture name detail /> }.into_any()
}

fn mark_row(editor: Editor, index: usize) -> AnyView {
    let known = editor.watch(|state| {
        let quest = state.checked.sketch.as_ref()?;
        let mark = quest.marks.get(index)?;
        Some((mark_name(quest, mark).text(), day_detail(quest, &mark.day, None).text()))
    });
    let (mark, detail) = known.unwrap_or_default();
    let picture = pictures::landmark(backdrop_of(editor, &ItemKind::Mark.pointer(index)));
    let name = t!("drophammers-numbered-mark", number = index + 1, mark);
    view! { <OutlineRow editor item=ItemKind::Mark index picture name detail /> }.into_any()
}

/// A problem with the item takes the place of its `detail`.
#[component]
fn OutlineRow(
    editor: Editor,
    item: ItemKind,
    index: usize,
    picture: Picture,
    name: String,
    detail: String,
) -> impl IntoView {
    let (number, count) = (index + 1, editor.peek(|state| state.draft.count(item.list())));
    let (class, detail) = match editor.peek(|state| state.problem_within(&item.pointer(index))) {
        Some(problem) => ("problem", problem.text()),
        None => ("aside", detail),
    };
    let arrow = move |way: Way, to: Option<usize>| {
        let to = to.filter(|to| item == ItemKind::Mark && *to < count)?;
        let (id, label) = (arrow_id(index, way), t!("drophammers-move-mark", number, way));
        let on_tap = move || move_mark(editor, index, to, way);
        Some(view! {
            <div class=way.word()>
                <IconButton icon=Icon::FORWARD id label on_tap />
            </div>
        })
    };
    let open = move || editor.open(Some(item.pointer(index)));
    let edit = t!("drophammers-edit-item", item, number);
    let remover = move || {
        let label = t!("drophammers-remove-item", item, number);
        view! { <IconButton icon=Icon::TRASH label on_tap=move || remove(editor, item, index) /> }
    };
    view! {
        <div class="item-row">
            {picture} <div class="item-row-text">
                <p class="item-row-name">{name}</p>
                <p class=class>{detail}</p>
            </div>
            <div class="item-row-tools">
                {arrow(Way::Earlier, index.checked_sub(1))} {arrow(Way::Later, Some(index + 1))}
                <IconButton icon=Icon::PENCIL id=pencil_id(item, index) label=edit on_tap=open />
                {(count > 1).then(remover)}
            </div>
        </div>
    }
}

fn pencil_id(item: ItemKind, index: usize) -> String {
    format!("edit-{item}-{index}")
}

fn arrow_id(index: usize, way: Way) -> String {
    format!("move-mark-{index}-{way}")
}

fn figures_of(monster: &Monster) -> String {
    let figures = [
        Some(t!("drophammers-monster-figures", hp = by_party(monster.hp), damage = monster.damage.to_string())),
        monster.special.map(|special| trait_name(special).text()),
        monster.power.map(|power| t!("drophammers-monster-power", power)),
    ];
    figures.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn add(editor: Editor, item: ItemKind, new_item: fn(&Draft) -> Value) {
    let mut added = None;
    editor.edit(|draft| {
        let index = draft.count(item.list());
        draft.insert(item.list(), index, new_item(draft));
        added = Some(item.pointer(index));
    });
    editor.open(added);
}

fn move_mark(editor: Editor, from: usize, to: usize, way: Way) {
    let marks = ItemKind::Mark.list();
    editor.edit(|draft| draft.remove(marks, from).map_or((), |mark| draft.insert(marks, to, mark)));
    // At either end the arrow is gone, and the focus stays on the mark's pencil.
    page::focus_soon(format!("#{}", pencil_id(ItemKind::Mark, to)));
    page::focus_soon(format!("#{}", arrow_id(to, way)));
}

fn remove(editor: Editor, item: ItemKind, index: usize) {
    if item == ItemKind::Monster {
        let (name, marks) = editor.peek(|State { draft, .. }| {
            let text = |name| draft.text(&format!("{}/{name}", item.pointer(index)));
            (quoted(text("name")), draft.marks_with(text("id")))
        });
        if !marks.is_empty() {
            let why = msg!("drophammers-monster-in-use", name, count = marks.len(), marks = and(marks));
            return editor.toasts.say(why);
        }
    }
    let mut removed = None;
    editor.edit(|draft| removed = draft.remove(item.list(), index));
    let Some(removed) = removed else { return };
    let put_back = move || editor.edit(|draft| draft.insert(item.list(), index, removed.clone()));
    editor.toasts.offer_undo(msg!("drophammers-item-removed", item, number = index + 1), put_back);
    page::focus_soon(format!("#{}", pencil_id(item, index.saturating_sub(1))));
}

fn new_monster(draft: &Draft) -> Value {
    let taken = draft.monsters();
    let names = Names::new(taken.iter().map(|(_, name)| name.as_str()));
    let mut numbered = (taken.len() + 1..).map(|number| t!("drophammers-new-monster", number));
    let name = numbered.find(|name| names.find(name).is_none()).unwrap_or_default();
    json!({ "id": random::token(), "name": name, "icon": "beast", "hp": "5", "damage": "d6-3" })
}

fn new_fight(draft: &Draft) -> Value {
    json!({ "type": "fight", "monsters": [new_group(draft.text("/monsters/0/id"), "1 per player")] })
}

fn new_rest() -> Value {
    let wandering: Map<_, _> = Face::all().map(|face| (face.to_string(), json!([]))).collect();
    json!({ "type": "rest", "wandering": wandering })
}
