//! Reading and writing whole folders.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use brotli::CompressorWriter;
use eyre::{OptionExt, Result};
use rayon::prelude::*;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What is added to a file's name for its Brotli copy.
pub const BROTLI: &str = ".br";

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_str().ok_or_eyre("A file's name is not Unicode.")?;
            files.insert(name.replace('\\', "/"), fs_err::read(&path)?);
        }
    }
    Ok(files)
}

/// In place of whatever the folder held.
pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    if folder.exists() {
        fs_err::remove_dir_all(folder)?;
    }
    for (name, contents) in files {
        let path = folder.join(name);
        fs_err::create_dir_all(path.parent().unwrap_or(folder))?;
        fs_err::write(path, contents)?;
    }
    Ok(())
}

/// A number that changes whenever any of the files does.
pub fn checksum(files: &Files) -> u32 {
    let add = |sum: Sha256, (name, contents): (&String, &Vec<u8>)| sum.chain_update(name).chain_update(contents);
    let digest = files.iter().fold(Sha256::new(), add).finalize();
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}

/// Names the folder for its contents, so that browsers may keep it for good and a tab never mixes two builds.
pub fn add_lasting_folder(site: &Path, files: &Files, ending: &str) -> Result<String> {
    let name = format!("app-{}{ending}", checksum(files));
    write_folder(&site.join(&name), files)?;
    Ok(name)
}

pub fn brotli_of(contents: &[u8]) -> Result<Vec<u8>> {
    let mut writer = CompressorWriter::new(Vec::new(), 4096, 11, 22);
    writer.write_all(contents)?;
    Ok(writer.into_inner())
}

/// Only a lasting folder has these, since nobody edits its files and so no copy goes stale.
pub fn with_brotli_copies(mut files: Files) -> Result<Files> {
    let copy = |(name, contents): (&String, &Vec<u8>)| Ok((format!("{name}{BROTLI}"), brotli_of(contents)?));
    let copies: Files = files.par_iter().map(copy).collect::<Result<_>>()?;
    files.extend(copies);
    Ok(files)
}

/// JavaScript without its indents and its lines of comment. No text in it may run over several lines.
pub fn bare_script(script: &str) -> String {
    let is_comment = |line: &&str| {
        line.starts_with("//")
            || line.starts_with('*')
            || *line == "/**"
            || line.starts_with("/*") && line.ends_with("*/")
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}
