//! The guide while the goal is read or the script is fetched. Nothing is played, so nobody strays from the script unseen.

use super::{Guide, Tip, Wanted};
use crate::drawing::Target;
use crate::msg;
use crate::play::{Command, Session};
use crate::scene::frame::tries_to_play;
use crate::scene::{Intent, Scene, Situation};
use crate::words::Message;

pub struct Pause(pub Message, pub Wanted);

impl Pause {
    fn prompt(&self) -> Message {
        if matches!(self.1, Wanted::Start) { msg!("guide-next-first") } else { self.0.clone() }
    }
}

impl Guide for Pause {
    fn tip(&self, _: &Situation, _: &Scene) -> Tip {
        Tip { text: self.0.clone(), wants: self.1, progress: None }
    }

    fn allows(&self, _: &Session, _: &str) -> bool {
        false
    }

    fn narrow(&self, _: &Situation, scene: &mut Scene) {
        (scene.prompt, scene.step.is_legal) = (self.prompt(), false);
    }

    fn objection(&self, _: &Situation, _: &Scene, intents: &[Intent], _: Option<&Target>) -> Option<Message> {
        let plays = tries_to_play(intents) && !matches!(intents, [Intent::Send(Command::LeaveGuide)]);
        plays.then(|| self.prompt())
    }
}
