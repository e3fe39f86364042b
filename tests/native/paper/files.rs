//! The PDF and SVG files. `tests/browser/pdf.spec.js` renders them, and reads their text.

use std::collections::BTreeSet;

use pipsheet::drawing::Colour;
use pipsheet::games::KITS;
use pipsheet::paper::lettering::{InstalledFonts, Lettering};
use pipsheet::paper::{Paper, svg_file};
use serde_json::json;

use super::{pages, sheet_of};
use crate::support::{open, save, with};

fn svg_of(name: &str, paper: Paper) -> String {
    svg_file::write(&sheet_of(name), paper, &Lettering::new(InstalledFonts::default()))
}

#[test]
fn a_name_stays_text_in_an_svg_that_stands_alone() {
    for (name, shown) in [("<&>", "<&>"), ("</text><b/>", "</text><b/>"), ("美咲", "美咲"), ("A\u{ffff}", "A\u{fffd}")]
    {
        let svg = svg_of(name, Paper::Letter);
        let parsed = roxmltree::Document::parse(&svg).unwrap();
        assert!(parsed.descendants().any(|node| node.has_tag_name("text") && node.text() == Some(shown)), "{name}");
        assert!(!svg.contains("var(") && !svg.contains("href="), "{name}");
        assert!(parsed.descendants().filter(|node| node.has_attribute("data-icon")).all(|icon| icon.has_children()));
    }
}

#[test]
fn an_svg_has_only_the_parts_of_fonts_that_it_may_need() {
    let families = ["Shantell Sans Extra", "Shantell Sans Names", "Noto Sans Names"];
    let embedded =
        |name| families.map(|it| svg_of(name, Paper::A4).contains(&format!("@font-face{{font-family:'{it}'")));
    assert_eq!(["Ada", "Łucja", "Σοφία"].map(embedded), [[false; 3], [true, false, false], [true; 3]]);
}

#[test]
fn the_icons_use_only_what_the_pdf_can_draw() {
    let sprite = roxmltree::Document::parse(include_str!("../../../public/icons.svg")).unwrap();
    let shapes = sprite.root_element().children().flat_map(|symbol| symbol.descendants().skip(1));
    let mut used = BTreeSet::new();
    for shape in shapes.filter(|node| node.is_element()) {
        used.insert(shape.tag_name().name());
        used.extend(shape.attributes().map(|it| if it.name() == "fill" { it.value() } else { it.name() }));
    }
    let known = "g path rect circle ellipse d x y width height cx cy r rx ry none currentColor stroke-width stroke-dasharray transform";
    assert_eq!(used, known.split(' ').collect());
}

#[test]
fn paper_has_the_hues_of_the_screen() {
    let (tokens, mut hues) = (
        concat!(include_str!("../../../style/tokens.css"), include_str!("../../../style/pictures.css")),
        BTreeSet::new(),
    );
    let played = KITS
        .iter()
        .map(|kit| kit.rulebook.game.profile)
        .map(|game| with(save(game.id, "rules", *game.seats.end(), &[]), "setup", json!((game.usual_setup)())));
    for item in played.flat_map(|save| pages(&open(&save))).flat_map(|page| page.layer.0) {
        hues.extend([item.fill, item.line].into_iter().filter(|it| *it != Colour::None).map(|it| it.to_string()));
    }
    // Paper is white, and its faint lines are darker so that every printer shows them.
    assert_eq!(hues.iter().filter(|hue| !tokens.contains(*hue)).collect::<Vec<_>>(), ["#a99c80", "#ffffff"]);
}
