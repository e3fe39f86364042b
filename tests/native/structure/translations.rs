use pipsheet::drawing::Type;
use pipsheet::words::Language;

use super::source::files;
use super::translation_faults::{in_messages, in_rules};
use super::{NONE, file};

fn others() -> impl Iterator<Item = &'static str> {
    Language::ALL.iter().map(|language| language.tag).filter(|tag| *tag != "en")
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let faults = |tag| {
        let found = in_messages(&files("locales/en", ".ftl"), &files(&format!("locales/{tag}"), ".ftl"));
        found.into_iter().map(move |fault| format!("{tag}: {fault}"))
    };
    assert_eq!(others().flat_map(faults).collect::<Vec<_>>(), NONE);
}

#[test]
fn the_rules_pages_agree_in_their_numbers_and_marks() {
    for (tag, english) in others().flat_map(|tag| files("docs/rules", ".md").into_iter().map(move |page| (tag, page))) {
        let path = english.path.replace("docs", &format!("locales/{tag}"));
        assert_eq!(in_rules(&english.text, &std::fs::read_to_string(&path).unwrap()), NONE, "{path}");
    }
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = "bye = Bye\nhello = Hello, { $name }\nway = { $to ->\n [north] Up\n *[south] Down\n }\n";
    let translated = "hello = Salut { oink }\nway = { $to ->\n *[south] Bas\n }\nspare = Rien\n";
    let translated = [file("locales/fr/app.ftl", translated), file("locales/fr/pig.ftl", "oink = Groin\n")];
    let expected = [
        "bye is missing from app.ftl",
        r#"hello takes {}, and not {"name"}"#,
        "hello refers to oink, which may not be loaded",
        "way has no variant north",
        "spare is unused",
    ];
    assert_eq!(in_messages(&[file("locales/en/app.ftl", english)], &translated), expected);
    assert_eq!(in_rules("# A\n2 or 3\n**Ours:** 6\nEnd", "# B\n3 ou 4\n6").len(), 3);
}

/// A rules page draws its stars and gems.
#[test]
fn every_character_is_in_our_fonts() {
    let fonts = [Type::plain(1.0), Type::bold(1.0), Type::display(1.0), Type::hand(1.0)];
    assert!(!fonts[0].has('李'));
    for catalogue in [files("locales", ".ftl"), files("locales", ".md")].into_iter().flatten() {
        let shown =
            catalogue.text.lines().filter(|line| !line.starts_with('#') && !catalogue.path.ends_with("glossary.md"));
        let lacking: String = shown
            .flat_map(str::chars)
            .filter(|letter| !(catalogue.path.ends_with(".md") && "★◆".contains(*letter)))
            .filter(|letter| !fonts.iter().all(|font| font.has(*letter)))
            .collect();
        assert_eq!(lacking, "", "{}", catalogue.path);
    }
}
