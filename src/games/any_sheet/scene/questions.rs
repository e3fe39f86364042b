//! The dialogs: a number or some text for a place, what the real dice show, and the totals.

use super::dice::{die_block, friends_yet_to_mark, numbers};
use super::tools::Tool;
use crate::games::any_sheet::rules::yacht::Category;
use crate::games::any_sheet::rules::{
    Action, Artwork, Die, FreeMove, FreePlay, LONGEST_TEXT, Mark, NUMBERS, Place, Rolling, Writing,
};
use crate::games::any_sheet::words::{number_range, place_name, text_length};
use crate::msg;
use crate::play::Command;
use crate::rules::{Game, Keyword, Seat, require};
use crate::scene::widgets::{Control, bare_button, button, field, form};
use crate::scene::{Block, Dialog, Intent, Situation, Typed};
use crate::words::{Arg, Message, and};

const TYPED: &str = "writing";
/// More would push the keys off a small phone.
const MOST_OFFERED: usize = 12;

pub enum Question {
    Number(Place),
    Text(Place),
    RealDice,
    EarlyRoll { round: u32 },
    Totals { ends_game: bool },
}

impl Question {
    pub fn dialog(&self, game: &FreePlay, now: &Situation, typed: &Typed) -> Result<Dialog, Message> {
        require(!game.is_over() || matches!(self, Self::Totals { .. }), msg!("game-over"))?;
        if let Self::Number(place) | Self::Text(place) = *self {
            may_write(game, now.seat(), place)?;
        }
        Ok(match *self {
            Self::Number(place) => Desk { game, seat: now.seat(), place }.number_pad(typed),
            Self::Text(place) => Desk { game, seat: now.seat(), place }.text_form(typed),
            Self::EarlyRoll { round } => {
                require(round == game.round(), msg!("any-sheet-rolled-meanwhile"))?;
                early_roll(friends_yet_to_mark(game, now))
            }
            Self::RealDice => real_dice(game, now.seat(), typed),
            Self::Totals { ends_game } => {
                totals(game, typed, ends_game && !game.is_over() && now.may_ask_for(&FreeMove::End))
            }
        })
    }
}

/// Only the eraser takes a friend's mark, so that no slip of a finger does.
pub fn leave_to_friend(game: &FreePlay, seat: Seat, mark: &Mark) -> Result<(), Message> {
    game.rival_for(seat, mark).map_or(Ok(()), |player| Err(msg!("any-sheet-friends-mark", player)))
}

pub fn may_write(game: &FreePlay, seat: Seat, place: Place) -> Result<(), Message> {
    leave_to_friend(game, seat, &Mark::Writing(place, Writing::Number(0)))
}

/// One seat, writing in one place.
struct Desk<'a> {
    game: &'a FreePlay,
    seat: Seat,
    place: Place,
}

