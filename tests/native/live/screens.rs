//! What a watcher and a cut-off phone are shown.

use pipsheet::games::{drophammers, kingdom, monster_lands};
use pipsheet::scene::{AtTable, Standpoint, Views, frame};
use serde_json::Value;

use super::{clans, fight, game, with_real_dice};
use crate::scenes::screen::Screen;
use crate::support::open;

const WATCHER: usize = 0;

fn realms(moves: &str, seat: usize) -> Screen {
    Screen::new(Views::of::<kingdom::scene::Refereed>(), open(&game("kingdom-dice", "rules", 2, moves)))
        .holding_seat(seat)
}

fn change(screen: &mut Screen, change: impl FnOnce(&mut AtTable)) {
    let Standpoint::Table(table) = &mut screen.standpoint else { unreachable!() };
    change(table);
    screen.refresh();
}

#[test]
fn a_watcher_is_offered_nothing_that_plays_in_any_game_or_mode() {
    let in_pencil = |id| game(id, "pencil", 2, "");
    let games: [(fn() -> Views, Value); 7] = [
        (Views::of::<kingdom::scene::Refereed>, game("kingdom-dice", "rules", 2, "1 start 1, 2 start 2")),
        (Views::of::<kingdom::scene::Refereed>, game("kingdom-dice", "rules", 2, "1 start 1, 2 start 2, roll 1 2")),
        (Views::of::<kingdom::scene::InPencil>, in_pencil("kingdom-dice")),
        (Views::of::<drophammers::scene::Refereed>, fight("")),
        (Views::of::<drophammers::scene::InPencil>, in_pencil("drophammers")),
        (Views::of::<monster_lands::scene::Refereed>, clans("")),
        (Views::of::<monster_lands::scene::InPencil>, in_pencil("monster-lands")),
    ];
    for (views, save) in games {
        for save in [with_real_dice(save.clone()), save] {
            let mut screen = Screen::new(views(), open(&save)).holding_seat(WATCHER);
            let playing = screen.blocks().into_iter().filter(|block| frame::tries_to_play(&block.intents));
            assert_eq!(playing.map(|block| screen.name_of(&block)).collect::<Vec<_>>(), [""; 0], "{save}");
            assert!(["main", "undo", "face-pad"].iter().all(|class| screen.with_class(class).is_empty()));
            assert_eq!(screen.offers(), [""; 0], "{save}");
            assert!(screen.targets().iter().all(|target| !target.label.text().ends_with("one more")), "{save}");

            let moves = screen.kept.session.log().len();
            screen.targets().into_iter().step_by(5).for_each(|target| {
                screen.tap_target(target);
                assert!(screen.title().is_none() && screen.with_class("refusal").is_empty(), "{save}");
            });
            screen.key(3);
            assert_eq!((screen.kept.session.log().len(), screen.view().entered.len()), (moves, 0));
        }
    }
}

#[test]
fn a_cut_off_phone_waits_for_the_network_unless_it_has_a_move_of_its_own() {
    let mut screen = realms("1 start 1, 2 start 2, roll 1 2, 2 done", 2);
    assert!(screen.read("prompt").contains("Waiting for P1."));
    change(&mut screen, |table| table.is_cut_off = true);
    assert_eq!(screen.read("prompt"), "Waiting for the network.");
    screen.turn_to(1);
    assert_eq!(screen.read("prompt"), "Waiting for the network.");

    let mut screen = realms("1 start 1, 2 start 2, roll 1 2", 2);
    let prompt = screen.read("prompt");
    change(&mut screen, |table| table.is_cut_off = true);
    assert_eq!(screen.read("prompt"), prompt);
}

#[test]
fn the_bulb_is_there_only_where_the_table_gives_hints() {
    let mut screen = realms("", 2);
    assert!(screen.buttons().contains(&"Hint".to_owned()));
    change(&mut screen, |table| table.bars_hints = true);
    assert!(!screen.buttons().contains(&"Hint".to_owned()));
}

#[test]
fn nobody_at_a_live_table_is_asked_whether_someone_else_ended_the_game() {
    assert_eq!(realms("1 start 1, 2 start 2, roll 1 2", 1).scene().menu, []);
}

#[test]
fn only_a_player_is_offered_the_scoring_rates_with_the_results() {
    let buttons = |seat| {
        let ended = open(&game("monster-lands", "pencil", 2, "end"));
        let screen = Screen::new(Views::of::<monster_lands::scene::InPencil>(), ended).holding_seat(seat);
        screen.scene().with_results.iter().map(|group| group.blocks().len()).sum::<usize>()
    };
    assert_eq!([buttons(2), buttons(WATCHER)], [1, 0]);
}
