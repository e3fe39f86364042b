//! From the one wasm file that cargo builds to a small core, and parts that load when they are needed.

use std::path::Path;

use eyre::{Result, eyre};
use rayon::prelude::*;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::Options;
use xshell::{Shell, cmd};

use crate::files::{Files, bare_script, checksum, read_folder, with_brotli_copies, write_folder};
use crate::packs::{self, ByPart};
use crate::{imports, styles};

/// What counts is the size once compressed. Look-alike functions pack well if they are left whole and side by side,
/// and so do the zeros in the data.
/// The lowest memory is the far end of the stack, which nothing reaches.
const SMALLEST: &str = "--low-memory-unused --reorder-functions-by-name -Oz --flatten --rereloop -Oz -Oz \
    --always-inline-max-function-size 4 --one-caller-inline-max-function-size 10 \
    --skip-pass=merge-similar-functions --skip-pass=memory-packing \
    --strip-debug --strip-producers --strip-target-features";
const FILES_OF_PARTS: &str = "files-of-parts.json";

pub struct Code {
    pub files: Files,
    pub files_of_parts: ByPart,
}

impl Code {
    pub fn with_styles_and_loader(mut self) -> Result<Self> {
        let mut added = styles::of_parts(&mut self.files_of_parts)?;
        added.insert(packs::LOADER.to_owned(), bare_script(&packs::loader(&self.files_of_parts)?).into_bytes());
        self.files.extend(with_brotli_copies(added)?);
        Ok(self)
    }
}

/// It takes most of a minute, so the result stays in `work` until the wasm or this program changes.
pub fn shipped_code(wasm: &Path, work: &Path) -> Result<Code> {
    let inputs = [("wasm", wasm), ("steps", &std::env::current_exe()?)];
    let inputs = inputs.into_iter().map(|(name, path)| Ok((name.to_owned(), fs_err::read(path)?)));
    let kept = work.join(checksum(&inputs.collect::<Result<_>>()?).to_string());
    if !kept.exists() {
        let (cut, whole) = (work.join("cut"), work.join("whole"));
        write_folder(work, &Files::new())?;
        let modules_of_parts = split(wasm, &cut)?;
        optimise(&cut)?;
        let Code { files, files_of_parts } = pack(&cut, &modules_of_parts)?;
        let mut files = with_brotli_copies(files)?;
        files.insert(FILES_OF_PARTS.to_owned(), serde_json::to_vec(&files_of_parts)?);
        write_folder(&whole, &files)?;
        fs_err::rename(whole, &kept)?;
    }
    let mut files = read_folder(&kept)?;
    let files_of_parts = serde_json::from_slice(&files.remove(FILES_OF_PARTS).unwrap_or_default())?;
    Ok(Code { files, files_of_parts })
}

/// Cuts at each `#[wasm_split]` function and binds the core to JavaScript. It gives the modules that each part needs.
pub fn split(wasm: &Path, folder: &Path) -> Result<ByPart> {
    let (input, unbound) = (fs_err::read(wasm)?, folder.join("pipsheet.wasm"));
    let mut options = Options::new(&input);
    (options.output_dir, options.main_out_path) = (folder, &unbound);
    let modules_of_parts = wasm_split_cli_support::transform(options)?.prefetch_map;

    let mut bindgen = Bindgen::new();
    bindgen.input_path(&unbound).typescript(false).demangle(false).keep_lld_exports(true);
    bindgen.web(true).and_then(|bindgen| bindgen.generate(folder)).map_err(|error| eyre!("wasm-bindgen: {error:#}"))?;
    fs_err::remove_file(unbound)?;
    let as_files = |modules: Vec<String>| modules.into_iter().map(|module| module + ".wasm").collect();
    Ok(modules_of_parts.into_iter().map(|(part, modules)| (part, as_files(modules))).collect())
}

pub fn pack(folder: &Path, modules_of_parts: &ByPart) -> Result<Code> {
    let mut files = read_folder(folder)?;
    imports::number(&mut files)?;
    let files_of_parts = packs::join_modules(&mut files, modules_of_parts)?;
    for (_, script) in files.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *script = bare_script(str::from_utf8(script)?).into_bytes();
    }
    Ok(Code { files, files_of_parts })
}

fn optimise(folder: &Path) -> Result<()> {
    let modules: Vec<_> = read_folder(folder)?.into_keys().filter(|name| name.ends_with(".wasm")).collect();
    modules.par_iter().try_for_each(|name| {
        let (shell, path, flags) = (Shell::new()?, folder.join(name), SMALLEST.split_whitespace());
        // It warns about the names in every module, so it is heard only if it fails.
        let output = cmd!(shell, "wasm-opt {flags...} {path} --output {path}").ignore_status().output()?;
        eyre::ensure!(output.status.success(), "wasm-opt: {}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    })
}
