use pipsheet::games::drophammers::scene::{InPencil, Refereed};
use pipsheet::play::{Command, Session};
use pipsheet::rules::Verdict;
use pipsheet::scene::{Corrections, Views};
use serde_json::json;

use super::screen::Screen;
use crate::support::{after, golden, notation, open, save, seat, split, with};

fn against_trolls(mode: &str, seats: usize, count: u8, moves: &str) -> Session {
    let fight = json!({ "type": "fight", "monsters": [{ "monster": "Troll", "count": count }] });
    let troll = json!({ "name": "Troll", "hp": 30, "damage": "d6-1" });
    let quest = json!({ "title": "Test pit", "monsters": [troll], "marks": [fight, { "type": "rest" }] });
    open(&with(save("drophammers", mode, seats, &split(moves)), "setup", json!({ "quest": quest })))
}

fn with_real_dice(session: Session) -> Screen {
    let mut screen = Screen::new(Views::of::<Refereed>(), session);
    screen.elsewhere(Command::UseRealDice(true));
    screen
}

pub fn fight(seats: usize, count: u8, moves: &str) -> Screen {
    with_real_dice(against_trolls("rules", seats, count, moves))
}

pub fn in_pencil(moves: &str) -> Screen {
    Screen::new(Views::of::<InPencil>(), against_trolls("pencil", 2, 1, moves))
}

fn label(screen: &Screen, cell: &str) -> String {
    screen.words(&screen.targets().into_iter().find(|target| target.cell == cell).unwrap().label.into())
}

fn picked(screen: &Screen) -> Vec<String> {
    let dice = screen.with_class("hand-die").into_iter();
    let picked = dice.filter(|die| die.attribute("aria-pressed").unwrap().text() == "true");
    picked.map(|die| die.attribute("data-pips").unwrap().text()).collect()
}

fn pick_up(screen: &mut Screen, pips: &str) {
    let has = |die: &pipsheet::scene::Block, name, value: &str| die.attribute(name).unwrap().text() == value;
    let mut dice = screen.with_class("hand-die").into_iter();
    // A last die is picked up already.
    if let Some(die) = dice.find(|die| has(die, "data-pips", pips) && has(die, "aria-pressed", "false")) {
        screen.act(die.intents.clone(), None);
    }
}

/// Plays a move in notation by the taps that a player would make.
fn tap_move(screen: &mut Screen, mv: &str) {
    let (action, dice) = mv.split_once(" with ").map_or((mv, None), |(action, dice)| (action, Some(dice)));
    let (words, names) = (action.split(' ').collect::<Vec<_>>(), screen.kept.session.names());
    let name = |number: &str| &names[number.parse::<usize>().unwrap() - 1];
    let choose = |screen: &mut Screen, cell: &str, is_meant: &dyn Fn(&str) -> bool| {
        screen.tap(cell);
        if screen.title().is_some() {
            screen.press(&screen.buttons().into_iter().find(|option| is_meant(option)).unwrap());
        }
    };
    if matches!(words[..], [_, "name" | "level", ..]) {
        screen.turn_to(words[0].parse().unwrap());
    }
    match words[..] {
        ["roll", ref faces @ ..] => faces.iter().for_each(|face| screen.press(&format!("Rolled {face}"))),
        [_] | [_, "done"] => screen.act(screen.with_class("main")[0].intents.clone(), None),
        [_, "name", ..] => {
            screen.tap("hammer");
            screen.fill("Name", &serde_json::from_str::<String>(&mv[mv.find('"').unwrap()..]).unwrap());
            screen.press("Save");
        }
        [who, "lead"] => screen.press(name(who)),
        [_, "level", gain] => screen.press(if gain == "die" { "One more die" } else { "5 more HP" }),
        [_, "block", foe] => choose(screen, &format!("monster.{foe}"), &|option| option == "Repulse"),
        [_, "reflect", foe] => choose(screen, &format!("monster.{foe}"), &|option| option == "Mirror Attack"),
        [who, _, "on", foe, face] => choose(screen, &format!("monster.{foe}"), &|option| {
            option.starts_with(&format!("{} pays", name(who))) && option.ends_with(face)
        }),
        [_, verb, ref rest @ ..] => {
            dice.unwrap_or_else(|| rest[0]).split(' ').for_each(|pips| pick_up(screen, pips));
            match verb {
                "hit" => screen.tap(&format!("monster.{}", rest[0])),
                "fill" => screen.tap(rest[0]),
                "heal" | "resurrect" => {
                    choose(screen, verb, &|option| option.starts_with(&format!("{}, ", name(rest[0]))))
                }
                _ => choose(screen, verb, &|option| option.contains(&format!(" {}, ", rest[0]))),
            }
        }
        [] => unreachable!(),
    }
}

