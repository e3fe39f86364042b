//! Final scoring for a game that was played without the app.

use std::rc::Rc;

use leptos::prelude::*;

use super::super::clan::{RATES_NOTE, rate_fields};
use super::super::stored_box;
use super::setup::forge_menu;
use super::tables;
use crate::play::{SCORE_PAD_KEY, name_problem};
use crate::rules::monster_lands::{Affinity, Clan, FULL_TABLE, Forge, PROFILE, Rate, Rates, SheetCell, Sheets, Stat};
use crate::rules::pencil::{Marks, Value};
use crate::rules::{Keyword, Seat};
use crate::ui::keeper::Keeper;
use crate::ui::parts::blocks::{block, line, live, section};
use crate::ui::parts::{Binding, Control, bound_field, button, number_field, typed_number};
use crate::ui::toasts::Toasts;
use crate::words::monster_lands::stat_name;
use crate::words::{capitalized, player_name, winners};

const STATS: [Stat; 4] = [Stat::Glory, Stat::Reputation, Stat::Trophies, Stat::Gold];

// The pad is a list of texts as they were typed: these two, then each clan's name, stats and icons.
const CLANS: usize = 0;
const FORGE: usize = 1;
const FIRST_CLAN: usize = 2;
const TEXTS_PER_CLAN: usize = 1 + STATS.len() + Affinity::ALL.len();

#[derive(Clone, Copy)]
struct Pad {
    keeper: Keeper,
    texts: StoredValue<Vec<String>>,
    rates: StoredValue<Rates>,
    /// Fires on every change.
    edited: Trigger,
    /// Fires when the fields themselves must be drawn again.
    rearranged: Trigger,
}

pub fn parts() -> Vec<AnyView> {
    let (keeper, toasts) = (Keeper::get(), Toasts::get());
    let stored = keeper.peek(|shelf| shelf.read(SCORE_PAD_KEY));
    let pad = Pad {
        keeper,
        texts: StoredValue::new(stored.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()),
        rates: StoredValue::new(stored_box::peek(keeper).rates),
        edited: Trigger::new(),
        rearranged: Trigger::new(),
    };
    let counts = PROFILE.seats.clone().map(|count| (count.to_string(), count.to_string())).collect();
    let count = Binding {
        text: Box::new(move || {
            pad.edited.track();
            pad.clans().to_string()
        }),
        problem: Box::new(String::new),
        on_input: Box::new(move |count| pad.write(CLANS, count)),
    };
    let forge = forge_menu(Box::new(move || pad.watch(FORGE)), Box::new(move |word| pad.write(FORGE, word)));
    let clear = move || {
        let before = pad.texts.get_value();
        pad.replace(before.iter().take(FIRST_CLAN).cloned().collect());
        toasts.offer_undo("Cleared the score pad.".to_owned(), move || pad.replace(before.clone()));
    };
    vec![
        block("clan-choices", vec![bound_field("Clans".to_owned(), Control::Menu(counts), count), forge]),
        live(move || {
            pad.rearranged.track();
            block("clan-page", untrack(|| pad.fields()))
        }),
        live(move || pad.result()),
        block("actions", vec![button("trash", "Clear the pad", clear)]),
    ]
}

impl Pad {
    fn text(self, place: usize) -> String {
        self.texts.read_value().get(place).cloned().unwrap_or_default()
    }

    fn watch(self, place: usize) -> String {
        self.edited.track();
        self.text(place)
    }

    fn write(self, place: usize, text: String) {
        self.texts.update_value(|texts| {
            texts.resize(name_place(FULL_TABLE), String::new());
            texts[place] = text;
        });
        self.keep(place < FIRST_CLAN);
    }

    fn replace(self, texts: Vec<String>) {
        self.texts.set_value(texts);
        self.keep(true);
    }

    fn keep(self, is_rearranged: bool) {
        let text = serde_json::to_string(&*self.texts.read_value()).unwrap_or_default();
        self.keeper.change(|shelf| shelf.write(SCORE_PAD_KEY, &text));
        self.edited.notify();
        if is_rearranged {
            self.rearranged.notify();
        }
    }

