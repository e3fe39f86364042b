//! Turns each page in `docs/rules` into HTML for the app, so that the manual and the app cannot disagree, gathers
//! the Fluent files that `words` starts with, and measures and unpacks the fonts for `drawing` and `paper`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use pulldown_cmark::{Options, Parser, html};
use ttf_parser::Face;

const PAGES: &str = "docs/rules";
const FONTS: &str = "public/fonts";
const ENGLISH: &str = "locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PAGES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for entry in fs::read_dir(PAGES)? {
        let page = entry?.path();
        if let Some(name) = page.file_name().filter(|_| page.extension().is_some_and(|ending| ending == "md")) {
            fs::write(out.join(Path::new(name).with_extension("html")), render(&fs::read_to_string(&page)?))?;
        }
    }

    println!("cargo::rerun-if-changed={ENGLISH}");
    let home = fluent_files_in(&Path::new(ENGLISH).join("home"))?;
    fs::write(out.join("first.ftl"), fs::read_to_string(Path::new(ENGLISH).join("app.ftl"))? + &home)?;
    fs::write(out.join("all.ftl"), fluent_files_in(Path::new(ENGLISH))? + &home)?;

    println!("cargo::rerun-if-changed={FONTS}");
    let fonts = ["asap-regular", "asap-bold", "grenze-bold", "shantell-sans-bold"].map(|font| metrics_of(font, &out));
    fs::write(out.join("metrics.rs"), fonts.into_iter().collect::<Result<String, _>>()?)?;
    Ok(())
}

/// A file of `public/fonts` as TrueType, which is also left in `out` for PDFs to embed.
fn unpack(part: &str, out: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let packed = fs::read(Path::new(FONTS).join(part).with_extension("woff2"))?;
    let bytes = wuff::decompress_woff2(&packed).map_err(|_| format!("{part} is not a WOFF2 font"))?;
    fs::write(out.join(part).with_extension("ttf"), &bytes)?;
    Ok(bytes)
}

/// A constant of `drawing::text::Metrics`, named for the font, from both of its parts.
fn metrics_of(font: &str, out: &Path) -> Result<String, Box<dyn Error>> {
    let (usual, extra) = (unpack(font, out)?, unpack(&format!("{font}-extra"), out)?);
    let (face, extra) = (Face::parse(&usual, 0)?, Face::parse(&extra, 0)?);
    let thousandths = |units: i32| units * 1000 / i32::from(face.units_per_em());
    let width = |letter: char| {
        let advance = [&face, &extra].iter().find_map(|part| part.glyph_hor_advance(part.glyph_index(letter)?))?;
        Some((u32::from(letter), thousandths(advance.into())))
    };
    let widths: Vec<_> = (' '..='\u{ffff}').filter_map(width).collect();
    let cap_height = thousandths(face.capital_height().ok_or("the font has no capital height")?.into());
    let name = font.to_uppercase().replace('-', "_");
    Ok(format!("static {name}: Metrics = Metrics {{ cap_height: {cap_height}, widths: &{widths:?} }};\n"))
}

fn fluent_files_in(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|ending| ending == "ftl"));
    files.sort();
    Ok(files.iter().map(fs::read_to_string).collect::<io::Result<_>>()?)
}

fn render(markdown: &str) -> String {
    let mut page = String::new();
    html::push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    for mark in ["Ruling", "Ours", "Reported"] {
        let badge = format!("<strong class=\"source source-{}\">{mark}</strong>", mark.to_lowercase());
        page = page.replace(&format!("<strong>{mark}:</strong>"), &badge);
    }
    // A wide table scrolls by itself on a phone, and must then be reachable by keyboard.
    page.replace("<table>", "<div class=\"table-scroll\" tabindex=\"0\"><table>").replace("</table>", "</table></div>")
}
