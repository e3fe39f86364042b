//! Finds where the code and the English catalogues disagree.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::TokenTree;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, ExprLit, Lit, Token};

use super::source::File;

/// The scripts that run without the wasm read this one.
const PAGE_CATALOGUE: &str = "locales/en/page.ftl";

/// `xtask` and `build/words.rs` read these.
const READ_BY_THE_BUILD: [&str; 2] = ["page-language", "page-needs-script"];

#[derive(Default)]
pub struct Definition {
    pub catalogue: String,
    pub variables: BTreeSet<String>,
    pub references: BTreeSet<String>,
    /// Of its variants, apart from numbers.
    pub keys: BTreeSet<String>,
}

struct Use<'a> {
    path: &'a str,
    id: String,
    arguments: BTreeSet<String>,
}

/// A line for each message that is broken, missing, unused, out of reach or given the wrong arguments.
pub fn faults(catalogues: &[File], rust: &[File], scripts: &[File]) -> Vec<String> {
    let mut faults = Vec::new();
    let definitions = definitions(catalogues, &mut faults);
    let mut used = BTreeSet::from(READ_BY_THE_BUILD.map(String::from));
    for Use { path, id, arguments } in rust.iter().flat_map(uses_in_rust).chain(scripts.iter().flat_map(uses_in_script))
    {
        let mut wanted = BTreeSet::new();
        for id in with_references(&id, &definitions) {
            match definitions.get(&id) {
                None => faults.push(format!("{path}: {id} is missing")),
                Some(found) if !is_in_reach(&found.catalogue, path) => {
                    faults.push(format!("{path}: {id} is in {}, which may not be loaded", found.catalogue));
                }
                Some(found) => wanted.extend(found.variables.iter().cloned()),
            }
            used.insert(id);
        }
        if definitions.contains_key(&id) && wanted != arguments {
            faults.push(format!("{path}: {id} takes {wanted:?}, and is given {arguments:?}"));
        }
    }
    let unused = definitions.iter().filter(|(id, _)| !used.contains(*id));
    faults.extend(unused.map(|(id, found)| format!("{}: {id} is unused", found.catalogue)));
    faults
}

/// The app's messages are for all Rust code, a game's for its own folder, paper's for printing, and the page's for the scripts.
fn is_in_reach(catalogue: &str, path: &str) -> bool {
    let name = catalogue.rsplit('/').next().unwrap().replace('-', "_");
    let game = path.strip_prefix("src/games/").and_then(|rest| rest.split('/').next());
    let is_in = |places: &[&str]| places.iter().any(|place| path.contains(place));
    match catalogue {
        _ if !path.ends_with(".rs") => catalogue == PAGE_CATALOGUE,
        _ if catalogue.starts_with("locales/en/app") => true,
        "locales/en/paper.ftl" => is_in(&["/paper/", "src/app/print/", "src/cli/"]),
        "locales/en/shared-dice.ftl" => is_in(&["/shared_dice/", "src/scene/frame/last_round.rs"]),
        "locales/en/links.ftl" => is_in(&["src/app/links/", "src/ui/packing.rs"]),
        "locales/en/viewport.ftl" => path.starts_with("src/ui/viewport/"),
        "locales/en/intake.ftl" => path.starts_with("src/ui/intake/"),
        "locales/en/lesson.ftl" => path.contains("/guide/"),
        "locales/en/rules-pages.ftl" => path.contains("/rules_page"),
        "locales/en/devices.ftl" => path.contains("src/app/sync/"),
        "locales/en/keeping.ftl" => is_in(&["src/app/keeping/", "src/saves/"]),
        "locales/en/monster-lands-battles.ftl" => path.contains("monster_lands/scene/battle/"),
        "locales/en/review.ftl" => path.contains("/review"),
        "locales/en/server.ftl" => {
            is_in(&["src/server/", "src/groups/", "src/live/request.rs", "src/live/notice.rs", "src/live/signal.rs"])
        }
        "locales/en/live.ftl" => is_in(&["/live/", "src/server/", "src/scene/frame/at_table.rs", "src/scene/room.rs"]),
        "locales/en/together.ftl" => {
            is_in(&["src/app/live/", "src/app/groups/", "src/app/notices/", "src/scene/room.rs"])
        }
        "locales/en/groups.ftl" => path.starts_with("src/app/groups/"),
        "locales/en/drophammers-planning.ftl" => path.contains("drophammers/scene/planning/"),
        _ if name.ends_with("_paper.ftl") && !path.contains("/paper/") => false,
        _ => game.is_some_and(|game| name.starts_with(game)),
    }
}

