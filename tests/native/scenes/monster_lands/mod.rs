//! Monster Lands on the screen. Every card and tile number here is made up.

mod battles;
mod cards;
mod changes;
mod duel;
mod my_box;
mod pencil;
mod rounds;
mod table;
mod taps;

use pipsheet::games::monster_lands::scene::{InPencil, LoneBattle, Refereed};
use pipsheet::games::monster_lands::stored::BOX_KEY;
use pipsheet::play::Session;
use pipsheet::scene::Views;
use serde_json::{Value, json};

use super::screen::Screen;
use crate::support::{Driven, notation, open, read_text, save, split, with};

const ON_OFFER: &str = "draw W2, tile W2 price 3 ammo 2 defense 1";
const ARMED: &str = "draw W2, tile W2 price 3 ammo 2 defense 1 worn-ammo 1, 1 buy, draw W5";
const SELA: &str = r#"1 mercenary 1 "Sela" strength 3 T3"#;
const BOX: &str = r#"{ "format": "pipsheet-box", "version": 2, "tiles": { "W1": { "price": 5, "ammo": 2 } },
    "cards": [{ "name": "Ogre", "type": "monster", "attack": 2, "capture": 14, "kill": 20, "glory": 4 }] }"#;

/// Five clans, with real dice.
fn game(mode: &str, options: Value, moves: &str) -> Session {
    let save =
        with(save("monster-lands", mode, 5, &split(moves)), "players", json!(["Ash", "Bram", "Cleo", "Dara", "Eli"]));
    open(&with(with(with(save, "options", options), "real_dice", json!(true)), "seed", json!("test")))
}

/// A short game, which each clan starts with 6 Glory, 7 gold and 3 mercenaries.
fn table(moves: &str) -> Screen {
    Screen::new(Views::of::<Refereed>(), game("rules", json!({ "short-game": true }), moves))
}

fn lone_battle() -> Screen {
    Screen::new(Views::of::<LoneBattle>(), game("rules", json!({}), ""))
}

fn in_pencil(moves: &str) -> Screen {
    Screen::new(Views::of::<InPencil>(), game("pencil", json!({}), moves))
}

impl Screen {
    fn with_box(mut self, text: &str) -> Self {
        self.kept.library.write(BOX_KEY, text);
        self.refresh();
        self
    }

    fn stored_box(&self) -> Value {
        self.kept.library.read(BOX_KEY).map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
    }

    /// With nothing kept but the save and the library.
    fn after_closing_the_tab(mut self) -> Self {
        self.kept.session = read_text(&self.kept.session.compact()).unwrap();
        self.reopened()
    }

    /// Presses each of these buttons in turn. Their names are separated by `|`.
    fn press_each(&mut self, names: &str) {
        names.split('|').for_each(|name| self.press(name.trim()));
    }

    /// Gives a figure its number, turning the strip as far as it takes.
    fn pick(&mut self, slot: &str, number: &str) {
        self.press(slot);
        for _ in 0..10 {
            if !self.has_button(number) {
                self.press("Higher numbers");
            }
        }
        self.press(number);
    }

    fn has_button(&self, name: &str) -> bool {
        self.buttons().iter().any(|button| button == name)
    }

    fn moves_from(&self, first: usize) -> Vec<&str> {
        notation(&self.kept.session).split_off(first)
    }

    fn cell_label(&self, cell: &str) -> String {
        self.words(&self.targets().into_iter().find(|target| target.cell == cell).unwrap().label.into())
    }
}
