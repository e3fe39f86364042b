//! Leading the player through picking up dice. They are the dock's `.hand-die` buttons, in any game that has some.

use crate::scene::{Block, Content, Intent, Scene, Situation};
use crate::words::Arg;

const OFFERED: &str = "offered";

/// The pips of the first die that is yet to be picked up, or to be put back.
pub fn next_die(scene: &Scene, wanted: &[u8]) -> Option<u8> {
    hand(&scene.dice).into_iter().find(|die| die.needs_a_tap(wanted)).map(|die| die.pips)
}

/// Lights only the next die, and has any tap that would pick up the wrong ones give the reminder.
pub fn narrow(now: &Situation, scene: &mut Scene, wanted: &[u8], reminder: &Intent) {
    let (hand, next) = (hand(&scene.dice), next_die(scene, wanted));
    let wants_them_all = next.is_some() && hand.len() == wanted.len();
    for (key, intent) in &mut scene.digit_keys {
        if !hand.iter().any(|die| die.pips == *key && die.needs_a_tap(wanted)) {
            intent.clone_from(reminder);
        }
    }
    for_each_block(&mut scene.dice, &mut |block| {
        let die = Die::of(block);
        if let Some(die) = &die {
            let others = block.class.split(' ').filter(|class| *class != OFFERED);
            block.class = others.chain((next == Some(die.pips)).then_some(OFFERED)).collect::<Vec<_>>().join(" ");
        }
        if !matches!(block.intents[..], [Intent::Show(_)]) {
            return;
        }
        if die.map_or(wants_them_all, |die| die.needs_a_tap(wanted)) {
            // This takes away the last reminder, which would otherwise stay until a move.
            block.intents.push(Intent::Explaining(now.view.is_explaining));
        } else {
            block.intents = vec![reminder.clone()];
        }
    });
}

struct Die {
    pips: u8,
    is_picked_up: bool,
}

impl Die {
    fn of(block: &Block) -> Option<Self> {
        let is_in_hand = block.class.split(' ').any(|class| class == "hand-die");
        let &Arg::Number(pips) = block.attribute("data-pips").filter(|_| is_in_hand)? else { return None };
        let is_picked_up = matches!(block.attribute("aria-pressed"), Some(Arg::Keyword("true")));
        Some(Self { pips: pips.try_into().ok()?, is_picked_up })
    }

    /// A step with no dice asks nothing of the hand.
    fn needs_a_tap(&self, wanted: &[u8]) -> bool {
        !wanted.is_empty() && wanted.contains(&self.pips) != self.is_picked_up
    }
}

fn hand(blocks: &[Block]) -> Vec<Die> {
    blocks.iter().flat_map(|block| Die::of(block).into_iter().chain(hand(block.blocks()))).collect()
}

fn for_each_block(blocks: &mut [Block], change: &mut dyn FnMut(&mut Block)) {
    for block in blocks {
        change(block);
        if let Content::Blocks(inside) = &mut block.content {
            for_each_block(inside, change);
        }
    }
}
