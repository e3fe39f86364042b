//! Finds where a translation and the English disagree.

use std::collections::{BTreeMap, BTreeSet};

use super::catalogue_faults::{Definition, definitions, with_references};
use super::source::File;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const MARKS: [&str; 3] = ["**Ruling:**", "**Ours:**", "**Reported:**"];

type Definitions = BTreeMap<String, Definition>;

/// Its path without `locales/xx/`.
fn part_of(definition: &Definition) -> &str {
    definition.catalogue.splitn(3, '/').last().unwrap()
}

/// What a message and those that it refers to have between them.
fn gathered(id: &str, all: &Definitions, of: fn(&Definition) -> &BTreeSet<String>) -> BTreeSet<String> {
    with_references(id, all).iter().filter_map(|id| all.get(id)).flat_map(of).cloned().collect()
}

/// Whether the page has the second file whenever it has the first.
fn comes_with(part: &str, other: &str) -> bool {
    let is_games = part.starts_with(other.trim_end_matches(".ftl"));
    let is_papers = other == "paper.ftl" && part.ends_with("-paper.ftl");
    let is_apps = ["app.ftl", "app/", "home/"].iter().any(|start| other.starts_with(start));
    part == other || part != "page.ftl" && (is_apps || is_games || is_papers)
}

pub fn in_messages(english: &[File], translated: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    let (english, translated) = (definitions(english, &mut Vec::new()), definitions(translated, &mut faults));
    let mut used = BTreeSet::new();
    for (id, original) in &english {
        let Some(own) = translated.get(id).filter(|own| part_of(own) == part_of(original)) else {
            faults.push(format!("{id} is missing from {}", part_of(original)));
            continue;
        };
        let [wanted, taken] = [&english, &translated].map(|all| gathered(id, all, |each| &each.variables));
        faults.extend((wanted != taken).then(|| format!("{id} takes {taken:?}, and not {wanted:?}")));
        let [wanted, given] = [&english, &translated].map(|all| gathered(id, all, |each| &each.keys));
        let lacking = wanted.difference(&given).filter(|key| !PLURAL_FORMS.contains(&key.as_str()));
        faults.extend(lacking.map(|key| format!("{id} has no variant {key}")));
        for other in with_references(id, &translated) {
            let is_in_reach = translated.get(&other).is_some_and(|found| comes_with(part_of(own), part_of(found)));
            faults.extend((!is_in_reach).then(|| format!("{id} refers to {other}, which may not be loaded")));
            used.insert(other);
        }
    }
    faults.extend(translated.keys().filter(|id| !used.contains(*id)).map(|id| format!("{id} is unused")));
    faults
}

/// A rules page is translated line for line, with the same numbers and marks in each.
pub fn in_rules(english: &str, translated: &str) -> Vec<String> {
    let outline = |line: &str| {
        let mut numbers: Vec<_> =
            line.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
        numbers.sort_unstable();
        let opening: String = line.chars().take_while(|letter| "#-".contains(*letter)).collect();
        let marks = MARKS.map(|mark| line.matches(mark).count());
        format!("{opening} numbers {numbers:?}, marks {marks:?}, {} bars", line.matches('|').count())
    };
    let counts = [english, translated].map(|page| page.lines().count());
    let lines = (1..).zip(english.lines().map(outline).zip(translated.lines().map(outline)));
    let differing = lines.filter(|(_, (wanted, found))| wanted != found);
    let faults = differing.map(|(number, (wanted, found))| format!("line {number} has{found}, and not{wanted}"));
    faults
        .chain((counts[0] != counts[1]).then(|| format!("it has {} lines, and not {}", counts[1], counts[0])))
        .collect()
}
