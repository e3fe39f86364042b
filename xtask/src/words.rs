//! The catalogues that the page fetches, and the few messages that it carries itself.

use std::path::Path;

use eyre::{Result, eyre};

use crate::files::{Files, read_folder, with_brotli_copies};

/// `public/say.js` reads this one from the page.
const IN_THE_PAGE: &str = "page";
const OF_THE_SERVER: &str = "server";

/// Each as `LANGUAGE/NAME.txt`, since hosts know how to compress a `.txt`.
pub fn catalogues() -> Result<Files> {
    let mut catalogues = Files::new();
    for (path, fluent) in read_folder(Path::new("locales"))? {
        let Some(steps) = path.strip_suffix(".ftl").map(|path| Vec::from_iter(path.split('/'))) else { continue };
        let name = match steps[..] {
            [_, IN_THE_PAGE | OF_THE_SERVER] => continue,
            [language, name] => format!("{language}/{name}.txt"),
            [language, "app" | "home", _] => format!("{language}/app.txt"),
            _ => return Err(eyre!("locales/{path} is in no catalogue.")),
        };
        catalogues.entry(name).or_default().extend(without_comments(str::from_utf8(&fluent)?).bytes());
    }
    with_brotli_copies(catalogues)
}

pub fn page_messages(language: &str) -> Result<String> {
    Ok(without_comments(&fs_err::read_to_string(format!("locales/{language}/{IN_THE_PAGE}.ftl"))?))
}

fn without_comments(fluent: &str) -> String {
    fluent.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}
