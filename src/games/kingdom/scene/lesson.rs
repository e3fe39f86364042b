//! Four rounds that teach Kingdom Dice: a mine, defenses, a technology, and an adventure from its start to its return.

use crate::msg;
use crate::rules::Setup;
use crate::scene::guide::{Opening, Recap, Script, Step};

pub const OPENING: Opening =
    Opening { goal: msg!("kingdom-lesson-goal"), dice: "12241466", setup: Setup::new, companions: &[] };

pub const SCRIPT: Script = Script { steps: STEPS, asides: &[], recap: RECAP };

const END_ROUND: Step = Step::new(&["1 done"], msg!("kingdom-lesson-done"));

const STEPS: &[Step] = &[
    Step::new(&["1 start 2"], msg!("kingdom-lesson-start")),
    // A mine, and an adventure sets out.
    Step::new(&["roll 1 2"], msg!("kingdom-lesson-roll")),
    Step::new(&["1 mine 1"], msg!("kingdom-lesson-mine")),
    Step::new(&["1 hire B"], msg!("kingdom-lesson-hire")),
    END_ROUND,
    // Bandits.
    Step::new(&["roll 2 4"], msg!("kingdom-lesson-roll-bandits")),
    Step::new(&["1 defend", "1 take defense east"], msg!("kingdom-lesson-defend")),
    Step::new(&["1 take defense south"], msg!("kingdom-lesson-second-defense")),
    Step::new(&["1 farm 4"], msg!("kingdom-lesson-farm")),
    END_ROUND,
    // A technology.
    Step::new(&["roll 1 4"], msg!("kingdom-lesson-roll-goods")),
    Step::new(&["1 research double-gem"], msg!("kingdom-lesson-research")),
    Step::new(&["1 hire B"], msg!("kingdom-lesson-hire-again")),
    END_ROUND,
    // All of it pays off.
    Step::new(&["roll 6 6"], msg!("kingdom-lesson-roll-doubles")),
    Step::new(&["1 take gem 1"], msg!("kingdom-lesson-doubles")),
    Step::new(&["1 hire B"], msg!("kingdom-lesson-gate")),
    Step::new(&["1 home"], msg!("kingdom-lesson-home")),
    Step::new(&["1 take gem 2"], msg!("kingdom-lesson-reward")),
    Step::new(&["1 take food 2"], msg!("kingdom-lesson-reward-food")),
    Step::new(&["1 take gem 2"], msg!("kingdom-lesson-reward-gem")),
    Step::new(&["1 research prestige"], msg!("kingdom-lesson-prestige")),
    END_ROUND,
];

const RECAP: &Recap = &Recap {
    praise: msg!("kingdom-lesson-praise"),
    learned: &[
        msg!("kingdom-lesson-learned-building"),
        msg!("kingdom-lesson-learned-defenses"),
        msg!("kingdom-lesson-learned-technologies"),
        msg!("kingdom-lesson-learned-adventures"),
        msg!("kingdom-lesson-learned-home"),
    ],
    outlook: msg!("kingdom-lesson-outlook"),
};
