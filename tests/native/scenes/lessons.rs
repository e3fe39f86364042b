//! The lessons, played as a newcomer plays them: by tapping whatever is lit.

use std::sync::Arc;

use pipsheet::games::drophammers::rules::Journey;
use pipsheet::games::drophammers::rules::quest::built_in;
use pipsheet::games::{drophammers, kingdom};
use pipsheet::msg;
use pipsheet::play::{Command, Rulebook, Session};
use pipsheet::scene::guide::{Opening, Pause, Script, Wanted};
use pipsheet::scene::{Intent, Views};

use super::screen::{Kept, Screen};
use crate::support::{Driven, read_text};

struct Lesson {
    rulebook: &'static Rulebook,
    views: fn() -> Views,
    opening: Opening,
    script: Script,
}

const KINGDOM: Lesson = Lesson {
    rulebook: &kingdom::RULEBOOK,
    views: Views::of::<kingdom::scene::Refereed>,
    opening: kingdom::scene::lesson::OPENING,
    script: kingdom::scene::lesson::SCRIPT,
};
const DROPHAMMERS: Lesson = Lesson {
    rulebook: &drophammers::RULEBOOK,
    views: Views::of::<drophammers::scene::Refereed>,
    opening: drophammers::scene::lesson::OPENING,
    script: drophammers::scene::lesson::SCRIPT,
};

impl Lesson {
    fn start(&self) -> Screen {
        self.open(self.opening.session(self.rulebook, "Ada".to_owned(), "any").unwrap())
    }

    fn open(&self, session: Session) -> Screen {
        Screen::new((self.views)(), session).guided_by(Arc::new(self.script))
    }

    /// Calls `before_each_tap`, and taps what is lit, until the recap.
    fn play(&self, mut before_each_tap: impl FnMut(&mut Screen)) -> Screen {
        let mut screen = self.start();
        for _ in 0..3 * self.script.steps.len() {
            if matches!(screen.tip().unwrap().wants, Wanted::Recap(_)) {
                return screen;
            }
            before_each_tap(&mut screen);
            tap_what_is_lit(&mut screen);
        }
        panic!("the lesson is stuck after {:?}", moves(&screen));
    }
}

/// Fails unless exactly one thing is lit, and is what the tip rings.
fn tap_what_is_lit(screen: &mut Screen) {
    let targets = Vec::from_iter(screen.targets().into_iter().filter(|target| target.is_offered));
    let (in_dock, main) = (screen.with_class("offered"), screen.with_class("main").remove(0));
    let is_main_live = main.attribute("aria-disabled").unwrap().text() == "false";
    match (screen.tip().unwrap().wants, &targets[..], &in_dock[..], is_main_live) {
        (Wanted::Offer, [target], [], false) => screen.tap_target(target.clone()),
        (Wanted::Offer, [], [block], false) => screen.act(block.intents.clone(), None),
        (Wanted::MainButton, [], [], true) => screen.act(main.intents.clone(), None),
        (wants, ..) => {
            panic!(
                "after {:?}, {wants:?} lights {:?} and {} in the dock",
                moves(screen),
                screen.offers(),
                in_dock.len()
            )
        }
    }
    assert_eq!(screen.notice(), "");
}

fn moves(screen: &Screen) -> Vec<String> {
    screen.kept.session.log().iter().map(|entry| entry.notation.clone()).collect()
}

fn count_of(screen: &Screen, start: &str) -> usize {
    moves(screen).iter().filter(|notation| notation.starts_with(start)).count()
}

#[test]
fn kingdom_dice_teaches_each_main_thing() {
    let screen = KINGDOM.play(|_| {});
    for thing in ["1 mine", "1 defend", "1 research", "1 hire", "1 home"] {
        assert!(count_of(&screen, thing) > 0, "{thing}");
    }
    let standing = screen.kept.session.standing();
    assert_eq!((standing.round, standing.scores), (4, vec![9]));
    assert!(screen.tip().unwrap().text.text().contains("9 points"));
}

#[test]
fn drophammers_teaches_each_main_thing_on_the_foothills() {
    let mut tapped_from = Vec::new();
    let screen = DROPHAMMERS.play(|screen| tapped_from.push(screen.last_move().to_owned()));
    for thing in ["1 lead", "2 fill tribe.2.4 with 1 2", "1 aid", "1 repulse", "1 block"] {
        assert_eq!(count_of(&screen, thing), 1, "{thing}");
    }
    assert_eq!(tapped_from.last().unwrap(), "roll 5 6", "the player assigns the block");
    let game = screen.kept.session.referee().state::<Journey>().unwrap();
    assert_eq!(**game.quest(), built_in("foothills").unwrap());
    assert_eq!(game.party().map(|(_, dwarf)| dwarf.sheet.hp.now).collect::<Vec<_>>(), [10, 9]);
    assert_eq!(screen.kept.session.standing().round, 4);
}

#[test]
fn every_step_survives_a_reload_and_an_undo() {
    for lesson in [KINGDOM, DROPHAMMERS] {
        lesson.play(|screen| {
            let mut reloaded = lesson.open(read_text(&screen.kept.session.compact()).unwrap());
            assert_eq!(reloaded.tip(), screen.tip());
            if !moves(screen).is_empty() {
                reloaded.press("Undo");
                assert!(moves(&reloaded).len() < moves(screen).len());
                while moves(&reloaded).len() < moves(screen).len() {
                    tap_what_is_lit(&mut reloaded);
                }
                assert_eq!(moves(&reloaded), moves(screen));
            }
        });
    }
}

