//! The rules pages: their figures and their folded rulings.

use pipsheet::games::{GAMES, drophammers, kingdom, monster_lands};
use pipsheet::saves::Library;
use pipsheet::scene::Views;
use pipsheet::scene::figures::figures;
use pipsheet::words::{Language, rules_html};

use crate::memory::Memory;

#[test]
fn each_page_shows_each_region_of_its_sheet_once_in_every_language() {
    let library = Library::new(Box::new(Memory::default()), GAMES);
    for (rulebook, views) in [
        (&kingdom::RULEBOOK, Views::of::<kingdom::scene::Refereed>()),
        (&drophammers::RULEBOOK, Views::of::<drophammers::scene::Refereed>()),
        (&monster_lands::RULEBOOK, Views::of::<monster_lands::scene::Refereed>()),
    ] {
        let (game, mut drawings) = (rulebook.game.profile.id, Vec::new());
        for language in Language::ALL {
            language.speak();
            let drawn = figures(rulebook, &views, &library).unwrap_or_else(|| panic!("{game} refuses its sample"));
            let html = rules_html(game);
            let mut shown: Vec<usize> = html
                .split("data-region=\"")
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap().parse().unwrap())
                .collect();
            shown.sort_unstable();
            assert!(shown.len() > 1, "{game}");
            assert_eq!(shown, Vec::from_iter(0..drawn.len()), "{game} in {}", language.tag);
            let drawing: String = drawn.into_iter().map(|figure| figure.svg).collect();
            assert!(!drawings.contains(&drawing), "{game} is not drawn in {}", language.tag);
            drawings.push(drawing);
        }
    }
}

#[test]
fn a_lists_rulings_are_folded_and_nothing_else_is() {
    for game in GAMES.iter().map(|game| game.profile.id) {
        let markdown = std::fs::read_to_string(format!("docs/rules/{game}.md")).unwrap();
        let html = rules_html(game);
        let folds = html.split("<details").skip(1).map(|rest| rest.split("</details>").next().unwrap());
        let folded: Vec<_> = folds.flat_map(str::lines).filter(|line| line.starts_with("<li>")).collect();
        assert_eq!(folded.len(), markdown.matches("\n- **Ruling:**").count(), "{game}");
        assert!(folded.iter().all(|item| item.starts_with("<li><strong class=\"source source-ruling\">")), "{game}");
        assert_eq!(html.matches("source-ours").count(), markdown.matches("**Ours:**").count(), "{game}");
    }
}
