//! The one way to change a game: somebody asks for something.

use super::{RolledDie, Session};
use crate::msg;
use crate::play::bots::Level;
use crate::play::limits::name_problem;
use crate::play::refusal::MoveError;
use crate::rules::{Face, Role, Seat, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever is at the screen. They play every seat but the bots'.
    Person,
    /// It plays the bots' seats, and rolls only what their moves call for.
    Bot,
    /// Another tab or a live table, which has a newer state of the same game.
    Elsewhere,
    /// A caller of `SavedGame`, or a live table, which has checked who asks. It plays every seat.
    Program,
}

#[derive(Clone)]
pub enum Command {
    /// Exactly one move, in notation.
    Play(String),
    /// Moves that make up one tap, with whatever they leave only one option for. A person's also rolls the app's dice
    /// where the move throws them. A later move is skipped if the app has already played on past it.
    Tap(Vec<String>),
    /// Answers the awaited chance with the app's dice.
    Roll,
    /// The same from a seed that the game does not hold, as a live table's is secret.
    RollFrom(String),
    /// Plays moves that were judged elsewhere, each with whether the app rolled it.
    Repeat(Vec<(String, bool)>),
    /// Answers the awaited chance with real dice.
    EnterDice(Vec<Face>),
    /// Gives another face to a real die that nothing has used.
    CorrectDie(RolledDie, Face),
    /// Takes back a tap, for someone looking at this seat's sheet.
    Undo(Seat),
    Redo,
    RenameSeat(Seat, String),
    /// Hands a seat to a bot, or back to a person.
    SeatBot(Seat, Option<Level>),
    RenameGame(String),
    UseRealDice(bool),
    /// Marks the game as assisted.
    TakeHint,
    LeaveGuide,
    /// Replaces what the players have put in towards a move that is yet to be played.
    KeepDraft(Option<String>),
    /// One of the game's own, for its `SessionRules`.
    OfGame(String),
    /// Takes over a state from elsewhere.
    Follow(Box<Session>),
}

impl Command {
    /// Whether it plays or takes back, rather than changing a name or a setting.
    pub fn changes_the_log(&self) -> bool {
        use Command::{Follow, KeepDraft, LeaveGuide, RenameGame, RenameSeat, SeatBot, TakeHint, UseRealDice};
        !matches!(
            self,
            RenameSeat(..)
                | SeatBot(..)
                | RenameGame(_)
                | UseRealDice(_)
                | TakeHint
                | LeaveGuide
                | KeepDraft(_)
                | Follow(_)
        )
    }
}

impl Session {
    /// Carries out a command, if it is this actor's to give. `now` is stamped on the save.
    ///
    /// For an undo or a redo, it says whose tap that was.
    ///
    /// # Errors
    /// If the command is refused. The game is then unchanged.
    pub fn apply(&mut self, actor: Actor, command: Command, now: Option<&str>) -> Result<Option<Role>, MoveError> {
        self.check_actor(actor, &command)?;
        let is_play = !matches!(command, Command::RenameGame(_) | Command::KeepDraft(_) | Command::Follow(_));
        let mut stepped_through = None;
        match command {
            Command::Play(notation) => self.all_or_nothing(|session| session.play(&notation))?,
            Command::Tap(moves) => self.all_or_nothing(|session| session.tap(actor, &moves))?,
            Command::Roll => self.all_or_nothing(Self::roll)?,
            Command::RollFrom(seed) => self.all_or_nothing(|session| session.roll_from(&seed))?,
            Command::Repeat(moves) => self.all_or_nothing(|session| session.repeat(&moves))?,
            Command::EnterDice(faces) => self.all_or_nothing(|session| session.enter_dice(&faces))?,
            Command::CorrectDie(die, face) => self.correct_die(die, face)?,
            Command::Undo(viewed) => stepped_through = self.undo(viewed),
            Command::Redo => stepped_through = self.redo(),
            Command::RenameSeat(seat, name) => self.rename_seat(seat, &name, now)?,
            Command::SeatBot(seat, bot) => self.seat_bot(seat, bot)?,
            Command::RenameGame(title) => {
                name_problem(title.trim()).map_or(Ok(()), |why| Err(MoveError::Refused(why)))?;
                let title = Some(title.trim().to_owned()).filter(|title| *title != self.header.default_title());
                (self.header.notes.title, self.header.notes.renamed) = (title, now.map(str::to_owned));
            }
            Command::UseRealDice(are_real) => self.header.notes.real_dice = Some(are_real),
            Command::TakeHint => self.header.notes.assisted = Some(true),
            Command::LeaveGuide => self.header.notes.guided = None,
            Command::KeepDraft(draft) => self.header.notes.draft = draft,
            Command::OfGame(command) => {
                *self = self.rulebook.session_rules.after_command(self, &command)?;
                self.play_automatic_move();
            }
            Command::Follow(newer) => *self = *newer,
        }
        if let Some(now) = now.filter(|_| is_play) {
            self.header.notes.updated = Some(now.to_owned());
        }
        Ok(stepped_through)
    }