#[test]
fn whole_quests_are_won_by_taps_move_for_move_as_in_their_golden_games() {
    for name in ["drophammers-solo", "drophammers-win"] {
        let (whole, mut screen) = (golden(name), with_real_dice(after(name, 0)));
        while let Some(mv) = notation(&whole).get(screen.kept.session.log().len()) {
            let played = screen.kept.session.log().len();
            tap_move(&mut screen, mv);
            assert!(screen.kept.session.log().len() > played, "{mv}: {}", screen.notice());
        }
        let in_any_order = |session: &Session| {
            let sorted = |mv: &str| {
                let mut words: Vec<_> = mv.split(' ').map(str::to_owned).collect();
                words.sort();
                words
            };
            notation(session).into_iter().map(sorted).collect::<Vec<_>>()
        };
        assert_eq!(in_any_order(&screen.kept.session), in_any_order(&whole));
        assert!(screen.scene().breakdown.headline(&screen.kept.session).text().starts_with("Victory"));
    }
}

#[test]
fn dice_add_up_sit_where_they_are_placed_and_are_crossed_off_when_the_round_ends() {
    let mut screen = fight(1, 1, "march, roll 5");
    screen.press("Die, 5");
    screen.tap("tribe.4.1");
    assert_eq!(screen.notice(), "That needs 6 or more; your dice make 5.");
    screen.key(1);
    assert_eq!((screen.read("prompt").as_str(), screen.notice().as_str()), ("Tap where your 6 goes.", ""));
    screen.tap("tribe.4.1");
    assert!(label(&screen, "tribe.4.1").contains("open, with 6 on it"));
    assert!(screen.read("warnings").contains("No attack yet"));
    screen.press("Done");
    screen.press("Rolled 4");
    assert!(label(&screen, "tribe.4.1").ends_with("crossed off"));
    assert_eq!(label(&screen, "hp"), "HP: 7");
    assert!(screen.read("news").contains("P1 takes 3. Nobody attacked: 1 newcomer joins."));
}

#[test]
fn a_reaction_is_offered_only_to_someone_who_can_make_it() {
    let round = "march, roll 5, 1 hit 1 with 5, 1 fill retaliate.3 with 1, 1 done, roll 6, roll 4, 1 hit 1 with 4 1";
    let mut screen = fight(1, 1, &format!("{round}, 1 done, roll 6"));
    assert_eq!(screen.read("main"), "Take hits");
    assert!(screen.read("warnings").contains("P1 would fall."));
    screen.tap("monster.1");
    assert_eq!(screen.last_move(), "1 retaliate on 1 6");
    screen.press("Rolled 2");
    assert_eq!(label(&screen, "hp"), "HP: 4");
}

#[test]
fn a_friends_xp_is_spent_only_in_their_name() {
    let first = "1 lead, march, roll 1 2, roll 3, 1 hit 1 with 1, 1 done, 2 fill retaliate.3 with 3, 2 done, roll 1";
    let mut screen = fight(2, 1, &format!("{first}, roll 1 2, roll 3, 2 hit 1 with 1, 2 done, 1 done, roll 4"));
    assert_eq!(screen.read("prompt"), "P2: Tap a monster to reroll its die for 2 XP, or take the hits.");
    screen.turn_to(1);
    assert!(screen.read("prompt").contains("P2 can tap a monster"));
    screen.tap("monster.1");
    assert_eq!(screen.last_move(), "roll 4");
    screen.press("P2 pays 2 XP to reroll the 4");
    assert_eq!(screen.read("news"), "P2 paid 2 XP to reroll the 4 of Troll 1.");
}

#[test]
fn one_tap_rolls_every_dwarfs_dice_and_one_undo_takes_them_back() {
    let mut screen = Screen::new(Views::of::<Refereed>(), against_trolls("rules", 4, 8, "2 lead, march"));
    screen.press("Roll");
    assert!(screen.read("prompt").starts_with("P2: Pick one or more dice"));
    screen.press("Undo the roll");
    assert_eq!(screen.last_move(), "march");
}

