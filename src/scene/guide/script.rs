//! A lesson's steps. Where the player is among them is read from the log.

use super::{Guide, Progress, Tip, Wanted, hand};
use crate::drawing::Target;
use crate::msg;
use crate::play::{Command, Session};
use crate::scene::{Intent, Scene, Situation};
use crate::words::Message;

#[derive(Clone, Copy)]
pub struct Script {
    pub steps: &'static [Step],
    /// The verbs of moves that change no play, such as naming something. They may come at any time.
    pub asides: &'static [&'static str],
    pub recap: &'static Recap,
}

pub struct Step {
    /// The pips of the dice to pick up first. No two are alike.
    pub dice: &'static [u8],
    /// All that its tap adds to the log.
    pub moves: &'static [&'static str],
    /// What to do, and why.
    pub text: Message,
}

#[derive(Debug, PartialEq)]
pub struct Recap {
    /// What the guide says as the last step is done.
    pub praise: Message,
    pub learned: &'static [Message],
    /// How the game goes on and ends.
    pub outlook: Message,
}

impl Step {
    pub const fn new(moves: &'static [&'static str], text: Message) -> Self {
        Self { dice: &[], moves, text }
    }

    pub const fn with_dice(dice: &'static [u8], moves: &'static [&'static str], text: Message) -> Self {
        Self { dice, moves, text }
    }

    /// The main button's label, if that is what plays it.
    fn button(&self, now: &Situation, scene: &Scene) -> Option<Message> {
        match now.session.awaited() {
            Some(_) => Some(msg!("roll")),
            None => (scene.step.moves == self.moves).then(|| scene.step.label.clone()),
        }
    }

    /// The very next tap, in a few words.
    fn prompt(&self, now: &Situation, scene: &Scene) -> Message {
        match (self.button(now, scene), hand::next_die(scene, self.dice)) {
            (Some(button), _) => msg!("lesson-wants-button", button),
            (None, Some(pips)) => msg!("lesson-wants-die", pips),
            (None, None) => msg!("lesson-wants-offer"),
        }
    }

    fn reminder(&self, now: &Situation, scene: &Scene) -> Message {
        msg!("lesson-reminder", prompt = self.prompt(now, scene))
    }
}

impl Script {
    /// How many steps have been played. `None` if the game has gone another way, or is on other dice.
    pub fn steps_done(&self, session: &Session) -> Option<usize> {
        (session.has_fixed_dice() && !session.uses_real_dice()).then_some(())?;
        let log = session.log().iter().map(|entry| entry.notation.as_str());
        let played: Vec<_> = log.filter(|notation| !self.is_aside(notation)).collect();
        let (mut rest, mut done) = (&played[..], 0);
        while !rest.is_empty() {
            rest = rest.strip_prefix(self.steps.get(done)?.moves)?;
            done += 1;
        }
        Some(done)
    }

    fn step(&self, session: &Session) -> Option<&'static Step> {
        self.steps.get(self.steps_done(session)?)
    }

    fn is_aside(&self, notation: &str) -> bool {
        notation.split(' ').nth(1).is_some_and(|verb| self.asides.contains(&verb))
    }

    fn strays(&self, session: &Session, intent: &Intent) -> bool {
        match intent {
            Intent::Send(Command::Tap(moves)) => !moves.iter().all(|notation| self.allows(session, notation)),
            Intent::Send(Command::Roll | Command::Undo(_) | Command::Redo | Command::LeaveGuide) => false,
            Intent::Send(Command::RenameSeat(..) | Command::RenameGame(_)) => false,
            Intent::Send(_) | Intent::AskForHint | Intent::TurnTo(_) => true,
            _ => false,
        }
    }
}

impl Guide for Script {
    fn tip(&self, now: &Situation, scene: &Scene) -> Tip {
        let Some(done) = self.steps_done(now.session) else {
            return Tip { text: msg!("lesson-free-play"), wants: Wanted::FreePlay, progress: None };
        };
        let (text, wants) = match self.steps.get(done) {
            Some(step) if step.button(now, scene).is_some() => (&step.text, Wanted::MainButton),
            Some(step) => (&step.text, Wanted::Offer),
            None => (&self.recap.praise, Wanted::Recap(self.recap)),
        };
        let steps = self.steps.len();
        let label = msg!("lesson-progress", step = steps.min(done + 1), steps);
        Tip { text: text.clone(), wants, progress: Some(Progress { done, steps, label }) }
    }

    fn allows(&self, session: &Session, notation: &str) -> bool {
        self.is_aside(notation) || self.step(session).is_none_or(|step| step.moves.contains(&notation))
    }

    fn narrow(&self, now: &Situation, scene: &mut Scene) {
        if let Some(step) = self.step(now.session) {
            scene.prompt = step.prompt(now, scene);
            scene.step.is_legal &= scene.step.moves == step.moves;
            scene.menu.clear();
            let reminder = Intent::explain(step.reminder(now, scene));
            hand::narrow(now, scene, step.dice, &reminder);
        }
    }

    fn objection(
        &self,
        now: &Situation,
        scene: &Scene,
        intents: &[Intent],
        tapped: Option<&Target>,
    ) -> Option<Message> {
        let step = self.step(now.session).filter(|_| !now.view.is_explaining || tapped.is_none())?;
        // The game's own reason for refusing a tap would lead away from the step.
        let is_in_vain = tapped.is_some() && intents.iter().all(|intent| matches!(intent, Intent::Tell(_)));
        let strays = is_in_vain || intents.iter().any(|intent| self.strays(now.session, intent));
        strays.then(|| step.reminder(now, scene))
    }
}
