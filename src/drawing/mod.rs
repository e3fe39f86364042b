//! A sheet as plain data: shapes, icons, text and targets, in fixed units. It has no browser, so it runs natively too.
//!
//! A game implements [`Sheet`]. It draws each region on a [`Canvas`], in the area that the [`Layout`] gives it.
//!
//! ```
//! use pipsheet::drawing::{Area, Colour, Icon, Layer, Type, svg};
//!
//! let (mut layer, card) = (Layer::default(), Area::sized(80.0, 30.0));
//! let (emblem, words) = card.cut_left(30.0);
//! layer.panel(card, 6.0).fill(Colour::Well);
//! layer.icon(Icon::STAR, emblem.square(20.0));
//! layer.text("Ada & Bo", words, Type::bold(10.0));
//! assert!(svg::layer(&layer).contains(">Ada &amp; Bo</text>"));
//! ```

mod area;
mod canvas;
mod changes;
mod colour;
mod icon;
mod layer;
mod layout;
mod picture;
mod pieces;
mod short_names;
mod target;
mod text;

pub mod gesture;
pub mod svg;
pub mod zoom;

pub use area::Area;
pub use canvas::{Canvas, Play, Print, Sheet};
pub use changes::{Change, changes};
pub use colour::Colour;
pub use icon::Icon;
pub use layer::{Item, Layer, Shape};
pub use layout::{Layout, Layouts, Region, Size, Stretch};
pub use picture::Picture;
pub use short_names::short_names;
pub use target::{Group, LEAST_TARGET, Target};
pub use text::{Align, Font, LEAST_LEGIBLE, Type};
