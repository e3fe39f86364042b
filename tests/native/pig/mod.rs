//! The recipe for a new game, proved: one that the shared code has never heard of gets a log, undo, saves and history.

#[path = "../../../examples/pig/rules.rs"]
mod rules;
#[path = "../../../examples/pig/scene.rs"]
mod scene;

use pipsheet::play::{GameInfo, Header, Mode, Session};
use pipsheet::rules::{Role, Seat};
use pipsheet::saves::history::{Finished, records};
use pipsheet::saves::{Backup, Contents, FileText, Library, Outcome, Scans, read_save};
use pipsheet::scene::Views;
use pipsheet::words::{Language, add_catalogue};

use self::rules::{GAME, RULEBOOK};
use crate::memory::Memory;
use crate::scenes::screen::Screen;
use crate::support::{Driven, notation, split};

static GAMES: &[&GameInfo] = &[&GAME];

fn pig(moves: &str) -> Session {
    add_catalogue(Language::ENGLISH, include_str!("../../../examples/pig/pig.ftl"));
    let mut session =
        Session::new(&RULEBOOK, Header::new(&GAME, Mode::Rules, vec!["Ada".into(), String::new()])).unwrap();
    split(moves).iter().for_each(|mv| session.play(mv).unwrap());
    session
}

fn empty() -> Library {
    Library::new(Box::new(Memory::default()), GAMES)
}

#[test]
fn it_is_refereed_and_told_in_its_own_words() {
    let mut game = pig("roll 5, 1 hold, roll 6, roll 1");
    assert_eq!(game.referee().scores(), [5, 0]);
    assert_eq!(game.play("2 hold").unwrap_err().to_string(), "That cannot be played now.");
    let lines = game.log().iter().flat_map(|entry| entry.lines.iter());
    let told: Vec<_> = lines.map(|line| line.message.clone().with_names(&game.players()).text()).collect();
    assert_eq!(told, ["Ada rolls a 5.", "Ada holds.", "Player 2 rolls a 6.", "Player 2 rolls a 1."]);
}

#[test]
fn a_tap_is_undone_and_redone() {
    let mut game = pig("roll 5, 1 hold");
    assert_eq!((game.undo(Seat::FIRST), game.referee().scores()), (Some(Role::Seat(Seat::FIRST)), vec![0, 0]));
    game.redo();
    assert_eq!((notation(&game), game.referee().scores()), (split("roll 5, 1 hold"), vec![5, 0]));
}

#[test]
fn it_is_played_to_the_end_on_the_apps_dice_and_has_a_winner() {
    let mut game = pig("").with_notes(|notes| notes.seed = Some("oink".into()));
    while game.roll().is_ok() {
        game.referee().legal().iter().for_each(|hold| game.play(hold).unwrap());
    }
    let reopened = read_save(&game.export(), &[&RULEBOOK]).unwrap();
    assert_eq!(reopened.log(), game.log());
    let records = records(&[Finished::of("id", &reopened).unwrap()], &GAME);
    assert_eq!(records.iter().map(|record| record.wins).sum::<u32>(), 1);
}

#[test]
fn it_goes_on_in_pencil() {
    let mut copy = pig("roll 5, 1 hold").continue_in_pencil().unwrap();
    copy.play("2 set score 9").unwrap();
    assert_eq!(copy.referee().scores(), [5, 9]);
}

#[test]
fn it_is_stored_listed_and_restored_from_a_backup() {
    let (mut here, mut there) = (empty(), empty());
    let id = here.add_game(pig("roll 5, 1 hold"), "now", || "random".to_owned());
    let contents = Contents { rulebooks: vec![&RULEBOOK], kinds: Vec::new() };
    let backup =
        Backup::read(&FileText::decode(here.backup(&contents, Scans::new(), "now").unwrap().as_bytes())).unwrap();
    let outcomes: Vec<_> = backup.items.iter().flatten().map(|item| there.restore(item, &contents)).collect();
    assert_eq!(outcomes, [Outcome::Added]);
    assert_eq!(there.games_that(|_| true)[0].header.as_ref().unwrap().title(), "Pig");
    assert_eq!(there.open_game(&id, &[&RULEBOOK]).unwrap().unwrap().referee().scores(), [5, 0]);
}

#[test]
fn it_is_played_by_taps_in_both_modes() {
    let mut screen = Screen::new(Views::of::<scene::Refereed>(), pig("roll 5"));
    assert_eq!(screen.offers(), ["hold"]);
    screen.tap("hold");
    assert_eq!((screen.last_move(), screen.view().seat.index()), ("1 hold", 1));

    let mut screen = Screen::new(Views::of::<scene::InPencil>(), screen.kept.session.continue_in_pencil().unwrap());
    screen.tap("score");
    ["3", "+3"].into_iter().for_each(|name| screen.press(name));
    assert_eq!(screen.last_move(), "1 set score 8");
}
