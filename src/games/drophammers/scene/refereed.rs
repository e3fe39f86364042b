//! The sheets with a referee: pick dice, then tap where they go.

use super::choice::choice;
use super::finale::finale;
use super::map::map;
use super::picked::Picked;
use super::tray::tray;
use super::vitals::vitals;
use super::{lists, taps};
use crate::drawing::{Icon, Target};
use crate::games::drophammers::rules::{Due, Journey, JourneyMove, Phase, SeatMove, SheetCell};
use crate::games::drophammers::sheet::{LAYOUTS, Spot, TableSheet, breakdown, page_with, pictures};
use crate::games::drophammers::words;
use crate::msg;
use crate::rules::{Move, Seat};
use crate::scene::dialogs::naming;
use crate::scene::{Dialog, GameView, Intent, MenuEntry, Scene, ShownSheet, Situation, Step, Tab, Typed};
use crate::words::{Message, NamedCell, sentences};

/// Boost can make a 7.
const MOST_PIPS: u8 = 7;

#[derive(Clone, Default)]
pub struct Refereed(pub(super) Picked);

enum Question {
    /// With what the mark that was last tapped holds.
    Map(Option<Message>),
    HammerName,
    WhichDwarf(Seat),
    Abilities,
    WhichMoveAt(Spot),
}

impl Refereed {
    /// Dice are picked up in `holding`, which is the game itself unless a plan is being made.
    pub(super) fn scene_holding(&self, game: &Journey, holding: &Journey, now: &Situation) -> Scene {
        let (seat, picked) = (now.seat(), self.0.in_view(holding, now));
        let mut table = TableSheet::refereed(game, seat, &now.players());
        (table.offers, table.page) = (taps::offers(holding, now, &picked.pips()), page_in_view(game, now));
        table.is_anothers = !now.is_played_here(seat);
        let prompt = words::prompt(game, seat, picked.sum(), &|seat| !now.session.is_bot(seat));
        let ending = if let Phase::Over(ending) = game.phase() { Some(ending) } else { None };
        let give_up = MenuEntry::new(msg!("drophammers-give-up"), &JourneyMove::Quit);
        let pick_up = |picked| Intent::show(Self(picked));
        let mut scene = Scene::new(now.session, prompt, step(game, seat));
        if !game.dwarf(seat).hand.dice.is_empty() {
            scene.how_to_correct = msg!("drophammers-how-to-correct");
        }
        Scene {
            tabs: game
                .party()
                .map(|(seat, _)| Tab { face: pictures::face(&table.marks, seat), ..tab(game, seat) })
                .collect(),
            dice: vec![tray(holding, now, &picked, pick_up)],
            digit_keys: (1..=MOST_PIPS).map(|pips| (pips, pick_up(picked.with_one_more(pips)))).collect(),
            hand: vitals(&game.dwarf(now.own_seats_at_table().next().unwrap_or(seat)).sheet),
            warnings: words::warnings(game),
            menu: Vec::from_iter(ending.is_none().then_some(give_up)),
            dialogs: now.dialogs(|question, typed| {
                dialog(holding, now, &table, &picked, question, typed).ok_or(msg!("offer-gone"))
            }),
            breakdown: breakdown(&table.marks, ending),
            finale: finale(&table.marks),
            sheet: ShownSheet::of(table, &LAYOUTS),
            ..scene
        }
    }
}

impl GameView for Refereed {
    type Game = Journey;

    fn scene(&self, game: &Journey, now: &Situation) -> Scene {
        self.scene_holding(game, game, now)
    }

