//! Making an element's children match a list, by changing only what differs.
//!
//! Leptos sets every attribute of an element again when it redraws it, and a tap cannot afford that.

use web_sys::Element;

use crate::drawing::{Change, changes};

/// `parent` has a child for each of `old`. Says whether any has come or gone.
pub fn patch<T>(
    parent: &Element,
    [old, new]: [&[T]; 2],
    is_same: fn(&T, &T) -> bool,
    create: &dyn Fn(&T) -> Option<Element>,
    update: &mut dyn FnMut(&Element, Option<&T>, &T),
) -> bool {
    let (mut next, changes) = (parent.first_element_child(), changes(old, new, is_same));
    let (mut old, mut new) = (old.iter(), new.iter());
    for change in &changes {
        if let Change::Add(item) = change {
            let Some(element) = new.next().and_then(create) else { continue };
            update(&element, None, item);
            parent.insert_before(&element, next.as_deref()).ok();
        } else if let Some(element) = next {
            next = element.next_element_sibling();
            match (old.next(), matches!(change, Change::Keep).then(|| new.next()).flatten()) {
                (was, Some(now)) => update(&element, was, now),
                (_, None) => element.remove(),
            }
        }
    }
    changes.iter().any(|change| !matches!(change, Change::Keep))
}

pub fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

/// Where an element is below `root`: its position among its siblings, for each level from the top down.
pub fn path_from(root: &Element, element: &Element) -> Vec<usize> {
    let line = std::iter::successors(Some(element.clone()), |inner| inner.parent_element());
    let position = |inner: Element| std::iter::successors(Some(inner), Element::previous_element_sibling).count() - 1;
    let mut path: Vec<_> = line.take_while(|inner| inner != root).map(position).collect();
    path.reverse();
    path
}