#[test]
fn a_tap_elsewhere_says_what_is_wanted_and_plays_nothing() {
    let from_the_menu = [Command::UseRealDice(true), Command::Tap(vec!["quit".to_owned()])].map(Intent::Send);
    for lesson in [KINGDOM, DROPHAMMERS] {
        lesson.play(|screen| {
            let (before, tip) = (screen.kept.session.clone(), screen.tip());
            for target in screen.targets().into_iter().filter(|target| !target.is_offered) {
                screen.tap_target(target);
                if screen.dialog().is_some() {
                    screen.act(vec![Intent::Close], None);
                } else {
                    assert!(screen.notice().starts_with("One thing at a time"), "{}", screen.notice());
                }
            }
            let main = screen.with_class("main").remove(0).intents.clone();
            let idle_main = main.into_iter().filter(|_| tip.as_ref().unwrap().wants != Wanted::MainButton);
            for intent in from_the_menu.iter().cloned().chain([Intent::AskForHint]).chain(idle_main) {
                screen.act(vec![Intent::Explaining(false)], None);
                screen.act(vec![intent], None);
                assert!(screen.notice().starts_with("One thing at a time"));
            }
            assert_eq!((&screen.kept.session, screen.tip()), (&before, tip));
        });
    }
}

#[test]
fn a_wrong_die_stays_where_it_is() {
    let mut screen = DROPHAMMERS.start();
    (0..3).for_each(|_| tap_what_is_lit(&mut screen));
    screen.press("Die, 4");
    screen.press("All");
    screen.key(4);
    assert_eq!(screen.notice(), "One thing at a time. Tap the die that shows 2.");
    assert_eq!(screen.read("sum"), "");
    screen.key(2);
    assert_eq!(screen.offers(), ["monster.1"]);
    assert_eq!(screen.read("prompt"), "Ada: Tap what is lit in gold.");
}

#[test]
fn picking_a_dwarf_and_naming_the_hammer_derail_nothing() {
    let mut taps = 0;
    let screen = DROPHAMMERS.play(|screen| {
        taps += 1;
        screen.act(vec![Intent::play([if taps % 2 == 0 { "1 dwarf smith" } else { r#"2 name "Thud""# }])], None);
    });
    assert_eq!(count_of(&screen, "1 dwarf") + count_of(&screen, "2 name"), taps);
}

#[test]
fn a_lesson_can_be_left_or_played_on_with_dice_of_its_own() {
    let mut skipped = KINGDOM.start();
    skipped.act(vec![Intent::Send(Command::LeaveGuide)], None);
    assert_eq!((skipped.tip(), skipped.offers().len()), (None, 6));

    for lesson in [KINGDOM, DROPHAMMERS] {
        let mut screen = lesson.play(|_| {});
        let session = screen.kept.session.clone();
        assert_eq!(session.rolls().flat_map(|roll| roll.faces()).count(), lesson.opening.dice.len());
        assert!(session.has_fixed_dice() && session.header().is_assisted());
        assert!(!session.rematch().unwrap().has_fixed_dice());
        let next_roll = |seed: &str| {
            let mut session = session.clone().with_fixed_dice(lesson.opening.dice, seed);
            session.roll().unwrap();
            session.log().json().to_owned()
        };
        assert!(["b", "c", "d"].into_iter().any(|seed| next_roll(seed) != next_roll("a")));
        screen.press("Roll");
        assert_eq!(screen.tip().unwrap().wants, Wanted::FreePlay);
    }
}

#[test]
fn a_lesson_that_is_played_to_the_end_sets_no_record() {
    let Kept { mut session, library } = KINGDOM.play(|_| {}).kept;
    session.play("end").unwrap();
    assert!(library.finished("a", &session).is_none());
    assert!(library.finished("a", &session.with_notes(|notes| notes.seed = None)).is_some());
}

#[test]
fn nothing_is_played_before_the_script_has_come() {
    let mut screen = KINGDOM.start().guided_by(Arc::new(Pause(msg!("tips-on-their-way"), Wanted::Patience)));
    screen.tap("farm.3");
    assert_eq!((screen.offers().len(), screen.last_move()), (0, ""));
    assert_eq!(screen.notice(), "The next tip is on its way…");
    screen.act(vec![Intent::Send(Command::LeaveGuide)], None);
    screen.tap("farm.3");
    assert_eq!(screen.last_move(), "1 start 3");
}

#[test]
fn a_guided_game_of_an_earlier_release_plays_on_freely() {
    let stored: serde_json::Value = serde_json::from_str(include_str!("../../released/e18a8e0.storage.json")).unwrap();
    let save = stored["pipsheet:game:80c765247326b8fb"].as_str().unwrap();
    let mut screen = DROPHAMMERS.open(read_text(save).unwrap());
    assert_eq!(screen.tip().unwrap().wants, Wanted::FreePlay);
    screen.tap("monster.2");
    assert_eq!(screen.last_move(), "1 hit 2 with 1");
}