#[test]
fn a_roll_stays_on_show_while_the_next_dwarfs_is_due() {
    let mut screen = fight(4, 2, "1 lead, march");
    ["Rolled 5", "Rolled 2"].into_iter().for_each(|name| screen.press(name));
    assert!(screen.read("prompt").contains("for P2"));
    ["Correct the 5", "Rolled 6"].into_iter().for_each(|name| screen.press(name));
    assert_eq!(screen.last_move(), "roll 6 2");
}

#[test]
fn a_die_in_hand_is_corrected_after_two_friends_turns_which_stand() {
    let turns = "1 hit 1 with 5 2, 1 done, 2 hit 1 with 3, 2 done";
    let mut screen = fight(4, 2, &format!("1 lead, march, roll 5 2, roll 3, roll 4, roll 1, {turns}"));
    ["Correct a die", "Rolled 6"].into_iter().for_each(|name| screen.press(name));
    screen.tap("monster.2");
    assert_eq!(notation(&screen.kept.session)[4..11], split(&format!("roll 6, roll 1, {turns}, 3 hit 2 with 6")));
}

#[test]
fn picked_dice_and_half_a_name_outlast_a_friends_move_and_rename_but_not_their_hand() {
    let mut screen = fight(2, 2, "1 lead, march, roll 5 2, roll 3").holding_seat(1);
    screen.press("Die, 2");
    screen.tap("hammer");
    screen.fill("Name", "Thum");
    screen.friend_plays("2 name \"Thud\"");
    screen.elsewhere(Command::RenameSeat(seat(2), "Zoë".into()));
    assert_eq!(screen.value_of("Name"), "Thum");
    screen.press("Save");
    assert_eq!(picked(&screen), ["2"]);
    screen.tap("monster.1");
    screen.elsewhere(Command::Undo(seat(1)));
    assert_eq!(picked(&screen), [""; 0]);
}

#[test]
fn a_seat_that_was_chosen_stays_in_view_through_friends_turns() {
    let mut screen = fight(3, 2, "1 lead, march, roll 5 2, roll 3, roll 4").holding_seat(3);
    screen.turn_to(1);
    screen.friend_plays("1 hit 1 with 5 2, 1 done");
    assert_eq!(screen.view().seat, seat(1));
}

#[test]
fn two_pads_on_one_enemy_take_3_and_4_from_20_and_leave_13() {
    let mut screen = in_pencil("set enemy.1 20").holding_seat(1);
    screen.tap("enemy.1");
    screen.press("4");
    screen.friend_plays("set enemy.1 17");
    assert!(screen.title().unwrap().ends_with(": 17"));
    screen.press("−4");
    assert_eq!(screen.last_move(), "set enemy.1 13");
}

#[test]
fn a_pad_says_what_is_wrong_for_as_long_as_it_is() {
    let mut screen = in_pencil("set day 2");
    screen.tap("enemy.1");
    screen.press("−1");
    assert_eq!(
        (screen.read("problem").as_str(), screen.last_move()),
        ("There is nothing here to take from.", "set day 2")
    );
    screen.friend_plays("set enemy.1 5");
    assert_eq!(screen.read("problem"), "");
}

const ALL_ROLLED: &str = "1 lead, march, roll 5 2, roll 3, roll 4";

fn press_all(screen: &mut Screen, names: &str) {
    names.split("; ").for_each(|name| screen.press(name));
}

fn rolls(screen: &Screen) -> Vec<&str> {
    screen.kept.session.rolls().map(|roll| roll.notation.as_str()).collect()
}

#[test]
fn picking_up_a_real_die_never_arms_the_pad() {
    let mut screen = fight(3, 2, ALL_ROLLED);
    screen.press("Die, 5");
    assert!(screen.with_class("due").is_empty());
    screen.press("Rolled 6");
    assert_eq!(rolls(&screen), ["roll 5 2", "roll 3", "roll 4"]);
    assert_eq!(screen.notice(), "No roll is due. To correct a die, tap the pencil beside your dice.");
}

#[test]
fn correcting_says_so_and_any_other_tap_leaves_it() {
    let mut screen = fight(3, 2, ALL_ROLLED);
    let leaves: [fn(&mut Screen); 3] =
        [|screen| screen.press("Cancel"), |screen| screen.tap("hp"), |screen| screen.turn_to(2)];
    for leave in leaves {
        screen.press("Correct a die");
        assert!(screen.read("prompt").contains("Correcting the ringed die"));
        assert_eq!(screen.with_class("due").len(), 6);
        leave(&mut screen);
        assert!(screen.with_class("due").is_empty());
    }
}

