//! The picture of a result, as a PNG.

use std::collections::BTreeSet;

use gloo_net::http::Request;
use web_sys::File;

use super::browser_fonts::BrowserFonts;
use crate::browser::{clock, files, picture, scans};
use crate::drawing::{Layer, Shape};
use crate::pages::APP_NAME;
use crate::paper::lettering::Lettering;
use crate::paper::svg_file;
use crate::play::Session;
use crate::scene::result_card::{self, CARD};
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::screens::HomeCard;

const PIXELS_TO_A_UNIT: f32 = 2.0;

/// `None` if its code or its pictures could not be fetched, or the browser could not draw it.
pub async fn png(session: &Session, card: &'static HomeCard, library: LibraryHandle) -> Option<File> {
    let (screens, kit, write) = (card.screens().await.ok()?, card.kit().await.ok()?, card_writer().await.ok()?);
    let date = session.header().notes.updated.as_deref().and_then(clock::local_date);
    let foot = Vec::from_iter([APP_NAME.to_owned()].into_iter().chain(date)).join(" · ");
    let (views, cover) = (screens.views_of(session), card.game_box.cover);
    let mut layer = kit.in_colour(&library.peek(|library| result_card::draw(session, views, library, cover, &foot))?);

    layer.embed(&scans::get(session.header().scan_ids()).await);
    let svg = write(&layer, &picture_files_of(&layer).await?);
    let [width, height] = [CARD.width, CARD.height].map(|units| (units * PIXELS_TO_A_UNIT) as u32);
    picture::png_of(&svg, &files::file_name(&session.header().title(), "png"), width, height).await
}

/// Each is an address and its text.
type PictureFiles = [(String, String)];

#[wasm_split(pictures, fallible)]
fn card_writer() -> Fetched<fn(&Layer, &PictureFiles) -> String> {
    Ok(|layer, files| svg_file::write_card(layer, CARD, files, &Lettering::new(BrowserFonts)))
}

async fn picture_files_of(layer: &Layer) -> Option<Vec<(String, String)>> {
    let pictures =
        layer.0.iter().filter_map(|item| if let Shape::Picture(it, _) = item.shape { Some(it) } else { None });
    let mut files = Vec::new();
    for address in BTreeSet::from_iter(pictures.map(|picture| picture.file())) {
        let answer = Request::get(&address).send().await.ok().filter(|answer| answer.ok())?;
        files.push((address, answer.text().await.ok()?));
    }
    Some(files)
}
