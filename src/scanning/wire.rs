//! What the page and the scanner say to each other, and the limits on a file.

use serde::{Deserialize, Serialize};

/// The size of a file.
pub const MOST_BYTES: usize = 64 << 20;
/// In a picture, or in one that a PDF holds. The largest cameras of phones take 108 million.
pub const MOST_PIXELS: u64 = 110_000_000;
pub const MOST_PAGES: usize = 500;
/// On one page. If there are more, the likeliest are kept.
pub const MOST_SPACES: usize = 2000;
/// The longest side of a [`Picture`], in pixels.
pub const LONGEST_SIDE: u32 = 2400;
/// The size of a [`Picture`]'s file, before it is written as an address.
pub const MOST_PICTURE_BYTES: usize = 3 << 20;

/// A place to mark, in shares of the page's width and height. Lists of them are in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Space {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// In shares of the upright page, clockwise from the top left.
pub type Corners = [[f32; 2]; 4];

/// What to make of a page: the part within the corners is straightened, and then turned clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cut {
    pub corners: Corners,
    pub quarter_turns: u8,
    /// Whether shade and the colour of the light are taken out.
    pub evens_out: bool,
}

impl Cut {
    /// The page as it came.
    pub const WHOLE: Self =
        Self { corners: [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]], quarter_turns: 0, evens_out: false };
}

/// Pages are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Open,
    Preview { page: usize, longest_side: u32 },
    Finish { page: usize, cut: Cut, finds_spaces: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Opened {
        pages: usize,
        is_pdf: bool,
    },
    Preview {
        picture: Picture,
        /// Only for what looks like a photo of a sheet on a background.
        suggested: Option<Cut>,
    },
    Finished {
        picture: Picture,
        spaces: Vec<Space>,
    },
    Refused(Fault),
}

/// Upright, opaque and with no metadata.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// A `data:` URL of a JPEG or a PNG, in Base64.
    pub address: String,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than {} MiB.", MOST_BYTES >> 20)]
    TooManyBytes,
    #[error("A picture in the file has more than {} million pixels.", MOST_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error("The PDF has more than {MOST_PAGES} pages.")]
    TooManyPages,
    #[error("The PDF is locked with a password.")]
    Locked,
    #[error("The file is damaged.")]
    Damaged,
    #[error("The file is not a PDF, PNG, JPEG or WebP of a kind that can be read.")]
    Unsupported,
    #[error("The file is a HEIC photo. Save it as a JPEG.")]
    Heic,
    #[error("The file has no such page.")]
    NoSuchPage,
    #[error("The four corners do not go clockwise around a part of the page.")]
    BadCorners,
    #[error("The code that reads the file could not be fetched.")]
    NotFetched,
    #[error("Reading the file failed, perhaps for lack of memory.")]
    Crashed,
    #[error("Reading the file took too long.")]
    TooSlow,
}

/// What the scanner is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Fetching,
    Reading,
    Straightening,
    Finding,
    Storing,
}
