//! Each game's rules page, which the build turns into HTML in every language.

use super::language::Language;
use crate::rules::{Keyword, keywords};
use crate::t;

/// Each page's language, game and HTML.
static PAGES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/rules_pages.rs"));

keywords! {
    /// Where a statement comes from. A page has it in English, as `**Ruling:**`, whatever its language.
    Mark { Ruling = "ruling", Ours = "ours", Reported = "reported" }
}

pub fn rules_html(game: &str) -> String {
    let page = PAGES.iter().find(|(tag, id, _)| *tag == Language::spoken().tag && *id == game);
    // Our fonts have no such characters, and the sheets have these drawings for them.
    let drawn = [('★', "star"), ('◆', "gem")].iter().fold(
        page.map_or("", |(.., html)| html).to_owned(),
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
