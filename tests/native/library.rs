use crate::support::Driven;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use pipsheet::games::{GAMES, RULEBOOKS};
use pipsheet::play::{Command, LONGEST_DRAFT, MOST_MOVES, MoveError};
use pipsheet::rules::Seat;
use pipsheet::saves::{Imported, Library, SAVE_FILE, Store, StoreError, game_key};
use serde_json::{Value, json};

use crate::support::{read_text, rename, save, with};

/// A store that several libraries can share, as tabs do, and that holds only so many bytes.
#[derive(Clone)]
pub struct Memory(Arc<Mutex<BTreeMap<String, String>>>, usize);

impl Memory {
    pub fn holding(bytes: usize) -> Self {
        Self(Arc::default(), bytes)
    }

    pub fn library(&self) -> Library {
        Library::new(Box::new(self.clone()), GAMES)
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let mut map = self.0.lock().unwrap();
        let others: usize = map.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
        if others + text.len() > self.1 {
            return Err(StoreError::Full);
        }
        map.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.lock().unwrap().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().keys().cloned().collect()
    }
}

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
fn what_a_full_store_refuses_is_held_and_stored_once_there_is_room() {
    let store = Memory::holding(10);
    let mut library = store.library();
    library.write("old", "12345678");
    library.write("new", "abcdef");
    assert_eq!((library.trouble(), library.read("new").as_deref()), (Some(StoreError::Full), Some("abcdef")));
    assert_eq!(store.keys(), ["old"], "nothing is evicted");

    library.remove("old");
    assert_eq!((library.trouble(), store.get("new").as_deref()), (None, Some("abcdef")));
}

#[test]
fn held_text_never_overwrites_another_tabs_and_is_not_lost_either() {
    let store = Memory::holding(10);
    let (mut first, mut second) = (store.library(), store.library());
    first.write("game", "a long held state");
    second.write("game", "theirs");
    first.retry();
    let texts: Vec<_> = first.keys().iter().filter_map(|key| first.read(key)).collect();
    assert_eq!(texts, ["theirs", "a long held state"]);
}

#[test]
fn an_import_never_replaces_a_stored_game() {
    let mut library = Memory::holding(10_000).library();
    assert_eq!(import(&mut library, &game("a", &["1 start 1"]).to_string()), Ok(Imported::Added("a".into())));
    let stored = library.read(&game_key("a")).unwrap();

    assert_eq!(import(&mut library, &stored), Ok(Imported::AlreadyHere("a".into())));
    assert_eq!(import(&mut library, &game("a", &[]).to_string()), Ok(Imported::Added("fresh-1".into())));
    assert!(import(&mut library, &game("a", &["1 done"]).to_string()).is_err());
    assert_eq!((library.read(&game_key("a")), library.games().len()), (Some(stored), 2));
}

#[test]
fn an_id_that_could_not_stand_in_a_route_is_replaced() {
    let mut library = Memory::holding(10_000).library();
    assert_eq!(import(&mut library, &game("../a b", &[]).to_string()), Ok(Imported::Added("fresh-1".into())));
}

#[test]
fn the_list_has_summaries_and_unreadable_games_but_nobody_elses_keys() {
    let mut library = Memory::holding(10_000).library();
    import(&mut library, &game("a", &["1 start 1", "roll 1 2", "1 research prestige"]).to_string()).unwrap();
    library.write(&game_key("broken"), "{");
    library.write("another-app", "{}");
    let games = library.games();
    assert_eq!(games.iter().map(|game| game.header.is_ok()).collect::<Vec<_>>(), [true, false]);
    assert_eq!(games[0].standing().map(|standing| (standing.round, standing.scores.clone())), Some((1, vec![2])));
}

#[test]
fn a_file_is_imported_once_even_if_the_game_has_been_renamed_since() {
    let mut library = Memory::holding(10_000).library();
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
fn putting_back_says_when_there_is_no_room() {
    let mut library = Memory::holding(10).library();
    library.write("old", "12345678");
    library.write("new", "abcdef");
    let text = library.remove("old").unwrap();
    assert_eq!((library.put_back("old", &text), library.read("old")), (Err(StoreError::Full), Some(text)));
}

#[test]
fn a_game_played_up_to_the_size_limit_can_be_exported_and_imported_again() {
    let padding = "x".repeat(SAVE_FILE.most_bytes() - 140_000);
    let file = with(save("kingdom-dice", "pencil", 8, &[]), "padding", json!(padding)).to_string();
    let mut library = Memory::holding(usize::MAX).library();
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
    assert!(import(&mut Memory::holding(usize::MAX).library(), &session.export()).is_ok());
}

#[test]
fn a_game_of_the_most_moves_can_be_exported_and_imported_again() {
    let file = save("kingdom-dice", "pencil", 1, &vec!["1 set adventure.B.2 X"; MOST_MOVES - 1]);
    let mut session = read_text(&file.to_string()).unwrap();
    assert_eq!([session.roll(), session.roll()], [Ok(()), Err(MoveError::TooManyMoves)]);
    assert!(import(&mut Memory::holding(usize::MAX).library(), &session.export()).is_ok());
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
