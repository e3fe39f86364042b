//! The steps of the build that Trunk has none for. The Makefile and `Trunk.toml` run them, from the project's root.

mod early_fetches;
mod files;
mod imports;
mod package;
mod packs;
mod page;
mod pig;
mod scanner;
mod styles;
mod wasm;
mod words;
mod worker;

use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};
use eyre::Result;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    step: Step,
    /// Where cargo has built the wasm
    #[arg(long, env = "CARGO_TARGET_DIR", default_value = "target")]
    target: PathBuf,
}

#[derive(Subcommand)]
enum Step {
    /// Add the code and the words to the site that Trunk has put together
    Finish {
        #[arg(env = "TRUNK_STAGING_DIR")]
        site: PathBuf,
    },
    /// Give a site the service worker that lists its files as they are now
    Stamp { site: PathBuf },
    /// Make a copy of dist that has the example game in place of ours
    Pig,
    /// Make the crate, and archives of the program and of dist
    Package {
        /// Quickly, for the tests
        #[arg(long)]
        trial: bool,
    },
}

fn main() -> Result<()> {
    let Arguments { step, target } = Arguments::parse();
    let built = target.join("wasm32-unknown-unknown/wasm");
    match step {
        Step::Finish { site } => finish(&site, &built),
        Step::Stamp { site } => worker::stamp(&site),
        Step::Pig => pig::write_site(&built, &target.join("pig-site")),
        Step::Package { trial } => package::write_all(&target, trial),
    }
}

fn finish(site: &Path, built: &Path) -> Result<()> {
    let code = wasm::shipped_code(&built.join("pipsheet.wasm"), &built.join("parts"))?.with_styles_and_loader()?;
    let code_folder = files::add_lasting_folder(site, &code.files, "")?;
    let words_folder = files::add_lasting_folder(site, &words::catalogues()?, "-words")?;
    scanner::add(site, &built.with_file_name("scanner"))?;
    page::fill_in(site, &code_folder, &words_folder, &code.files_of_parts)?;
    worker::stamp(site)?;
    page::add_brotli_copy(site)
}
