//! The project's own shape: the direction of imports, the catalogues and the icons. Each check is also shown to fail.

mod catalogue_faults;
mod import_faults;
pub mod source;
mod translation_faults;
mod translations;

use source::{File, files};

const NONE: [&str; 0] = [];

fn file(path: &str, text: &str) -> File {
    File { path: path.to_owned(), text: text.to_owned() }
}

#[test]
fn imports_run_one_way() {
    assert_eq!(import_faults::faults(&files("src", ".rs")), NONE);
}

#[test]
fn an_import_the_wrong_way_and_a_circle_are_found() {
    let rust = [
        file("src/play/undo.rs", "use crate::{rules::Seat, saves::{Library}};"),
        file("src/games/pig/rules/turn.rs", "fn why() { super::super::words::refusal() }"),
        file("src/games/pig/ui.rs", "use crate::games::yacht::Sheet; use crate::ui::Icon;"),
        file("src/games/pig/sheet/mod.rs", "use super::paper::Size;"),
        file("src/games/pig/paper.rs", "use super::sheet::Pen;"),
        file("src/ui/dock/mod.rs", "use super::dice::Die;"),
        file("src/ui/dice.rs", "fn die() { view! { {crate::ui::dock::hand()} } }"),
    ];
    let expected = [
        "src/games/pig/rules/turn.rs uses games::pig::words::refusal",
        "src/games/pig/ui.rs uses games::yacht::Sheet",
        "src/play/undo.rs uses saves::Library",
        "games::pig::paper is in a circle",
        "games::pig::sheet is in a circle",
        "ui::dice is in a circle",
        "ui::dock is in a circle",
    ];
    assert_eq!(import_faults::faults(&rust), expected);
}

#[test]
fn the_shared_code_names_no_game() {
    assert_eq!(import_faults::games_named(&files("src", ".rs")), NONE);
    let rust = [
        file("src/ui/a.rs", "/// A quest.\nfn request() {}"),
        file("src/ui/b.rs", r#"const ID: &str = "kingdom-dice";"#),
    ];
    assert_eq!(import_faults::games_named(&rust), ["src/ui/b.rs names a game"]);
}

#[test]
fn every_message_is_there_and_used_with_its_arguments() {
    let mut scripts = files("public", ".js");
    scripts.extend(files("public", ".html"));
    assert_eq!(catalogue_faults::faults(&files("locales/en", ".ftl"), &files("src", ".rs"), &scripts), NONE);
}

#[test]
fn each_kind_of_fault_in_a_message_is_found() {
    let catalogues = [
        file("locales/en/app.ftl", "greeting = Hello, { $name }.\nspare = Unused.\nspare = Again.\n"),
        file("locales/en/pig.ftl", "pig-hold = Hold\n"),
    ];
    let rust = [file("src/ui/a.rs", r#"fn f() { t!("greeting", player); msg!("absent"); t!("pig-hold"); }"#)];
    let expected = [
        "locales/en/app.ftl: spare is defined twice",
        r#"src/ui/a.rs: greeting takes {"name"}, and is given {"player"}"#,
        "src/ui/a.rs: absent is missing",
        "src/ui/a.rs: pig-hold is in locales/en/pig.ftl, which may not be loaded",
        "locales/en/app.ftl: spare is unused",
    ];
    assert_eq!(catalogue_faults::faults(&catalogues, &rust, &[]), expected);
}

/// `public/say.js` reads no more of Fluent than this.
#[test]
fn each_message_for_the_scripts_is_one_line() {
    let is_plain = |line: &&str| {
        line.is_empty() || line.starts_with('#') || line.starts_with(char::is_alphabetic) && !line.contains("->")
    };
    for catalogue in files("locales", "page.ftl") {
        assert_eq!(catalogue.text.lines().find(|line| !is_plain(line) || line.contains(['<', '&'])), None);
    }
}

#[test]
fn every_icon_is_drawn() {
    let (rust, sprite) = (files("src", ".rs"), include_str!("../../../public/icons.svg"));
    let openings = ["Icon::new(\"", "Self = Self::new(\""];
    let after_each = rust.iter().flat_map(|file| openings.iter().flat_map(|opening| file.text.split(opening).skip(1)));
    let dice = (0..=7).map(|pips| pipsheet::drawing::Icon::die(pips).id());
    let ids: Vec<_> = after_each.filter_map(|rest| rest.split('"').next()).chain(dice).collect();
    assert!(ids.contains(&"undo"));
    assert_eq!(ids.into_iter().filter(|id| !sprite.contains(&format!("id=\"{id}\""))).collect::<Vec<_>>(), NONE);
}
