//! The places at a table that this device's player has taken on their other devices.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::calls;
use super::link::Link;
use crate::live::Pass;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::task::Task;
use crate::ui::whereabouts::WhereaboutsHandle;
use crate::words::and;

/// For as long as this device has no place of its own.
pub fn take_up_own_seat(link: Link) {
    let (whereabouts, asking) = (WhereaboutsHandle::get(), Task::new());
    let onlooker_at = Memo::new(move |_| (!link.is_player()).then(|| link.outlook.read().arrangement.clone()));
    Effect::new(move || {
        if onlooker_at.read().is_some() {
            whereabouts.now();
            asking.start(async move {
                if let Some(pass) = own_passes(link).await.into_iter().next() {
                    link.set_pass(Some(pass));
                }
            });
        }
    });
}

/// For the menu. Two devices that sat down apart and were linked later have a place each.
#[component]
pub fn OtherOwnSeats(link: Link) -> impl IntoView {
    let passes = RwSignal::new(Vec::new());
    spawn_local(async move { _ = passes.try_set(own_passes(link).await) });
    let offer = move |pass: Pass| {
        let (outlook, names) = (link.outlook.read(), link.session.read().names());
        let seated =
            Vec::from_iter(outlook.arrangement.seats_of(pass.phone).filter_map(|seat| names.get(seat.index())));
        let label =
            if seated.is_empty() { t!("live-be-host-here") } else { t!("live-play-here", players = and(seated)) };
        // Taps that are still on their way belong to the place that it has now.
        let change = move || {
            _ = link.phone.with_value(|phone| phone.queue().is_empty()).then(|| link.set_pass(Some(pass.clone())))
        };
        view! { <Button icon=Icon::DEVICE label on_tap=change /> }
    };
    move || passes.get().into_iter().filter(|pass| Some(pass.phone) != link.me()).map(offer).collect_view()
}

async fn own_passes(link: Link) -> Vec<Pass> {
    calls::fetch_table(link.at, None).await.map(|(_, passes)| passes).unwrap_or_default()
}
