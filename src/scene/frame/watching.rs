//! A game for someone who only looks on: all that it shows, and nothing that would play.

use crate::scene::block::{Block, Content};
use crate::scene::intent::Intent;
use crate::scene::parts::Scene;
use crate::scene::view::Notice;

pub fn for_watcher(mut scene: Scene) -> Scene {
    [&mut scene.panels, &mut scene.dice, &mut scene.hand, &mut scene.with_results].into_iter().for_each(drop_controls);
    scene.digit_keys.clear();
    scene
}

/// Whether a tap tries to play, even if it is only to hear why not.
pub fn tries_to_play(intents: &[Intent]) -> bool {
    let is_for_players = |intent: &Intent| {
        matches!(intent, Intent::Send(_) | Intent::Ask(_) | Intent::Enter(_) | Intent::Correct(_))
            || matches!(intent, Intent::AskForHint | Intent::Tell(Notice::Refusal(_)))
    };
    intents.iter().any(is_for_players)
}

/// A plain button goes. One that also shows something, such as a die, stays without its tap.
fn drop_controls(blocks: &mut Vec<Block>) {
    blocks.retain_mut(|block| {
        if let Content::Blocks(inside) = &mut block.content {
            drop_controls(inside);
        }
        if !tries_to_play(&block.intents) {
            return true;
        }
        block.intents.clear();
        block.attributes.push(("disabled", "".into()));
        !block.class.split(' ').any(|class| matches!(class, "button" | "icon-button"))
    });
}
