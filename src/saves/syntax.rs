//! Showing where a file stops being JSON.

use crate::msg;
use crate::words::{Message, printable};

/// How many characters of the line are quoted on each side of the fault.
const QUOTED_AROUND: usize = 80;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The character at fault, with its line around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// Both count from 1, and the column counts characters.
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub found: String,
    pub after: String,
    /// It names the slip, if it is one that people make when they type JSON.
    advice: Message,
}

impl SyntaxError {
    pub(super) fn new(json: &str, error: &serde_json::Error) -> Self {
        let line_start: usize = json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let reported = json.floor_char_boundary((line_start + error.column()).saturating_sub(1));
        let (at, advice) = match (json[..reported].trim_end().strip_suffix(','), json[reported..].chars().next()) {
            (Some(before_comma), Some('}' | ']')) => (before_comma.len(), msg!("json-trailing-comma")),
            (_, Some(quote @ ('\'' | '‘'..='‟' | '«' | '»'))) => {
                (reported, msg!("json-other-quotes", found = quote.to_string()))
            }
            (_, Some('/' | '#')) => (reported, msg!("json-comment")),
            _ => (reported, msg!("json-unexpected")),
        };

        let (earlier, later) = json.split_at(at);
        let before: Vec<_> = earlier.chars().rev().take_while(|letter| !LINE_ENDS.contains(letter)).collect();
        let mut rest = later.chars().take_while(|letter| !LINE_ENDS.contains(letter));
        let shown = |letters: String| printable(&letters.replace('\t', " "));
        Self {
            line: 1 + earlier.matches('\n').count().max(earlier.matches('\r').count()),
            column: 1 + before.len(),
            before: shown(before.iter().take(QUOTED_AROUND).rev().collect()).trim_start().to_owned(),
            found: shown(rest.next().unwrap_or(' ').into()),
            after: shown(rest.take(QUOTED_AROUND).collect()),
            advice,
        }
    }

    /// The line with a caret beneath the character, for a terminal.
    pub fn pointed_at(&self) -> String {
        let Self { before, found, after, .. } = self;
        format!("  {before}{found}{after}\n  {}^", " ".repeat(before.chars().count()))
    }

    pub fn message(&self) -> Message {
        msg!("file-not-json", line = self.line, column = self.column, advice = self.advice.clone())
    }
}