    fn tap(&self, game: &Journey, now: &Situation, target: &Target) -> Vec<Intent> {
        let Some(spot) = Spot::from_name(&target.cell) else { return Vec::new() };
        let may_pick = |seat| now.is_played_here(seat) && !now.is_over();
        vec![match spot {
            _ if matches!(now.view.question(), Some(Question::Map(_))) => {
                Intent::revise(Question::Map(Some(target.rule.clone())))
            }
            Spot::NextPage => Intent::TurnToPage(page_in_view(game, now) + 1),
            Spot::Cell(SheetCell::Day) => Intent::ask(Question::Map(None)),
            Spot::Cell(SheetCell::Hammer) if now.is_played_here(now.seat()) => Intent::ask(Question::HammerName),
            Spot::Cell(SheetCell::Portrait) if may_pick(now.seat()) => Intent::ask(Question::WhichDwarf(now.seat())),
            Spot::Walker(seat) if may_pick(seat) => Intent::ask(Question::WhichDwarf(seat)),
            Spot::Reference => Intent::ask(Question::Abilities),
            _ => return play_at(game, now, &self.0.in_view(game, now).pips(), spot, &target.rule),
        }]
    }
}

/// A monster that is pointed at is always in view.
fn page_in_view(game: &Journey, now: &Situation) -> usize {
    match now.view.pointed_cell().and_then(Spot::from_name) {
        Some(Spot::Foe(foe)) => page_with(game, foe),
        _ => now.view.page,
    }
}

fn play_at(game: &Journey, now: &Situation, dice: &[u8], spot: Spot, rule: &Message) -> Vec<Intent> {
    let meant = taps::meanings(game, now.seat(), dice, spot).into_iter().next();
    let refusal = meant.and_then(|mv| game.check(&mv).err()).filter(|_| game.phase() != Phase::Reacting);
    match (&taps::open_moves(game, now, dice, spot)[..], refusal) {
        ([], Some(why)) => vec![Intent::refuse(words::refusal(game, why))],
        ([], None) => vec![Intent::explain(rule.clone())],
        // A reaction at a friend's cost is asked about first, in their name.
        ([only], _) if only.chooser().is_none_or(|payer| payer == now.seat()) => {
            vec![Intent::play([only]), Intent::show(Refereed::default())]
        }
        _ => vec![Intent::ask(Question::WhichMoveAt(spot))],
    }
}

fn dialog(
    game: &Journey,
    now: &Situation,
    table: &TableSheet,
    picked: &Picked,
    question: &Question,
    typed: &Typed,
) -> Option<Dialog> {
    match question {
        Question::Map(told) => {
            // The strip may have cut them short.
            let warnings = Some(words::warnings(game)).filter(|warnings| !warnings.is_empty()).map(sentences);
            map(&table.marks, told.as_ref(), warnings.map(|all| all.with_names(&now.players())))
        }
        Question::WhichMoveAt(spot) => choice(game, &taps::open_moves(game, now, &picked.pips(), *spot)),
        Question::Abilities => Some(lists::abilities()),
        &Question::WhichDwarf(seat) => (seat.index() < game.party_size() && !now.is_over()).then(|| {
            lists::dwarves(&table.marks, seat, &|portrait| {
                Intent::play([JourneyMove::Seat(seat, SeatMove::Dwarf(portrait))])
            })
        }),
        Question::HammerName => Some(naming(SheetCell::Hammer.title(), typed, &table.dwarf().hammer, |name| {
            vec![Intent::Close, Intent::play([JourneyMove::Seat(now.seat(), SeatMove::Name(name))])]
        })),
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
        face: Vec::new(),
        holds: leads.then_some((Icon::DICE, msg!("drophammers-lead-die"))),
    }
}

fn step(game: &Journey, seat: Seat) -> Step {
    let (label, mv) = match game.phase() {
        Phase::ChoosingLead | Phase::Travelling => (msg!("drophammers-march"), JourneyMove::March),
        Phase::Reacting => (msg!("drophammers-take-hits"), JourneyMove::Brace),
        _ => (msg!("done"), JourneyMove::Seat(seat, SeatMove::Done)),
    };
    Step::new(label, &mv, game.check(&mv).is_ok())
}
