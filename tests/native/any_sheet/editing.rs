use pipsheet::games::any_sheet::editing::typed_faces;
use pipsheet::games::any_sheet::rules::{Design, Die, Page, Scoring, Space};
use pipsheet::games::any_sheet::words::rows_and_columns;
use pipsheet::rules::Point;

use super::picture;

fn outline(from: u16, to: u16) -> Space {
    Space::between(Point { x: to, y: from }, Point { x: from, y: to })
}

fn grid() -> Page {
    let mut page = Page::of_scan(picture().scan, &[]);
    page.add_grid(&outline(1000, 7000), 2, 3).unwrap();
    page
}

#[test]
fn a_grid_fills_its_box_in_reading_order_and_replaces_what_was_there() {
    let mut page = grid();
    assert_eq!(page.spaces[4].to_string(), "3000 4000 2000 3000");
    assert_eq!(Vec::from_iter(rows_and_columns(&page.spaces)), [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3)]);
    page.add_grid(&outline(0, 10_000), 1, 1).unwrap();
    assert_eq!(page.spaces.len(), 1);
    assert!(page.add_grid(&outline(0, 10_000), 50, 50).is_err() && page.spaces.len() == 1);
}

#[test]
fn a_missed_space_is_as_large_as_its_neighbour_and_stays_on_the_page() {
    assert_eq!(grid().usual_space_at(Point { x: 8000, y: 2500 }).to_string(), "7000 1000 2000 3000");
    assert_eq!(grid().usual_space_at(Point { x: 10_000, y: 10_000 }).far_corner(), Point { x: 10_000, y: 10_000 });
}

#[test]
fn a_second_drag_takes_the_scoring_away_again() {
    let (mut page, scoring) = (grid(), Scoring { takes: true, worth: 3 });
    page.toggle_scoring(&outline(0, 4500), scoring);
    assert_eq!(
        Vec::from_iter(page.spaces.iter().map(|space| space.scoring.is_some())),
        [true, true, false, false, false, false]
    );
    page.toggle_scoring(&outline(0, 4500), scoring);
    assert_eq!(page, grid());
}

#[test]
fn faces_are_typed_with_commas_or_spaces() {
    assert_eq!(typed_faces(" A B  ★ ").unwrap(), ["A", "B", "★"]);
    assert_eq!(typed_faces("+1 VP, 2;3,").unwrap(), ["+1 VP", "2", "3"]);
    assert!(["A", "A, seventh", &"x ".repeat(21)].iter().all(|typed| typed_faces(typed).is_err()));
    let mut die = Die::ORDINARY;
    die.set_faces(typed_faces("A B").unwrap());
    die.set_sides(3);
    assert_eq!(die.faces, ["A", "B", "3"]);
}

#[test]
fn a_sheet_is_named_for_its_file() {
    let title = |name| Design::of_pages(name, Vec::new()).title;
    assert_eq!(
        [title("rolling_realms-v2.final.pdf"), title(".png"), title("a\nb")],
        ["rolling realms v2.final", "My sheet", "a b"]
    );
}
