//! A made-up language for tests: English with every letter accented, and about a third longer.

use std::borrow::Cow;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "àƀçđéƒĝĥîĵķĺɱñöþɋŕšţûṽŵẋýžÀƁÇĐÉƑĜĤÎĴĶĹṀÑÖÞɊŔŠŢÛṼŴẊÝŽ";

pub(super) fn transform(text: &str) -> Cow<'_, str> {
    let disguised = |letter: char| {
        let accented = PLAIN.find(letter).and_then(|position| ACCENTED.chars().nth(position));
        // About a third of English text is vowels.
        std::iter::repeat_n(accented.unwrap_or(letter), if "aeiou".contains(letter) { 2 } else { 1 })
    };
    text.chars().flat_map(disguised).collect()
}