impl Desk<'_> {
    fn play(&self, action: Action) -> Vec<Intent> {
        vec![Intent::Close, Intent::play([FreeMove::Of(self.seat, action)])]
    }

    fn write(&self, writing: Writing) -> Vec<Intent> {
        self.play(Action::Mark(Mark::Writing(self.place, writing)))
    }

    fn held(&self) -> Option<Writing> {
        self.game.marks_on(self.seat, self.place.page()).iter().find_map(|written| match &written.mark {
            Mark::Writing(place, writing) if *place == self.place => Some(writing.clone()),
            _ => None,
        })
    }

    fn eraser(&self) -> Option<Block> {
        let erase = self.play(Action::Erase(Mark::Writing(self.place, self.held()?)));
        Some(button(None, msg!("any-sheet-erase"), erase))
    }

    fn title(&self) -> Message {
        place_name(&self.game.design, self.place)
    }

    /// The roll's numbers, their sum, and what the dice that are alike add up to. Yacht knows which of them it wants.
    fn offers(&self) -> Vec<(i32, Option<Message>)> {
        let mut rolled = numbers(self.game, self.game.cup(self.seat));
        rolled.sort_unstable();
        let (sum, sets) = (rolled.iter().sum::<i32>(), rolled.chunk_by(i32::eq));
        let mut offers = Vec::from_iter(sets.clone().map(|set| (set[0], None)));
        offers.extend((rolled.len() > 1).then_some((sum, Some(msg!("any-sheet-sum")))));
        if let (Place::Space { index, .. }, Artwork::Yacht, 5) =
            (self.place, &self.game.design.pages[self.place.page()].artwork, rolled.len())
        {
            let points = Category::ALL.get(index).map(|category| category.points_for(&rolled));
            offers.splice(..0, points.map(|points| (points, Some(msg!("any-sheet-in-this-box")))));
            return offers;
        }
        let alike = |set: &[i32]| (set.iter().sum(), Some(msg!("any-sheet-alike", count = set.len(), face = set[0])));
        let room = MOST_OFFERED.saturating_sub(offers.len());
        offers.extend(sets.filter(|set| (2..rolled.len()).contains(&set.len())).map(alike).take(room));
        offers
    }

    fn number_pad(&self, typed: &Typed) -> Dialog {
        let offer = |(number, why): (i32, Option<Message>)| {
            let words = [Block::text("b", "", number.to_string())]
                .into_iter()
                .chain(why.map(|why| Block::text("small", "", why)));
            bare_button("ready-made", self.write(Writing::Number(number))).holding(words)
        };
        let offers = self.offers().into_iter().filter(|(number, _)| NUMBERS.contains(number)).map(offer);

        let digits = typed.get(TYPED).unwrap_or_default();
        let key = |digit: u8| {
            let longer = Some(format!("{digits}{digit}")).filter(|text| read_number(text).is_some() && text.len() <= 5);
            button(None, digit, longer.map(|text| Intent::type_in(TYPED, text))).repeating().with("data-key", digit)
        };
        let other_sign = digits.strip_prefix('-').map_or_else(|| format!("-{digits}"), str::to_owned);
        let sign = button(None, "±", [Intent::type_in(TYPED, other_sign)]).named(msg!("any-sheet-change-sign"));
        let sign = sign.with("data-key", "-");
        let clear = button(None, msg!("clear"), [Intent::type_in(TYPED, "")]).with("data-key", "Backspace");
        let keys = Block::group("writing-pad", (1..=9).chain([0]).map(key).chain([sign, clear]));
        let number = read_number(digits);
        let label = number
            .map_or(msg!("any-sheet-write"), |number| msg!("any-sheet-write-number", number = number.to_string()));
        let write = button(None, label, number.into_iter().flat_map(|number| self.write(Writing::Number(number))));
        let write =
            write.known_as("write").with("data-key", "Enter").class("primary").state("aria-disabled", number.is_none());
        let actions = Block::group("actions even", self.eraser().into_iter().chain([write]));
        Dialog::new(self.title(), [Block::group("writing-offers", offers), keys, actions])
    }

    /// Faces that are no numbers are offered first.
    fn text_form(&self, typed: &Typed) -> Dialog {
        let dice = self.game.design.dice.iter().zip(&self.game.cup(self.seat).sides);
        let mut faces =
            Vec::from_iter(dice.map(|(die, side)| die.face(*side)).filter(|face| read_number(face).is_none()));
        faces.sort_unstable();
        faces.dedup();
        let offer = |face: String| {
            bare_button("ready-made", self.write(Writing::Text(face.as_str().into())))
                .holding([Block::text("b", "", face)])
        };
        let held = self.held().map(|held| held.to_string()).unwrap_or_default();
        let text = typed.get(TYPED).unwrap_or(&held);
        let problem = (text.trim().chars().count() > LONGEST_TEXT).then(text_length);
        let write = match (text.trim(), &problem) {
            (_, Some(_)) => Vec::new(),
            ("", _) => self.eraser().map_or(vec![Intent::Close], |eraser| eraser.intents.clone()),
            (text, _) => self.write(read_number(text).map_or(Writing::Text(text.into()), Writing::Number)),
        };
        let line = field(TYPED, msg!("any-sheet-tool", tool = Tool::Text), Control::Line, text, problem);
        let offers = Block::group("writing-offers", faces.into_iter().map(offer));
        Dialog::new(self.title(), [offers, form([line], msg!("any-sheet-write"), write)])
    }
}

