//! Final scoring for a game that was played without the app.

use leptos::prelude::*;

use super::{ClanPage, FieldGroup};
use crate::games::monster_lands::rules::{Clan, FULL_TABLE, PROFILE, Rate, Rates, SheetCell, Sheets};
use crate::games::monster_lands::score_pad::{PadField, ScorePad};
use crate::games::monster_lands::stored::SCORE_PAD_KEY;
use crate::games::monster_lands::ui::rates::RateFields;
use crate::games::monster_lands::ui::score_tables::{FiveClanPoints, ScoreTable};
use crate::games::monster_lands::ui::setup::ForgeMenu;
use crate::games::monster_lands::ui::stored_box;
use crate::play::name_problem;
use crate::rules::Seat;
use crate::rules::pencil::{Marks, Value};
use crate::ui::controls::{Button, Control, Field, NumberField, Section, typed_number};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::words::{NamedCell, player_name, winners};
use crate::{msg, t};

/// The pad on the page, which stores every change.
#[derive(Clone, Copy)]
struct OpenPad {
    library: LibraryHandle,
    pad: RwSignal<ScorePad>,
    rates: RwSignal<Rates>,
    /// Number fields hold their own text, so they are drawn again only when this fires.
    rearranged: Trigger,
}

impl OpenPad {
    fn text(self, field: PadField) -> Signal<String> {
        Signal::derive(move || self.pad.read().text(field).to_owned())
    }

    fn setter(self, field: PadField) -> Callback<String> {
        Callback::new(move |text| {
            let mut pad = self.pad.get_untracked();
            pad.set(field, text);
            if matches!(field, PadField::CLANS | PadField::FORGE) { self.rearrange(pad) } else { self.store(pad) }
        })
    }

    fn store(self, pad: ScorePad) {
        self.library.change(|library| library.write(SCORE_PAD_KEY, &pad.write()));
        self.pad.set(pad);
    }

    fn rearrange(self, pad: ScorePad) {
        self.store(pad);
        self.rearranged.notify();
    }
}

#[component]
pub fn ScorePadPage() -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let stored = library.peek(|library| library.read(SCORE_PAD_KEY)).and_then(|text| ScorePad::read(&text));
    let (pad, rates) = (RwSignal::new(stored.unwrap_or_default()), RwSignal::new(stored_box::peek(library).rates));
    let open = OpenPad { library, pad, rates, rearranged: Trigger::new() };

    let counts = PROFILE.seats.clone().map(|count| (count.to_string(), count.to_string())).collect();
    let clans = Signal::derive(move || pad.read().clans().to_string());
    let clear = move || {
        let before = pad.get_untracked();
        open.rearrange(before.cleared());
        toasts.offer_undo(msg!("monster-lands-pad-cleared"), move || open.rearrange(before.clone()));
    };
    let fields = move || {
        open.rearranged.track();
        view! { <PadFields open /> }
    };
    view! {
        <ClanPage title=t!("monster-lands-score-pad")>
            <div class="clan-choices">
                <Field
                    label=t!("monster-lands-clans")
                    control=Control::Menu(counts)
                    text=clans
                    on_input=open.setter(PadField::CLANS)
                />
                <ForgeMenu text=open.text(PadField::FORGE) on_input=open.setter(PadField::FORGE) />
            </div>
            {fields}
            {move || view! { <PadScores pad=pad.get() rates=rates.get() /> }}
            <div class="actions">
                <Button icon=Icon::TRASH label=t!("monster-lands-clear-pad") on_tap=clear />
            </div>
        </ClanPage>
    }
}

#[component]
fn PadFields(open: OpenPad) -> impl IntoView {
    let clans = open.pad.read_untracked().clans();
    let on_rate = Callback::new(move |(rate, number): (Rate, _)| {
        open.rates.write()[rate] = number;
        stored_box::change(open.library, |my_box| my_box.rates[rate] = number);
    });
    view! {
        <div class="clan-page">
            <p class="aside">{t!("monster-lands-count-icons-note")}</p>
            {Seat::all(clans).map(|clan| view! { <ClanFields open clan /> }).collect_view()}
            <Section title=t!("monster-lands-rates")>
                <RateFields rates=Rate::needed(clans) first=open.rates.get_untracked() on_rate />
                {(clans == FULL_TABLE)
                    .then(|| {
                        view! {
                            <p class="aside">{t!("monster-lands-five-clans-note")}</p>
                            <FiveClanPoints />
                        }
                    })}
            </Section>
        </div>
    }
}

#[component]
fn ClanFields(open: OpenPad, clan: Seat) -> impl IntoView {
    let pad = open.pad.get_untracked();
    let number_field = |(field, cell): (PadField, SheetCell)| {
        let label = match cell {
            SheetCell::MercenaryIcons(affinity) => msg!("monster-lands-affinity-icons", affinity),
            _ => cell.name(),
        };
        view! { <NumberField label most=cell.most() first=pad.text(field).to_owned() on_input=open.setter(field) /> }
    };
    let numbers = pad.numbers(clan).into_iter().map(number_field).collect_view();
    let (text, on_input) = (open.text(PadField::name(clan)), open.setter(PadField::name(clan)));
    let problem = Signal::derive(move || name_problem(text.read().trim()));
    let label = t!("monster-lands-clan-number", number = clan.index() + 1);
    view! {
        <FieldGroup name=label.clone()>
            <div class="player">
                <Field label text problem on_input />
            </div>
            <div class="number-fields">{numbers}</div>
        </FieldGroup>
    }
}

#[component]
fn PadScores(pad: ScorePad, rates: Rates) -> impl IntoView {
    let clans = || Seat::all(pad.clans());
    let mut marks = Sheets { clans: vec![Clan::default(); pad.clans()], rates, forge: pad.forge() };
    let (mut has_numbers, mut has_mistakes) = (false, false);
    for clan in clans() {
        for (field, cell) in pad.numbers(clan) {
            match typed_number(pad.text(field), cell.most()) {
                Some(number) => {
                    marks.set(Some(clan), cell, &Value::Number(number));
                    has_numbers = true;
                }
                None => has_mistakes |= !pad.text(field).trim().is_empty(),
            }
        }
    }
    let typed: Vec<_> = clans().map(|clan| pad.text(PadField::name(clan)).trim().to_owned()).collect();
    let names: Vec<_> = clans().map(|clan| player_name(&typed, clan)).collect();
    let verdict = match () {
        () if has_mistakes => msg!("monster-lands-pad-has-mistakes"),
        () if !has_numbers => msg!("monster-lands-pad-is-empty"),
        () if !marks.has_rates() => msg!("verdict-unscored"),
        () => winners(&names, &marks.scores()),
    };
    view! {
        <Section title=t!("scores")>
            <p class="clan-verdict">{verdict.text()}</p>
            <ScoreTable names marks />
        </Section>
    }
}