pub fn definitions(catalogues: &[File], faults: &mut Vec<String>) -> BTreeMap<String, Definition> {
    let mut definitions = BTreeMap::new();
    for File { path, text } in catalogues {
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(resource, errors)| {
            faults.extend(
                errors.iter().map(|error| format!("{path}: line {}: {error}", text[..error.pos.start].lines().count())),
            );
            resource
        });
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut definition = Definition { catalogue: path.clone(), ..Definition::default() };
            message.value.iter().for_each(|pattern| definition.note_pattern(pattern));
            if definitions.insert(message.id.name.to_owned(), definition).is_some() {
                faults.push(format!("{path}: {} is defined twice", message.id.name));
            }
        }
    }
    definitions
}

impl Definition {
    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                for variant in variants {
                    self.note_pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key {
                        self.keys.insert(name.to_owned());
                    }
                }
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => _ = self.references.insert(id.name.to_owned()),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.note_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            _ => {}
        }
    }
}

pub fn with_references(id: &str, definitions: &BTreeMap<String, Definition>) -> BTreeSet<String> {
    let (mut found, mut unread) = (BTreeSet::new(), vec![id.to_owned()]);
    while let Some(id) = unread.pop() {
        if found.insert(id.clone()) {
            unread.extend(definitions.get(&id).into_iter().flat_map(|definition| definition.references.clone()));
        }
    }
    found
}

/// Each `msg!("id", name = value, name)` and `t!(…)`.
fn uses_in_rust(file: &File) -> Vec<Use<'_>> {
    let runs = file.token_runs();
    let use_at = |tokens: &[TokenTree]| {
        let [TokenTree::Ident(name), TokenTree::Punct(bang), TokenTree::Group(group)] = tokens else { return None };
        (bang.as_char() == '!' && (name == "msg" || name == "t")).then_some(())?;
        // Only the macros' own definitions fail to parse.
        let mut parts = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(group.stream()).ok()?.into_iter();
        let Expr::Lit(ExprLit { lit: Lit::Str(id), .. }) = parts.next()? else { return None };
        let name_of = |part: Expr| match if let Expr::Assign(assign) = part { *assign.left } else { part } {
            Expr::Path(name) => name.path.get_ident().unwrap().to_string(),
            _ => panic!("{}: an argument of {} has no name", file.path, id.value()),
        };
        Some(Use { path: &file.path, id: id.value(), arguments: parts.map(name_of).collect() })
    };
    runs.iter().flat_map(|run| run.windows(3).filter_map(use_at)).collect()
}

/// Each `say("id", { name: value })` and `data-message="id"`.
fn uses_in_script(file: &File) -> Vec<Use<'_>> {
    let use_at = |rest: &str| {
        let (id, rest) = rest.split_once('"').unwrap();
        let arguments = rest.strip_prefix(", {").map_or("", |arguments| arguments.split_once('}').unwrap().0);
        let names =
            arguments.split_terminator(',').map(|argument| argument.split(':').next().unwrap().trim().to_owned());
        Use { path: &file.path, id: id.to_owned(), arguments: names.collect() }
    };
    ["say(\"", "data-message=\""].iter().flat_map(|opening| file.text.split(opening).skip(1)).map(use_at).collect()
}
