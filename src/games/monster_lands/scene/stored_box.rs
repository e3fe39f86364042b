//! "My box" in the library. One that cannot be read counts as empty, and is never overwritten.

use std::rc::Rc;

use super::memo::Memo;
use crate::games::monster_lands::my_box::MyBox;
use crate::games::monster_lands::stored::BOX_KEY;
use crate::saves::{Library, ReadError};
use crate::scene::Intent;

thread_local!(static LAST_READ: Memo<String, Result<Rc<MyBox>, ReadError>> = const { Memo::new() });

/// # Errors
/// If what is stored is no box that this release can read.
pub fn read(library: &Library) -> Result<Rc<MyBox>, ReadError> {
    let Some(text) = library.read(BOX_KEY) else { return Ok(Rc::default()) };
    LAST_READ.with(|last| last.answer(text, |text| MyBox::read(text).map(Rc::new)))
}

pub fn contents(library: &Library) -> Rc<MyBox> {
    read(library).unwrap_or_default()
}

pub fn store(my_box: &MyBox) -> Intent {
    Intent::Store(BOX_KEY, my_box.write())
}

/// What it takes to make a change, if it is one.
pub fn changed(library: &Library, change: impl FnOnce(&mut MyBox)) -> Option<Intent> {
    edited(library, change)?.0.as_ref().map(store)
}

/// Makes a change at once, for a page that is no game. It gives what the change gave, unless the box cannot be read.
pub fn change<T>(library: &mut Library, change: impl FnOnce(&mut MyBox) -> T) -> Option<T> {
    let (after, result) = edited(library, change)?;
    if let Some(after) = after {
        library.write(BOX_KEY, &after.write());
    }
    Some(result)
}

/// The box after a change, if it then differs.
fn edited<T>(library: &Library, change: impl FnOnce(&mut MyBox) -> T) -> Option<(Option<MyBox>, T)> {
    let before = read(library).ok()?;
    let mut after = MyBox::clone(&before);
    let result = change(&mut after);
    Some(((after != *before).then_some(after), result))
}
