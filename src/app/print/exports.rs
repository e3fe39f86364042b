//! The buttons that make files of the pages. The code that writes each kind is fetched when it is first asked for.

use std::collections::BTreeSet;
use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::browser_fonts::BrowserFonts;
use crate::browser::time_slices::TimeSlices;
use crate::browser::{files, picture, scans};
use crate::paper::lettering::Lettering;
use crate::paper::pdf::PdfWriter;
use crate::paper::{Page, Paper, svg_file};
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::lazy::{Fetched, unfetched, wasm_split};
use crate::ui::toasts::Toasts;
use crate::words::Message;
use crate::{msg, t};

/// About 240 dots to the inch.
const PNG_PIXELS_TO_A_UNIT: f32 = 2.5;

#[derive(Clone, Copy)]
pub struct Exports {
    pub title: StoredValue<String>,
    pub pages: Memo<Vec<Page>>,
    pub paper: RwSignal<Paper>,
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Svg,
}

/// How many steps are done, of how many.
type Progress = RwSignal<Option<(usize, usize)>>;
type MakePdf = fn(String, Vec<Page>, Paper, Progress) -> Pin<Box<dyn Future<Output = Result<Vec<u8>, Message>>>>;

#[wasm_split(pdf, fallible)]
fn pdf_maker() -> Fetched<MakePdf> {
    Ok(|title, pages, paper, progress| Box::pin(make_pdf(title, pages, paper, progress)))
}

#[wasm_split(pictures, fallible)]
fn svg_writer() -> Fetched<fn(&Page, Paper, Format) -> String> {
    Ok(|page, paper, format| match format {
        Format::Png => svg_file::write_outlined(page, paper, &Lettering::new(BrowserFonts)),
        Format::Svg => svg_file::write(page, paper, &Lettering::new(BrowserFonts)),
    })
}

async fn make_pdf(title: String, pages: Vec<Page>, paper: Paper, progress: Progress) -> Result<Vec<u8>, Message> {
    let (mut writer, mut slices) = (PdfWriter::new(&title, paper, Lettering::new(BrowserFonts)), TimeSlices::start());
    for (done, page) in (1..).zip(&pages) {
        writer.add(page);
        progress.try_set(Some((done, pages.len() + 1)));
        slices.rest_if_due().await;
    }
    writer.finish()
}

#[component]
pub fn PdfButton(exports: Exports) -> impl IntoView {
    let (toasts, progress) = (Toasts::get(), Progress::new(None));
    let download = move || {
        let (title, pages, paper) = (exports.title.get_value(), exports.pages.get(), exports.paper.get());
        if progress.read().is_some() || pages.is_empty() {
            return;
        }
        progress.set(Some((0, 1)));
        let name = files::file_name(&title, "pdf");
        spawn_local(async move {
            let pages = with_pictures(pages).await;
            let made = async { pdf_maker().await.map_err(|_| unfetched())?(title, pages, paper, progress).await }.await;
            progress.try_set(None);
            match made {
                Ok(pdf) => save(toasts, files::of_bytes(&name, "application/pdf", &pdf)),
                Err(why) => toasts.say(why),
            }
        });
    };
    let bar = move |(done, steps): (usize, usize)| {
        view! { <progress aria-label=t!("paper-making-pdf") max=steps.to_string() value=done.to_string()></progress> }
    };
    view! {
        <Button icon=Icon::DOWNLOAD label=t!("paper-download-pdf") on_tap=download />
        {move || progress.get().map(bar)}
    }
}

/// `number` is the page's in its whole kit, so that its file has one name whatever else is ticked.
#[component]
pub fn PictureButtons(exports: Exports, page: Page, number: usize) -> impl IntoView {
    let (toasts, page) = (Toasts::get(), StoredValue::new(page));
    let button = move |(format, label): (Format, &'static str)| {
        let make = move || {
            let (page, ending) = (vec![page.get_value()], format!("page-{number}.{}", label.to_ascii_lowercase()));
            let (name, paper) = (files::file_name(&exports.title.read_value(), &ending), exports.paper.get());
            spawn_local(async move {
                let Some(page) = with_pictures(page).await.pop() else { return };
                match svg_writer().await {
                    Ok(write) => save(toasts, picture_file(&name, &write(&page, paper, format), paper, format).await),
                    Err(_) => toasts.say(unfetched()),
                }
            });
        };
        view! { <Button icon=Icon::DOWNLOAD label=t!("page-as-picture", number, format = label) on_tap=make /> }
    };
    view! { <div class="actions picture-tools">{[(Format::Png, "PNG"), (Format::Svg, "SVG")].map(button)}</div> }
}

async fn with_pictures(mut pages: Vec<Page>) -> Vec<Page> {
    let pictures = scans::get(BTreeSet::from_iter(pages.iter().flat_map(|page| page.layer.scan_ids().cloned()))).await;
    pages.iter_mut().for_each(|page| page.layer.embed(&pictures));
    pages
}

async fn picture_file(name: &str, svg: &str, paper: Paper, format: Format) -> Option<File> {
    let [width, height] = [paper.area().width, paper.area().height].map(|units| (units * PNG_PIXELS_TO_A_UNIT) as u32);
    match format {
        Format::Png => picture::png_of(svg, name, width, height).await,
        Format::Svg => files::of_bytes(name, "image/svg+xml", svg.as_bytes()),
    }
}

fn save(toasts: Toasts, file: Option<File>) {
    match file {
        Some(file) => files::save_after_wait(vec![file]),
        None => toasts.say(msg!("paper-file-failed")),
    }
}
