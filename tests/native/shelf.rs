use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use pipsheet::play::{Imported, Notes, SAVE_FILE, Shelf, Store, StoreError, game_key};
use serde_json::{Value, json};

use crate::support::{save, with};

/// A store that several shelves can share, as tabs do, and that holds only so many bytes.
#[derive(Clone)]
pub struct Memory(Arc<Mutex<BTreeMap<String, String>>>, usize);

impl Memory {
    pub fn holding(bytes: usize) -> Self {
        Self(Arc::default(), bytes)
    }

    pub fn shelf(&self) -> Shelf {
        Shelf::new(Box::new(self.clone()))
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

fn import(shelf: &mut Shelf, file: &str) -> Result<Imported, String> {
    let mut count = 0;
    let fresh = || {
        count += 1;
        format!("fresh-{count}")
    };
    shelf.import_game(file, "2026-01-02T03:04:05Z", fresh).map_err(|error| error.to_string())
}

fn game(id: &str, moves: &[&str]) -> Value {
    with(save("kingdom-dice", "rules", 1, moves), "id", json!(id))
}

#[test]
fn what_a_full_store_refuses_is_held_and_stored_once_there_is_room() {
    let store = Memory::holding(10);
    let mut shelf = store.shelf();
    shelf.write("old", "12345678");
    shelf.write("new", "abcdef");
    assert_eq!((shelf.trouble(), shelf.read("new").as_deref()), (Some(StoreError::Full), Some("abcdef")));
    assert_eq!(store.keys(), ["old"], "nothing is evicted");

    shelf.remove("old");
    assert_eq!((shelf.trouble(), store.get("new").as_deref()), (None, Some("abcdef")));
}

#[test]
fn held_text_never_overwrites_another_tabs_and_is_not_lost_either() {
    let store = Memory::holding(10);
    let (mut first, mut second) = (store.shelf(), store.shelf());
    first.write("game", "a long held state");
    second.write("game", "theirs");
    first.retry();
    let texts: Vec<_> = first.keys().iter().filter_map(|key| first.read(key)).collect();
    assert_eq!(texts, ["theirs", "a long held state"]);
}

#[test]
fn an_import_never_replaces_a_stored_game() {
    let mut shelf = Memory::holding(10_000).shelf();
    assert_eq!(import(&mut shelf, &game("a", &["1 start 1"]).to_string()), Ok(Imported::Added("a".into())));
    let stored = shelf.read(&game_key("a")).unwrap();

    assert_eq!(import(&mut shelf, &stored), Ok(Imported::AlreadyHere("a".into())));
    assert_eq!(import(&mut shelf, &game("a", &[]).to_string()), Ok(Imported::Added("fresh-1".into())));
    assert!(import(&mut shelf, &game("a", &["1 done"]).to_string()).is_err());
    assert_eq!((shelf.read(&game_key("a")), shelf.games().len()), (Some(stored), 2));
}

#[test]
fn an_id_that_could_not_stand_in_a_route_is_replaced() {
    let mut shelf = Memory::holding(10_000).shelf();
    assert_eq!(import(&mut shelf, &game("../a b", &[]).to_string()), Ok(Imported::Added("fresh-1".into())));
}

#[test]
fn the_list_has_summaries_and_unreadable_games_but_nobody_elses_keys() {
    let mut shelf = Memory::holding(10_000).shelf();
    import(&mut shelf, &game("a", &["1 start 1", "roll 1 2", "1 research prestige"]).to_string()).unwrap();
    shelf.write(&game_key("broken"), "{");
    shelf.write("another-app", "{}");
    let games = shelf.games();
    assert_eq!(games.iter().map(|game| game.header.is_ok()).collect::<Vec<_>>(), [true, false]);
    assert_eq!(games[0].summary().map(|summary| (summary.round, summary.scores)), Some((1, vec![2])));
}

#[test]
fn a_file_is_imported_once_even_if_the_game_has_been_renamed_since() {
    let mut shelf = Memory::holding(10_000).shelf();
    let by_hand = save("kingdom-dice", "rules", 1, &["1 start 1"]).to_string();
    import(&mut shelf, &by_hand).unwrap();
    let mut session = shelf.open_game("fresh-1").unwrap().unwrap();
    let exported = session.export();
    session.notes_mut().rename("Friday", "later");
    shelf.write(&game_key("fresh-1"), &session.compact());
    for file in [&exported, &exported, &by_hand] {
        assert_eq!(import(&mut shelf, file), Ok(Imported::AlreadyHere("fresh-1".into())));
    }
}

#[test]
fn putting_back_says_when_there_is_no_room() {
    let mut shelf = Memory::holding(10).shelf();
    shelf.write("old", "12345678");
    shelf.write("new", "abcdef");
    let text = shelf.remove("old").unwrap();
    assert_eq!((shelf.put_back("old", &text), shelf.read("old")), (Err(StoreError::Full), Some(text)));
}

#[test]
fn a_game_played_up_to_the_size_limit_can_be_exported_and_imported_again() {
    let rolls = vec!["roll 1 1"; 4000];
    let padding = "x".repeat(SAVE_FILE.most_bytes() - 50_000);
    let mut file = with(save("kingdom-dice", "pencil", 1, &rolls), "padding", json!(padding)).to_string();
    for title in ["", "\u{1}"] {
        let mut shelf = Memory::holding(usize::MAX).shelf();
        let Ok(Imported::Added(id)) = import(&mut shelf, &file) else { panic!("the file was refused") };
        let mut session = shelf.open_game(&id).unwrap().unwrap();
        while session.roll().is_ok() {}
        session.notes_mut().rename(&title.repeat(40), "2026-01-02T03:04:05.000Z");
        session.notes_mut().set(Notes::ASSISTED, &true);
        file = session.export();
        assert!((SAVE_FILE.most_bytes() - 1024..=SAVE_FILE.most_bytes()).contains(&file.len()));
    }
    assert!(import(&mut Memory::holding(usize::MAX).shelf(), &file).is_ok());
}
