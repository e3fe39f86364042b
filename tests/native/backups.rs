use std::collections::BTreeSet;

use crate::support::{Driven, read_text};
use pipsheet::games::contents;
use pipsheet::games::drophammers::quest_files::quest_key;
use pipsheet::games::monster_lands::my_box::{self, Counts, MyBox};
use pipsheet::games::monster_lands::stored::BOX_KEY;
use pipsheet::play::Session;
use pipsheet::saves::Outcome::{self, *};
use pipsheet::saves::{BACKUP_FILE, Backup, FileText, Item, Library, ReadError, Scans, format_named_in, game_key};
use pipsheet::words::Language;
use serde_json::json;

use crate::memory::Memory;
use crate::released::{RELEASE_0E56228, library_of};
use crate::support::{faulty, notation, open, save, split, with};

const VERSION_1: &str = include_str!("../backups/version-1.backup.json");
const EARLY: &str = "1 start 3";
const LATE: &str = "1 start 3, roll 3 5";

pub fn empty() -> Library {
    Memory::default().library()
}

pub fn game(moves: &str, seed: &str) -> String {
    open(&with(save("kingdom-dice", "rules", 1, &split(moves)), "seed", json!(seed))).compact()
}

pub fn holding(key: &str, text: &str) -> Library {
    let mut library = empty();
    library.write(key, text);
    library
}

pub fn backup_of(key: &str, text: &str) -> String {
    holding(key, text).backup(&contents(), Scans::new(), "now").unwrap()
}

fn read(file: impl AsRef<[u8]>) -> Result<Backup, ReadError> {
    Backup::read(&FileText::decode(file.as_ref()))
}

pub fn restore(library: &mut Library, file: impl AsRef<[u8]>) -> Vec<Outcome> {
    let items = read(file).unwrap().items;
    items.into_iter().map(|item| item.map_or_else(Damaged, |item| library.restore(&item, &contents()))).collect()
}

pub fn stored(library: &Library, id: &str) -> Session {
    read_text(&library.read(&game_key(id)).unwrap()).unwrap()
}

#[test]
fn version_1_restores_around_its_damaged_game_and_only_once() {
    let mut library = empty();
    assert_eq!(restore(&mut library, VERSION_1), [Added, Added, Damaged(ReadError::Truncated), Added, Added, Added]);
    assert!(stored(&library, "kingdom").referee().is_over());
    let before = library.backup(&contents(), Scans::new(), "now").unwrap();
    assert_eq!(restore(&mut library, VERSION_1).iter().filter(|outcome| **outcome == AlreadyHere).count(), 5);
    assert_eq!(library.backup(&contents(), Scans::new(), "now").unwrap(), before);

    let mut other = empty();
    restore(&mut other, &before);
    assert_eq!(other.backup(&contents(), Scans::new(), "now").unwrap(), before);
}

#[test]
fn unreadable_things_go_in_as_they_are_and_other_apps_keys_stay_out() {
    let mut library = holding(&game_key("g"), "{\"half\n\u{1}");
    library.write("another-app", "[]");
    let items = read(library.backup(&contents(), Scans::new(), "now").unwrap()).unwrap().items;
    assert_eq!(items.into_iter().map(|item| item.unwrap().text).collect::<Vec<_>>(), ["{\"half\n\u{1}"]);
}

#[test]
fn a_game_moves_forward_and_never_back() {
    let key = game_key("g");
    let mut library = holding(&key, &game(EARLY, "s").replacen('{', "{\"title\":\"Mine\",", 1));
    assert_eq!(restore(&mut library, backup_of(&key, &game(LATE, "s"))), [Updated]);
    assert_eq!(restore(&mut library, backup_of(&key, &game(EARLY, "s"))), [LaterHere]);
    let kept = stored(&library, "g");
    assert_eq!((notation(&kept), kept.header().title()), (split(LATE), "Mine".to_owned()));
}

