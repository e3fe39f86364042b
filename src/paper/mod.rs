//! Printed pages, made of the same drawings as the sheets. No browser lays them out, so they are alike everywhere.
//!
//! A game's [`Kit`] turns a session into [`Page`]s. The preview, Print, the PDF and the pictures all show those.
//!
//! ```
//! use pipsheet::games::KITS;
//! use pipsheet::paper::Options;
//! use pipsheet::play::{Header, Mode, Session};
//!
//! let kit = KITS[0];
//! let three_unnamed = Header::new(kit.rulebook.game, Mode::Rules, vec![String::new(); 3]);
//! let blank = Session::new(kit.rulebook, three_unnamed).unwrap();
//! assert_eq!(kit.pages(&blank, Options::default()).len(), 3);
//! ```

mod flow;
mod kit;
mod page;
mod palette;
mod pictures;
mod results;
mod size;

#[cfg(feature = "program")]
pub mod lettering;
#[cfg(feature = "program")]
pub mod pdf;
#[cfg(feature = "program")]
pub mod svg_file;
#[cfg(feature = "program")]
mod svg_outlines;

pub use flow::Flow;
pub use kit::{Kit, Options};
pub use page::{BODY, PAGE, Page};
pub use size::{POINTS_TO_A_UNIT, Paper};

#[cfg(feature = "program")]
const ICONS: &str = include_str!("../../public/icons.svg");
