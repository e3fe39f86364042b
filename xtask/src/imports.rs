//! Numbers the core's imports. wasm-bindgen ends each name in a hash, which the script repeats and nothing can compress.

use eyre::{OptionExt, Result};
use regex::bytes::{Captures, Regex};

use crate::files::Files;

/// Only the core imports from JavaScript.
const NAMING_IMPORTS: [&str; 2] = ["pipsheet.js", "pipsheet_bg.wasm"];

/// A number is as long as the hash that it replaces, so the wasm stays whole.
pub fn number(files: &mut Files) -> Result<()> {
    let (import, mut met) = (Regex::new(r"(?-u)(__wbg_\w+?_)([0-9a-f]{16})")?, Vec::<(Vec<u8>, Vec<u8>)>::new());
    let mut numbered = |found: &Captures| {
        let own = (found[1].to_vec(), found[2].to_vec());
        if !met.contains(&own) {
            met.push(own.clone());
        }
        let namesakes_before = met.iter().take_while(|other| **other != own).filter(|other| other.0 == own.0).count();
        [own.0, format!("{namesakes_before:016}").into_bytes()].concat()
    };
    for name in NAMING_IMPORTS {
        let file = files.get_mut(name).ok_or_eyre("wasm-bindgen's files have other names.")?;
        *file = import.replace_all(file, &mut numbered).into_owned();
    }
    Ok(())
}

#[test]
fn namesakes_stay_apart_and_both_files_agree() -> Result<()> {
    let (first, second) = ("__wbg_body_0da01a9a056907d8", "__wbg_body_5f971cbc6950ca4f");
    let texts = [format!("{first}: {second}: __wbg_init"), format!("{second}\0{first}ab")];
    let mut files = Files::from_iter(NAMING_IMPORTS.map(String::from).into_iter().zip(texts.map(String::into_bytes)));
    number(&mut files)?;
    assert_eq!(files["pipsheet.js"], b"__wbg_body_0000000000000000: __wbg_body_0000000000000001: __wbg_init");
    assert_eq!(files["pipsheet_bg.wasm"], b"__wbg_body_0000000000000001\0__wbg_body_0000000000000000ab");
    Ok(())
}
