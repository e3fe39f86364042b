//! What a finished game adds to the page that sends it: a picture of the result, and the other ways to show it off.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, Url};

use crate::app::print::result_picture;
use crate::browser::files;
use crate::browser::share::{Shared, can_share_files, copy_text, share_file_with_text};
use crate::pages::shared_dice::{DAILY_RESULT, route};
use crate::play::Session;
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::invitation::report;
use crate::ui::library::LibraryHandle;
use crate::ui::route::Route;
use crate::ui::screens::HomeCard;

/// The picture is made as the page opens, since a share sheet must follow its tap at once.
#[component]
pub fn ResultPicture(session: Session, card: &'static HomeCard, link: Signal<Option<String>>) -> impl IntoView {
    let (library, made) = (LibraryHandle::get(), RwSignal::new_local(None::<Option<File>>));
    let description = t!("share-picture-of", title = session.header().title());
    spawn_local(async move { _ = made.try_set(Some(result_picture::png(&session, card, library).await)) });
    let shown = move || match made.get() {
        None => view! { <p class="aside">{t!("share-picture-coming")}</p> }.into_any(),
        Some(None) => view! { <p class="notice refusal">{t!("share-picture-failed")}</p> }.into_any(),
        Some(Some(file)) => view! { <MadePicture file description=description.clone() link /> }.into_any(),
    };
    view! { <div class="result-picture">{shown}</div> }
}

#[component]
fn MadePicture(file: File, description: String, link: Signal<Option<String>>) -> impl IntoView {
    let address = Url::create_object_url_with_blob(&file).unwrap_or_default();
    let (has_share_sheet, to_revoke) = (can_share_files(std::slice::from_ref(&file)), address.clone());
    on_cleanup(move || _ = Url::revoke_object_url(&to_revoke));
    let (file, status) = (StoredValue::new_local(file), RwSignal::new(None));
    let hand_over = move || {
        let (file, link) = (file.get_value(), link.get_untracked().unwrap_or_default());
        spawn_local(async move {
            if !has_share_sheet || share_file_with_text(&file, &link).await == Shared::Failed {
                files::save_all(vec![file]);
                if !link.is_empty() {
                    status.try_set(report(copy_text(&link).await, ".table-link"));
                }
            }
        });
    };
    let (icon, label) = match has_share_sheet {
        true => (Icon::UPLOAD, t!("share-picture-and-link")),
        false => (Icon::DOWNLOAD, t!("save-picture-and-copy-link")),
    };
    view! {
        <img src=address alt=description />
        <div class="actions lead even">
            <Button icon label on_tap=hand_over />
        </div>
        <p class="aside" role="status" prop:textContent=move || status.get().map(String::from)></p>
    }
}

pub fn other_ways(id: &str, session: &Session) -> impl IntoView + use<> {
    let (header, is_own) = (session.header(), !session.header().is_received());
    let ways = [
        (is_own && header.daily().is_some(), Icon::STAR, t!("share-as-text"), route(header.game, &[DAILY_RESULT, id])),
        (is_own && session.can_challenge(), Icon::SWORD, t!("challenge-a-friend"), Route::SendChallenge(id.to_owned())),
        (true, Icon::PRINT, t!("print"), Route::PrintGame(id.to_owned())),
    ];
    let link = |(is_offered, icon, label, to): (bool, _, String, _)| {
        is_offered.then(|| view! { <LinkButton icon label to /> })
    };
    ways.into_iter().filter_map(link).collect_view()
}
