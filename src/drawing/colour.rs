//! Colours are roles. `style/tokens.css` has a palette of them for light, dark and high contrast.

use std::fmt;

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    None,
    Ink,
    SoftInk,
    Rule,
    Paper,
    Well,
    Blank,
    Accent,
    OnAccent,
    Offer,
    OfferEdge,
    Danger,
    DangerWash,
    GreenWash,
    BlueWash,
    RedWash,
    GoldWash,
    VioletWash,
    GreyWash,
    /// The pen of whoever's sheet it is.
    Pen,
    PenOf(Seat),
    /// `0xRRGGBB`, which a role becomes on a printed page.
    Exact(u32),
}

/// As SVG and CSS take it.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let role = match self {
            Self::None => return f.write_str("none"),
            Self::PenOf(seat) => return write!(f, "var(--pen-{seat})"),
            Self::Exact(rgb) => return write!(f, "#{rgb:06x}"),
            Self::Ink => "ink",
            Self::SoftInk => "soft-ink",
            Self::Rule => "rule",
            Self::Paper => "paper",
            Self::Well => "well",
            Self::Blank => "blank",
            Self::Accent => "accent",
            Self::OnAccent => "on-accent",
            Self::Offer => "offer",
            Self::OfferEdge => "offer-edge",
            Self::Danger => "danger",
            Self::DangerWash => "danger-wash",
            Self::GreenWash => "green-wash",
            Self::BlueWash => "blue-wash",
            Self::RedWash => "red-wash",
            Self::GoldWash => "gold-wash",
            Self::VioletWash => "violet-wash",
            Self::GreyWash => "grey-wash",
            Self::Pen => "pen",
        };
        write!(f, "var(--{role})")
    }
}
