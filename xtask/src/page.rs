//! Fills the blanks of `public/index.html`, once Trunk has put its styles and scripts in.

use std::path::Path;

use eyre::{Result, ensure};
use pipsheet::games::BOXES;
use pipsheet::pages::{home, name_of_brotli_page, with_server_mark};
use pipsheet::words::{Language, Message};
use regex::{Captures, Regex};
use sha2::{Digest, Sha256};

use crate::files::{bare_script, brotli_of};
use crate::packs::ByPart;
use crate::{early_fetches, words};

pub const PAGE: &str = "index.html";
/// Of `public/storage`, in the order in which they run.
const STORAGE_SCRIPTS: [&str; 8] =
    ["database", "journal", "released", "commits", "glances", "front", "store", "first-paint"];

pub fn fill_in(site: &Path, code_folder: &str, words_folder: &str, files_of_parts: &ByPart) -> Result<()> {
    let (mut messages, mut no_script, mut homes) = (String::new(), String::new(), String::new());
    for language @ Language { tag, .. } in Language::ALL {
        language.speak();
        messages += &format!("<pre lang=\"{tag}\">{}</pre>", words::page_messages(tag)?);
        no_script += &format!("<p lang=\"{tag}\">{}</p>", Message::plain("page-needs-script").text());
        for has_server in [false, true] {
            let markup = home(BOXES, has_server);
            homes += &format!("<template lang=\"{tag}\" data-has-server=\"{has_server}\">{markup}</template>");
        }
    }
    let blanks = [
        ("@CODE@", code_folder),
        ("@WORDS@", words_folder),
        ("@EARLY_FETCHES@", &early_fetches::table(files_of_parts)?.to_string()),
        ("@PAGE_MESSAGES@", &messages),
        ("@NO_SCRIPT@", &no_script),
        ("@HOMES@", &homes),
        ("@STORAGE@", &storage_scripts()?),
    ];
    let page = site.join(PAGE);
    Ok(fs_err::write(&page, fill(without_comments(&fs_err::read_to_string(&page)?)?, &blanks)?)?)
}

/// Trunk leaves a script as it is if its minifier cannot read it. Such a one still begins with its comment.
fn without_comments(page: &str) -> Result<String> {
    let whole_script = Regex::new(r"(?s)<script>(//.*?)</script>")?;
    Ok(whole_script.replace_all(page, |found: &Captures| format!("<script>{}</script>", bare_script(&found[1]))).into())
}

/// For `pipsheet serve`, which has no time to compress the page so tightly.
pub fn add_brotli_copy(site: &Path) -> Result<()> {
    let served = with_server_mark(&fs_err::read_to_string(site.join(PAGE))?);
    let name = name_of_brotli_page(&hex::encode(Sha256::digest(&served)));
    Ok(fs_err::write(site.join(name), brotli_of(served.as_bytes())?)?)
}

/// Trunk's minifier would break them: it unbinds `Promise.all`, and spoils escapes.
fn storage_scripts() -> Result<String> {
    let bare = |name| Ok(bare_script(&fs_err::read_to_string(format!("public/storage/{name}.js"))?));
    STORAGE_SCRIPTS.into_iter().map(bare).collect()
}

/// A blank that is not there stops the build.
pub fn fill(mut template: String, blanks: &[(&str, &str)]) -> Result<String> {
    for (blank, text) in blanks {
        ensure!(template.contains(blank), "The template has lost its {blank}.");
        template = template.replace(blank, text);
    }
    Ok(template)
}

#[test]
fn a_missing_blank_is_an_error() -> Result<()> {
    assert_eq!(fill("@A@ and @A@".to_owned(), &[("@A@", "b")])?, "b and b");
    assert!(fill("@A@".to_owned(), &[("@B@", "b")]).is_err_and(|error| error.to_string().contains("@B@")));
    Ok(())
}
