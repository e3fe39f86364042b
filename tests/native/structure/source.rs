//! Reading the project's own files.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

pub struct File {
    /// From the project's root.
    pub path: String,
    pub text: String,
}

/// Every file with this ending in a folder of the project, at any depth.
pub fn files(folder: &str, ending: &str) -> Vec<File> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            found.extend(files(&path, ending));
        } else if path.ends_with(ending) {
            found.push(File { text: fs::read_to_string(entry.path()).unwrap(), path });
        }
    }
    found
}

impl File {
    /// Each run of Rust tokens: the file's own, and those inside every pair of brackets. Macros hide nothing from this.
    pub fn token_runs(&self) -> Vec<Vec<TokenTree>> {
        let (mut runs, mut unread) = (Vec::new(), vec![self.text.parse::<TokenStream>().unwrap()]);
        while let Some(stream) = unread.pop() {
            let run: Vec<_> = stream.into_iter().collect();
            unread.extend(
                run.iter()
                    .filter_map(|token| if let TokenTree::Group(group) = token { Some(group.stream()) } else { None }),
            );
            runs.push(run);
        }
        runs
    }
}
