//! Tells a file's kind by its first bytes, since its name may be wrong.

use crate::scanning::wire::{Fault, MOST_BYTES, MOST_PIXELS};

/// Readers of PDFs allow other bytes before the header. public/scanner/worker.js looks as far.
const PDF_HEADER_WITHIN: usize = 1024;
const HEIC_BRANDS: [&[u8]; 6] = [b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Jpeg,
    Png,
    WebP,
    Pdf,
}

impl Kind {
    pub fn of(bytes: &[u8]) -> Result<Self, Fault> {
        let holds = |within: usize, mark: &[u8]| bytes.windows(mark.len()).take(within).any(|some| some == mark);
        match bytes {
            [] => Err(Fault::Empty),
            _ if bytes.len() > MOST_BYTES => Err(Fault::TooManyBytes),
            [0xff, 0xd8, ..] => Ok(Self::Jpeg),
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok(Self::WebP),
            [_, _, _, _, b'f', b't', b'y', b'p', ..] if HEIC_BRANDS.iter().any(|brand| holds(48, brand)) => {
                Err(Fault::Heic)
            }
            _ if holds(PDF_HEADER_WITHIN, b"%PDF-") => Ok(Self::Pdf),
            _ => Err(Fault::Unsupported),
        }
    }
}

pub fn check_pixels(width: u32, height: u32) -> Result<(), Fault> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS { Err(Fault::TooManyPixels) } else { Ok(()) }
}
