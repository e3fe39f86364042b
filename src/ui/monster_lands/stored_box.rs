//! "My box" on the shelf. One that cannot be read counts as empty, and is never overwritten.

use crate::play::{BOX_KEY, MyBox, ReadError, Shelf};
use crate::ui::keeper::Keeper;

pub fn read(shelf: &Shelf) -> Result<MyBox, ReadError> {
    shelf.read(BOX_KEY).map_or(Ok(MyBox::default()), |text| MyBox::read(&text))
}

pub fn peek(keeper: Keeper) -> MyBox {
    keeper.peek(read).unwrap_or_default()
}

/// Gives what the change gave, or `None` if the stored box cannot be read.
pub fn change<T>(keeper: Keeper, change: impl FnOnce(&mut MyBox) -> T) -> Option<T> {
    let before = keeper.peek(read).ok()?;
    let mut after = before.clone();
    let result = change(&mut after);
    if after != before {
        keeper.change(|shelf| shelf.write(BOX_KEY, &after.write()));
    }
    Some(result)
}
