//! "My box" in the library. One that cannot be read counts as empty, and is never overwritten.

use crate::games::monster_lands::my_box::MyBox;
use crate::games::monster_lands::stored::BOX_KEY;
use crate::saves::{Library, ReadError};
use crate::ui::library::LibraryHandle;

pub fn read(library: &Library) -> Result<MyBox, ReadError> {
    library.read(BOX_KEY).map_or(Ok(MyBox::default()), |text| MyBox::read(&text))
}

pub fn peek(library: LibraryHandle) -> MyBox {
    library.peek(read).unwrap_or_default()
}

/// Gives what the change gave, or `None` if the stored box cannot be read.
pub fn change<T>(library: LibraryHandle, change: impl FnOnce(&mut MyBox) -> T) -> Option<T> {
    let before = library.peek(read).ok()?;
    let mut after = before.clone();
    let result = change(&mut after);
    if after != before {
        library.change(|library| library.write(BOX_KEY, &after.write()));
    }
    Some(result)
}
