//! What each colour's role is on white paper. The hues are those of the light palette in `style/tokens.css`.

use crate::drawing::Colour;

const WHITE: u32 = 0xff_ffff;
const PENS: [u32; 8] = [0x1d_49b0, 0x17_6b36, 0xb3_202c, 0x73_30a8, 0x9a_4500, 0x00_666f, 0xa8_1d72, 0x3d_4452];
pub const WASHES_OF_PICTURES: &str = include_str!("../../style/pictures.css");
pub const INK_OF_PICTURES: &str = "var(--art-ink)";

pub fn in_colour(role: Colour, accent: u32) -> Colour {
    Colour::Exact(match role {
        Colour::None | Colour::Exact(_) => return role,
        Colour::Paper | Colour::Well | Colour::Blank | Colour::OnAccent => WHITE,
        Colour::Ink => 0x2c_2117,
        Colour::SoftInk => 0x66_543f,
        Colour::Rule => 0xa9_9c80,
        Colour::Accent => accent,
        Colour::Offer => 0xff_e28a,
        Colour::OfferEdge => 0xa6_6a00,
        Colour::Danger => 0x9d_1f14,
        Colour::DangerWash => 0xfb_e0d6,
        Colour::GreenWash => 0xdf_e9b8,
        Colour::BlueWash => 0xcf_e6ee,
        Colour::RedWash => 0xf5_d3c4,
        Colour::GoldWash => 0xf6_e2a4,
        Colour::VioletWash => 0xe4_d9f0,
        Colour::GreyWash => 0xe2_ddd2,
        Colour::Pen => PENS[0],
        Colour::PenOf(seat) => PENS[seat.index() % PENS.len()],
    })
}

/// Washes are left out, and only the faint lines are grey.
pub fn in_black(role: Colour) -> Colour {
    let Colour::Exact(rgb) = in_colour(role, 0) else { return role };
    let is_pale = rgb.to_be_bytes()[1..].iter().all(|channel| *channel >= 0x80);
    Colour::Exact(match role {
        Colour::Rule => 0x99_9999,
        _ if is_pale => WHITE,
        _ => 0,
    })
}

/// A wash such as `var(--art-sky)`, by day. Black ink leaves a picture to be coloured in.
pub fn of_picture(wash: &str, in_black_ink: bool) -> Colour {
    let name = wash.trim_start_matches("var(").trim_end_matches(')');
    let digits = WASHES_OF_PICTURES.split_once(&format!("{name}: #")).and_then(|(_, rest)| rest.get(..6));
    Colour::Exact(match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
        Some(_) if in_black_ink && wash == INK_OF_PICTURES => 0,
        Some(rgb) if !in_black_ink => rgb,
        _ => WHITE,
    })
}
