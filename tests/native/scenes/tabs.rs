//! The names on the seats' tabs.

use pipsheet::games::kingdom::scene::Refereed;
use pipsheet::scene::Views;
use pipsheet::scene::frame::need_own_row;
use serde_json::json;

use super::screen::Screen;
use crate::support::{open, save, with};

const NAMES: [&str; 8] =
    ["Alejandra", "Maximilian", "Wilhelmina", "Margarethe", "Mohammed", "Anna", "Annabel", "Alexandra"];
const NARROWEST_PHONE: f32 = 360.0;

fn table(names: &[&str]) -> Screen {
    let save = with(save("kingdom-dice", "rules", names.len(), &[]), "players", json!(names));
    Screen::new(Views::of::<Refereed>(), open(&save))
}

fn shown(screen: &Screen, width: f32) -> Vec<String> {
    screen.tabs(width).iter().map(|tab| screen.text_of(&tab.blocks()[0])).collect()
}

#[test]
fn up_to_four_ordinary_names_are_whole_on_a_phone() {
    for names in (2..=4).flat_map(|count| NAMES.windows(count)) {
        let screen = table(names);
        let has_own_row = need_own_row(&screen.kept.session.players(), NARROWEST_PHONE);
        assert_eq!(shown(&screen, NARROWEST_PHONE - if has_own_row { 0.0 } else { 170.0 }), names);
    }
}

#[test]
fn short_names_leave_the_sheet_its_room() {
    for names in [&["Ada", "Bo", "Cy", "Alejandra"][..], &["", "", "", ""], &["Bo Peep of the Hills", "Wilhelmina"]] {
        assert!(!need_own_row(&table(names).kept.session.players(), NARROWEST_PHONE), "{names:?}");
    }
}

#[test]
fn among_eight_the_name_in_view_is_whole() {
    let mut screen = table(&NAMES);
    for (number, name) in (1..).zip(NAMES) {
        screen.turn_to(number);
        assert_eq!(shown(&screen, NARROWEST_PHONE)[usize::from(number) - 1], name);
    }
}

#[test]
fn a_name_that_cannot_fit_is_spelled_out_by_a_tap() {
    let name = "Wolfeschlegelsteinhausenbergerdorff";
    let mut screen = table(&[name, "Bo"]);
    screen.act(screen.tabs(190.0)[0].intents.clone(), None);
    assert_eq!(screen.notice(), format!("This is the sheet of {name}."));
}
