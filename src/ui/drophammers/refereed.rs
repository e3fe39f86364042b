//! The sheets with a referee: pick dice, then tap where they go.

use leptos::prelude::*;

use super::board::{Board, Play, Spot, breakdown, vitals};
use super::picked::Picked;
use super::standing::Standing;
use super::tray::tray;
use super::{enemies, taps};
use crate::rules::drophammers::{
    Due, Journey, JourneyMove, Phase, RETALIATE_COST, SeatMove, SheetCell, Sheets, Target,
};
use crate::rules::pencil::Marked;
use crate::rules::{Game, Move, Seat};
use crate::ui::parts::{button, dialog, text_dialog};
use crate::ui::table::{Frame, Step, Tab, Table};
use crate::words::drophammers as words;
use crate::words::player_name;

pub fn view(table: Table, game: Memo<Journey>) -> AnyView {
    let picked = Picked::new(table, game);
    let (choices, naming) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let marks = Memo::new(move |_| crossed_off(&game.read()));
    let play = move || {
        let (game, seat) = (game.read(), table.seat.get());
        let offers = taps::offers(table, &game, seat, &picked.pips());
        Play { offers, placed: taps::placed(&game, seat), foes: Standing::of_all(&game) }
    };
    let mut board = Board::new(marks.into(), table.seat.into(), Some(table), Box::new(play));
    board.on_tap = Callback::new(move |spot| {
        let (game, seat, dice) = (game.get_untracked(), table.seat.get_untracked(), untrack(|| picked.pips()));
        let meanings = taps::meanings(&game, seat, &dice, spot);
        let refusal = meanings.first().and_then(|mv| game.check(mv).err()).filter(|_| game.phase() != Phase::Reacting);
        let legal: Vec<_> = meanings.into_iter().filter(|mv| taps::is_open(table, &game, mv)).collect();
        match (&legal[..], refusal) {
            _ if spot == Spot::Cell(SheetCell::Hammer) && table.is_played_here(seat) => naming.set(true),
            ([], Some(why)) => table.refuse(words::refusal(&game, why, &table.names())),
            ([], None) => table.explain(untrack(|| board.rule_of(spot))),
            // A reaction at a friend's cost is asked about first, in their name.
            ([only], _) if only.chooser().is_none_or(|payer| payer == seat) => table.tap(only),
            _ => choices.set(legal),
        }
    });
    let name = table.viewed_name();
    let name_hammer = move || {
        let rename = move |name| table.tap(JourneyMove::Seat(table.seat.get_untracked(), SeatMove::Name(name)));
        naming
            .get()
            .then(|| text_dialog("Hammer's name", board.viewed_dwarf().hammer, rename, move || naming.set(false)))
    };
    let give_up = move || {
        (!game.read_untracked().is_over()).then(|| button("flag", "Give up", move || table.tap(JourneyMove::Quit)))
    };

    Frame {
        table,
        sheets: view! {
            {board.sheets(name, enemies::monsters(board, game, table.names().into()))}
            {move || choice_dialog(table, game, choices)}
            {name_hammer}
        }
        .into_any(),
        dice: tray(table, game, picked),
        hand: vitals(board),
        prompt: Signal::derive(move || {
            words::prompt(&game.read(), table.seat.get(), picked.sum(), &table.names(), &|seat| !table.is_bot(seat))
        }),
        warnings: Signal::derive(move || words::warnings(&game.read(), &table.names())),
        tabs: Memo::new(move |_| game.with(|game| game.party().map(|(seat, _)| tab(game, seat)).collect())).into(),
        step: Signal::derive(move || step(&game.read(), table.seat.get())),
        breakdown: Signal::derive(move || {
            let verdict = if let Phase::Over(ending) = game.read().phase() { words::verdict(ending) } else { "" };
            breakdown(&marks.read(), verdict.to_owned())
        }),
        menu: give_up.into(),
    }
    .view()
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
    let note = if dwarf.sheet.is_alive() { format!("{} HP", dwarf.sheet.hp.now) } else { "dead".to_owned() };
    Tab {
        is_due,
        is_done,
        spoken: note.clone(),
        note,
        emblem: (seat == game.lead() && game.phase() != Phase::ChoosingLead).then_some(("dice", "Lead Die")),
    }
}

fn step(game: &Journey, seat: Seat) -> Step {
    let (label, mv) = match game.phase() {
        Phase::ChoosingLead | Phase::Travelling => ("March", JourneyMove::March),
        Phase::Reacting => ("Take hits", JourneyMove::Brace),
        _ => ("Done", JourneyMove::Seat(seat, SeatMove::Done)),
    };
    Step { label, legal: game.check(&mv).is_ok(), notation: mv.to_string() }
}

/// Asks which, where a tap could be several moves.
fn choice_dialog(table: Table, game: Memo<Journey>, choices: RwSignal<Vec<JourneyMove>>) -> Option<AnyView> {
    let moves = Some(choices.get()).filter(|moves| !moves.is_empty())?;
    let (game, names) = (game.read(), table.names());
    let close = move || choices.set(Vec::new());
    let option = |mv: &JourneyMove| {
        let JourneyMove::Seat(seat, choice) = mv.clone() else { return None };
        let (emblem, label) = match choice {
            _ if game.check(mv).is_err() => return None,
            SeatMove::Place(Target::Heal(other) | Target::Resurrect(other), _) => {
                let sheet = &game.dwarf(other).sheet;
                ("heart", format!("{}, {} of {} HP", player_name(&names, other), sheet.hp.now, sheet.max_hp))
            }
            SeatMove::Place(Target::Strike(foe) | Target::Absorb(foe), _) => {
                ("sword", format!("{}, {} HP", words::foe_name(&game, foe), game.fight().foes[foe.0].hp.now))
            }
            SeatMove::Reflect(_) => ("ability-mirror", "Mirror Attack".to_owned()),
            SeatMove::Block(_) => ("ability-repulse", "Repulse".to_owned()),
            SeatMove::RetaliateOn(_, face) => (
                "ability-retaliate",
                format!("{} pays {RETALIATE_COST} XP to reroll the {face}", player_name(&names, seat)),
            ),
            _ => return None,
        };
        let mv = mv.clone();
        Some(button(emblem, label, move || {
            close();
            table.tap(&mv);
        }))
    };
    let options: Vec<_> = moves.iter().filter_map(option).collect();
    (!options.is_empty())
        .then(|| dialog("Choose one", close, view! { <div class="actions menu">{options}</div> }.into_any()))
}
