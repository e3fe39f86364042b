//! What a game shows at one moment.

use std::sync::Arc;

use super::block::Block;
use super::intent::Intent;
use super::view::Opaque;
use crate::drawing::{Icon, Layouts, Picture, Sheet, Size};
use crate::msg;
use crate::play::{Breakdown, Header, Session};
use crate::words::{Arg, Message};

/// The move that ends a game in pencil.
const END: &str = "end";

pub type SharedSheet = Arc<dyn Sheet + Send + Sync>;

#[derive(Clone)]
pub struct Scene {
    pub sheet: Option<ShownSheet>,
    /// Under the sheet, or in its place.
    pub panels: Vec<Block>,
    /// For whatever holds the sheet and the panels.
    pub class: &'static str,
    /// In place of the game's title and round.
    pub heading: Option<Message>,
    /// One for each seat. With fewer than two, the frame names nobody.
    pub tabs: Vec<Tab>,
    /// At the head of the dock.
    pub dice: Vec<Block>,
    /// What the digits on a keyboard ask for, while no real die is due.
    pub digit_keys: Vec<(u8, Intent)>,
    /// What must always be in view, such as goods in hand.
    pub hand: Vec<Block>,
    pub prompt: Message,
    pub warnings: Vec<Message>,
    pub step: Step,
    /// Any dice that are due are for something else than the scene shows, so the dock does not ask for them.
    pub leaves_roll_aside: bool,
    /// The game asks for real dice in a dialog, since the dock's pad has only six faces.
    pub has_own_pad: bool,
    /// A question that the main button asks in place of playing its step.
    pub step_asks: Option<Opaque>,
    pub menu: Vec<MenuEntry>,
    /// As [`super::Situation::dialogs`] gives them. One that is an error is closed, and the player is told why.
    pub dialogs: Vec<Result<Dialog, Message>>,
    /// A question that is asked unprompted as the game ends. An undo after the end does not ask it again.
    pub raises: Option<Opaque>,
    /// Shown with the results, such as a button to enter what the score still lacks.
    pub with_results: Vec<Block>,
    /// A question that Finish asks in place of ending a game in pencil. Its answers end the game.
    pub asks_to_finish: Option<Opaque>,
    /// What a tap on the pad for real dice says while no roll is due.
    pub how_to_correct: Message,
    pub breakdown: Breakdown,
    pub finale: Finale,
}

#[derive(Clone)]
pub struct ShownSheet {
    pub drawing: SharedSheet,
    pub layouts: &'static Layouts,
}

/// What only the game knows of its end.
#[derive(Clone)]
pub struct Finale {
    /// In place of the scene's prompt.
    pub why: Option<Message>,
    /// The title that a solo score earns.
    pub title_for: fn(i32) -> Option<Message>,
    /// Solo scores are compared only where this is the same, as it is for two games on one map.
    pub course_of: fn(&Header) -> String,
}

/// How a seat stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    /// The game is waiting for this seat.
    pub is_due: bool,
    pub is_done: bool,
    /// A figure beside the name, and the same in words.
    pub note: Message,
    pub spoken: Message,
    /// The icon and name of something that the seat holds.
    pub holds: Option<(Icon, Message)>,
    /// Whoever the player is in the game, in layers. It may be empty.
    pub face: Vec<Picture>,
}

/// What the main button does when no roll is due.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: Message,
    /// The moves of its tap, in notation. There are none while there is nothing to try.
    pub moves: Vec<String>,
    pub is_legal: bool,
}

/// A move that is too seldom played to have a place on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuEntry {
    pub label: Message,
    /// The moves of its tap, in notation.
    pub moves: Vec<String>,
}

#[derive(Clone)]
pub struct Dialog {
    pub title: Arg,
    /// Above the blocks. Taps on it go to the game's `tap`.
    pub drawing: Option<(SharedSheet, Size)>,
    pub blocks: Vec<Block>,
}

impl Scene {
    /// The least that a game can show, for it to add to. Each tab has its seat's score.
    pub fn new(session: &Session, prompt: Message, step: Step) -> Self {
        let tabs: Vec<_> = session.referee().scores().into_iter().map(Tab::with_score).collect();
        Self {
            breakdown: Breakdown { seats: vec![Vec::new(); tabs.len()], ..Breakdown::default() },
            finale: Finale::default(),
            sheet: None,
            panels: Vec::new(),
            class: "",
            heading: None,
            tabs,
            dice: Vec::new(),
            digit_keys: Vec::new(),
            hand: Vec::new(),
            prompt,
            warnings: Vec::new(),
            step,
            leaves_roll_aside: false,
            has_own_pad: false,
            step_asks: None,
            menu: Vec::new(),
            dialogs: Vec::new(),
            raises: None,
            with_results: Vec::new(),
            asks_to_finish: None,
            how_to_correct: msg!("how-to-correct"),
        }
    }

    /// The same in pencil, where nobody is waited for and nothing is checked.
    pub fn in_pencil(session: &Session) -> Self {
        let finish = (!session.referee().is_over()).then(|| MenuEntry::new(msg!("finish-the-game"), &END));
        let scene = Self::new(session, msg!("pencil-prompt"), Step::new(msg!("finish"), &END, true));
        let finale = Finale { why: Some(msg!("ended-by-players")), ..Finale::default() };
        Self { menu: Vec::from_iter(finish), finale, ..scene }
    }

    /// What the main button or an entry of the menu asks for, given its moves.
    pub fn playing(&self, moves: &[String]) -> Intent {
        self.asks_to_finish.clone().filter(|_| moves == [END]).map_or_else(|| Intent::play(moves), Intent::Ask)
    }

    pub fn names_seats(&self) -> bool {
        self.tabs.len() > 1
    }
}

impl Default for Finale {
    fn default() -> Self {
        Self { why: None, title_for: |_| None, course_of: |_| String::new() }
    }
}

impl ShownSheet {
    pub fn of(sheet: impl Sheet + Send + Sync + 'static, layouts: &'static Layouts) -> Option<Self> {
        Some(Self { drawing: Arc::new(sheet), layouts })
    }
}

impl Tab {
    pub fn with_score(count: i32) -> Self {
        Self {
            is_due: false,
            is_done: false,
            note: msg!("number", count),
            spoken: msg!("points", count),
            holds: None,
            face: Vec::new(),
        }
    }
}

impl Step {
    pub fn new(label: Message, mv: &impl ToString, is_legal: bool) -> Self {
        Self { label, moves: vec![mv.to_string()], is_legal }
    }
}

impl MenuEntry {
    pub fn new(label: Message, mv: &impl ToString) -> Self {
        Self { label, moves: vec![mv.to_string()] }
    }
}

impl Dialog {
    pub fn new(title: impl Into<Arg>, blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { title: title.into(), drawing: None, blocks: blocks.into_iter().collect() }
    }
}
