//! What `public/preferences.js` and `public/feel` do for the wasm.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Applies the theme, and gives the chosen pen to this seat, counted from 1.
    #[wasm_bindgen(js_name = showPreferences)]
    pub fn show_preferences(own_seat: usize);

    fn feel(function: &str, first: &str, second: &str, third: &str, order: usize);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Dice,
    Pencil,
    Hit,
    /// It is only felt.
    OwnTurn,
}

/// With its vibration, if it has one.
pub fn sound(sound: Sound) {
    let name = match sound {
        Sound::Dice => "dice",
        Sound::Pencil => "pencil",
        Sound::Hit => "hit",
        Sound::OwnTurn => "turn",
    };
    feel("sound", name, "", "", 0);
}

/// One of the script's `MOTIONS`, over whatever the selector matches. Those later in `order` start later.
pub fn motion(name: &str, selector: &str, detail: &str, order: usize) {
    feel("move", name, selector, detail, order);
}

/// Adds up the results that are on the page.
pub fn count_up() {
    feel("countUp", "", "", "", 0);
}
