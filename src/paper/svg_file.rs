//! A page as an SVG file that stands alone, with its paper, its icons and the parts of the fonts that it uses.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::lettering::Lettering;
use super::page::{Page, is_in_fonts_for_names};
use super::palette::WASHES_OF_PICTURES;
use super::size::Paper;
use super::{ICONS, svg_outlines};
use crate::drawing::{Area, Font, Icon, Item, Layer, Shape, svg};

macro_rules! packed {
    ($($name:literal),+) => {
        include_bytes!(concat!("../../public/fonts/", $($name),+, ".woff2"))
    };
}

macro_rules! parts {
    ($font:literal) => {
        [packed!($font), packed!($font, "-extra"), packed!($font, "-names")]
    };
}

/// Each font's family, weight and three parts.
static FACES: [(Font, &str, u16, [&[u8]; 3]); 4] = [
    (Font::Plain, "Asap", 400, parts!("asap-regular")),
    (Font::Bold, "Asap", 700, parts!("asap-bold")),
    (Font::Display, "Grenze", 700, parts!("grenze-bold")),
    (Font::Hand, "Shantell Sans", 700, parts!("shantell-sans-bold")),
];
static NOTO_SANS: [(u16, &[u8]); 2] = [(400, packed!("noto-sans-regular")), (700, packed!("noto-sans-bold"))];

pub fn write(page: &Page, paper: Paper, lettering: &Lettering) -> String {
    let page = page.fitted(|text, style| lettering.width_of(text, style));
    file(&page, paper, &fonts_of(&page), |item| svg::unreferenced(item, shapes_of))
}

/// With no fonts to wait for, so that the first picture that is made of it is whole.
pub fn write_outlined(page: &Page, paper: Paper, lettering: &Lettering) -> String {
    file(page, paper, "", |item| outlined(item, lettering))
}

/// The same for a drawing that is no page. `files` has the address and the text of each file of its pictures.
pub fn write_card(layer: &Layer, area: Area, files: &[(String, String)], lettering: &Lettering) -> String {
    let element = |item: &Item| whole_picture(item, files).unwrap_or_else(|| outlined(item, lettering));
    let (items, Area { x, y, width, height }) = (String::from_iter(layer.0.iter().map(element)), area);
    as_xml(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}"
 stroke-linecap="round" stroke-linejoin="round"><style>{WASHES_OF_PICTURES}</style>{items}</svg>"#
    ))
}

fn outlined(item: &Item, lettering: &Lettering) -> String {
    svg_outlines::of_text(item, lettering).unwrap_or_else(|| svg::unreferenced(item, shapes_of))
}

/// Its symbol as an `svg` of its own, which unlike a traced picture can be cropped.
fn whole_picture(item: &Item, files: &[(String, String)]) -> Option<String> {
    let Shape::Picture(picture, Area { x, y, width, height }) = item.shape else { return None };
    let (_, file) = files.iter().find(|(address, _)| *address == picture.file())?;
    let (symbol, _) = file.split_once(&format!("<symbol id=\"{}\"", picture.id()))?.1.split_once("</symbol>")?;
    let paint = format!(r#"class="picture" color="{}" opacity="{}""#, item.fill, item.opacity);
    Some(format!(r#"<g {paint}><svg x="{x}" y="{y}" width="{width}" height="{height}"{symbol}</svg></g>"#))
}

fn file(page: &Page, paper: Paper, fonts: &str, element: impl Fn(&Item) -> String) -> String {
    let ((wide, high), Area { x, y, width, height }) = (paper.millimetres(), paper.area());
    let [x, y, width, height] = [x, y, width, height].map(|units| units.round() as i32);
    let items: String = page.layer.0.iter().map(|item| element(item) + "\n").collect();
    let file = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}mm" height="{high}mm" viewBox="{x} {y} {width} {height}"
 stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">
<title>{}</title>
<style>text{{font-kerning:none}}{fonts}</style>
<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#ffffff"/>
{items}</svg>
"##,
        html_escape::encode_text(&page.name),
    );
    as_xml(&file)
}

fn as_xml(text: &str) -> String {
    let is_allowed = |letter| matches!(letter, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..);
    text.chars().map(|letter| if is_allowed(letter) { letter } else { char::REPLACEMENT_CHARACTER }).collect()
}

fn shapes_of(icon: Icon) -> String {
    let after_id = ICONS.split_once(&format!("<symbol id=\"{}\"", icon.id()));
    let inside = after_id.and_then(|(_, rest)| rest.split_once('>')?.1.split_once("</symbol>"));
    inside.map(|(shapes, _)| shapes.to_owned()).unwrap_or_default()
}

/// Each part is a family of its own, so that a viewer turns to it for whatever those before it lack.
fn fonts_of(page: &Page) -> String {
    let (mut css, mut noto_weights) = (String::new(), Vec::new());
    for (font, family, weight, parts) in &FACES {
        let parts_used = parts_used(page, *font);
        for (part, ending) in parts.iter().zip(["", " Extra", " Names"]).take(parts_used) {
            css += &font_face(&format!("{family}{ending}"), *weight, part);
        }
        noto_weights.extend((parts_used == parts.len()).then_some(*weight));
        let families = format!("'{family}','{family} Extra','{family} Names','Noto Sans Names',sans-serif");
        css += &format!(".{}{{font-family:{families};font-weight:{weight}}}", svg::class_of(*font));
    }
    let noto = NOTO_SANS.iter().filter(|(weight, _)| noto_weights.contains(weight));
    css.extend(noto.map(|(weight, bytes)| font_face("Noto Sans Names", *weight, bytes)));
    css
}

fn parts_used(page: &Page, font: Font) -> usize {
    let in_font = page.layer.0.iter().filter_map(|item| match &item.shape {
        Shape::Text(text, _, style) if style.font == font => Some(text),
        _ => None,
    });
    let needed = |letter: char| match letter {
        _ if letter.is_ascii() => 1,
        _ if is_in_fonts_for_names(letter) => 3,
        _ => 2,
    };
    in_font.flat_map(|text| text.chars()).map(needed).max().unwrap_or(0)
}

fn font_face(family: &str, weight: u16, woff2: &[u8]) -> String {
    let source = format!("url(data:font/woff2;base64,{})", STANDARD.encode(woff2));
    format!("@font-face{{font-family:'{family}';font-weight:{weight};src:{source}}}")
}