#[test]
fn a_game_with_other_moves_dice_or_players_is_added_beside_once() {
    let key = game_key("g");
    for other in [game("1 start 4, roll 3 5", "s"), game(LATE, "other"), game(LATE, "s").replace("P1", "Bo")] {
        let (mut library, file) = (holding(&key, &game(EARLY, "s")), backup_of(&key, &other));
        assert_eq!([restore(&mut library, &file), restore(&mut library, &file)], [[AddedBeside], [AlreadyHere]]);
        assert_eq!((library.read(&key), library.games_that(|_| true).len()), (Some(game(EARLY, "s")), 2));
    }
}

#[test]
fn what_is_stored_but_unreadable_is_never_replaced() {
    for (key, expected) in
        [(game_key("kingdom"), AddedBeside), (quest_key("mine"), AddedBeside), (BOX_KEY.to_owned(), UnreadableHere)]
    {
        let mut library = holding(&key, "junk");
        assert!(restore(&mut library, VERSION_1).contains(&expected));
        assert_eq!(library.read(&key).as_deref(), Some("junk"));
    }
}

#[test]
fn the_box_gains_what_it_lacks_and_keeps_its_numbers() {
    let with_rates = |rates| json!({ "format": "pipsheet-box", "version": 1, "rates": rates }).to_string();
    let mut library = holding(BOX_KEY, &with_rates(json!({ "gold-rate": 3 })));
    let file = backup_of(BOX_KEY, &with_rates(json!({ "gold-rate": 5, "icons.1": 1 })));
    let merged = |rates| {
        [Outcome::from(my_box::Merged {
            added: Counts { rates, ..Counts::default() },
            kept_own_numbers: true,
            ..Default::default()
        })]
    };
    assert_eq!([restore(&mut library, &file), restore(&mut library, &file)], [merged(1), merged(0)]);
    let merged = with_rates(json!({ "gold-rate": 3, "icons.1": 1 }));
    assert_eq!(MyBox::read(&library.read(BOX_KEY).unwrap()), MyBox::read(&merged));
}

#[test]
fn a_file_cut_short_gives_its_whole_lines() {
    let backup = read(&VERSION_1.as_bytes()[..VERSION_1.len() - 100]).unwrap();
    assert_eq!((backup.is_cut_short, backup.items.len()), (true, 5));
}

#[test]
fn odd_items_do_not_stop_the_rest_and_unsafe_ids_are_replaced() {
    let items = json!([7, { "kind": "hat", "text": "" }, { "kind": "game", "id": "a/b", "text": game(LATE, "s") }]);
    let mut library = empty();
    let outcomes =
        restore(&mut library, json!({ "format": "pipsheet-backup", "version": 1, "items": items }).to_string());
    assert!(matches!(outcomes[..], [Damaged(_), Damaged(_), Added]), "{outcomes:?}");
    assert_eq!(library.keys(), [game_key("restored")]);
}

#[test]
fn other_files_are_refused_by_cause() {
    let refusal = |file: &str| read(file).err().unwrap();
    assert_eq!(refusal(&game(LATE, "s")), BACKUP_FILE.foreign());
    assert!(matches!(refusal(&VERSION_1.replacen(":1,", ":2,", 1)), ReadError::UnknownVersion { found: 2, .. }));
    assert_eq!(refusal(&" ".repeat(BACKUP_FILE.most_bytes() + 1)), BACKUP_FILE.too_large());
}

#[test]
fn a_backup_saved_again_on_windows_reads_the_same() {
    let text = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    for file in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(format_named_in(&FileText::decode(&file).text).unwrap(), BACKUP_FILE.format);
        assert_eq!(read(&file).unwrap().items.iter().flatten().count(), 6);
    }
}

#[test]
fn a_cut_inside_a_letter_and_a_bad_byte_each_cost_one_item() {
    let cut = read(faulty("cut-inside-letter.backup")).unwrap();
    assert_eq!((cut.is_cut_short, cut.items.iter().flatten().count()), (true, 2));
    let mut library = empty();
    assert_eq!(restore(&mut library, faulty("one-bad-byte.backup")), [Added, Added, Damaged(ReadError::DamagedItem)]);
    assert_eq!(stored(&library, "b").names(), ["Bo"]);
}

