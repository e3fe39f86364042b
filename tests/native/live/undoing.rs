use pipsheet::live::{Fault, Request};
use serde_json::json;

use super::{Host, ROLL, UNDO, clans, fight, game, play, with_real_dice};

#[test]
fn undo_takes_the_keys_own_last_tap_from_among_the_others_and_stops_at_the_servers_dice() {
    let mut host = Host::new(&game("kingdom-dice", "pencil", 2, ""));
    host.play_all("1 set farm.1 1, 2 set farm.2 1, 1 set mine.1 1, 2 set mine.2 1");
    assert_eq!([1, 1, 1].map(|phone| host.ask(phone, UNDO)), [Ok(()), Ok(()), Err(Fault::Refused)]);
    assert_eq!(host.moves(), "2 set farm.2 1, 2 set mine.2 1");
    host.ask(1, ROLL).unwrap();
    assert_eq!([1, 2].map(|phone| host.ask(phone, UNDO)), [Err(Fault::Refused); 2]);
}

#[test]
fn a_tap_stays_once_another_depends_on_it() {
    let mut host = Host::new(&fight("1 lead, march, roll 1 2, roll 3, roll 4"));
    host.play_all("1 hit 1 with 2, 1 done, 2 hit 1 with 3");
    assert_eq!([1, 2, 1].map(|phone| host.ask(phone, UNDO)), [Err(Fault::Refused), Ok(()), Ok(())]);

    let mut host = Host::new(&clans(""));
    host.play_all("next, 2 set gold 1");
    assert_eq!(host.ask(1, UNDO), Err(Fault::Refused));
}

#[test]
fn the_end_is_not_undone_since_it_has_told_the_seed() {
    let mut host = Host::new(&game("kingdom-dice", "pencil", 2, ""));
    host.play_all("end, 2 set farm.1 1");
    assert_eq!([2, 1].map(|phone| host.ask(phone, UNDO)), [Ok(()), Err(Fault::Refused)]);
}

#[test]
fn real_dice_are_corrected_by_whoever_entered_them_or_by_the_host() {
    let mut host = Host::new(&with_real_dice(game("kingdom-dice", "rules", 3, "1 start 1, 2 start 1, 3 start 1")));
    host.ask(2, play("roll 2 3")).unwrap();
    let correct = |face: u8| {
        let body = json!({ "id": "a", "after": 0, "correct": { "roll": 3, "die": 1, "face": face } });
        Request::read(body.to_string().as_bytes()).map(|request| request.ask).map_err(|refusal| refusal.fault)
    };
    assert_eq!(
        [(3, 1), (2, 9), (2, 1), (1, 3)].map(|(phone, face)| host.ask(phone, correct(face)?)),
        [Err(Fault::Forbidden), Err(Fault::Refused), Ok(()), Ok(())]
    );
    assert!(host.moves().ends_with("roll 2 3"));
    assert_eq!([3, 1].map(|phone| host.ask(phone, UNDO)), [Err(Fault::Refused), Ok(())]);
    assert!(host.moves().ends_with("3 start 1"));
}
