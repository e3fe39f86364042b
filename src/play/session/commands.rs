//! The one way to change a game: somebody asks for something.

use super::{RolledDie, Session};
use crate::msg;
use crate::play::bots::Level;
use crate::play::header::Header;
use crate::play::limits::{LONGEST_DRAFT, ROOM_TO_PLAY, ROOM_TO_STORE};
use crate::play::log::Moves;
use crate::play::refusal::MoveError;
use crate::rules::{Face, Role, Seat, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever is at the screen. They play every seat but the bots', and none of a game that came in a link.
    Person,
    /// It plays the bots' seats, and rolls only what their moves call for.
    Bot,
    /// Another tab or a live table, which has a newer state of the same game.
    Elsewhere,
    /// A caller of `SavedGame`, or a live table, which has checked who asks. It plays every seat.
    Program,
}

#[derive(Clone, Debug, PartialEq)]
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
    Repeat(Moves),
    /// Answers the awaited chance with real dice.
    EnterDice(Vec<Face>),
    /// Gives another face to a real die that nothing has used.
    CorrectDie(RolledDie, Face),
    /// Takes back a tap, for someone looking at this seat's sheet. At a live table it is the phone's own last.
    Undo(Seat),
    Redo,
    RenameSeat(Seat, String),
    /// Hands a seat to a bot, or back to a person. At a live table, its phone gives it up.
    SeatBot(Seat, Option<Level>),
    RenameGame(String),
    UseRealDice(bool),
    /// Marks the game as assisted.
    TakeHint,
    LeaveGuide,
    /// Replaces what the players have put in towards a move that is yet to be played.
    KeepDraft(Option<String>),
    /// Makes this round the last at a table with a code, in place of any named before. Later rounds are set aside.
    EndInRound(u32),
    /// Forgets the last round, and brings back any rounds that were set aside.
    TakeBackEnd,
    /// Takes over a state from elsewhere.
    Follow(Box<Session>),

    // Only a live table carries out the rest.
    /// A seat for a bot, or for another person at the sender's phone.
    AddSeat(String, Option<Level>),
    RemoveSeat(Seat),
    /// Makes this seat's phone the host.
    MakeHost(Seat),
    LeaveLobby,
    OpenRematch,
    /// A hint for one seat, which marks only that seat where the players compete.
    TakeHintFor(Seat),
    AllowHints(bool),
}

impl Command {
    /// The moves that it names, in notation.
    pub fn moves(&self) -> &[String] {
        match self {
            Self::Play(notation) => std::slice::from_ref(notation),
            Self::Tap(moves) => moves,
            _ => &[],
        }
    }

