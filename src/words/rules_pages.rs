//! Each game's rules page, which the build turns into HTML in every language.

use super::language::Language;
use crate::rules::{Keyword, keywords};
use crate::t;

/// Each page's language, game and HTML.
static PAGES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/rules_pages.rs"));
/// Each game, and the position that its page's figures show.
static SAMPLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rules_samples.rs"));

/// A page has `<!-- sheet region 0 -->` where that region of its game's sheet is to be drawn.
const FIGURE: [&str; 2] = ["<!-- sheet region ", " -->"];

keywords! {
    /// Where a statement comes from. A page has it in English, as `**Ruling:**`, whatever its language.
    Mark { Ruling = "ruling", Ours = "ours", Reported = "reported" }
}

/// The players of a game's sample position, and its moves. Its file has the names on its first line.
pub fn rules_sample(game: &str) -> Option<(Vec<String>, Vec<String>)> {
    let mut lines = SAMPLES.iter().find(|(id, _)| *id == game)?.1.lines();
    Some((lines.next()?.split(", ").map(str::to_owned).collect(), lines.map(str::to_owned).collect()))
}

/// Its figures are empty, and each has the number of its region in `data-region`.
pub fn rules_html(game: &str) -> String {
    let page = PAGES.iter().find(|(tag, id, _)| *tag == Language::spoken().tag && *id == game);
    // Our fonts have no such characters, and the sheets have these drawings for them.
    let drawn = [('★', "star"), ('◆', "gem")].iter().fold(
        arranged(page.map_or("", |(.., html)| html)),
        |html, (sign, icon)| {
            html.replace(
                *sign,
                &format!("<svg class=\"icon\" role=\"img\" aria-label=\"{sign}\"><use href=\"#{icon}\"/></svg>"),
            )
        },
    );
    Mark::all().fold(drawn, |html, mark| {
        let badge = format!("<strong class=\"source source-{mark}\">{}</strong>", t!("rules-mark", mark));
        html.replace(&format!("<strong>{mark:?}:</strong>"), &badge)
    })
}

/// Makes room for the figures, and moves each list's rulings into a fold below it. Each item of a list is one line.
fn arranged(html: &str) -> String {
    let (mut page, mut lines) = (Vec::new(), html.lines());
    while let Some(line) = lines.next() {
        if let Some(region) = line.strip_prefix(FIGURE[0]).and_then(|rest| rest.strip_suffix(FIGURE[1])) {
            page.push(format!("<div class=\"sheet-figure\" translate=\"no\" data-region=\"{region}\"></div>"));
        } else if line == "<ul>" {
            let items = lines.by_ref().take_while(|line| *line != "</ul>");
            let (rulings, others): (Vec<_>, Vec<_>) = items.partition(|item| item.starts_with("<li><strong>Ruling:"));
            page.extend((!others.is_empty()).then(|| list(&others)));
            page.extend((!rulings.is_empty()).then(|| fold(&rulings)));
        } else {
            page.push(line.to_owned());
        }
    }
    page.join("\n")
}

fn list(items: &[&str]) -> String {
    format!("<ul>\n{}\n</ul>", items.join("\n"))
}

fn fold(rulings: &[&str]) -> String {
    let summary = t!("rules-rulings", count = rulings.len());
    format!("<details class=\"rulings\"><summary>{summary}</summary>\n{}</details>", list(rulings))
}
