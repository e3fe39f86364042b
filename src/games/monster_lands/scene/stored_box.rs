//! "My box" in the library. One that cannot be read counts as empty, and is never overwritten.

use std::rc::Rc;

use super::memo::Memo;
use crate::games::monster_lands::my_box::MyBox;
use crate::games::monster_lands::stored::BOX_KEY;
use crate::saves::Library;
use crate::scene::Intent;

thread_local!(static LAST_READ: Memo<String, Option<Rc<MyBox>>> = const { Memo::new() });

/// `None` if it cannot be read.
pub fn readable(library: &Library) -> Option<Rc<MyBox>> {
    let Some(text) = library.read(BOX_KEY) else { return Some(Rc::default()) };
    LAST_READ.with(|last| last.answer(text, |text| MyBox::read(text).ok().map(Rc::new)))
}

pub fn contents(library: &Library) -> Rc<MyBox> {
    readable(library).unwrap_or_default()
}

pub fn store(my_box: &MyBox) -> Intent {
    Intent::Store(BOX_KEY, my_box.write())
}

/// What it takes to make a change, if it is one.
pub fn changed(library: &Library, change: impl FnOnce(&mut MyBox)) -> Option<Intent> {
    let before = readable(library)?;
    let mut after = MyBox::clone(&before);
    change(&mut after);
    (after != *before).then(|| store(&after))
}
