//! What a dwarf can do out of turn, and what the room shows.

use pipsheet::games::drophammers::scene::{Planning, Refereed};
use pipsheet::games::{kingdom, monster_lands};
use pipsheet::live::{Plan, Signal};
use pipsheet::play::Entry;
use pipsheet::rules::Role;
use pipsheet::scene::{Standpoint, Views, room};

use super::{clans, fight, game};
use crate::scenes::screen::{Screen, with_all_inside};
use crate::support::{after, golden, open, seat, with};

const ROLLED: &str = "1 lead, march, roll 5 2, roll 3, roll 4";

fn dwarf(moves: &str, number: usize) -> Screen {
    Screen::new(Views::of::<Planning>(), open(&fight(moves))).holding_seat(number)
}

fn label(screen: &Screen, cell: &str) -> String {
    screen.words(&screen.targets().into_iter().find(|target| target.cell == cell).unwrap().label.into())
}

#[test]
fn a_phone_stays_on_its_own_dwarf_and_does_not_name_them() {
    let mut screen = dwarf(ROLLED, 3);
    for moves in ["1 hit 1 with 5", "1 done", "2 done"] {
        screen.friend_plays(moves);
        assert_eq!((screen.view().seat, screen.read("addressee")), (seat(3), String::new()));
    }
}

#[test]
fn a_plan_plays_nothing_until_one_tap_plays_it() {
    let mut screen = dwarf(ROLLED, 2);
    screen.tap("monster.2");
    assert_eq!(screen.last_move(), "roll 4");
    assert!(label(&screen, "monster.2").ends_with("P2 plans 3 here"));

    let mut screen = screen.reopened();
    screen.friend_plays("1 done");
    screen.press("Play plan");
    assert_eq!(screen.last_move(), "2 hit 2 with 3");
    assert!(!label(&screen, "monster.2").contains("plans"));
}

#[test]
fn a_plan_that_a_friend_has_spoiled_is_not_offered() {
    let mut screen = dwarf(ROLLED, 2);
    screen.tap("monster.1");
    screen.press("Rub out the plan");
    assert_eq!(screen.kept.session.header().notes.draft, None);

    let mut weak = fight(ROLLED);
    weak["setup"]["quest"]["monsters"][0]["hp"] = 5.into();
    let mut screen = Screen::new(Views::of::<Planning>(), open(&weak)).holding_seat(2);
    screen.tap("monster.1");
    screen.friend_plays("1 hit 1 with 5, 1 done");
    assert!(screen.read("prompt").starts_with("Your plan no longer works."), "{}", screen.read("prompt"));
    assert!(!screen.buttons().contains(&"Play plan".to_owned()));
}

#[test]
fn friends_plans_and_pointing_are_shown_unless_they_are_stale() {
    let mut screen = dwarf(ROLLED, 1);
    let round = screen.kept.session.referee().round();
    let plan = |round, notation: &str| Signal::Plan(Plan { round, moves: vec![notation.to_owned()] });
    let Standpoint::Table(table) = &mut screen.standpoint else { unreachable!() };
    table.signals = vec![
        (seat(2), plan(round, "2 hit 1 with 3")),
        (seat(3), plan(round + 1, "3 hit 1 with 4")),
        (seat(3), Signal::Point { seat: 3, cell: "monster.2".to_owned() }),
    ];
    screen.refresh();
    assert!(label(&screen, "monster.1").ends_with("P2 plans 3 here"));
    assert!(label(&screen, "monster.2").ends_with("P3 points here"));
}

#[test]
fn the_room_has_every_sheet_once_and_nothing_to_press() {
    let seats = |count| Vec::from_iter((1..=count).map(|number| Some(seat(number))));
    let realms = game("kingdom-dice", "rules", 2, "1 start 1, 2 start 2, roll 1 2");
    for (views, save, owners) in [
        (Views::of::<kingdom::scene::Refereed> as fn() -> Views, realms, seats(2)),
        (Views::of::<Refereed>, fight(ROLLED), [vec![None; 2], seats(3)].concat()),
        (Views::of::<monster_lands::scene::Refereed>, clans(""), vec![None]),
    ] {
        let screen = Screen::new(views(), open(&save)).holding_seat(0);
        let (views, now) = (views(), screen.now());
        assert_eq!(Vec::from_iter(room::tiles(&views, &now).iter().map(|tile| tile.whose)), owners, "{save}");
        let blocks = [room::side(&views, &now), room::panels(&views, &now)].concat();
        assert!(blocks.iter().flat_map(with_all_inside).all(|block| block.tag != "button"), "{save}");
    }
}

#[test]
fn whoever_has_chosen_a_level_is_told_whom_the_party_waits_for() {
    let game = golden("drophammers-win");
    let is_level = |entry: &Entry| entry.notation.contains(" level ");
    let first =
        game.log().windows(2).position(|pair| pair.iter().all(is_level) && pair[0].role != pair[1].role).unwrap();
    let Role::Seat(chooser) = game.log()[first].role else { unreachable!() };
    let screen = Screen::new(Views::of::<Planning>(), after("drophammers-win", first + 1));
    let prompt = screen.holding_seat(chooser.index() + 1).read("prompt");
    assert!(prompt.starts_with("Waiting for ") && !prompt.contains(&game.names()[chooser.index()]), "{prompt}");
}

#[test]
fn a_long_name_leaves_the_other_tabs_room_for_a_face_and_its_hp() {
    let save = with(fight(ROLLED), "players", serde_json::json!(["Ada", "Bartholomäus-Maximilian", "Cy"]));
    let tabs = Screen::new(Views::of::<Planning>(), open(&save)).tabs(220.0);
    let widths = Vec::from_iter(tabs.iter().map(|tab| tab.attribute("style").unwrap().text()));
    assert_eq!(widths, ["flex-grow:54", "flex-grow:112", "flex-grow:54"]);
}
