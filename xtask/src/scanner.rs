//! Adds the worker that reads sheets, and its two programs, to the site.

use std::path::Path;

use eyre::{Result, eyre};
use pipsheet::scanning::wire::MOST_BYTES;
use rayon::prelude::*;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{BROTLI, Files, add_lasting_folder, bare_script, brotli_of, checksum, read_folder, write_folder};
use crate::page::fill;

const PROGRAMS: [&str; 2] = ["pictures", "pdf"];
const FOR_EVERYONE: &str = "pictures_bg.wasm";

/// The PDF reader is larger than all the rest of the site, and most players never need it.
pub fn is_stored_when_used(name: &str) -> bool {
    name.ends_with("-scanner/pdf_bg.wasm")
}

pub fn add(site: &Path, built: &Path) -> Result<()> {
    let script = |name| fs_err::read_to_string(Path::new("public/scanner").join(name)).map(|text| bare_script(&text));
    let mut files = bound_programs(built)?;
    files.insert("worker.js".to_owned(), script("worker.js")?.into_bytes());
    let folder = add_lasting_folder(site, &files, "-scanner")?;
    let index = fill(script("index.js")?, &[("@SCANNER@", &folder), ("@MOST_BYTES@", &MOST_BYTES.to_string())])?;
    write_folder(&site.join("scanner"), &Files::from([("index.js".to_owned(), index.into_bytes())]))
}

/// The result stays until the wasm or this program changes.
fn bound_programs(built: &Path) -> Result<Files> {
    let (work, wasm_of) = (built.join("bound"), |name: &str| built.join(name).with_extension("wasm"));
    let mut inputs = Files::from([("steps".to_owned(), fs_err::read(std::env::current_exe()?)?)]);
    for name in PROGRAMS {
        inputs.insert(name.to_owned(), fs_err::read(wasm_of(name))?);
    }
    let kept = work.join(checksum(&inputs).to_string());
    if !kept.exists() {
        let whole = work.join("whole");
        write_folder(&work, &Files::new())?;
        PROGRAMS.par_iter().try_for_each(|name| {
            let mut bindgen = Bindgen::new();
            bindgen.input_path(wasm_of(name)).typescript(false).demangle(false).remove_name_section(true);
            let bound = bindgen.web(true).and_then(|bindgen| bindgen.generate(&whole));
            bound.map_err(|error| eyre!("wasm-bindgen: {error:#}"))
        })?;
        // Every visitor stores this one, so no server should have to compress it each time.
        let packed = brotli_of(&fs_err::read(whole.join(FOR_EVERYONE))?)?;
        fs_err::write(whole.join(format!("{FOR_EVERYONE}{BROTLI}")), packed)?;
        fs_err::rename(whole, &kept)?;
    }
    read_folder(&kept)
}
