//! Finds the imports that run against the layout in docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenTree};

use super::source::File;

/// Each uses only those before it.
const LAYERS: [&str; 19] = [
    "rules", "scanning", "words", "drawing", "play", "saves", "paper", "live", "sync", "groups", "scene", "pages",
    "browser", "ui", "games", "api", "app", "server", "cli",
];
/// The words by which code would name a game.
const GAME_WORDS: [&str; 5] = ["kingdom", "drophammer", "dwarf", "monster", "quest"];

type Path = Vec<String>;

/// A line for each import that goes the wrong way, and for each circle among the modules of a layer or of a game.
/// A folder below those counts as one module, so its own files may use each other.
pub fn faults(rust: &[File]) -> Vec<String> {
    let modules: BTreeSet<Path> = rust.iter().map(module_of).collect();
    let (mut faults, mut siblings) = (BTreeSet::new(), BTreeMap::<Path, BTreeSet<Path>>::new());
    for file in rust {
        let from = module_of(file);
        for to in paths_in(file, &from) {
            if !is_allowed(&from, &to) {
                faults.insert(format!("{} uses {}", file.path, to.join("::")));
            }
            let shared = from.iter().zip(&to).take_while(|(ours, theirs)| ours == theirs).count();
            if let (Some(ours), Some(theirs)) = (from.get(..=shared), to.get(..=shared))
                && (shared == 1 || shared == 2 && from[0] == "games")
                && modules.contains(theirs)
            {
                siblings.entry(ours.to_vec()).or_default().insert(theirs.to_vec());
            }
        }
    }
    let circular = siblings.keys().filter(|module| reaches_itself(module, &siblings));
    faults.into_iter().chain(circular.map(|module| format!("{} is in a circle", module.join("::")))).collect()
}

/// A line for each file before `games/` that has a game's word in its code. Comments may give examples.
pub fn games_named(rust: &[File]) -> Vec<String> {
    let names_a_game = |token: &TokenTree| {
        let text = token.to_string().to_lowercase();
        !matches!(token, TokenTree::Group(_))
            && text
                .split(|letter: char| !letter.is_alphabetic())
                .any(|word| GAME_WORDS.iter().any(|game| word.trim_end_matches('s') == *game))
    };
    let is_comment = |run: &&Vec<TokenTree>| matches!(run.first(), Some(TokenTree::Ident(name)) if name == "doc");
    let shared = rust.iter().filter(|file| !file.path.starts_with("src/games/") && !file.path.starts_with("src/cli/"));
    let faulty =
        shared.filter(|file| file.token_runs().iter().filter(|run| !is_comment(run)).flatten().any(names_a_game));
    faulty.map(|file| format!("{} names a game", file.path)).collect()
}

fn is_allowed(from: &[String], to: &[String]) -> bool {
    let rank = |path: &[String]| LAYERS.iter().position(|layer| path.first().is_some_and(|first| first == layer));
    let (from_names, to_names): (Vec<_>, Vec<_>) =
        (from.iter().map(String::as_str).collect(), to.iter().map(String::as_str).collect());
    match (&from_names[..], &to_names[..]) {
        (["games", game, "rules", ..], _) => {
            to_names.starts_with(&["rules"]) || to_names.starts_with(&["games", game, "rules"])
        }
        (["games", ours, ..], ["games", theirs, ..]) => ours == theirs,
        (["rules", ..], _) => to_names.starts_with(&["rules"]),
        _ => rank(from).is_none() || rank(to) <= rank(from),
    }
}

fn reaches_itself(start: &Path, uses: &BTreeMap<Path, BTreeSet<Path>>) -> bool {
    let (mut reached, mut unread) = (BTreeSet::new(), vec![start]);
    while let Some(module) = unread.pop() {
        unread.extend(uses.get(module).into_iter().flatten().filter(|used| reached.insert(*used)));
    }
    reached.contains(start)
}

fn module_of(file: &File) -> Path {
    let names = file.path.trim_end_matches(".rs").split('/').skip(1);
    names.filter(|name| !["mod", "lib", "main"].contains(name)).map(str::to_owned).collect()
}

/// Every path that starts with `crate` or `super`, from the crate's root.
fn paths_in(file: &File, module: &[String]) -> Vec<Path> {
    let mut paths = Vec::new();
    for run in file.token_runs() {
        for (at, token) in run.iter().enumerate() {
            let is_first = at < 2 || !run[at - 2..at].iter().all(is_colon);
            // `pub(in crate::saves)` imports nothing.
            let is_visibility = at == 1 && run[0].to_string() == "in";
            if is_first
                && !is_visibility
                && run.get(at + 1).is_some_and(is_colon)
                && ["crate", "super"].contains(&token.to_string().as_str())
            {
                follow(module.to_vec(), &run[at..], &mut paths);
            }
        }
    }
    paths
}

fn follow(mut path: Path, tokens: &[TokenTree], paths: &mut Vec<Path>) {
    let (rest, next) = (tokens.get(3..).filter(|_| is_colon(&tokens[1]) && is_colon(&tokens[2])), tokens.first());
    match next {
        Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
            let items: Vec<_> = list.stream().into_iter().collect();
            let items = items.split(|token| token.to_string() == ",").filter(|item| !item.is_empty());
            return items.for_each(|item| follow(path.clone(), item, paths));
        }
        Some(TokenTree::Ident(name)) if name == "crate" => path.clear(),
        Some(TokenTree::Ident(name)) if name == "super" => drop(path.pop()),
        Some(TokenTree::Ident(name)) => path.push(name.to_string()),
        _ => {}
    }
    match rest {
        Some(rest) => follow(path, rest, paths),
        None => paths.push(path),
    }
}

fn is_colon(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == ':')
}
