use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::saves::{FileKind, ReadError};
use crate::words::printable;

/// Reads a file, or standard input for `-`, stopping just past the size that the kind allows.
pub fn read(path: &Path, kind: &FileKind) -> Result<Vec<u8>, String> {
    let read_capped = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(kind.most_bytes_on_disk() as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = match path == Path::new("-") {
        true => read_capped(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read_capped(&mut file)),
    };
    bytes.map_err(|error| format!("Cannot read {}: {error}", printable(&path.to_string_lossy())))
}

/// Why a file was refused, with the line at fault if there is one.
pub fn explain(error: ReadError) -> String {
    match &error {
        ReadError::NotJson(syntax) => format!("{error}\n{}", syntax.pointed_at()),
        _ => error.to_string(),
    }
}