    fn check_actor(&self, actor: Actor, command: &Command) -> Result<(), MoveError> {
        let moves = match command {
            Command::Play(notation) => std::slice::from_ref(notation),
            Command::Tap(moves) => moves,
            _ => &[],
        };
        // Finding whose move it is means reading it, which a table of people is spared.
        let bot_of = |notation: &String| {
            self.has_bots().then(|| self.referee.kind_of(notation).ok()?.chooser)?.filter(|seat| self.is_bot(*seat))
        };
        let is_allowed = match (actor, command) {
            (_, Command::Follow(_)) => actor == Actor::Elsewhere,
            (Actor::Program, _) => true,
            (_, Command::RollFrom(_) | Command::Repeat(_)) => false,
            (Actor::Person, _) => match moves.iter().find_map(bot_of) {
                Some(player) => {
                    return Err(MoveError::Refused(msg!("bot-plays-itself", player).with_names(self.players())));
                }
                None => true,
            },
            (Actor::Bot, Command::Play(_) | Command::Tap(_)) => moves.iter().all(|notation| bot_of(notation).is_some()),
            (Actor::Bot, Command::Roll) => self.referee.roller().is_some_and(|seat| self.is_bot(seat)),
            (Actor::Bot | Actor::Elsewhere, _) => false,
        };
        require(is_allowed, MoveError::Refused(msg!("command-not-allowed")))
    }

    /// Plays new moves, and takes the first ones back if a later one is refused.
    fn all_or_nothing(&mut self, play: impl FnOnce(&mut Self) -> Result<(), MoveError>) -> Result<(), MoveError> {
        let before = self.log.len();
        let result = play(self);
        if result.is_ok() {
            self.undone.clear();
        } else if let Some(earlier) = (self.log.len() > before).then(|| self.up_to(before)).flatten() {
            self.replace_keeping_redo(earlier);
        }
        result
    }

    fn tap(&mut self, actor: Actor, moves: &[String]) -> Result<(), MoveError> {
        for notation in moves {
            let before = self.log.len();
            self.play_with_forced(notation)?;
            if self.log.len() > before + 1 {
                break;
            }
        }
        let throws = actor == Actor::Person && self.referee.rolls_on() && !self.uses_real_dice();
        if throws { self.roll() } else { Ok(()) }
    }

    fn repeat(&mut self, moves: &[(String, bool)]) -> Result<(), MoveError> {
        self.spare_bytes = 0;
        moves.iter().try_for_each(|(notation, by_app)| self.append(notation).map(|entry| entry.by_app = *by_app))
    }

    pub(super) fn replace_keeping_redo(&mut self, replayed: Self) {
        *self = Self { undone: std::mem::take(&mut self.undone), ..replayed };
    }
}
