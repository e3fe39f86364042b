//! Handing files to the user, and taking theirs.

use std::cell::RefCell;
use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FilePropertyBag, FileReader, HtmlAnchorElement, Url};

use super::platform;
use super::share::{self, Shared};
use crate::rules::unicode::lower_case;
use crate::saves::{BAD_BYTES, FileKind, FileText};

const LONGEST_STEM: usize = 48;
/// Safari reads the blob some time after the click.
const BLOB_LIFETIME: Duration = Duration::from_secs(60);

/// Why files have yet to be saved.
#[derive(Clone, Copy)]
pub enum Unsaved {
    /// They name a picture that is not at hand, so the player is asked first.
    LackPicture,
    Cancelled,
    /// The share sheet opens only just after a tap.
    TapLapsed,
}

type Listener = Box<dyn Fn(Vec<File>, Unsaved)>;

thread_local! {
    static ON_UNSAVED: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

/// A file name that is safe on any system, whatever the title holds.
pub fn file_name(title: &str, ending: &str) -> String {
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = lower_case(&words.join("-")).chars().take(LONGEST_STEM).collect();
    format!("{}.{ending}", if stem.is_empty() { "pipsheet" } else { &stem })
}

/// Each is a name and a text.
pub fn of_json(texts: &[(String, String)]) -> Vec<File> {
    texts.iter().filter_map(|(name, text)| of_bytes(name, "application/json", text.as_bytes())).collect()
}

/// Downloads them. Where downloads fail, they go to the share sheet if it takes them.
pub fn save_all(files: Vec<File>) {
    save(files, false);
}

/// The same for files that may have taken a while to make since the tap that asked for them.
pub fn save_after_wait(files: Vec<File>) {
    save(files, true);
}

pub fn report_unsaved(files: Vec<File>, why: Unsaved) {
    ON_UNSAVED.with_borrow(|listener| listener.as_ref().map(|listener| listener(files, why)));
}

/// Sets who hears of files that are still to be saved.
pub fn on_unsaved(listener: impl Fn(Vec<File>, Unsaved) + 'static) {
    ON_UNSAVED.set(Some(Box::new(listener)));
}

fn save(files: Vec<File>, tap_may_have_lapsed: bool) {
    if platform::can_download() || !share::can_share_files(&files) {
        return files.iter().for_each(download);
    }
    spawn_local(async move {
        let why = match share::share_files(&files).await {
            Shared::Done => return,
            Shared::Cancelled => Unsaved::Cancelled,
            Shared::Failed if tap_may_have_lapsed => Unsaved::TapLapsed,
            Shared::Failed => return files.iter().for_each(download),
        };
        report_unsaved(files, why);
    });
}

pub fn of_bytes(name: &str, media_type: &str, bytes: &[u8]) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), name, &options).ok()
}

fn download(file: &File) {
    let (Ok(address), Ok(link)) = (Url::create_object_url_with_blob(file), document().create_element("a")) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), BLOB_LIFETIME);
}

/// Reads a file, stopping just past the size that the kind allows.
pub async fn read(file: &File, kind: &FileKind) -> Option<FileText> {
    read_start(file, kind.most_bytes_on_disk() + 1).await
}

/// Whether it is a PDF or a picture, whatever it is called. Only its start is read.
pub async fn is_to_be_scanned(file: &File) -> bool {
    const SIGNATURES: [&str; 5] = ["%PDF-", "PNG\r\n", "JFIF\0", "Exif\0", "WEBPVP8"];
    let start = read_start(file, 1024).await.map(|start| start.text).unwrap_or_default();
    let is_called_one = file.type_().starts_with("image/") || file.type_() == "application/pdf";
    !start.trim_start().starts_with('{') && (is_called_one || SIGNATURES.iter().any(|sign| start.contains(sign)))
}

/// Whether it starts as the files that Pipsheet writes do.
pub async fn is_json(file: &File) -> bool {
    read_start(file, 1024).await.is_some_and(|start| start.text.trim_start().starts_with('{'))
        || file.name().ends_with(".json")
}

async fn read_start(file: &File, bytes: usize) -> Option<FileText> {
    let start = file.slice_with_f64_and_f64(0.0, bytes as f64).ok()?;
    let reader = FileReader::new().ok()?;
    reader.read_as_text(&start).ok()?;
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await.ok()?;
    let text = reader.result().ok()?.as_string()?;
    // The reader does not report bad bytes. Pipsheet writes UTF-8, and in sound UTF-8 their sign is a player's own.
    let has_bad_bytes = text.contains(BAD_BYTES) && {
        let bytes = JsFuture::from(start.array_buffer()).await.ok()?;
        str::from_utf8(&Uint8Array::new(&bytes).to_vec()).is_err()
    };
    Some(FileText { text, has_bad_bytes })
}