    /// Whether it adds new moves, after which there is nothing to redo.
    pub fn plays(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Tap(_) | Self::Roll | Self::RollFrom(_) | Self::EnterDice(_))
    }

    /// Whether it plays or takes back, rather than changing a name or a setting.
    pub fn changes_the_log(&self) -> bool {
        use Command::{CorrectDie, EndInRound, Redo, Repeat, TakeBackEnd, Undo};
        self.plays() || matches!(self, Repeat(_) | CorrectDie(..) | Undo(_) | Redo | EndInRound(_) | TakeBackEnd)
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
        let is_play = self.is_dated_by(&command);
        let (header, moves, plays) = (self.header.clone(), self.log.len(), command.plays());
        let has_limit = plays || !command.changes_the_log() && actor != Actor::Elsewhere;
        let result = self.carry_out(actor, command, now).and_then(|role| {
            let room = if plays { ROOM_TO_PLAY } else { ROOM_TO_STORE };
            if has_limit { self.check_room(room).map(|()| role) } else { Ok(role) }
        });
        if result.is_err() {
            self.go_back_to(header, moves);
            return result;
        }
        self.undone.retain(|_| !plays);
        if let Some(now) = now.filter(|_| is_play) {
            self.header.notes.updated = Some(now.to_owned());
        }
        result
    }

    /// `updated` says when a game was last played, which for a finished one is when it ended.
    fn is_dated_by(&self, command: &Command) -> bool {
        use Command::{Follow, KeepDraft, RenameGame, RenameSeat};
        let is_aside = matches!(command, RenameGame(_) | RenameSeat(..) | KeepDraft(_) | Follow(_));
        command.changes_the_log() || !is_aside && !self.referee.is_over()
    }

    /// A refusal may leave the header changed, and new moves in the log.
    fn carry_out(&mut self, actor: Actor, command: Command, now: Option<&str>) -> Result<Option<Role>, MoveError> {
        match command {
            Command::Play(notation) => self.play(&notation)?,
            Command::Tap(moves) => self.tap(actor, &moves)?,
            Command::Roll => self.roll()?,
            Command::RollFrom(seed) => self.roll_from(&seed)?,
            Command::Repeat(moves) => self.repeat(&moves)?,
            Command::EnterDice(faces) => self.enter_dice(&faces)?,
            Command::CorrectDie(die, face) => self.correct_die(die, face)?,
            Command::Undo(viewed) => return Ok(self.undo(viewed)),
            Command::Redo => return self.redo(),
            Command::RenameSeat(seat, name) => self.rename_seat(seat, &name, now)?,
            Command::SeatBot(seat, bot) => self.seat_bot(seat, bot)?,
            Command::RenameGame(title) => self.rename_game(&title, now)?,
            Command::UseRealDice(are_real) => self.header.notes.real_dice = Some(are_real),
            Command::TakeHint => self.header.notes.assisted = Some(true),
            Command::LeaveGuide => self.header.notes.guided = None,
            Command::KeepDraft(draft) => {
                let fits = draft.as_ref().is_none_or(|draft| draft.len() <= LONGEST_DRAFT);
                require(fits, MoveError::Refused(msg!("limit-draft")))?;
                self.header.notes.draft = draft;
            }
            Command::EndInRound(round) => *self = self.ended_in_round(round)?,
            Command::TakeBackEnd => *self = self.without_agreed_end()?,
            Command::Follow(newer) if newer.log.json() == self.log.json() => self.replace_keeping_redo(*newer),
            Command::Follow(newer) => *self = *newer,
            Command::AddSeat(..)
            | Command::RemoveSeat(_)
            | Command::MakeHost(_)
            | Command::LeaveLobby
            | Command::TakeHintFor(_)
            | Command::AllowHints(_)
            | Command::OpenRematch => return Err(MoveError::NOT_ALLOWED),
        }
        Ok(None)
    }

    fn go_back_to(&mut self, header: Header, moves: usize) {
        let is_stale = self.log.len() > moves || header.seats() != self.header.seats();
        self.header = header;
        if let Some(earlier) = is_stale.then(|| self.up_to(moves)).flatten() {
            self.replace_keeping_redo(earlier);
        }
    }

    fn check_actor(&self, actor: Actor, command: &Command) -> Result<(), MoveError> {
        let moves = command.moves();
        // Finding whose move it is means reading it, which a table of people is spared.
        let bot_of = |notation: &String| {
            self.has_bots().then(|| self.referee.kind_of(notation).ok()?.chooser)?.filter(|seat| self.is_bot(*seat))
        };
        let is_allowed = match (actor, command) {
            (_, Command::Follow(_)) => actor == Actor::Elsewhere,
            (Actor::Program, _) | (Actor::Person, Command::RenameGame(_)) => true,
            _ if self.header.is_received() => return Err(MoveError::READ_ONLY),
            (_, Command::RollFrom(_) | Command::Repeat(_)) => false,
            (Actor::Person, _) => match moves.iter().find_map(bot_of) {
                Some(player) => {
                    let why = msg!("bot-plays-itself", player).with_names(&self.header.given_names());
                    return Err(MoveError::Refused(why));
                }
                None => true,
            },
            (Actor::Bot, Command::Play(_) | Command::Tap(_)) => moves.iter().all(|notation| bot_of(notation).is_some()),
            (Actor::Bot, Command::Roll) => self.referee.roller().is_some_and(|seat| self.is_bot(seat)),
            (Actor::Bot | Actor::Elsewhere, _) => false,
        };
        require(is_allowed, MoveError::NOT_ALLOWED)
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

    pub(super) fn replace_keeping_redo(&mut self, replayed: Self) {
        *self = Self { undone: std::mem::take(&mut self.undone), ..replayed };
    }
}