fn three_games() -> Vec<u8> {
    let mut library = empty();
    for (id, name) in [("a", "Zoë"), ("b", "Łucja 🎲"), ("c", "Odd \u{FFFD}")] {
        library.write(&game_key(id), &game(EARLY, id).replace("P1", name));
    }
    library.backup(&contents(), Scans::new(), "now").unwrap().into_bytes()
}

#[test]
fn wherever_a_byte_of_an_item_goes_bad_the_other_items_come_back() {
    let file = three_games();
    let lines: Vec<_> = file.split_inclusive(|byte| *byte == b'\n').map(<[u8]>::len).collect();
    for position in lines[0] + lines[1]..lines[0] + lines[1] + lines[2] {
        let mut damaged = file.clone();
        damaged[position] = 0xFF;
        let ids: Vec<_> = read(damaged).unwrap().items.into_iter().flatten().map(|item| item.id).collect();
        let is_between_items = position >= lines[0] + lines[1] + lines[2] - ",\n".len();
        assert_eq!(ids, if is_between_items { &["a", "b", "c"][..] } else { &["a", "c"] }, "byte {position}");
    }
}

#[test]
fn wherever_a_file_is_cut_the_items_before_the_cut_come_back() {
    let file = three_games();
    let ends: Vec<_> =
        (2..file.len()).filter(|end| matches!(file[end - 2..=*end], [b'"', b'}', b',' | b'\n'])).collect();
    assert_eq!(ends.len(), 3);
    for length in ends[0]..file.len() - "]}\n".len() {
        let backup = read(&file[..length]).unwrap();
        let whole = ends.iter().filter(|end| **end <= length).count();
        assert_eq!((backup.is_cut_short, backup.items.iter().flatten().count()), (true, whole), "{length} bytes");
    }
}

#[test]
fn a_file_of_endless_items_is_refused() {
    let file = format!(r#"{{"format":"pipsheet-backup","version":1,"items":[{}0]}}"#, "0,".repeat(100_000));
    assert_eq!(read(file).err(), Some(ReadError::TooManyItems { most: 100_000 }));
}

#[test]
fn each_of_our_files_is_known_even_when_it_is_damaged() {
    let format_of = |name| format_named_in(&FileText::decode(&faulty(name)).text).unwrap();
    for slip in ["capital-keys.quest", "comment-first.quest", "smart-quotes.quest", "trailing-comma.quest"] {
        assert_eq!(format_of(slip), "pipsheet-quest", "{slip}");
    }
    assert_eq!(["cut-inside-letter.backup", "one-bad-byte.backup"].map(format_of), [BACKUP_FILE.format; 2]);
    for (text, format) in [
        (r#"{"about":{"format":"pipsheet-backup"},"format":"pipsheet"}"#, Some("pipsheet")),
        (r#"{"items":[{"text":"{\"format\":\"pipsheet-box\"}"}],"format":"pipsheet-backup","#, Some("pipsheet-backup")),
        (r#"{"format":"chess"}"#, None),
        ("name,score\n", None),
    ] {
        assert_eq!(format_named_in(text).as_deref(), format, "{text}");
    }
}

#[test]
fn a_report_calls_no_preference_by_its_key() {
    let file = library_of(RELEASE_0E56228).backup(&contents(), Scans::new(), "now").unwrap();
    let item = |kind: &str, id: &str| Item { kind: kind.into(), id: id.into(), text: String::new(), draft: None };
    let stored: Vec<_> =
        read(file).unwrap().items.into_iter().flatten().filter(|item| item.kind == "preference").collect();
    let name = |item: &Item| contents().name_of(item).text();
    assert_eq!(name(&item("preference", "own-pencil")), "Your choice of sheet");
    assert_eq!(
        [item("preference", "new-key"), item("new-kind", "new-key")].each_ref().map(name),
        ["Another setting", "Something else"]
    );
    for language in Language::ALL {
        let names = language.during(|| BTreeSet::from_iter(stored.iter().chain([&item("preference", "")]).map(name)));
        assert_eq!(names.len(), stored.len() + 1, "each has a name of its own: {names:?}");
    }
}
