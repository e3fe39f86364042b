//! A place on a card that holds a number or a name. It is a button for as long as that can be changed.

use super::field::{Field, Slot};
use crate::drawing::Icon;
use crate::games::monster_lands::rules::Figure;
use crate::games::monster_lands::scene::strip::signed;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::figure_name;
use crate::msg;
use crate::rules::Keyword;
use crate::scene::Block;
use crate::scene::widgets::bare_button;
use crate::words::Message;

pub struct Spot {
    pub slot: Slot,
    pub class: &'static str,
    /// A screen reader hears these two, and none of the content.
    pub name: Message,
    pub value: String,
    pub content: Vec<Block>,
}

impl Spot {
    pub fn of_figure(figure: Figure, number: i32) -> Self {
        let (slot, caption) = (Slot::Figure(figure), msg!("monster-lands-figure-short", figure));
        Self { name: figure_name(figure), ..Self::of_number(slot, figure.word(), icon_of(figure), caption, number) }
    }

    /// A token over its caption. The token shows its icon until it has a number.
    pub fn of_number(slot: Slot, kind: &'static str, icon: Icon, name: Message, number: i32) -> Self {
        let value = if number == 0 { String::new() } else { signed(number) };
        let written = (number != 0).then(|| Block::text("b", "", &value).known_as(number));
        let token = Block::new("span", "token").class(kind).holding([Block::icon(icon)]).holding(written);
        Self { slot, class: "numbered", content: vec![token, Block::text("small", "", name.clone())], name, value }
    }

    pub fn is_blank(&self) -> bool {
        self.value.is_empty()
    }

    pub fn button(self, field: &Field, open: Slot) -> Block {
        let button = bare_button("slot", [field.open(self.slot)]).state("aria-expanded", self.slot == open);
        self.fill(button)
    }

    pub fn printed(self) -> Block {
        self.fill(Block::new("span", "").role("img"))
    }

    fn fill(self, block: Block) -> Block {
        let block = block.class(self.class).class_if(self.is_blank(), "blank").known_as(self.name.clone());
        let label = match self.is_blank() {
            true => self.name,
            false => msg!("monster-lands-cell-value", cell = self.name, value = self.value),
        };
        block.named(label).holding(self.content)
    }
}

const fn icon_of(figure: Figure) -> Icon {
    use Figure::*;
    match figure {
        Strength | Magic | Persuasion | Attack | Warded => Icon::DICE,
        Tokens | Cancels | Defense | WornDefense => Icon::SHIELD,
        Ammo | WornAmmo | Robbed => icons::CANNON,
        Venoms | VenomBonus => icons::VENOM,
        Capture | Traps => icons::TRAP,
        Gold | Price => icons::COIN,
        Kill => Icon::SWORD,
        Conquer | Reputation => Icon::FLAG,
        Bonus => Icon::PLUS,
        Glory => Icon::CROWN,
        Trophy => Icon::TROPHY,
    }
}
