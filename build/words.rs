//! Lists the languages in `locales` with their messages, and turns each rules page into HTML, so that the manual and the
//! app cannot disagree.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use pulldown_cmark::{Options, Parser, html};

const ENGLISH_RULES: &str = "docs/rules";
const SAMPLES: &str = "docs/rules/samples";
const LOCALES: &str = "locales";

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}\ncargo::rerun-if-changed={ENGLISH_RULES}");
    let (mut languages, mut catalogues, mut rules) = (Vec::new(), Vec::new(), Vec::new());
    for folder in paths_in(Path::new(LOCALES))?.into_iter().filter(|path| path.is_dir()) {
        let tag = stem_of(&folder);
        let files = ["", "app", "home"].map(|part| files_in(&folder.join(part), "ftl"));
        let files = files.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        let fluent: String = files.iter().map(fs::read_to_string).collect::<io::Result<_>>()?;
        let name = fluent.lines().find_map(|line| line.strip_prefix("page-language = "));
        let name = name.ok_or(format!("{LOCALES}/{tag} has no message page-language"))?;
        languages.push(format!("Language {{ tag: {tag:?}, name: {name:?} }}"));
        for page in files_in(&if tag == "en" { ENGLISH_RULES.into() } else { folder.join("rules") }, "md")? {
            rules.push((tag.clone(), stem_of(&page), render(&fs::read_to_string(&page)?)));
        }
        catalogues.push((tag, fluent));
    }
    fs::write(out.join("languages.rs"), format!("&[{}]", languages.join(", ")))?;
    fs::write(out.join("catalogues.rs"), format!("&{catalogues:?}"))?;
    let sample = |path: &PathBuf| Ok((stem_of(path), fs::read_to_string(path)?));
    let samples: Vec<_> = files_in(Path::new(SAMPLES), "txt")?.iter().map(sample).collect::<io::Result<_>>()?;
    fs::write(out.join("rules_samples.rs"), format!("&{samples:?}"))?;
    fs::write(out.join("rules_pages.rs"), format!("&{rules:?}"))?;
    Ok(())
}

fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn files_in(folder: &Path, ending: &str) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    Ok(paths_in(folder)?.into_iter().filter(|path| path.extension().is_some_and(|found| found == ending)).collect())
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn render(markdown: &str) -> String {
    let mut page = String::new();
    html::push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    // A wide table scrolls by itself on a phone, and must then be reachable by keyboard.
    page.replace("<table>", "<div class=\"table-scroll\" tabindex=\"0\"><table>").replace("</table>", "</table></div>")
}
