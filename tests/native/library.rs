use crate::memory::Memory;
use crate::support::Driven;

use pipsheet::games::RULEBOOKS;
use pipsheet::play::{Command, LONGEST_DRAFT, MOST_MOVES, MoveError};
use pipsheet::rules::Seat;
use pipsheet::saves::{Imported, Library, SAVE_FILE, game_key, preference_key};
use serde_json::{Value, json};

use crate::support::{golden, open, read_text, rename, save, with};

fn import(library: &mut Library, file: &str) -> Result<Imported, String> {
    let mut count = 0;
    let fresh = || {
        count += 1;
        format!("fresh-{count}")
    };
    let imported = read_text(file).and_then(|game| library.import_game(game, "2026-01-02T03:04:05Z", fresh));
    imported.map_err(|error| error.to_string())
}

fn game(id: &str, moves: &[&str]) -> Value {
    with(save("kingdom-dice", "rules", 1, moves), "id", json!(id))
}

#[test]
fn an_import_never_replaces_a_stored_game() {
    let mut library = Memory::default().library();
    assert_eq!(import(&mut library, &game("a", &["1 start 1"]).to_string()), Ok(Imported::Added("a".into())));
    let stored = library.read(&game_key("a")).unwrap();

    assert_eq!(import(&mut library, &stored), Ok(Imported::AlreadyHere("a".into())));
    assert_eq!(import(&mut library, &game("a", &[]).to_string()), Ok(Imported::Added("fresh-1".into())));
    assert!(import(&mut library, &game("a", &["1 done"]).to_string()).is_err());
    assert_eq!((library.read(&game_key("a")), library.games_that(|_| true).len()), (Some(stored), 2));
}

#[test]
fn an_id_that_could_not_stand_in_a_route_is_replaced() {
    let mut library = Memory::default().library();
    assert_eq!(import(&mut library, &game("../a b", &[]).to_string()), Ok(Imported::Added("fresh-1".into())));
}

#[test]
fn the_list_has_summaries_and_unreadable_games_but_nobody_elses_keys() {
    let mut library = Memory::default().library();
    import(&mut library, &game("a", &["1 start 1", "roll 1 2", "1 research prestige"]).to_string()).unwrap();
    library.write(&game_key("broken"), "{");
    library.write("another-app", "{}");
    let games = library.games_that(|_| true);
    assert_eq!(games.iter().map(|game| game.header.is_ok()).collect::<Vec<_>>(), [true, false]);
    assert_eq!(games[0].standing().map(|standing| (standing.round, standing.scores.clone())), Some((1, vec![2])));
}

#[test]
fn a_file_is_imported_once_even_if_the_game_has_been_renamed_since() {
    let mut library = Memory::default().library();
    let by_hand = save("kingdom-dice", "rules", 1, &["1 start 1"]).to_string();
    import(&mut library, &by_hand).unwrap();
    let mut session = library.open_game("fresh-1", RULEBOOKS).unwrap().unwrap();
    let exported = session.export();
    rename(&mut session, "Friday", "later");
    library.write(&game_key("fresh-1"), &session.compact());
    for file in [&exported, &exported, &by_hand] {
        assert_eq!(import(&mut library, file), Ok(Imported::AlreadyHere("fresh-1".into())));
    }
}

#[test]
fn putting_back_replaces_nothing() {
    let mut library = Memory::default().library();
    library.write("pipsheet:thing", "newer");
    library.put_back("pipsheet:thing", "deleted");
    assert_eq!(["pipsheet:thing", "pipsheet:thingx"].map(|key| library.read(key).unwrap()), ["newer", "deleted"]);
}

#[test]
fn history_counts_a_lone_unnamed_person_as_the_owner() {
    let solo = |more: Value| {
        let mut save: Value = serde_json::from_str(&golden("kingdom-solo").compact()).unwrap();
        save.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        open(&save)
    };
    let mut library = Memory::default().library();
    let name = |library: &Library, more| library.finished("g", &solo(more)).unwrap().names.concat();
    assert_eq!(name(&library, json!({ "players": [""] })), "Player 1");
    library.store_own_name("Ada");
    assert_eq!(name(&library, json!({ "players": [""] })), "Ada");
    assert_eq!(name(&library, json!({ "players": ["Bo"] })), "Bo");
    assert_eq!(name(&library, json!({ "players": [""], "from_link": true })), "Player 1");
    library.write(&preference_key("same-names"), r#"[["Player 1","Cy"]]"#);
    assert_eq!(name(&library, json!({ "players": [""] })), "Player 1", "a merge by the player comes first");
}

#[test]
fn a_game_played_up_to_the_size_limit_can_be_exported_and_imported_again() {
    let padding = "x".repeat(SAVE_FILE.most_bytes() - 140_000);
    let file = with(save("kingdom-dice", "pencil", 8, &[]), "padding", json!(padding)).to_string();
    let mut library = Memory::default().library();
    let Ok(Imported::Added(id)) = import(&mut library, &file) else { panic!("the file was refused") };
    let mut session = library.open_game(&id, RULEBOOKS).unwrap().unwrap();
    while session.roll().is_ok() {}
    assert!(session.log().len() > 500 && session.roll() == Err(MoveError::TooLarge));

    // No character takes more room in JSON.
    let widest = |length| "\u{1}".repeat(length);
    rename(&mut session, &widest(40), "2026-01-02T03:04:05.000Z");
    let names = Seat::all(8).map(|seat| Command::RenameSeat(seat, widest(40)));
    for command in names.chain([Command::TakeHint, Command::KeepDraft(Some(widest(LONGEST_DRAFT)))]) {
        session.command(command).unwrap();
    }
    assert!(import(&mut Memory::default().library(), &session.export()).is_ok());
}

#[test]
fn a_game_of_the_most_moves_can_be_exported_and_imported_again() {
    let file = save("kingdom-dice", "pencil", 1, &vec!["1 set adventure.B.2 X"; MOST_MOVES - 1]);
    let mut session = read_text(&file.to_string()).unwrap();
    assert_eq!([session.roll(), session.roll()], [Ok(()), Err(MoveError::TooManyMoves)]);
    assert!(import(&mut Memory::default().library(), &session.export()).is_ok());
}

#[test]
fn a_game_that_was_stored_nearer_the_size_limit_opens_and_grows_no_further() {
    let padding = "x".repeat(SAVE_FILE.most_bytes() - 600);
    let text = with(save("kingdom-dice", "pencil", 1, &["roll 1 1"]), "padding", json!(padding)).to_string();
    let mut session = read_text(&text).unwrap();
    let before = session.compact();
    for command in
        [Command::Roll, Command::KeepDraft(Some("x".repeat(900))), Command::RenameSeat(Seat::FIRST, "Bo".into())]
    {
        assert_eq!((session.command(command), session.compact() == before), (Err(MoveError::TooLarge), true));
    }
}
