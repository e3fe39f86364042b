//! Picking a dwarf, and reading what every ability does.

use crate::games::drophammers::rules::quest::Portrait;
use crate::games::drophammers::rules::{Ability, Sheets};
use crate::games::drophammers::sheet::{icons, pictures};
use crate::games::drophammers::words::{ability_name, dwarf_name};
use crate::msg;
use crate::rules::{Keyword, Seat};
use crate::scene::dialogs::reference;
use crate::scene::widgets::bare_button;
use crate::scene::{Block, Dialog, Intent, pen_class};

/// Those that friends have picked are left out, so that no two players look alike.
pub fn dwarves(marks: &Sheets, player: Seat, pick: &dyn Fn(Portrait) -> Intent) -> Dialog {
    let own = marks.portrait(player);
    let is_free =
        |portrait: &Portrait| *portrait == own || marks.dwarves.iter().all(|it| it.portrait != Some(*portrait));
    let option = |portrait: Portrait| {
        let face = [Block::picture([pictures::dwarf(portrait)]), Block::text("span", "", dwarf_name(portrait))];
        let button = bare_button("dwarf-option", [Intent::Close, pick(portrait)]).known_as(portrait.word());
        button.state("aria-pressed", portrait == own).holding(face)
    };
    let options = Block::group("actions dwarf-options", Portrait::all().filter(is_free).map(option));
    Dialog::new(msg!("drophammers-dwarf-for", player), [options.class(pen_class(player))])
}

pub fn abilities() -> Dialog {
    let entry = |ability: Ability| {
        let effect = msg!("drophammers-ability-summary", ability, least = ability.takes());
        (icons::ability(ability), ability_name(ability), effect)
    };
    reference(msg!("drophammers-all-abilities"), Ability::all().map(entry), msg!("drophammers-abilities-key"))
}
