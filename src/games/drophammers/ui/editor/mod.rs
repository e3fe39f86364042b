//! Keeping and editing quests.

mod difficulty;
mod fields;
mod forms;
mod list;
mod map_picture;
mod outline;
mod page;
mod pickers;
mod state;

pub use list::QuestList;
pub use page::QuestEditor;
