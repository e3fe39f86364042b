//! Carrying out intents.

use std::sync::Arc;

use super::corrections::Correction;
use super::intent::Intent;
use super::view::{BotsPace, Notice, Popup, View};
use crate::drawing::Target;
use crate::msg;
use crate::play::{Command, RolledDie};
use crate::rules::Role;

/// Where the intents go that reach beyond the view.
pub trait Outlet {
    /// For an undo or a redo, it says whose tap that was.
    fn send(&mut self, command: Command) -> Result<Option<Role>, Notice>;
    fn store(&mut self, key: &str, text: &str);
    fn ask_for_hint(&mut self);
}

impl View {
    /// `tapped` is the target on a sheet that the intents came from, if they did.
    pub fn carry_out(&mut self, intents: Vec<Intent>, tapped: Option<Target>, outlet: &mut dyn Outlet) {
        // A rule stays, so that it can be read while the dice are picked up.
        self.notice.take_if(|notice| !matches!(notice, Notice::Rule(_)));
        (self.last_tapped, self.correcting) = (tapped, None);
        if let Err(why) = intents.into_iter().try_for_each(|intent| self.follow_intent(intent, outlet)) {
            self.notice = Some(why);
        }
    }

    fn follow_intent(&mut self, intent: Intent, outlet: &mut dyn Outlet) -> Result<(), Notice> {
        if self.is_explaining && leads_to_play(&intent) {
            return Err(Notice::Rule(msg!("explain-plays-nothing")));
        }
        match intent {
            Intent::Send(command) => self.send(command, outlet)?,
            Intent::Store(key, text) => outlet.store(key, &text),
            Intent::AskForHint => outlet.ask_for_hint(),
            Intent::Tell(notice) => self.notice = Some(notice),
            Intent::Show(own) => self.own = Some(own),
            Intent::TurnTo(seat) => {
                self.turn_to(seat);
                self.is_seat_chosen = true;
            }
            Intent::TurnToPage(page) => (self.page, self.pointer) = (page, None),
            Intent::TurnToRegion(region) => self.region = region,
            Intent::PointAt(pointer) => {
                // What is picked up gives way to what a hint suggests.
                self.own.take_if(|_| pointer.hinted.is_some());
                self.pointer = Some(pointer);
            }
            Intent::Ask(question) => self.ask(question),
            Intent::Revise(question) => {
                self.dialogs.last_mut().into_iter().for_each(|top| top.question = question.clone())
            }
            Intent::Close => drop(self.dialogs.pop()),
            Intent::Popup(popup) => self.show_popup(popup),
            Intent::HoldBack(intents) => {
                self.show_popup(Some(Popup::Ending));
                self.held_back = Some(Arc::new(intents));
            }
            Intent::Type(field, text) => {
                self.dialogs.last_mut().map_or(&mut self.typed_in_popup, |top| &mut top.typed).set(field, text);
            }
            Intent::Explaining(is_on) => (self.is_explaining, self.notice) = (is_on, None),
            Intent::Hurry => self.bots_pace = Some(BotsPace::Hurried),
            Intent::Enter(faces) => self.entered = faces,
            Intent::Correct(die) => self.correcting = die,
            Intent::Amend(correction) => self.amend(correction, outlet)?,
        }
        Ok(())
    }

    /// One that is refused is forgotten, so that it does not stand in the way of Undo for good.
    fn amend(&mut self, correction: Correction, outlet: &mut dyn Outlet) -> Result<(), Notice> {
        let (Correction { roll, index, .. }, face) = (correction, correction.face());
        self.corrections.make_way_for(correction);
        match roll {
            Some(roll) => self.send(Command::CorrectDie(RolledDie { roll, index }, face), outlet)?,
            None => self.entered.get_mut(index).into_iter().for_each(|wrong| *wrong = face),
        }
        self.corrections.add(correction);
        Ok(())
    }

    fn send(&mut self, command: Command, outlet: &mut dyn Outlet) -> Result<(), Notice> {
        let (is_play, corrections) = (command.changes_the_log(), self.corrections.after(&command));
        let stepped_through = outlet.send(command)?;
        (self.notice, self.corrections) = (None, corrections);
        if is_play {
            (self.entered, self.is_seat_chosen) = (Vec::new(), false);
        }
        if let Some(Role::Seat(seat)) = stepped_through {
            self.turn_to(seat);
        }
        Ok(())
    }
}

/// Every dialog of a game's leads to a move.
fn leads_to_play(intent: &Intent) -> bool {
    match intent {
        Intent::Send(command) => command.changes_the_log(),
        other => matches!(
            other,
            Intent::Ask(_) | Intent::Enter(_) | Intent::Correct(Some(_)) | Intent::Amend(_) | Intent::HoldBack(_)
        ),
    }
}
