//! A page as an SVG file that stands alone, with its paper, its icons and the parts of the fonts that it uses.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::ICONS;
use super::page::Page;
use super::size::Paper;
use crate::drawing::{Area, Font, Icon, Shape, svg};

macro_rules! parts {
    ($font:literal) => {
        [
            include_bytes!(concat!("../../public/fonts/", $font, ".woff2")),
            include_bytes!(concat!("../../public/fonts/", $font, "-extra.woff2")),
        ]
    };
}

/// Each font's family, weight and two parts.
static FACES: [(Font, &str, u16, [&[u8]; 2]); 4] = [
    (Font::Plain, "Asap", 400, parts!("asap-regular")),
    (Font::Bold, "Asap", 700, parts!("asap-bold")),
    (Font::Display, "Grenze", 700, parts!("grenze-bold")),
    (Font::Hand, "Shantell Sans", 700, parts!("shantell-sans-bold")),
];

pub fn write(page: &Page, paper: Paper) -> String {
    let ((wide, high), Area { x, y, width, height }) = (paper.millimetres(), paper.area());
    let [x, y, width, height] = [x, y, width, height].map(|units| units.round() as i32);
    let items: String = page.layer.0.iter().map(|item| svg::unreferenced(item, shapes_of) + "\n").collect();
    let file = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}mm" height="{high}mm" viewBox="{x} {y} {width} {height}"
 stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">
<title>{}</title>
<style>text{{font-kerning:none}}{}</style>
<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#ffffff"/>
{items}</svg>
"##,
        html_escape::encode_text(&page.name),
        fonts_of(page),
    );
    file.chars().map(|letter| if is_allowed_in_xml(letter) { letter } else { char::REPLACEMENT_CHARACTER }).collect()
}

fn is_allowed_in_xml(letter: char) -> bool {
    matches!(letter, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

fn shapes_of(icon: Icon) -> String {
    let after_id = ICONS.split_once(&format!("<symbol id=\"{}\"", icon.id()));
    let inside = after_id.and_then(|(_, rest)| rest.split_once('>')?.1.split_once("</symbol>"));
    inside.map(|(shapes, _)| shapes.to_owned()).unwrap_or_default()
}

/// The second part is a family of its own, so that a viewer turns to it for whatever the first lacks.
fn fonts_of(page: &Page) -> String {
    let mut css = String::new();
    for (font, family, weight, parts) in &FACES {
        let in_font = page.layer.0.iter().filter_map(|item| match &item.shape {
            Shape::Text(text, _, style) if style.font == *font => Some(text),
            _ => None,
        });
        let parts_used = in_font.map(|text| if text.is_ascii() { 1 } else { 2 }).max().unwrap_or(0);
        for (part, ending) in parts.iter().zip(["", " Extra"]).take(parts_used) {
            let source = format!("url(data:font/woff2;base64,{})", STANDARD.encode(part));
            css += &format!("@font-face{{font-family:'{family}{ending}';font-weight:{weight};src:{source}}}");
        }
        let class = svg::class_of(*font);
        css += &format!(".{class}{{font-family:'{family}','{family} Extra',sans-serif;font-weight:{weight}}}");
    }
    css
}
