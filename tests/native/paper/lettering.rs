//! Names in every script. `scripts/setup-test.sh` installs the system's fonts that these need.

use std::cell::RefCell;
use std::rc::Rc;

use pipsheet::drawing::{Colour, Type};
use pipsheet::games::KITS;
use pipsheet::paper::lettering::{Ink, InstalledFonts, Lettering, Shaped, SystemFonts, SystemText};
use pipsheet::paper::pdf::PdfWriter;
use pipsheet::paper::{Page, Paper, svg_file};

use super::{blank, sheet_of, texts};

const STYLES: [Type; 4] = [Type::plain(10.0), Type::bold(10.0), Type::display(10.0), Type::hand(10.0)];

/// A system that has no fonts, and notes what it is asked for.
#[derive(Clone, Default)]
struct NoFonts(Rc<RefCell<Vec<(String, bool)>>>);

impl SystemFonts for NoFonts {
    fn width_of(&self, _: &SystemText) -> Option<f32> {
        None
    }

    fn ink_of(&self, text: &SystemText, _: Colour) -> Option<Ink> {
        self.0.borrow_mut().push((text.text.clone(), text.is_right_to_left));
        None
    }
}

fn pdf_of(pages: &[Page], system: impl SystemFonts + 'static) -> Result<Vec<u8>, String> {
    let mut writer = PdfWriter::new("Test", Paper::A4, Lettering::new(system));
    pages.iter().for_each(|page| writer.add(page));
    writer.finish().map_err(String::from)
}

fn shaped(text: &str, is_right_to_left: bool) -> Vec<Shaped> {
    let text = SystemText { text: text.to_owned(), is_bold: true, is_right_to_left };
    match InstalledFonts::default().ink_of(&text, Colour::Ink) {
        Some(Ink::Glyphs(pieces)) => pieces,
        _ => panic!("no installed font has {text:?}"),
    }
}

fn everyday_letters() -> impl Iterator<Item = char> {
    let greek = ('Ά'..='ώ').filter(|letter| letter.is_alphabetic());
    "ȘșȚțƠơƯư".chars().chain('Ạ'..='ỹ').chain(greek).chain('Ѐ'..='џ')
}

#[test]
fn our_fonts_have_our_own_words_and_latin_greek_and_cyrillic_names() {
    let letters: Vec<_> = ('Ā'..='ſ').chain("¡¿«»‹›„“”‚‘’ªºҐґӘәҚқҢңӨөҮүἈῶ".chars()).chain(everyday_letters()).collect();
    let mut pages: Vec<_> = letters.chunks(40).map(|letters| sheet_of(&String::from_iter(letters))).collect();
    pages.extend(["Zoe\u{308} Dvor\u{30c}a\u{301}k", "Окса\u{301}на", "Ada\u{200e}"].map(sheet_of));
    pages.extend(KITS.iter().flat_map(|kit| blank(kit.rulebook.game.profile.id, 2)));
    assert_eq!(pdf_of(&pages, NoFonts::default()).err(), None);
}

#[test]
fn a_layout_leaves_room_for_each_romanian_vietnamese_greek_and_cyrillic_letter() {
    let lettering = Lettering::new(NoFonts::default());
    for (letter, style) in everyday_letters().flat_map(|letter| STYLES.map(|style| (letter.to_string(), style))) {
        let drawn = lettering.width_of(&letter, style).unwrap();
        assert!(drawn <= style.width_of(&letter) + 0.001, "{letter} in {:?} is {drawn} wide", style.font);
    }
}

#[test]
fn a_pdf_names_what_no_font_has_once() {
    let error = pdf_of(&["Ada 美咲", "美咲", "Оля", "نور"].map(sheet_of), NoFonts::default()).unwrap_err();
    assert_eq!(error, "The PDF could not be made: no font on this device has \"美咲\" and \"نور\".");
}

#[test]
fn the_system_is_given_whole_phrases_and_emoji_in_the_order_that_they_are_seen() {
    for (name, expected) in [
        ("Ada نور الدين", vec![("نور الدين", true)]),
        ("نور 2 علي", vec![(" علي", true), ("نور ", true)]),
        ("1\u{fe0f}\u{20e3} Bo 👩\u{200d}🚀", vec![("1\u{fe0f}\u{20e3}", false), ("👩\u{200d}🚀", false)]),
    ] {
        let system = NoFonts::default();
        assert!(pdf_of(&[sheet_of(name)], system.clone()).is_err());
        let asked = system.0.borrow();
        assert_eq!(Vec::from_iter(asked.iter().map(|(text, is_rtl)| (&**text, *is_rtl))), expected);
    }
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    let [word] = &shaped("نور", true)[..] else { panic!("a word is in one font") };
    let letters: Vec<_> = word.glyphs.iter().map(|glyph| &word.text[glyph.text_range.clone()]).collect();
    assert_eq!(letters.first().zip(letters.last()), Some((&"ر", &"ن")));
    let ids = |piece: &Shaped| Vec::from_iter(piece.glyphs.iter().map(|glyph| glyph.glyph_id));
    assert!(!ids(word).ends_with(&ids(&shaped("ن", true)[0])), "the first letter has its lone form");
}

#[test]
fn a_joined_emoji_is_one_picture() {
    let width = |emoji| shaped(emoji, false).iter().map(Shaped::width).sum::<f32>();
    assert_eq!(width("👩\u{200d}🚀"), width("🚀"));
}

#[test]
fn a_name_that_is_wider_than_was_guessed_shrinks_into_its_place() {
    let (name, lettering) = ("ششششششش ش ش ش", Lettering::new(InstalledFonts::default()));
    let page = sheet_of(name);
    let twice_as_wide = page.fitted(|text, style| Some(2.0 * style.width_of(text)));
    for ((text, _, before), (.., after)) in texts(&page).zip(texts(&twice_as_wide)) {
        assert!((after.size / before.size - if text == name { 0.5 } else { 1.0 }).abs() < 0.001, "{text}");
    }
    let fitted = page.fitted(|text, style| lettering.width_of(text, style));
    let (_, area, style) = texts(&fitted).find(|(text, ..)| *text == name).unwrap();
    assert!(lettering.width_of(name, style).unwrap() <= area.width + 0.1);
}

#[test]
fn the_svg_for_a_png_waits_for_no_font() {
    let lettering = Lettering::new(InstalledFonts::default());
    let svg = svg_file::write_outlined(&sheet_of("Ayşe 美咲"), Paper::A4, &lettering);
    let parsed = roxmltree::Document::parse(&svg).unwrap();
    let left_as_text = parsed.descendants().filter(|node| node.has_tag_name("text")).map(|node| node.text().unwrap());
    assert_eq!(Vec::from_iter(left_as_text), ["美咲"]);
    assert!(!svg.contains("@font-face"));
}
