//! The stylesheets of `style/parts/PART`, which are fetched with that part so that a first visit does not wait for them.

use std::collections::BTreeMap;
use std::path::Path;

use eyre::{OptionExt, Result};

use crate::files::{Files, bare_script, read_folder};
use crate::packs::ByPart;

/// Gives a file for each part that has styles, and adds its name to what that part and its children need.
pub fn of_parts(files_of_parts: &mut ByPart) -> Result<Files> {
    let mut joined = BTreeMap::<String, String>::new();
    for (path, css) in read_folder(Path::new("style/parts"))? {
        let (part, _) = path.split_once('/').ok_or_eyre("Each file in style/parts goes in its part's folder.")?;
        *joined.entry(part.to_owned()).or_default() += &bare_script(str::from_utf8(&css)?);
    }
    for (part, files) in files_of_parts {
        let is_needed = |styled: &&String| part == *styled || part.starts_with(&format!("{styled}_"));
        files.extend(joined.keys().filter(is_needed).map(|styled| format!("{styled}.css")));
    }
    Ok(joined.into_iter().map(|(part, css)| (format!("{part}.css"), css.into_bytes())).collect())
}
