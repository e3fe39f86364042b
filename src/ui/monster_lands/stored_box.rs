//! "My box" on the shelf. One that cannot be read counts as empty, and is never overwritten.

use crate::play::{BOX_KEY, MyBox, ReadError, Shelf};
use crate::ui::keeper::Keeper;

pub fn read(shelf: &Shelf) -> Result<MyBox, ReadError> {
    shelf.read(BOX_KEY).map_or(Ok(MyBox::default()), |text| MyBox::read(text.as_bytes()))
}

pub fn peek(keeper: Keeper) -> MyBox {
    keeper.peek(read).unwrap_or_default()
}

pub fn change(keeper: Keeper, change: impl FnOnce(&mut MyBox)) {
    if let Ok(before) = keeper.peek(read) {
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            keeper.change(|shelf| shelf.write(BOX_KEY, &after.write()));
        }
    }
}
