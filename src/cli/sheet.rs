use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use super::{Report, input};
use crate::games::any_sheet::rules::{Design, MOST_PAGES, Page};
use crate::games::any_sheet::sheet_files::write_sheet;
use crate::saves::{ScanFile, Scans, with_scans};
use crate::scanning::Source;
use crate::scanning::wire::{Answer, Cut, Fault, MOST_BYTES, Request, Space};
use crate::words::printable;

/// A picture this small is enough to tell whether it is a photo.
const GLANCE: u32 = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PDF, PNG, JPEG or WebP, or - for standard input
    file: PathBuf,
    /// Write the sheet's file, which the app imports
    #[arg(long, short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only these pages, counted from 1, such as 1,3 [default: all]
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = clap::value_parser!(u16).range(1..))]
    pages: Vec<u16>,
    /// Give up on a page that takes longer
    #[arg(long, value_name = "N", default_value_t = 30)]
    seconds: u64,
}

struct Scanned {
    /// From 1.
    number: usize,
    spaces_as_it_came: Vec<Space>,
    /// The straightened page and its picture, if a file is to be written.
    for_file: Option<(Page, ScanFile)>,
}

pub fn run(arguments: &Arguments) -> Result<Report, String> {
    let scanned = scan_in_time(input::read_just_past(&arguments.file, MOST_BYTES)?, arguments)?;
    let line = |page: &Scanned| match page.spaces_as_it_came.len() {
        1 => format!("Page {}: 1 space", page.number),
        count => format!("Page {}: {count} spaces", page.number),
    };
    let mut lines = Vec::from_iter(scanned.iter().map(line));
    let json =
        json!({ "pages": Vec::from_iter(scanned.iter().map(|page| json!({ "spaces": page.spaces_as_it_came }))) });
    if let Some(output) = &arguments.output {
        let name = printable(&output.to_string_lossy());
        fs::write(output, file_of(&arguments.file, scanned))
            .map_err(|error| format!("Cannot write {name}: {error}"))?;
        lines.push(format!("Wrote {name}"));
    }
    Ok(Report { json, readable: lines.join("\n") })
}

/// A PDF that never finishes drawing cannot be stopped, so its thread is left to end with the program.
fn scan_in_time(bytes: Vec<u8>, arguments: &Arguments) -> Result<Vec<Scanned>, String> {
    let (sender, results) = mpsc::channel();
    let (wanted, is_for_file) = (arguments.pages.clone(), arguments.output.is_some());
    thread::spawn(move || {
        let scanning = scan(bytes, &wanted, is_for_file, &|page| _ = sender.send(Ok(page)));
        scanning.unwrap_or_else(|why| _ = sender.send(Err(why)));
    });
    let mut pages = Vec::new();
    loop {
        match results.recv_timeout(Duration::from_secs(arguments.seconds)) {
            Ok(page) => pages.push(page?),
            Err(RecvTimeoutError::Disconnected) => return Ok(pages),
            Err(RecvTimeoutError::Timeout) => return Err(format!("{} --seconds allows longer.", Fault::TooSlow)),
        }
    }
}

fn scan(bytes: Vec<u8>, wanted: &[u16], is_for_file: bool, hand_over: &dyn Fn(Scanned)) -> Result<(), String> {
    let mut source = Source::open(bytes).map_err(|fault| fault.to_string())?;
    let mut numbers = Vec::from_iter(wanted.iter().copied().map(usize::from));
    numbers.extend((1..=source.pages()).filter(|_| wanted.is_empty()));
    if is_for_file && numbers.len() > MOST_PAGES {
        return Err(format!("A sheet has at most {MOST_PAGES} pages. Choose some with --pages."));
    }
    for number in numbers {
        let explain = |fault: Fault| format!("Page {number}: {fault}");
        let spaces_as_it_came = source.spaces_as_it_came(number - 1).map_err(explain)?;
        let for_file = is_for_file.then(|| straightened(&mut source, number - 1)).transpose().map_err(explain)?;
        hand_over(Scanned { number, spaces_as_it_came, for_file });
    }
    Ok(())
}

/// By the corners that the app would suggest.
fn straightened(source: &mut Source, page: usize) -> Result<(Page, ScanFile), Fault> {
    let cut = match source.answer(&Request::Preview { page, longest_side: GLANCE }, &mut drop) {
        Answer::Preview { suggested: Some(cut), .. } => cut,
        _ => Cut::WHOLE,
    };
    let (picture, spaces) = match source.answer(&Request::Finish { page, cut, finds_spaces: true }, &mut drop) {
        Answer::Finished { picture, spaces } => (picture, spaces),
        Answer::Refused(fault) => return Err(fault),
        Answer::Opened { .. } | Answer::Preview { .. } => return Err(Fault::Crashed),
    };
    let file = ScanFile::of_address(&picture.address).map_err(|_| Fault::Crashed)?;
    Ok((Page::of_scan(file.scan.clone(), &spaces), file))
}

fn file_of(source: &Path, scanned: Vec<Scanned>) -> String {
    let (pages, files): (Vec<_>, Vec<_>) = scanned.into_iter().filter_map(|page| page.for_file).unzip();
    let design = Design::of_pages(&source.file_name().unwrap_or_default().to_string_lossy(), pages);
    with_scans(
        &write_sheet(&design),
        &Scans::from_iter(files.iter().map(|file| (file.scan.id.clone(), file.address()))),
    )
}
