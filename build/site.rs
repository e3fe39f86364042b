//! Finds or builds the site that the program holds.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// All that `make dist` reads.
const SOURCES: [&str; 9] =
    ["Cargo.lock", "Trunk.toml", "public", "quests", "scanner", "src", "style", "weights", "xtask"];
/// It spares a release build that will never serve a page.
const WITHOUT_SITE: &str = "PIPSHEET_WITHOUT_SITE";
/// How the names start of what cargo has set for this build, and would take as meant for the page's.
const NOT_INHERITED: [&str; 7] = [
    "CARGO_BUILD_TARGET",
    "CARGO_CFG_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_FEATURE_",
    "CARGO_PRIMARY",
    "RUSTC",
    "RUSTFLAGS",
];
const LINES_OF_FAILURE: usize = 20;

/// The folder is empty for a build that holds no site.
pub fn to_embed(out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={WITHOUT_SITE}");
    let is_crate = !Path::new("Trunk.toml").exists();
    let is_in_checkout = !is_crate && env::var_os("PIPSHEET_IN_CHECKOUT").is_some();
    let is_program = option_env!("CARGO_PRIMARY_PACKAGE").is_some()
        && env::var_os("CARGO_FEATURE_SERVER").is_some()
        && env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
    let is_for_development = is_in_checkout && env::var("PROFILE")? == "debug";
    if !is_program || is_for_development || env::var_os(WITHOUT_SITE).is_some() {
        let nothing = out.join("no-site");
        fs::create_dir_all(&nothing)?;
        return Ok(nothing);
    }
    if is_crate { from_crate() } else { build(out, is_in_checkout) }
}

fn from_crate() -> Result<PathBuf, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=dist");
    if !Path::new("dist/index.html").exists() {
        return Err("This crate has no site in its folder dist. Make the crate with `make package`.".into());
    }
    Ok(env::current_dir()?.join("dist"))
}

fn build(out: &Path, is_in_checkout: bool) -> Result<PathBuf, Box<dyn Error>> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let site = out.join("site");
    let mut make = Command::new("make");
    make.arg("dist").env("TRUNK_BUILD_DIST", &site).stdout(Stdio::null());
    for (name, _) in env::vars_os() {
        if NOT_INHERITED.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            make.env_remove(name);
        }
    }
    if !is_in_checkout {
        // Cargo's own copy of the repository is no place for gigabytes.
        make.env("CARGO_TARGET_DIR", out.join("target"));
    }
    let advice = "The program holds the site, which `make dist` builds. The crate of a release has it ready built.";
    let output =
        make.output().map_err(|error| format!("Cannot run make: {error}. Install make and bash.\n{advice}"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        let lines: Vec<_> = said.lines().collect();
        return Err(format!("{advice}\n{}", lines[lines.len().saturating_sub(LINES_OF_FAILURE)..].join("\n")).into());
    }
    Ok(site)
}
