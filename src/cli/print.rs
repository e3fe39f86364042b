use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Report, input, keyword_parser};
use crate::drawing::Shape;
use crate::games::{KITS, RULEBOOKS};
use crate::paper::lettering::{InstalledFonts, Lettering};
use crate::paper::pdf::PdfWriter;
use crate::paper::{Kit, Options, Page, Paper, svg_file};
use crate::play::{Header, Mode, Session};
use crate::rules::Start;
use crate::saves::{SAVE_FILE, Scans, read_file};
use crate::words::{Language, and, printable, quoted, start_error};

#[derive(clap::Args)]
pub struct Arguments {
    /// A game's id for a blank kit, or a *.pipsheet.json file (- for standard input) for that game as played
    #[arg(value_name = "GAME|FILE")]
    source: PathBuf,
    /// The file to write. Its ending chooses between .pdf and .svg
    #[arg(long, short, value_name = "OUT")]
    output: PathBuf,
    /// For a blank kit: how many are playing [default: the fewest that the game allows]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = keyword_parser::<Paper>())]
    paper: Paper,
    /// For a blank drophammers kit: a built-in quest's id, a quest file, or - for standard input [default: old-road]
    #[arg(long, value_name = "ID|FILE")]
    quest: Option<PathBuf>,
    /// The language of the pages, such as fr, de or es
    #[arg(long, value_name = "L", default_value = "en")]
    language: String,
    /// Only this page, counted from 1 [default: every page of a PDF, and the first for an SVG]
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    /// For kingdom-dice: two smaller sheets on each page
    #[arg(long)]
    two_to_a_page: bool,
    /// No colours and no washes
    #[arg(long)]
    black_ink: bool,
    /// For kingdom-dice: add a page of the rolls that this table code gives
    #[arg(long, value_name = "CODE")]
    table: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<Report, String> {
    let output = printable(&arguments.output.to_string_lossy());
    let is_svg = match arguments.output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" || ending == "pdf" => ending == "svg",
        _ => return Err(format!("Cannot tell what to make of {output}. The output must end in .pdf or .svg.")),
    };
    let language = find_language(&arguments.language)?;
    let (session, scans) = open(arguments)?;
    let mut all = draw(&session, arguments, language)?;
    all.iter_mut().for_each(|page| page.layer.embed(&scans));
    let pages = match arguments.page.or(is_svg.then_some(1)) {
        None => &all[..],
        Some(number) => all.get(number.wrapping_sub(1)..number).ok_or_else(|| no_such_page(number, all.len()))?,
    };
    let lettering = Lettering::new(InstalledFonts::default());
    let (bytes, warning) = match is_svg {
        true => (svg_file::write(&pages[0], arguments.paper, &lettering).into_bytes(), fontless(&pages[0], &lettering)),
        false => {
            let mut writer = language.during(|| PdfWriter::new(&session.header().title(), arguments.paper, lettering));
            pages.iter().for_each(|page| writer.add(page));
            (writer.finish()?, None)
        }
    };
    fs::write(&arguments.output, bytes).map_err(|error| format!("Cannot write {output}: {error}"))?;
    if let Some(warning) = &warning {
        writeln!(io::stderr(), "warning: {warning}").ok();
    }
    let names: Vec<_> = pages.iter().map(|page| page.name.as_str()).collect();
    let readable = format!("Wrote {} of {} to {output}", count_of_pages(pages.len()), all.len());
    let readable =
        if pages.len() == all.len() { format!("Wrote {} to {output}", count_of_pages(all.len())) } else { readable };
    Ok(Report { json: json!({ "output": output, "pages": names, "warning": warning }), readable })
}

/// An SVG keeps such text, since the computer that shows it may have the font.
fn fontless(page: &Page, lettering: &Lettering) -> Option<String> {
    let lines = page.layer.0.iter().filter_map(|item| match &item.shape {
        Shape::Text(text, _, style) if lettering.width_of(text, *style).is_none() => Some(quoted(text)),
        _ => None,
    });
    let lines: Vec<_> = lines.collect();
    (!lines.is_empty()).then(|| format!("No font on this computer has all of {}.", and(lines).text()))
}

fn find_language(tag: &str) -> Result<Language, String> {
    let known = || Language::ALL.iter().map(|language| language.tag).collect::<Vec<_>>().join(", ");
    Language::of_tag(tag)
        .ok_or_else(|| format!("Pipsheet does not have the language {}. It has: {}.", quoted(tag), known()))
}

fn open(arguments: &Arguments) -> Result<(Session, Scans), String> {
    let name = arguments.source.to_string_lossy();
    match KITS.iter().find(|kit| kit.rulebook.game.is_called(&name)) {
        Some(kit) => blank(kit, arguments),
        None => {
            let saved = saved(&arguments.source)?;
            if arguments.players.is_some() || arguments.quest.is_some() {
                return Err("A save has its own players and quest, so --players and --quest do not apply.".to_owned());
            }
            Ok(saved)
        }
    }
}

fn blank(kit: &Kit, arguments: &Arguments) -> Result<(Session, Scans), String> {
    let (game, profile) = (kit.rulebook.game, kit.rulebook.game.profile);
    let explain = |error| start_error(&error, profile.title).to_string();
    let mut start = Start::plain(profile, arguments.players.unwrap_or(*profile.seats.start()));
    start.check(profile).map_err(explain)?;
    let mut scans = Scans::new();
    if let Some(name) = &arguments.quest {
        (start.setup, scans) = input::quest_setup(profile, name)?;
    }
    let mut header = Header::new(game, Mode::Rules, vec![String::new(); start.seats]);
    header.start = start;
    Ok((Session::new(kit.rulebook, header).map_err(explain)?, scans))
}

fn saved(path: &Path) -> Result<(Session, Scans), String> {
    let ids = and(KITS.iter().map(|kit| kit.rulebook.game.profile.id)).text();
    let file = input::read(path, &SAVE_FILE).map_err(|error| format!("{error}. The games are {ids}."))?;
    read_file(&file, RULEBOOKS).map_err(input::explain)
}

fn draw(session: &Session, arguments: &Arguments, language: Language) -> Result<Vec<Page>, String> {
    let game = session.header().game;
    let kit = KITS.iter().find(|kit| kit.rulebook.game == game).ok_or("This game has no printed pages.")?;
    let does_not_apply = |flag| format!("{flag} does not apply to {}.", game.profile.title);
    if arguments.two_to_a_page && !kit.has_half_sheets {
        return Err(does_not_apply("--two-to-a-page"));
    }
    let options = Options { two_to_a_page: arguments.two_to_a_page, black_ink: arguments.black_ink };
    let mut pages = language.during(|| kit.pages(session, options));
    if let Some(code) = &arguments.table {
        pages.push(language.during(|| kit.page_of_rolls(code, options)).ok_or_else(|| does_not_apply("--table"))??);
    }
    Ok(pages)
}

fn no_such_page(number: usize, count: usize) -> String {
    format!("There is no page {number}. This kit has {}.", count_of_pages(count))
}

fn count_of_pages(count: usize) -> String {
    if count == 1 { "1 page".to_owned() } else { format!("{count} pages") }
}