#[test]
fn undo_and_redo_pass_through_a_correction_in_its_turn() {
    let mut screen = fight(3, 2, ALL_ROLLED);
    press_all(&mut screen, "Die, 2; Correct a die; Rolled 6; Die, 6");
    screen.tap("monster.1");
    let mut states = vec![notation(&screen.kept.session).join(", ")];
    for label in ["Undo", "Undo the correction", "Undo the roll"] {
        assert!(screen.buttons().iter().any(|name| name == label), "{label}");
        screen.press(label);
        states.push(notation(&screen.kept.session).join(", "));
    }
    let ends = ["5 6, roll 3, roll 4, 1 hit 1 with 6", "5 6, roll 3, roll 4", "5 2, roll 3, roll 4", "5 2, roll 3"];
    assert_eq!(states, ends.map(|end| format!("1 lead, march, roll {end}")));
    for state in states.iter().rev().skip(1) {
        screen.press("Redo");
        assert_eq!(&notation(&screen.kept.session).join(", "), state);
    }
}

#[test]
fn at_a_table_undo_takes_back_the_correction_and_not_the_roll_that_a_friend_has_entered_since() {
    let mut screen = fight(3, 2, "1 lead, march").holding_seat(1);
    press_all(&mut screen, "Rolled 5; Rolled 2; Correct the 5; Rolled 6");
    screen.friend_plays("roll 3, roll 4");
    let corrections = &screen.view().corrections;
    assert_eq!(&Corrections::from_numbers(&corrections.to_numbers()), corrections);
    screen.press("Undo the correction");
    assert_eq!(rolls(&screen), ["roll 5 2", "roll 3", "roll 4"]);
    screen.press("Redo");
    assert_eq!(rolls(&screen), ["roll 6 2", "roll 3", "roll 4"]);
}

#[test]
fn a_correction_that_has_been_built_on_says_so_once_and_then_gives_way() {
    let mut screen = fight(3, 2, ALL_ROLLED);
    press_all(&mut screen, "Correct a die; Rolled 6");
    screen.friend_plays("1 hit 1 with 6");
    screen.press("Undo the correction");
    assert!(screen.notice().starts_with("What was played since depends on that die."));
    screen.press("Undo");
    assert_eq!((screen.last_move(), rolls(&screen)[0]), ("roll 4", "roll 6 2"));
}

#[test]
fn a_correction_within_half_a_roll_is_undone_too() {
    let mut screen = fight(3, 2, "1 lead, march");
    press_all(&mut screen, "Rolled 5; Correct the 5; Rolled 6; Undo the correction; Rolled 2");
    assert_eq!(screen.last_move(), "roll 5 2");
}

#[test]
fn a_face_counts_a_quick_second_tap_only_within_a_roll() {
    let mut screen = fight(3, 2, "1 lead, march");
    let repeats_after = ["Rolled 5", "Correct the 5", "Rolled 6", "Rolled 2", "Rolled 3"].map(|name| {
        screen.press(name);
        screen.with_class("due")[0].attribute("data-repeats").is_some()
    });
    assert_eq!(repeats_after, [true, false, false, false, false]);
}

#[test]
fn finishing_in_pencil_asks_how_it_ended_and_undo_takes_back_the_answer() {
    let mut screen = in_pencil("set day 1");
    for (answer, verdict) in [
        ("Victory", Verdict::Won),
        ("Quest completed", Verdict::Completed),
        ("The last dwarf", Verdict::Lost),
        ("The party has turned back", Verdict::Lost),
    ] {
        screen.press("Finish");
        assert_eq!((screen.title().as_deref(), screen.last_move()), (Some("How did it end?"), "set day 1"));
        screen.press(answer);
        assert!(screen.scene().breakdown.verdict.as_ref().unwrap().text().starts_with(answer));
        let reread = against_trolls("pencil", 2, 1, &notation(&screen.kept.session).join(", "));
        assert_eq!((reread.referee().is_over(), reread.referee().verdict()), (true, Some(verdict)));
        screen.press("Undo");
    }
}

#[test]
fn finishing_in_pencil_asks_nothing_that_the_marks_show() {
    for marks in ["set day 2", "1 set hp 0, 2 set hp 0"] {
        let mut screen = in_pencil(marks);
        screen.press("Finish");
        assert_eq!(screen.last_move(), "end");
    }
}

#[test]
fn the_map_opens_with_the_warnings_that_its_strip_has_little_room_for() {
    let mut screen = fight(1, 1, "march, roll 5");
    screen.tap("day");
    assert!(screen.read("notice").starts_with("No attack yet"));
}
