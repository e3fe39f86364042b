//! The one list of games.

/// Calls a macro with the module name of every game, in the order that the home page shows them.
///
/// Each layer builds its own table from this list, so none has to import a layer above it.
macro_rules! with_every_game {
    ($build_table:ident) => {
        $build_table! { kingdom, drophammers, monster_lands }
    };
}

pub(crate) use with_every_game;
