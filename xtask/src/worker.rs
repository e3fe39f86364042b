//! The service worker, which lists a site's files and changes whenever one of them does.

use std::path::Path;

use eyre::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::files::{BROTLI, checksum, read_folder};
use crate::page::{PAGE, fill};
use crate::scanner::is_stored_when_used;

const WORKER: &str = "service-worker.js";
/// The page is known by this and not by its checksum, since some hosts add to every page that they serve.
const STAMP: &str = "<meta name=\"pipsheet-build\"";

pub fn stamp(site: &Path) -> Result<()> {
    let page = fs_err::read_to_string(site.join(PAGE))?;
    let page: String = page.lines().filter(|line| !line.starts_with(STAMP)).flat_map(|line| [line, "\n"]).collect();
    let template = fs_err::read_to_string(Path::new("public").join(WORKER))?;

    let mut files = read_folder(site)?;
    let is_hidden = |name: &str| name.split('/').any(|step| step.starts_with('.'));
    files.retain(|name, _| name != PAGE && name != WORKER && !name.ends_with(BROTLI) && !is_hidden(name));
    let (mut listed, mut when_used) = (Vec::new(), Vec::new());
    for (name, contents) in &files {
        let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-/".contains(letter));
        ensure!(is_plain, "{name}: a shipped file's name may hold only letters, digits, dots, dashes and underscores.");
        let list = if is_stored_when_used(name) { &mut when_used } else { &mut listed };
        list.push(format!("./{name}={}", hex::encode(Sha256::digest(contents))));
    }

    files.extend([(PAGE.to_owned(), page.clone().into()), (WORKER.to_owned(), template.clone().into())]);
    let version = checksum(&files).to_string();
    fs_err::write(site.join(PAGE), format!("{page}{STAMP} content=\"build-{version}\">\n"))?;
    let blanks = [("@VERSION@", &*version), ("@FILES@", &listed.join(" ")), ("@WHEN_USED@", &when_used.join(" "))];
    Ok(fs_err::write(site.join(WORKER), fill(template, &blanks)?)?)
}
