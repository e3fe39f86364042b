//! The buttons that make files of the pages. The code that writes each kind is fetched when it is first asked for.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::time_slices::TimeSlices;
use crate::browser::{files, picture, platform, share};
use crate::paper::pdf::{Pdf, PdfWriter};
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

/// How many steps are done, of how many.
type Progress = RwSignal<Option<(usize, usize)>>;
type MakePdf = fn(String, Vec<Page>, Paper, Progress) -> Pin<Box<dyn Future<Output = Result<Pdf, Message>>>>;

#[wasm_split(pdf, fallible)]
fn pdf_maker() -> Fetched<MakePdf> {
    Ok(|title, pages, paper, progress| Box::pin(make_pdf(title, pages, paper, progress)))
}

#[wasm_split(pictures, fallible)]
fn svg_writer() -> Fetched<fn(&Page, Paper) -> String> {
    Ok(svg_file::write)
}

async fn make_pdf(title: String, pages: Vec<Page>, paper: Paper, progress: Progress) -> Result<Pdf, Message> {
    let (mut writer, mut slices) = (PdfWriter::new(&title, paper), TimeSlices::start());
    for (done, page) in (1..).zip(&pages) {
        writer.add(page);
        progress.try_set(Some((done, pages.len() + 1)));
        slices.rest_if_due().await;
    }
    writer.finish()
}

#[component]
pub fn PdfButton(exports: Exports) -> impl IntoView {
    let (toasts, progress, warning) = (Toasts::get(), Progress::new(None), RwSignal::new(None::<Message>));
    let download = move || {
        let (title, pages, paper) = (exports.title.get_value(), exports.pages.get(), exports.paper.get());
        if progress.read().is_some() || pages.is_empty() {
            return;
        }
        progress.set(Some((0, 1)));
        let name = files::file_name(&title, "pdf");
        spawn_local(async move {
            let made = async { pdf_maker().await.map_err(|_| unfetched())?(title, pages, paper, progress).await }.await;
            progress.try_set(None);
            match made {
                Ok(pdf) => {
                    warning.try_set(pdf.warning);
                    hand_over(toasts, files::of_bytes(&name, "application/pdf", &pdf.bytes)).await;
                }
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
        <p class="problem" role="alert" prop:textContent=move || warning.get().map(String::from)></p>
    }
}

#[component]
pub fn PictureButtons(exports: Exports, index: usize) -> impl IntoView {
    let (toasts, number) = (Toasts::get(), index + 1);
    let button = move |format: &'static str| {
        let save = move || {
            let Some(page) = exports.pages.read().get(index).cloned() else { return };
            let ending = format!("page-{number}.{}", format.to_ascii_lowercase());
            let (name, paper) = (files::file_name(&exports.title.read_value(), &ending), exports.paper.get());
            spawn_local(async move {
                match svg_writer().await {
                    Ok(write) => hand_over(toasts, picture_file(&name, &write(&page, paper), paper).await).await,
                    Err(_) => toasts.say(unfetched()),
                }
            });
        };
        view! { <Button icon=Icon::DOWNLOAD label=t!("page-as-picture", number, format) on_tap=save /> }
    };
    view! { <div class="actions picture-tools">{["PNG", "SVG"].map(button)}</div> }
}

async fn picture_file(name: &str, svg: &str, paper: Paper) -> Option<File> {
    if name.ends_with(".svg") {
        return files::of_bytes(name, "image/svg+xml", svg.as_bytes());
    }
    let [width, height] = [paper.area().width, paper.area().height].map(|units| (units * PNG_PIXELS_TO_A_UNIT) as u32);
    picture::png_of(svg, name, width, height).await
}

/// To the share sheet on a phone, and otherwise as a download.
async fn hand_over(toasts: Toasts, file: Option<File>) {
    let Some(file) = file else { return toasts.say(msg!("paper-file-failed")) };
    if !(platform::prefers_sharing() && share::can_share_files()) {
        return files::download(&file);
    }
    // The share sheet opens only just after a tap, and a slow phone may have taken too long.
    if !share::share_files(std::slice::from_ref(&file)).await {
        let kept = StoredValue::new_local(file);
        toasts.offer(msg!("paper-file-ready"), msg!("paper-share-file"), move || {
            toasts.clear_message();
            kept.try_get_value().into_iter().for_each(|file| spawn_local(share_or_download(file)));
        });
    }
}

async fn share_or_download(file: File) {
    if !share::share_files(std::slice::from_ref(&file)).await {
        files::download(&file);
    }
}
