//! The sheets with a referee: pick dice, then tap where they go.

use leptos::prelude::*;

use super::choice_dialog::ChoiceDialog;
use super::picked::Picked;
use super::sheet::board::{Board, Overlay, Spot, breakdown, vitals};
use super::sheet::enemies;
use super::sheet::foe_card::FoeCard;
use super::taps;
use super::tray::DiceTray;
use crate::games::drophammers::rules::{Due, Journey, JourneyMove, Phase, SeatMove, SheetCell, Sheets};
use crate::games::drophammers::words;
use crate::rules::pencil::Marked;
use crate::rules::{Game, Move, Seat};
use crate::ui::controls::{Button, TextDialog};
use crate::ui::icon::Icon;
use crate::ui::in_play::{FrameOptions, GameFrame, InPlay, Step, Tab};
use crate::words::NamedCell;
use crate::{msg, t};

#[component]
pub fn Refereed(play: InPlay, game: Memo<Journey>) -> impl IntoView {
    let (picked, viewed) = (Picked::new(play, game), play.view.seat);
    let (choices, is_naming) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let marks = Memo::new(move |_| crossed_off(&game.read()));
    let overlay = move || {
        let (game, seat) = (game.read(), viewed.get());
        let offers = taps::offers(play, &game, seat, &picked.pips());
        Overlay { offers, placed: taps::placed(&game, seat), foes: FoeCard::of_all(&game) }
    };
    let mut board = Board::new(marks.into(), viewed.into(), Some(play), Box::new(overlay));
    board.on_tap = Callback::new(move |spot| {
        let (game, seat, dice) = (game.get_untracked(), viewed.get_untracked(), untrack(|| picked.pips()));
        let meanings = taps::meanings(&game, seat, &dice, spot);
        let refusal = meanings.first().and_then(|mv| game.check(mv).err()).filter(|_| game.phase() != Phase::Reacting);
        let legal: Vec<_> = meanings.into_iter().filter(|mv| taps::is_open(play, &game, mv)).collect();
        match (&legal[..], refusal) {
            _ if spot == Spot::Cell(SheetCell::Hammer) && play.is_played_here(seat) => is_naming.set(true),
            ([], Some(why)) => play.view.refuse(words::refusal(&game, why)),
            ([], None) => play.view.explain(board.rule_of(spot)),
            // A reaction at a friend's cost is asked about first, in their name.
            ([only], _) if only.chooser().is_none_or(|payer| payer == seat) => play.tap(only),
            _ => choices.set(legal),
        }
    });
    let name_hammer =
        Callback::new(move |name| play.tap(JourneyMove::Seat(viewed.get_untracked(), SeatMove::Name(name))));
    let give_up = move || {
        (!game.read_untracked().is_over()).then(|| {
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
    let options = FrameOptions { menu: give_up.into(), ..FrameOptions::default() };
    view! {
        <GameFrame play dice hand=vitals(board) prompt warnings tabs step breakdown options>
            {board.sheets(play.viewed_name(), enemies::monsters(board, game, play.names().into()))}
            <ChoiceDialog play game choices />
            <Show when=move || is_naming.get()>
                <TextDialog
                    title=SheetCell::Hammer.title()
                    text=board.viewed_dwarf().hammer
                    on_text=name_hammer
                    on_close=move || is_naming.set(false)
                />
            </Show>
        </GameFrame>
    }
}

/// The marks without the squares that dice only cover, which are crossed off when the round ends.
fn crossed_off(game: &Journey) -> Sheets {
    let mut marks = game.marks();
    marks.tribe = game.tribe();
    marks.dwarves.iter_mut().zip(game.party()).for_each(|(sheet, (_, dwarf))| sheet.chart = dwarf.sheet.chart);
    marks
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
    Step { label, legal: game.check(&mv).is_ok(), notation: Some(mv.to_string()) }
}
