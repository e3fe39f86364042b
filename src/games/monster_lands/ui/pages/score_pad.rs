//! Final scoring for a game that was played without the app.

use leptos::prelude::*;

use super::ClanPage;
use crate::games::monster_lands::rules::{Clan, FULL_TABLE, PROFILE, Rate, Rates, SheetCell, Sheets};
use crate::games::monster_lands::scene::stored_box;
use crate::games::monster_lands::score_pad::{PadField, ScorePad};
use crate::games::monster_lands::stored::SCORE_PAD_KEY;
use crate::games::monster_lands::ui::score_tables::{FiveClanPoints, ScoreTable};
use crate::games::monster_lands::ui::setup::ForgeMenu;
use crate::games::monster_lands::words::rate_name;
use crate::play::name_problem;
use crate::rules::Ranking;
use crate::rules::pencil::{Marks, Value};
use crate::rules::{Keyword, Seat, told_apart};
use crate::saves::Library;
use crate::ui::controls::{Button, Control, Field, NumberField, Section, typed_number};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::words::{Message, NamedCell, player_name, winners};
use crate::{msg, t};

/// The pad as it is stored. Each change is made to the stored one, so that two tabs lose nothing.
#[derive(Clone, Copy)]
struct OpenPad {
    library: LibraryHandle,
    pad: Memo<ScorePad>,
}

impl OpenPad {
    fn read(library: &Library) -> ScorePad {
        let stored = library.read(SCORE_PAD_KEY).and_then(|text| ScorePad::read(&text));
        stored.unwrap_or_default().or_rates(&stored_box::contents(library).rates)
    }

    fn text(self, field: PadField) -> Signal<String> {
        Memo::new(move |_| self.pad.read().text(field).to_owned()).into()
    }

    fn setter(self, field: PadField) -> Callback<String> {
        Callback::new(move |text| {
            let mut pad = self.library.peek(Self::read);
            pad.set(field, text);
            self.store(&pad);
        })
    }

    fn store(self, pad: &ScorePad) {
        self.library.change(|library| library.write(SCORE_PAD_KEY, &pad.write()));
    }

    fn number_field(self, label: Message, field: PadField, most: u16) -> impl IntoView {
        view! { <NumberField label most text=self.text(field) on_input=self.setter(field) /> }
    }
}

#[component]
pub fn ScorePadPage() -> impl IntoView {
    let (library, toasts) = (LibraryHandle::get(), Toasts::get());
    let pad = Memo::new(move |_| library.watch(OpenPad::read));
    let open = OpenPad { library, pad };

    let control = Control::Menu(PROFILE.seats.clone().map(|count| (count.to_string(), count.to_string())).collect());
    let clans = Signal::derive(move || pad.read().clans().to_string());
    let clear = move || {
        let before = library.peek(OpenPad::read);
        open.store(&before.cleared());
        toasts.offer_undo(msg!("monster-lands-pad-cleared"), move || open.store(&before));
    };
    let arrangement = Memo::new(move |_| (pad.read().clans(), pad.read().forge()));
    let fields = move || view! { <PadFields open clans=arrangement.get().0 /> };
    view! {
        <ClanPage title=t!("monster-lands-score-pad")>
            <div class="clan-choices">
                <Field label=t!("monster-lands-clans") control text=clans on_input=open.setter(PadField::CLANS) />
                <ForgeMenu text=open.text(PadField::FORGE) on_input=open.setter(PadField::FORGE) />
            </div>
            {fields}
            {move || view! { <PadScores pad=pad.get() /> }}
            <div class="actions">
                <Button icon=Icon::TRASH label=t!("monster-lands-clear-pad") on_tap=clear />
            </div>
        </ClanPage>
    }
}

#[component]
fn PadFields(open: OpenPad, clans: usize) -> impl IntoView {
    let rate_field =
        move |&rate: &Rate| open.number_field(rate_name(rate), PadField::rate(rate), SheetCell::Rate(rate).most());
    view! {
        <div class="clan-page">
            <p class="aside">{t!("monster-lands-count-icons-note")}</p>
            {Seat::all(clans).map(|clan| view! { <ClanFields open clan /> }).collect_view()}
            <Section title=t!("monster-lands-rates")>
                <p class="aside">{t!("monster-lands-rates-note")}</p>
                <div class="number-fields">{Rate::needed(clans).iter().map(rate_field).collect_view()}</div>
                {(clans == FULL_TABLE).then(FiveClanPoints)}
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
        open.number_field(label, field, cell.most())
    };
    let numbers = pad.numbers(clan).into_iter().map(number_field).collect_view();
    let (text, on_input) = (open.text(PadField::name(clan)), open.setter(PadField::name(clan)));
    let problem = Signal::derive(move || name_problem(text.read().trim()));
    let label = t!("monster-lands-clan-number", number = clan.index() + 1);
    // The same labels repeat down the page, so the group has a name that tells them apart.
    view! {
        <div class="clan-group" role="group" aria-label=label>
            <div class="player">
                <Field label=label.clone() text problem on_input />
            </div>
            <div class="number-fields">{numbers}</div>
        </div>
    }
}

#[component]
fn PadScores(pad: ScorePad) -> impl IntoView {
    let mut rates = Rates::default();
    Rate::all()
        .for_each(|rate| rates[rate] = typed_number(pad.text(PadField::rate(rate)), SheetCell::Rate(rate).most()));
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
    let names = told_apart(clans().map(|clan| player_name(&typed, clan)).collect(), &|_| false);
    let verdict = match () {
        () if has_mistakes => msg!("monster-lands-pad-has-mistakes"),
        () if !has_numbers => msg!("monster-lands-pad-is-empty"),
        () if !marks.has_rates() => msg!("verdict-unscored"),
        () => winners(&names, &marks.scores(), Ranking::High),
    };
    view! {
        <Section title=t!("scores")>
            <p class="clan-verdict">{verdict.text()}</p>
            <ScoreTable names marks />
        </Section>
    }
}