    fn clans(self) -> usize {
        self.text(CLANS).parse().unwrap_or(0).clamp(*PROFILE.seats.start(), FULL_TABLE)
    }

    fn forge(self) -> Forge {
        Forge::from_word(&self.text(FORGE)).unwrap_or(if self.clans() == FULL_TABLE {
            Forge::Joins
        } else {
            Forge::Absent
        })
    }

    /// A clan's numbers: the place of each, its cell and its label. All of an affinity's icons go in one cell.
    fn entries(self, clan: usize) -> Vec<(usize, SheetCell, String)> {
        let first = name_place(clan) + 1;
        let stat = |(place, stat)| (place, SheetCell::Stat(stat), stat_name(stat).to_owned());
        let icons = |affinity: Affinity| {
            let label = format!("{} icons", capitalized(affinity.word()));
            (first + STATS.len() + affinity.index(), SheetCell::MercenaryIcons(affinity), label)
        };
        (first..).zip(STATS).map(stat).chain(self.forge().affinities().map(icons)).collect()
    }

    fn fields(self) -> Vec<AnyView> {
        let on_rate = Rc::new(move |rate, number| {
            self.rates.write_value()[rate] = number;
            stored_box::change(self.keeper, |my_box| my_box.rates[rate] = number);
            self.edited.notify();
        });
        let mut rates =
            vec![line("aside", RATES_NOTE), rate_fields(Rate::needed(self.clans()), self.rates.get_value(), on_rate)];
        if self.clans() == FULL_TABLE {
            rates.extend([
                line("aside", "With five clans, each affinity scores by this table."),
                tables::five_player_points(),
            ]);
        }
        let mut parts = vec![line("aside", "Count an affinity's icons on mercenaries and on Lands together.")];
        parts.extend((0..self.clans()).map(|clan| self.clan_fields(clan)));
        parts.push(section("Rates", rates));
        parts
    }

    fn clan_fields(self, clan: usize) -> AnyView {
        let name = Binding {
            text: Box::new(move || self.watch(name_place(clan))),
            problem: Box::new(move || name_problem(self.watch(name_place(clan)).trim()).unwrap_or_default()),
            on_input: Box::new(move |name| self.write(name_place(clan), name)),
        };
        let number = |(place, cell, label): (usize, SheetCell, String)| {
            number_field(
                label,
                cell.most(),
                self.text(place),
                Box::new(move |typed| self.write(place, typed.to_owned())),
            )
        };
        let label = format!("Clan {}", clan + 1);
        let fields = vec![
            block("player", vec![bound_field(label.clone(), Control::Line, name)]),
            block("number-fields", self.entries(clan).into_iter().map(number).collect()),
        ];
        super::group(label, fields)
    }

    fn result(self) -> AnyView {
        self.edited.track();
        let clans = vec![Clan::default(); self.clans()];
        let mut marks = Sheets { clans, rates: self.rates.get_value(), forge: self.forge() };
        let (mut is_started, mut is_sound) = (false, true);
        for seat in Seat::all(self.clans()) {
            for (place, cell, _) in self.entries(seat.index()) {
                match typed_number(&self.text(place), cell.most()) {
                    Some(number) => {
                        marks.set(Some(seat), cell, &Value::Number(number));
                        is_started = true;
                    }
                    None => is_sound &= self.text(place).trim().is_empty(),
                }
            }
        }
        let typed: Vec<_> = (0..self.clans()).map(|clan| self.text(name_place(clan)).trim().to_owned()).collect();
        let names: Vec<_> = Seat::all(typed.len()).map(|seat| player_name(&typed, seat)).collect();
        let verdict = match () {
            () if !is_sound => "No winner until the marked numbers are fixed".to_owned(),
            () if !is_started => "Type in each clan's numbers".to_owned(),
            () if !marks.has_rates() => "No winner until the rates are entered".to_owned(),
            () => winners(&names, &marks.scores()),
        };
        section("Scores", vec![line("clan-verdict", &verdict), tables::scores(&names, Some(&marks))])
    }
}

fn name_place(clan: usize) -> usize {
    FIRST_CLAN + clan * TEXTS_PER_CLAN
}
