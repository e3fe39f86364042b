//! `dist` with the code and the words of `examples/pig`. Only a test loads it, so it is not optimised.

use std::path::Path;

use eyre::{OptionExt, Result};

use crate::files::{BROTLI, Files, read_folder, write_folder};
use crate::wasm;

pub fn write_site(built: &Path, site: &Path) -> Result<()> {
    let mut files = read_folder(Path::new("dist"))?;
    let folder_of = |file| files.keys().find_map(|name| name.strip_suffix(file)).map(str::to_owned);
    let (code, words) = folder_of("pipsheet.js").zip(folder_of("en/app.txt")).ok_or_eyre("dist has not been built.")?;
    files.retain(|name, _| !name.starts_with(&code) && !name.ends_with(BROTLI));

    let work = built.join("pig-parts");
    write_folder(&work, &Files::new())?;
    let modules_of_parts = wasm::split(&built.join("examples/pig.wasm"), &work)?;
    files.extend(
        wasm::pack(&work, &modules_of_parts)?
            .with_styles_and_loader()?
            .files
            .into_iter()
            .map(|(name, file)| (code.clone() + &name, file)),
    );

    let messages = fs_err::read("examples/pig/pig.ftl")?;
    for catalogue in ["app", "pig"] {
        files.entry(format!("{words}en/{catalogue}.txt")).or_default().extend(&messages);
    }
    write_folder(site, &files)
}
