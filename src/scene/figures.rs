//! The figures of a rules page. They are regions of the game's real sheet, so they follow any change to it.

use super::game_view::Views;
use super::parts::ShownSheet;
use super::situation::{Situation, Standpoint};
use super::view::View;
use crate::drawing::{Canvas, Layout, Region, Size, svg};
use crate::play::{Header, Mode, Rulebook, Session};
use crate::saves::Library;
use crate::words::{Message, rules_sample};

/// The size of a figure on the page, which each region is drawn as near to as it can be.
const ROOM: Size = Size::new(340.0, 270.0);

pub struct Figure {
    pub name: Message,
    pub svg: String,
}

/// One for each region, from the game's sample position. `None` if the rules refuse that.
pub fn figures(rulebook: &'static Rulebook, views: &Views, library: &Library) -> Option<Vec<Figure>> {
    // A review has no offers, and shows a seat's own sheet in every game.
    let (session, view, standpoint) = (&sample(rulebook)?, &View::default(), &Standpoint::Review { is_trying: false });
    let ShownSheet { drawing, layouts } =
        (views.scene)(&Situation { session, view, standpoint, allows: &|_| false, library })?.sheet?;
    let figure = |(index, Region { name, stretch, .. }): (usize, &Region)| {
        let (least, most) = (stretch.least, stretch.most);
        let size =
            Size::new(ROOM.width.max(least.width).min(most.width), ROOM.height.max(least.height).min(most.height));
        Figure { name: name.clone(), svg: svg::whole(&Canvas::still(&*drawing, Layout::Region(index), size), size) }
    };
    Some(layouts.regions.iter().enumerate().map(figure).collect())
}

fn sample(rulebook: &'static Rulebook) -> Option<Session> {
    let (players, moves) = rules_sample(rulebook.game.profile.id)?;
    let mut header = Header::new(rulebook.game, Mode::Rules, players);
    // Such a game is read-only, so its sheet leaves out what is only there to be tapped.
    header.notes.from_link = Some(true);
    let (session, refused) = Session::resume(rulebook, header, moves).ok()?;
    refused.is_none().then_some(session)
}