/// Phone keyboards offer a longer minus too.
fn read_number(text: &str) -> Option<i32> {
    text.trim().replace('−', "-").parse().ok().filter(|number| NUMBERS.contains(number))
}

/// A friend may have passed, which no sheet shows, so it only asks.
fn early_roll(friends: Vec<Seat>) -> Dialog {
    let warning = (!friends.is_empty()).then(|| msg!("any-sheet-no-mark-yet", players = and(friends)));
    let roll = button(None, msg!("roll"), [Intent::Close, Intent::Send(Command::Roll)]).class("primary");
    let warning = warning.map(|warning| Block::text("p", "", warning));
    Dialog::new(msg!("any-sheet-roll-now"), warning.into_iter().chain([Block::group("actions", [roll])]))
}

/// A row of faces for each die. The last that is tapped enters the roll.
fn real_dice(game: &FreePlay, seat: Seat, typed: &Typed) -> Dialog {
    let name = |index: usize| format!("die-{index}");
    let chosen = Vec::from_iter((0..game.design.dice.len()).map(|index| typed.get(&name(index))?.parse::<u8>().ok()));
    let row = |(index, die): (usize, &Die)| {
        let key = |side: u8| {
            let with_it =
                chosen.iter().enumerate().map(|(other, chosen)| if other == index { Some(side) } else { *chosen });
            let intents = match (with_it.collect(), game.design.rolling) {
                (None, _) => vec![Intent::type_in(&name(index), side)],
                (Some(sides), Rolling::Together) => vec![Intent::Close, Intent::play([FreeMove::Roll(sides)])],
                (Some(sides), Rolling::Each) => {
                    vec![Intent::Close, Intent::play([FreeMove::Of(seat, Action::Rolled(sides))])]
                }
            };
            let key = bare_button("cup-die", intents).named(msg!("rolled-face", face = die.face(side)));
            key.state("aria-pressed", chosen[index] == Some(side)).holding([die_block(die, Some(side))])
        };
        let is_first_with_its_face = |side: &u8| (1..*side).all(|earlier| die.face(earlier) != die.face(*side));
        let label =
            msg!("any-sheet-die-number", number = index + 1, colour = msg!("any-sheet-colour", colour = die.colour));
        Block::group("face-row", (1..=die.sides).filter(is_first_with_its_face).map(key)).roving(label)
    };
    let rows = game.design.dice.iter().enumerate().map(row);
    Dialog::new(msg!("real-dice"), [Block::text("p", "aside", msg!("any-sheet-real-dice-how"))].into_iter().chain(rows))
}

/// A total that is left empty can be typed in later, by anyone.
fn totals(game: &FreePlay, typed: &Typed, ends_game: bool) -> Dialog {
    let (mut fields, mut moves, mut is_sound) = (Vec::new(), Vec::new(), true);
    for seat in Seat::all(game.scores().len()) {
        let (name, held) = (format!("total-{seat}"), game.typed_total(seat));
        let held_text = held.map(|total| total.to_string()).unwrap_or_default();
        let text = typed.get(&name).unwrap_or(&held_text);
        let total = read_number(text);
        let problem = (total.is_none() && !text.trim().is_empty()).then(number_range);
        is_sound &= problem.is_none();
        moves.extend(total.filter(|_| total != held).map(|total| FreeMove::Total(seat, total)));
        fields.push(field(&name, Arg::Player(seat), Control::Number(*NUMBERS.start()), text, problem));
    }
    moves.extend(ends_game.then_some(FreeMove::End));
    let intents =
        [Intent::Close].into_iter().chain((!moves.is_empty()).then(|| Intent::play(moves))).filter(|_| is_sound);
    let action = if ends_game { msg!("finish-the-game") } else { msg!("save") };
    Dialog::new(msg!("any-sheet-totals"), [form(fields, action, intents)])
}
