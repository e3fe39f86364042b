//! Keys that earlier releases used.

use super::Library;

/// Each earlier key, and today's.
const MOVED_KEYS: [(&str, &str); 1] = [("pipsheet:preference:score-pad", "pipsheet:score-pad")];

pub fn todays_key(key: &str) -> &str {
    MOVED_KEYS.iter().find(|(earlier, _)| *earlier == key).map_or(key, |(_, today)| today)
}

impl Library {
    /// Nothing is overwritten.
    pub(super) fn move_earlier_keys(&mut self) {
        for (earlier, today) in MOVED_KEYS {
            if let (Some(text), None) = (self.read(earlier), self.read(today)) {
                self.write(today, &text);
                self.remove(earlier);
            }
        }
    }
}
