//! Writing a watched value straight into an element: `<b {..score.text()}></b>`.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::html::Div;
use leptos::prelude::*;
use leptos::tachys::html::node_ref::{NodeRefContainer, node_ref};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::watched::Watched;

impl Watched<String> {
    /// The element's text, before any children.
    pub fn text(&self) -> AnyAttribute {
        Paint { value: self.clone(), attribute: None }.into_attribute()
    }

    /// The attribute is absent while the value is empty.
    pub fn attribute(&self, name: &'static str) -> AnyAttribute {
        Paint { value: self.clone(), attribute: Some(name) }.into_attribute()
    }

    pub fn class(&self) -> AnyAttribute {
        self.attribute("class")
    }

    pub fn label(&self) -> AnyAttribute {
        self.attribute("aria-label")
    }
}

impl Watched<bool> {
    pub fn shows(&self) -> AnyAttribute {
        self.either("", "hidden").attribute("hidden")
    }

    pub fn aria(&self, name: &'static str) -> AnyAttribute {
        self.either("true", "false").attribute(name)
    }
}

impl<const N: usize> Watched<[bool; N]> {
    /// The class `base`, and each of `names` while its condition holds.
    pub fn classes(&self, base: &str, names: [&'static str; N]) -> AnyAttribute {
        let base = base.to_owned();
        let class = move |holds: &[bool; N]| {
            let held = names.iter().zip(holds).filter(|(_, holds)| **holds);
            held.fold(base.clone(), |class, (name, _)| class + " " + name)
        };
        self.map(class).class()
    }
}

/// It comes off again with its view, since Leptos reuses an element for the next view in its place.
#[derive(Clone)]
struct Paint {
    value: Watched<String>,
    attribute: Option<&'static str>,
}

impl Paint {
    /// A node reference is how Leptos hands over an element. The `Div` is only a label: any element will do.
    fn into_attribute(self) -> AnyAttribute {
        node_ref::<Div, _>(self).into_any_attr()
    }
}

impl NodeRefContainer<Div> for Paint {
    fn load(self, element: &Element) {
        match self.attribute {
            Some(name) => paint_attribute(element.clone(), name, &self.value),
            None => paint_text(element, &self.value),
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// `Element` with the attribute's name left in the script engine, to save decoding it for each write.
    type ScriptElement;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set(this: &ScriptElement, name: &JsValue, value: &str);

    #[wasm_bindgen(method, js_name = removeAttribute)]
    fn remove(this: &ScriptElement, name: &JsValue);
}

fn paint_attribute(element: Element, name: &'static str, value: &Watched<String>) {
    let (painted, element, script_name) = (element.clone(), element.unchecked_into::<ScriptElement>(), name.into());
    on_cleanup(move || drop(painted.remove_attribute(name)));
    follow_changes(value, move |text| match text {
        "" => element.remove(&script_name),
        text => element.set(&script_name, text),
    });
}

fn paint_text(element: &Element, value: &Watched<String>) {
    let node = document().create_text_node("");
    element.prepend_with_node_1(&node).ok();
    let painted = node.clone();
    on_cleanup(move || painted.remove());
    follow_changes(value, move |text| node.set_data(text));
}

/// Two values can map to one text, and writing it again would restyle the element or announce it twice.
fn follow_changes(value: &Watched<String>, write: impl Fn(&str) + Send + Sync + 'static) {
    let mut written = String::new();
    value.follow(move |text| {
        if *text != written {
            write(text);
            written.clone_from(text);
        }
    });
}
