//! Four rounds of the easiest quest that teach Drophammers.
//!
//! The learner plays two dwarves, since the Lead Die of one alone is never rolled or passed, and their dice would not
//! unlock a block in time.

use crate::games::drophammers::rules::quest::BUILT_IN;
use crate::games::drophammers::rules::setup_of_built_in;
use crate::msg;
use crate::rules::Setup;
use crate::scene::guide::{Opening, Recap, Script, Step};

pub const OPENING: Opening = Opening {
    goal: msg!("drophammers-lesson-goal"),
    dice: concat!("24462", "1253", "234", "46256"),
    setup: easiest_quest,
    companions: &["Brokk"],
};

pub const SCRIPT: Script = Script { steps: STEPS, asides: &["name", "dwarf"], recap: RECAP };

const END_TURN: Step = Step::new(&["1 done"], msg!("drophammers-lesson-done"));
const END_BROKKS_TURN: Step = Step::new(&["2 done"], msg!("drophammers-lesson-done-companion"));

const STEPS: &[Step] = &[
    Step::new(&["1 lead"], msg!("drophammers-lesson-lead")),
    Step::new(&["march"], msg!("drophammers-lesson-march")),
    // A hit, and the first squares of Repulse's row.
    Step::new(&["roll 2 4", "roll 4"], msg!("drophammers-lesson-roll")),
    Step::with_dice(&[2], &["1 hit 1 with 2"], msg!("drophammers-lesson-hit")),
    Step::with_dice(&[4], &["1 fill tribe.2.1 with 4"], msg!("drophammers-lesson-square")),
    END_TURN,
    Step::with_dice(&[4], &["2 fill tribe.2.3 with 4"], msg!("drophammers-lesson-companion")),
    END_BROKKS_TURN,
    Step::new(&["roll 6 2"], msg!("drophammers-lesson-monsters")),
    // The Lead Die has moved on, and makes a sum.
    Step::new(&["roll 1 2", "roll 5"], msg!("drophammers-lesson-lead-passes")),
    Step::with_dice(&[1, 2], &["2 fill tribe.2.4 with 1 2"], msg!("drophammers-lesson-sum")),
    END_BROKKS_TURN,
    Step::with_dice(&[5], &["1 hit 2 with 5"], msg!("drophammers-lesson-keep-attacking")),
    END_TURN,
    Step::new(&["roll 3"], msg!("drophammers-lesson-last-rat")),
    // An ability, and the row is full.
    Step::new(&["roll 2 3", "roll 4"], msg!("drophammers-lesson-lead-returns")),
    Step::with_dice(&[3], &["1 aid with 3"], msg!("drophammers-lesson-ability")),
    Step::with_dice(&[2], &["1 fill tribe.2.2 with 2"], msg!("drophammers-lesson-full-row")),
    END_TURN,
    Step::with_dice(&[4], &["2 hit 3 with 4"], msg!("drophammers-lesson-win")),
    END_BROKKS_TURN,
    // A block. Both bats must do damage, or the app would assign it by itself.
    Step::new(&["march"], msg!("drophammers-lesson-march-on")),
    Step::new(&["roll 4 6", "roll 2"], msg!("drophammers-lesson-roll-again")),
    Step::with_dice(&[4, 6], &["2 hit 3 with 4 6"], msg!("drophammers-lesson-big-hit")),
    END_BROKKS_TURN,
    Step::with_dice(&[2], &["1 repulse with 2"], msg!("drophammers-lesson-repulse")),
    END_TURN,
    Step::new(&["roll 5 6"], msg!("drophammers-lesson-bats")),
    Step::new(&["1 block 2"], msg!("drophammers-lesson-block")),
];

const RECAP: &Recap = &Recap {
    praise: msg!("drophammers-lesson-praise"),
    learned: &[
        msg!("drophammers-lesson-learned-lead"),
        msg!("drophammers-lesson-learned-sums"),
        msg!("drophammers-lesson-learned-squares"),
        msg!("drophammers-lesson-learned-abilities"),
        msg!("drophammers-lesson-learned-blocks"),
    ],
    outlook: msg!("drophammers-lesson-outlook"),
};

fn easiest_quest() -> Setup {
    let (id, file) = BUILT_IN[0];
    setup_of_built_in(id, file)
}
