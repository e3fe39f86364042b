//! Making one save of two, field by field. Nothing is replayed, so it needs no game's rules.

use std::collections::{BTreeMap, BTreeSet};

use crate::play::{GameInfo, Header, to_json};
use crate::rules::Field;
use crate::saves::{Sides, read_header};

/// The fields that are true only together with the moves.
const OF_THE_MOVES: [&str; 10] = [
    "moves",
    "rolled_by",
    "standing",
    "updated",
    "draft",
    "seed",
    "earlier_seeds",
    "last_round",
    "rolled_on",
    "pencil_from",
];
const NAMES: [&str; 3] = ["title", "players", "renamed"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Between {
    /// Of one browser.
    Tabs,
    Devices,
}

struct Save<'a> {
    text: &'a str,
    header: Header,
    moves: Vec<String>,
    /// The JSON of each.
    fields: BTreeMap<String, String>,
}

impl<'a> Save<'a> {
    fn read(text: &'a str, games: &[&'static GameInfo]) -> Option<Self> {
        let (header, file) = (read_header(text, games).ok()?, Field::parse(text).ok()?);
        let fields = file.members().ok()?.into_iter().map(|(name, json)| (name.to_owned(), json.to_owned()));
        let fields = BTreeMap::from_iter(fields);
        Some(Self { text, header, moves: serde_json::from_str(fields.get("moves")?).ok()?, fields })
    }
}

/// `None` if each has moves that the other lacks, or they are not one game.
pub(super) fn merged(texts: &Sides<&str>, between: Between, games: &[&'static GameInfo]) -> Option<String> {
    let saves = texts.read(|text| Save::read(text, games))?;
    let Sides { base, ours, theirs } = &saves;
    if ours.header.notes.live.is_some() && ours.header.notes.live == theirs.header.notes.live {
        return later_at_table(&saves, between).map(|save| save.text.to_owned());
    }
    ours.header.is_copy_of(&theirs.header).then_some(())?;
    let leader = if ours.moves == theirs.moves { None } else { Some(leader(&saves, between)?) };
    // With no base there is no revision to go by, and the time of renaming is the only hint.
    let renamer = if ours.header.notes.renamed > theirs.header.notes.renamed { ours } else { theirs };
    let field = |name: &String| {
        let sides = saves.map(|save| save.fields.get(name).cloned());
        let json = match (leader, name.as_str()) {
            (Some(leader), name) if OF_THE_MOVES.contains(&name) => leader.fields.get(name).cloned(),
            (_, name) if base.is_none() && NAMES.contains(&name) => renamer.fields.get(name).cloned().or(sides.kept()),
            (_, "players") => Some(to_json(&merged_players(&saves))),
            _ => sides.kept(),
        };
        Some((name.clone(), json?))
    };
    let names = BTreeSet::from_iter(ours.fields.keys().chain(theirs.fields.keys()));
    let fields = BTreeMap::from_iter(names.into_iter().filter_map(field));
    let unchanged = [theirs, ours].into_iter().find(|save| save.fields == fields);
    Some(unchanged.map_or_else(|| write(fields), |save| save.text.to_owned()))
}

/// The one whose moves stand, which loses no move that somebody has not taken back.
fn leader<'a>(Sides { base, ours, theirs }: &'a Sides<Save<'a>>, between: Between) -> Option<&'a Save<'a>> {
    let is_unplayed = |save: &Save| base.as_ref().is_some_and(|base| base.moves == save.moves);
    // Their text may be an earlier release's, whose tab goes on from it.
    let may_overtake = between == Between::Devices || base.is_some();
    match (is_unplayed(ours), is_unplayed(theirs)) {
        (true, _) => Some(theirs),
        (_, true) => Some(ours),
        _ if theirs.moves.starts_with(&ours.moves) => Some(theirs),
        _ => (may_overtake && ours.moves.starts_with(&theirs.moves)).then_some(ours),
    }
}

/// Both are the table's own game at some time, which the server's clock tells. Only after a restore, when the base is
/// not known, may one hold moves that the table has lost.
fn later_at_table<'a>(saves: &'a Sides<Save<'a>>, between: Between) -> Option<&'a Save<'a>> {
    let Sides { base, ours, theirs } = saves;
    let time = |save: &'a Save| (&save.header.notes.updated, save.moves.len());
    let has_one_history = base.is_some() || between == Between::Tabs;
    if has_one_history { Some(if time(ours) > time(theirs) { ours } else { theirs }) } else { leader(saves, between) }
}

fn merged_players(saves: &Sides<Save>) -> Vec<String> {
    let names = saves.map(|save| save.header.saved_names());
    (0..names.ours.len()).filter_map(|seat| names.map(|names| names.get(seat).cloned()).changed()).collect()
}

/// The save as a game of its own, beside the one that it has parted from. It keeps its origin, so History counts one.
pub(super) fn parted(text: &str, first_id: &str, id: &str, games: &[&'static GameInfo]) -> String {
    let Some(Save { header, mut fields, .. }) = Save::read(text, games) else { return text.to_owned() };
    let origin = header.origin_or(first_id);
    fields.extend(
        [("id", id), ("parted_from", first_id), ("origin", &origin)].map(|(name, text)| (name.into(), to_json(text))),
    );
    if header.can_be_continued() && fields.remove("live").is_some() {
        fields.insert("seed".to_owned(), to_json(id));
    }
    write(fields)
}

/// With the moves last, so that a save which is cut short can be rescued.
fn write(mut fields: BTreeMap<String, String>) -> String {
    let moves = fields.remove_entry("moves");
    let members = fields.into_iter().chain(moves).map(|(name, json)| format!("{}:{json}", to_json(&name)));
    format!("{{{}}}", Vec::from_iter(members).join(","))
}
