//! The sheet with a referee: taps become moves, and the rules do the marking.

use super::hand::hand;
use super::summing_up::{technologies, with_titles};
use crate::drawing::Target;
use crate::games::kingdom::rules::{Good, HouseRules, Kingdom, KingdomMove, Realm, SeatMove, SheetCell, Stage};
use crate::games::kingdom::sheet::taps::{self, Offer};
use crate::games::kingdom::sheet::{LAYOUTS, REFERENCE, RealmSheet, breakdown, icons};
use crate::games::kingdom::words;
use crate::msg;
use crate::rules::pencil::{Cell, Marked};
use crate::rules::{Game, Seat};
use crate::scene::widgets::button;
use crate::scene::{Block, Dialog, Finale, GameView, Intent, MenuEntry, Scene, ShownSheet, Situation, Step, Tab, dice};
use crate::words::Message;

#[derive(Default)]
pub struct Refereed;

enum Question {
    WayToPay(SheetCell),
    Technologies,
}

impl GameView for Refereed {
    type Game = Kingdom;

    fn scene(&self, game: &Kingdom, now: &Situation) -> Scene {
        let (seat, realm) = (now.seat(), realm_in_view(game, now));
        let prompt = match now.session.is_bot(seat) && realm.stage() != Stage::Done {
            true => msg!("kingdom-prompt-bot-waits"),
            false => words::prompt(game, seat),
        };
        let done =
            Step::new(msg!("done"), &KingdomMove::Seat(seat, SeatMove::Done), realm.check(SeatMove::Done).is_ok());
        // It is for when someone plays along on paper or on another device. A live table sees every sheet itself.
        let call_the_end = MenuEntry::new(msg!("kingdom-someone-ended"), &KingdomMove::End);
        let may_call_the_end =
            !game.is_end_called() && !game.is_over() && now.session.allows_real_dice() && now.table().is_none();
        let mut sheet = RealmSheet::refereed(game, seat, &now.players(), now.is_played_here(seat));
        if now.session.is_guided() {
            let is_taught = |mv| now.may_ask_for(&KingdomMove::Seat(seat, mv));
            sheet.offers.retain(|offer| offer.moves().into_iter().all(is_taught));
        }
        Scene {
            sheet: ShownSheet::of(sheet, &LAYOUTS),
            tabs: game.realms().map(|(_, realm)| tab(realm)).collect(),
            dice: vec![dice::last_roll(now, 2)],
            hand: hand(realm.sheet(), |_| None),
            warnings: words::warnings(game, seat),
            menu: Vec::from_iter(may_call_the_end.then_some(call_the_end)),
            dialogs: now.dialogs(|question, _| match question {
                Question::WayToPay(cell) => payment(&realm, seat, *cell),
                Question::Technologies => Ok(technologies()),
            }),
            finale: with_titles(Finale::default()),
            breakdown: breakdown(&game.marks().0),
            ..Scene::new(now.session, prompt, done)
        }
    }

    fn tap(&self, game: &Kingdom, now: &Situation, target: &Target) -> Vec<Intent> {
        let Some(cell) = SheetCell::from_name(&target.cell) else {
            return Vec::from_iter((target.cell == REFERENCE).then(|| Intent::ask(Question::Technologies)));
        };
        let (player, realm) = (now.seat(), realm_in_view(game, now));
        let offers: Vec<_> = taps::offers_at(&realm, cell).collect();
        vec![match (&offers[..], taps::refusal_at(&realm, cell).filter(|_| !game.is_over())) {
            _ if now.session.is_bot(player) => Intent::refuse(msg!("bot-plays-itself", player)),
            ([], Some(why)) => Intent::refuse(words::refusal(why)),
            ([], None) => Intent::explain(words::rule_of(cell)),
            ([only], _) => take(player, *only),
            _ => Intent::ask(Question::WayToPay(cell)),
        }]
    }
}

fn realm_in_view(game: &Kingdom, now: &Situation) -> Realm {
    game.realm(now.seat()).copied().unwrap_or(Realm::new(HouseRules::default()))
}

fn tab(realm: &Realm) -> Tab {
    let is_done = realm.stage() == Stage::Done;
    Tab { is_done, is_due: !is_done, ..Tab::with_score(realm.sheet().score()) }
}

fn take(seat: Seat, offer: Offer) -> Intent {
    Intent::play(offer.moves().into_iter().map(|mv| KingdomMove::Seat(seat, mv)))
}

fn payment(realm: &Realm, seat: Seat, cell: SheetCell) -> Result<Dialog, Message> {
    let way = |offer: Offer| {
        let good = if offer.price[Good::Food] > 0 { Good::Food } else { Good::Gem };
        button(icons::of_good(good), words::goods_list(offer.price), [Intent::Close, take(seat, offer)])
    };
    let ways: Vec<_> = taps::offers_at(realm, cell).map(way).collect();
    match ways.is_empty() {
        true => Err(msg!("offer-gone")),
        false => Ok(Dialog::new(msg!("kingdom-pay-with"), [Block::group("actions even", ways)])),
    }
}
