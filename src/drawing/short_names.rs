//! Names cut to the room that they have, so that each still tells its player from the others.

use super::text::{ELLIPSIS, Type};

/// Each name in the first of these forms that fits and is nobody else's: whole, its first word, its start, its initial
/// and its end, or its start and the seat's number.
pub fn short_names(names: &[String], style: Type, width: f32) -> Vec<String> {
    let fits = |text: &str| style.width_of(text) <= width;
    let short_name = |(index, name): (usize, &String)| {
        let others = || names.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, name)| name.trim());
        let (name, number) = (name.trim(), format!(" {}", index + 1));
        let is_own_start = |start: &str| !start.is_empty() && others().all(|other| !other.starts_with(start));

        let whole = Some(name).filter(|name| fits(name) && others().all(|other| other != *name));
        let first_word = name.split(' ').next().filter(|word| fits(word) && is_own_start(word));
        let start = Some(style.cut(name, width)).filter(|start| is_own_start(start.trim_end_matches(ELLIPSIS)));
        let initial: String = name.chars().take(1).collect();
        let mut ends = name.char_indices().skip(2).map(|(from, _)| &name[from..]);
        let end = ends
            .find(|end| fits(&format!("{initial}{ELLIPSIS}{end}")))
            .filter(|end| others().all(|other| !(other.starts_with(&initial) && other.ends_with(end))))
            .map(|end| format!("{initial}{ELLIPSIS}{}", end.trim_start()));
        let numbered = || {
            let mut starts = name.char_indices().rev().map(|(last, letter)| &name[..last + letter.len_utf8()]);
            let start = starts.find(|start| fits(&format!("{start}{number}"))).unwrap_or_default();
            format!("{}{number}", start.trim_end()).trim_start().to_owned()
        };
        whole.or(first_word).map(str::to_owned).or(start).or(end).unwrap_or_else(numbered)
    };
    names.iter().enumerate().map(short_name).collect()
}
