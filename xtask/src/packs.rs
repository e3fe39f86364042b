//! Joins the splitter's modules into a file for each part, and writes the loader that cuts them out again.
//!
//! The splitter makes a chunk for each combination of parts that share code, and most are tiny. Apart, they would cost
//! a game a hundred requests, and compress badly. So each part's file has a copy of the chunks that it needs.

use std::collections::{BTreeMap, BTreeSet};

use eyre::{Result, eyre};

use crate::files::Files;

/// Some files for each part, in the order in which they are started.
pub type ByPart = BTreeMap<String, Vec<String>>;

/// The core imports its `__wasm_split_load_PART` functions from this file. Ours replaces the splitter's own.
pub const LOADER: &str = "__wasm_split.js";
/// A larger chunk is worth a request of its own, so that nobody fetches it twice.
const LARGEST_COPIED: usize = 12_000;

/// It gives the files that each part then needs.
pub fn join_modules(files: &mut Files, modules_of_parts: &ByPart) -> Result<ByPart> {
    let names: BTreeSet<_> = modules_of_parts.values().flatten().collect();
    let mut modules = BTreeMap::new();
    for (id, name) in names.into_iter().enumerate() {
        modules.insert(name, (id, files.remove(name).ok_or_else(|| eyre!("The splitter did not write {name}."))?));
    }
    let beyond_parent = |part: &str| {
        let of_parent = parent_of(part, modules_of_parts).map_or(&[][..], |parent| &modules_of_parts[parent]);
        Vec::from_iter(modules_of_parts[part].iter().filter(|name| !of_parent.contains(name)))
    };
    let copies = |name: &String| modules_of_parts.keys().filter(|part| beyond_parent(part).contains(&name)).count();

    let mut files_of_parts = ByPart::new();
    for part in modules_of_parts.keys() {
        let stays_apart = |name: &&String| modules[name].1.len() > LARGEST_COPIED && copies(name) > 1;
        let (apart, own): (Vec<_>, Vec<_>) = beyond_parent(part).into_iter().partition(stays_apart);
        // A parent's name sorts first, so its files are known.
        let mut needed =
            parent_of(part, modules_of_parts).map(|parent| files_of_parts[parent].clone()).unwrap_or_default();
        let packs = apart.into_iter().map(|name| (name.clone(), vec![name]));
        for (file, members) in packs.chain([(format!("split_{part}.wasm"), own)]) {
            files.insert(file.clone(), pack(&Vec::from_iter(members.iter().map(|name| &modules[name])))?);
            needed.push(file);
        }
        files_of_parts.insert(part.clone(), needed);
    }
    Ok(files_of_parts)
}

/// `kingdom_bots` is never used without `kingdom`, so it need not repeat any of that.
fn parent_of<'a>(part: &str, parts: &'a ByPart) -> Option<&'a String> {
    parts.keys().find(|parent| part.starts_with(&format!("{parent}_")))
}

/// A line of JSON with each module's id and size, and then the modules.
fn pack(modules: &[&(usize, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut file = serde_json::to_vec(&Vec::from_iter(modules.iter().map(|(id, bytes)| (id, bytes.len()))))?;
    file.push(b'\n');
    file.extend(modules.iter().flat_map(|(_, bytes)| bytes));
    Ok(file)
}

pub fn loader(files_of_parts: &ByPart) -> Result<String> {
    let mut script =
        format!("import {{ initSync }} from \"./pipsheet.js\";\n{}", include_str!("../../public/load-part.js"));
    for (part, files) in files_of_parts {
        script += &format!(
            "export const __wasm_split_load_{part} = loaderOf(initSync, {});\n",
            serde_json::to_string(files)?
        );
    }
    Ok(script)
}

#[test]
fn a_part_has_copies_of_small_chunks_and_repeats_nothing_of_its_parents() -> Result<()> {
    let lists = |lists: [(&str, &str); 3]| {
        ByPart::from(lists.map(|(part, names)| (part.to_owned(), names.split(' ').map(str::to_owned).collect())))
    };
    let sizes = [("a", 1), ("a_bots", 2), ("b", 3), ("large", LARGEST_COPIED + 1), ("small", 4)];
    let mut files = Files::from(sizes.map(|(name, size)| (name.to_owned(), vec![b'x'; size])));
    let needed =
        join_modules(&mut files, &lists([("a", "large small a"), ("a_bots", "small a_bots"), ("b", "large small b")]))?;
    let expected =
        [("a", "large split_a.wasm"), ("a_bots", "large split_a.wasm split_a_bots.wasm"), ("b", "large split_b.wasm")];
    assert_eq!(needed, lists(expected));
    assert_eq!(files["split_a_bots.wasm"], b"[[1,2]]\nxx");
    assert_eq!(files["split_b.wasm"], b"[[4,4],[2,3]]\nxxxxxxx");
    Ok(())
}
