//! What the coach says in the guided first round.

pub const START: &str =
    "Each numbered row has a farm and a mine, which produce when a die shows that number. Tap farm 3 to start with it.";
pub const ROLL: &str = "Your farm came with 2 food. Every round begins with two dice, shared by all players. Tap Roll.";
pub const BANDITS: &str = "The sum of the dice sends bandits to a border. Tap a ringed space to settle their attack.";
pub const FARM: &str = "Each die ran its row, and the sum says where bandits strike. Now take two actions. First, \
                        build a ringed farm for 1 food.";
pub const HIRE: &str =
    "Adventures earn points and rewards. Tap a ringed space to write the sum there. Later numbers must be higher.";
pub const AFTER_HIRING: &str =
    "Calling an adventure home pays its rewards but closes it for good. Leave this one to grow, and tap Done.";
pub const PLACE: &str = "You have something to place. Tap a ringed space to say where it goes.";
pub const DONE: &str = "Gold spaces are the moves still open to you. Tap Done when you have finished.";
pub const CLOSING: &str = "That is a round! Full tracks, stars and prestige score. Five attacks on one border or six \
                           mines end the game. The ? explains any space.";
