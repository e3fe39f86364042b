//! Whether a new game is played on one device or several, and starting it either way.

use leptos::prelude::*;

use crate::app::live;
use crate::browser::random;
use crate::pages::shared_dice::{INVITE, START, route};
use crate::play::{GameInfo, Header, Session, SharedDice, TableCode};
use crate::t;
use crate::ui::controls::{Checkbox, EitherChoice};
use crate::ui::library::LibraryHandle;
use crate::ui::server::has_server;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    OneDevice,
    LiveTable,
    /// At a live table where nobody waits for anyone.
    OwnPace,
    /// Each phone has a sheet of its own on the same dice, with no server.
    TableCode,
}

impl Way {
    /// The best that this site has for several phones.
    pub fn for_several(game: &GameInfo) -> Option<Self> {
        if has_server() { Some(Self::LiveTable) } else { game.has_table_codes.then_some(Self::TableCode) }
    }

    /// Whether everyone gets the same dice without sitting together, which leaves no room for bots or real dice.
    pub fn plays_apart(self) -> bool {
        matches!(self, Self::TableCode | Self::OwnPace)
    }

    /// A table code seats only this phone's player, and carries the house rules itself.
    pub fn header_for(self, header: Header) -> Header {
        let Self::TableCode = self else { return header };
        let dice = SharedDice::Table(TableCode::new(header.game, &header.start, random::bits()));
        let mut own = Header::on_shared_dice(header.game, &dice, header.mode, header.seats()[0].name.clone());
        own.start.setup = header.start.setup;
        own
    }

    pub fn start(self, session: Session, library: LibraryHandle, opening: live::Opening) {
        match (self, session.header().table()) {
            (Self::LiveTable | Self::OwnPace, _) => live::open_new_table(opening, session, self == Self::OwnPace),
            (_, Some(code)) => {
                let invitation = route(session.header().game, &[INVITE, code]);
                library.add_game(session);
                invitation.replace();
            }
            (_, None) => library.add_game(session).replace(),
        }
    }
}

#[component]
pub fn PhonesChoice(
    game: &'static GameInfo,
    several: Way,
    is_on_several: RwSignal<bool>,
    has_own_pace: bool,
    own_pace: RwSignal<bool>,
) -> impl IntoView {
    let detail = t!("on-several-phones-detail", is_live = several == Way::LiveTable);
    let options = [(t!("on-one-device"), t!("on-one-device-detail")), (t!("on-several-phones"), detail)];
    let has_other_way = move || is_on_several.get() && several == Way::LiveTable && game.has_table_codes;
    view! {
        <EitherChoice group="phones" legend=t!("play-on-what") options is_second=is_on_several />
        <Show when=has_other_way>
            {has_own_pace
                .then(|| view! { <Checkbox name=t!("own-pace") detail=t!("own-pace-detail") checked=own_pace /> })}
            <a class="aside" href=route(game, &[START]).href()>
                {t!("table-code-instead")}
            </a>
        </Show>
    }
}
