//! The sheets with a referee: pick dice, then tap where they go.

use std::sync::Arc;

use leptos::prelude::*;

use super::dialogs::{Dialogs, Question};
use super::picked::Picked;
use super::taps;
use super::tray::DiceTray;
use super::vitals::Vitals;
use crate::drawing::Target;
use crate::games::drophammers::rules::{Due, Journey, JourneyMove, Phase, SeatMove, SheetCell};
use crate::games::drophammers::sheet::breakdown;
use crate::games::drophammers::sheet::{LAYOUTS, Spot, TableSheet};
use crate::games::drophammers::words;
use crate::rules::{Game, Move, Seat};
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::in_play::{FrameOptions, GameFrame, InPlay, Step, Tab};
use crate::ui::sheet::{SharedSheet, SheetView};
use crate::{msg, t};

#[component]
pub fn Refereed(play: InPlay, game: Memo<Journey>) -> impl IntoView {
    let (picked, viewed) = (Picked::new(play, game), play.view.seat);
    let (page, question) = (RwSignal::new(0), RwSignal::new(None));
    let table = move || TableSheet::refereed(&game.read(), viewed.get(), &play.players());
    let sheet = Signal::derive(move || -> SharedSheet {
        let offers = taps::offers(play, &game.read(), viewed.get(), &picked.pips());
        Arc::new(TableSheet { offers, page: page.get(), ..table() })
    });
    Effect::new(move || {
        if let Some(Spot::Foe(foe)) = play.view.pointed_cell.get().as_deref().and_then(Spot::from_name) {
            page.set(untrack(table).fight.and_then(|fight| fight.page_with(foe)).unwrap_or_default());
        }
    });
    let marks = Signal::derive(move || table().marks);

    let play_at = move |spot, rule| {
        let (game, seat, dice) = (game.get_untracked(), viewed.get_untracked(), untrack(|| picked.pips()));
        let meanings = taps::meanings(&game, seat, &dice, spot);
        let refusal = meanings.first().and_then(|mv| game.check(mv).err()).filter(|_| game.phase() != Phase::Reacting);
        let legal: Vec<_> = meanings.into_iter().filter(|mv| taps::is_open(play, &game, mv)).collect();
        match (&legal[..], refusal) {
            _ if spot == Spot::Cell(SheetCell::Hammer) && play.is_played_here(seat) => {
                question.set(Some(Question::HammerName))
            }
            ([], Some(why)) => play.view.refuse(words::refusal(&game, why)),
            ([], None) => play.view.explain(rule),
            // A reaction at a friend's cost is asked about first, in their name.
            ([only], _) if only.chooser().is_none_or(|payer| payer == seat) => play.tap(only),
            _ => question.set(Some(Question::WhichMove(legal))),
        }
    };
    let on_tap = Callback::new(move |target: Target| match Spot::from_name(&target.cell) {
        Some(Spot::NextPage) => *page.write() += 1,
        Some(Spot::Cell(SheetCell::Day)) => question.set(Some(Question::Map)),
        Some(spot) => play_at(spot, target.rule),
        None => {}
    });
    let score = Memo::new(move |_| game.read().dwarf(viewed.get()).sheet.score());
    let give_up = move || {
        (!game.read_untracked().is_over() && play.may_ask_for(&JourneyMove::Quit)).then(|| {
            view! { <Button icon=Icon::FLAG label=t!("drophammers-give-up") on_tap=move || play.tap(JourneyMove::Quit) /> }
        })
    };

    let dice = view! { <DiceTray play game picked /> }.into_any();
    let prompt =
        Signal::derive(move || words::prompt(&game.read(), viewed.get(), picked.sum(), &|seat| !play.is_bot(seat)));
    let warnings = Signal::derive(move || words::warnings(&game.read()));
    let tabs = Memo::new(move |_| game.with(|game| game.party().map(|(seat, _)| tab(game, seat)).collect::<Vec<_>>()));
    let step = Signal::derive(move || step(&game.read(), viewed.get()));
    let breakdown = Signal::derive(move || {
        breakdown(&marks.read(), if let Phase::Over(ending) = game.read().phase() { Some(ending) } else { None })
    });
    let options = FrameOptions { menu: give_up.into(), shows_friends_turns: true, ..FrameOptions::default() };
    view! {
        <GameFrame play dice hand=view! { <Vitals score /> }.into_any() prompt warnings tabs step breakdown options>
            <SheetView play layouts=&LAYOUTS sheet on_tap />
            <Dialogs play game marks question />
        </GameFrame>
    }
}

fn tab(game: &Journey, seat: Seat) -> Tab {
    let dwarf = game.dwarf(seat);
    let is_due = match game.phase() {
        Phase::Placing(turn) | Phase::Rolling(Due::Dwarf(turn) | Due::Bonus { seat: turn, .. }) => turn == seat,
        Phase::Levelling => dwarf.levels_owed > 0,
        Phase::Reacting => !game.legal_for(seat).is_empty(),
        _ => false,
    };
    let is_done = matches!(game.phase(), Phase::Placing(_)) && !dwarf.hand.to_play && dwarf.sheet.is_alive();
    let note = if dwarf.sheet.is_alive() {
        msg!("drophammers-hp-left", hp = dwarf.sheet.hp.now)
    } else {
        msg!("drophammers-dead")
    };
    let leads = seat == game.lead() && game.phase() != Phase::ChoosingLead;
    Tab {
        is_due,
        is_done,
        spoken: note.clone(),
        note,
        holds: leads.then_some((Icon::DICE, msg!("drophammers-lead-die"))),
    }
}

fn step(game: &Journey, seat: Seat) -> Step {
    let (label, mv) = match game.phase() {
        Phase::ChoosingLead | Phase::Travelling => (msg!("drophammers-march"), JourneyMove::March),
        Phase::Reacting => (msg!("drophammers-take-hits"), JourneyMove::Brace),
        _ => (msg!("done"), JourneyMove::Seat(seat, SeatMove::Done)),
    };
    Step { label, legal: game.check(&mv).is_ok(), moves: vec![mv.to_string()] }
}
