//! Blocks on the page.

use std::mem::discriminant;
use std::sync::Arc;

use leptos::ev::{Event, KeyboardEvent, MouseEvent, SubmitEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::controls::roving;
use super::patching::{patch, path_from};
use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::scene::{Block, Content, Intent};
use crate::words::Arg;

const SVG: &str = "http://www.w3.org/2000/svg";

/// Some blocks, and the players' names as they were typed.
type Named = (Vec<Block>, Vec<String>);

/// Draws whatever `of` gives, whenever that changes. It is no box of its own.
#[component]
pub fn Blocks(of: Callback<(), Named>, on_tap: Callback<Vec<Intent>>) -> impl IntoView {
    let wanted = Memo::new_with_compare(move |_| Arc::new(of.run(())), |_, _| true);
    let (host, on_page) = (NodeRef::<Div>::new(), StoredValue::new(Arc::<Named>::default()));
    let draw = move |host: &Element| {
        let (old, new) = (on_page.get_value(), wanted.get_untracked());
        if !Arc::ptr_eq(&old, &new)
            && (Pen { names: &new.1, has_same_names: old.1 == new.1 }).draw(host, &old.0, &new.0)
        {
            roving::mend_tab_stops(host);
        }
        on_page.set_value(new);
    };
    Effect::new(move || {
        wanted.track();
        host.get_untracked().inspect(|host| draw(host));
    });
    // A dialog gives the focus to what it holds as it opens, so the first drawing waits for no effect.
    let first_drawing = move |host: Element| {
        host.set_text_content(None);
        draw(&host);
    };
    let ask = move |event: &Event, selector| {
        let (host, element) = (host.get_untracked()?, event_target::<Element>(event).closest(selector).ok()??);
        // A script can tap twice before any effect has run.
        draw(&host);
        let intents = block_at(&on_page.get_value().0, &path_from(&host, &element))?.intents.clone();
        (element.is_connected() && !intents.is_empty()).then(|| on_tap.run(intents))
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        ask(&event, "form");
        page::focus_soon("[aria-invalid=true]");
    };
    view! {
        <div
            class="contents"
            node_ref=host
            use:first_drawing
            on:click=move |event: MouseEvent| _ = ask(&event, "button")
            on:submit=on_submit
            on:input=move |event| on_tap.run(Vec::from_iter(typed(&event)))
            on:focusin=roving::on_focus
            on:keydown=move |event| on_key(&event)
        ></div>
    }
}

fn block_at<'a>(blocks: &'a [Block], path: &[usize]) -> Option<&'a Block> {
    let (first, rest) = path.split_first()?;
    rest.iter().try_fold(blocks.get(*first)?, |block, position| block.blocks().get(*position))
}

fn typed(event: &Event) -> Option<Intent> {
    let field = event_target::<HtmlInputElement>(event);
    let is_cleared = field.type_() == "checkbox" && !field.checked();
    Some(Intent::Type(field.get_attribute("name")?, if is_cleared { String::new() } else { field.value() }))
}

/// A digit, a minus or Backspace presses the button that has it as its `data-key`. The focus then goes to the one that
/// has `Enter`, so that Enter takes what was typed.
fn on_key(event: &KeyboardEvent) {
    roving::on_key(event);
    let key = match Shortcut::of(event) {
        Some(Shortcut::Digit(digit)) => digit.to_string(),
        _ if matches!(&*event.key(), "Backspace" | "-") => event.key(),
        _ => return,
    };
    let host = event.current_target().and_then(|host| host.dyn_into::<Element>().ok());
    let button_for = |key: &str| page::find_all_in(host.as_ref()?, &format!("[data-key='{key}']")).pop();
    if let Some(button) = button_for(&key) {
        button_for("Enter").inspect(|enter| _ = enter.focus());
        HtmlElement::click(&button);
    }
}

fn is_same_element(one: &Block, other: &Block) -> bool {
    one.tag == other.tag && one.key == other.key && discriminant(&one.content) == discriminant(&other.content)
}

struct Pen<'a> {
    names: &'a [String],
    has_same_names: bool,
}

impl Pen<'_> {
    /// Says whether any element has come or gone.
    fn draw(&self, parent: &Element, old: &[Block], new: &[Block]) -> bool {
        let create = |block: &Block| match block.tag {
            "svg" | "use" => document().create_element_ns(Some(SVG), block.tag).ok(),
            tag => document().create_element(tag).ok(),
        };
        let mut has_other_elements = false;
        let mut update =
            |element: &Element, was: Option<&Block>, now: &Block| has_other_elements |= self.update(element, was, now);
        patch(parent, [old, new], is_same_element, &create, &mut update) | has_other_elements
    }

    fn update(&self, element: &Element, was: Option<&Block>, now: &Block) -> bool {
        if was.map_or("", |was| &was.class) != now.class {
            element.set_attribute("class", &now.class).ok();
        }
        let has_other_elements = match (&now.content, was.map(|was| &was.content)) {
            (Content::Blocks(inside), _) => self.draw(element, was.map_or(&[], Block::blocks), inside),
            (Content::Text(text), Some(Content::Text(before))) if self.is_as_written(before, text) => false,
            (Content::Text(text), _) => {
                element.set_text_content(Some(&self.text(text)));
                false
            }
        };
        let dropped = was.iter().flat_map(|was| &was.attributes).filter(|(name, _)| now.attribute(name).is_none());
        dropped.for_each(|(name, _)| _ = element.remove_attribute(name));
        for (name, value) in &now.attributes {
            if !was.and_then(|was| was.attribute(name)).is_some_and(|before| self.is_as_written(before, value)) {
                element.set_attribute(name, &self.text(value)).ok();
            }
        }
        if now.attribute("name").is_some() {
            show_value(element.unchecked_ref(), now);
        }
        has_other_elements
    }

    fn is_as_written(&self, before: &Arg, now: &Arg) -> bool {
        before == now && self.has_same_names
    }

    fn text(&self, words: &Arg) -> String {
        words.clone().with_names(self.names).text()
    }
}

/// A field that has been touched no longer follows its attributes. A menu has `value` too, so it passes for an input.
fn show_value(field: &HtmlInputElement, block: &Block) {
    match block.attribute("value").map(Arg::text) {
        Some(text) if text != field.value() => field.set_value(&text),
        Some(_) => {}
        None => field.set_checked(block.attribute("checked").is_some()),
    }
}
