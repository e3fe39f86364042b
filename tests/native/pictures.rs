//! The files of `public/pictures`, and the pictures that the code asks for.

use std::collections::BTreeSet;

use pipsheet::drawing::{Colour, Picture, Shape};
use pipsheet::games::KITS;
use pipsheet::games::drophammers::rules::quest::{Backdrop, Icon, Portrait};
use pipsheet::games::drophammers::sheet::pictures;
use pipsheet::paper::Options;
use pipsheet::rules::Keyword;
use roxmltree::Document;

use crate::structure::source::files;
use crate::support::golden;

const PALETTE: &str = include_str!("../../style/pictures.css");

/// Each as its address.
fn drawn() -> BTreeSet<String> {
    let mut drawn = BTreeSet::new();
    for file in files("public/pictures", ".svg") {
        let sprite = Document::parse(&file.text).unwrap();
        let ids = sprite.root_element().children().filter_map(|symbol| symbol.attribute("id"));
        drawn.extend(ids.map(|id| format!("{}#{id}", file.path.trim_start_matches("public/"))));
    }
    drawn
}

#[test]
fn every_picture_that_the_code_names_is_drawn() {
    let rust = files("src", ".rs");
    let literals = rust.iter().flat_map(|file| file.text.split("Picture::new(\"").skip(1)).filter_map(|rest| {
        let (file, rest) = rest.split_once('"')?;
        Some(format!("pictures/{file}.svg#{}", rest.strip_prefix(", \"")?.split_once('"')?.0))
    });
    let places = Backdrop::all().flat_map(|place| [pictures::panorama(place), pictures::landmark(place)]);
    let chosen = Icon::all().map(pictures::monster).chain(Portrait::all().map(pictures::dwarf)).chain(places);
    let named: BTreeSet<_> = literals.chain(chosen.map(Picture::address)).collect();
    assert!(named.contains("pictures/covers.svg#drophammers"));
    assert_eq!(Vec::from_iter(named.difference(&drawn())), [""; 0]);
}

#[test]
fn pictures_keep_to_the_palette_and_to_what_paper_can_trace() {
    let known = "svg symbol g path rect circle ellipse id viewBox preserveAspectRatio d x y width height cx cy r rx ry \
        fill stroke stroke-width transform";
    let is_wash = |paint: &str| {
        let name = paint.strip_prefix("var(").and_then(|rest| rest.strip_suffix(')'));
        name.is_some_and(|name| PALETTE.contains(&format!("{name}: #"))) || ["none", "currentColor"].contains(&paint)
    };
    for file in files("public/pictures", ".svg") {
        for shape in Document::parse(&file.text).unwrap().descendants().filter(|node| node.is_element()) {
            for name in shape.attributes().map(|it| it.name()).chain([shape.tag_name().name()]) {
                assert!(known.split_whitespace().any(|it| it == name), "{name} in {}", file.path);
            }
            for paint in ["fill", "stroke"].into_iter().filter_map(|name| shape.attribute(name)) {
                assert!(is_wash(paint), "{paint} in {}", file.path);
            }
        }
    }
}

#[test]
fn paper_has_pictures_as_paths_in_their_own_colours() {
    // The red of a barn, and of a beard.
    let red = Colour::Exact(0xcf_4a38);
    for session in ["kingdom-long-reign", "drophammers-win"].map(golden) {
        let kit = KITS.iter().find(|kit| kit.rulebook.game == session.header().game).unwrap();
        let items = kit.pages(&session, Options::default()).remove(0).layer.0;
        assert!(!items.iter().any(|item| matches!(item.shape, Shape::Picture(..))));
        assert!(items.iter().any(|item| item.fill == red && matches!(item.shape, Shape::Path(_))));
    }
}
