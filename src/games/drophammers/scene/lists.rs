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

/// One that a friend has picked stays in its place under their name, so that no two players look alike.
pub fn dwarves(marks: &Sheets, player: Seat, pick: &dyn Fn(Portrait) -> Intent) -> Dialog {
    let own = marks.portrait(player);
    let has_picked = |seat: Seat, portrait| marks.dwarves[seat.index()].portrait == Some(portrait);
    let option = |portrait: Portrait| {
        let friend = Seat::all(marks.dwarves.len()).find(|seat| portrait != own && has_picked(*seat, portrait));
        let face = [Block::picture([pictures::dwarf(portrait)]), Block::text("span", "", dwarf_name(portrait))];
        let button = match friend {
            Some(_) => bare_button("dwarf-option", []).with("disabled", ""),
            None => bare_button("dwarf-option", [Intent::Close, pick(portrait)]),
        };
        let holder = friend.map(|friend| Block::text("bdi", "", friend).class(pen_class(friend)));
        button.known_as(portrait.word()).state("aria-pressed", portrait == own).holding(face).holding(holder)
    };
    let options = Block::group("actions dwarf-options", Portrait::all().map(option));
    Dialog::new(msg!("drophammers-dwarf-for", player), [options.class(pen_class(player))])
}

pub fn abilities() -> Dialog {
    let entry = |ability: Ability| {
        let effect = msg!("drophammers-ability-entry", ability, least = ability.takes());
        (icons::ability(ability), ability_name(ability), effect)
    };
    reference(msg!("drophammers-all-abilities"), Ability::all().map(entry), msg!("drophammers-abilities-key"))
}
