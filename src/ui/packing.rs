//! A whole game as the last step of a link.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::route::decoded;
use crate::browser::compression::{compress, expand};
use crate::msg;
use crate::play::Session;
use crate::saves::{SAVE_FILE, compact};
use crate::words::Message;

/// A whole game of four takes a few thousand.
const MOST_CHARACTERS: usize = 100_000;

/// `None` if it is too long.
pub async fn pack(session: Session) -> Option<String> {
    let packed = BASE64_URL_SAFE_NO_PAD.encode(compress(compact(&session.for_others()).as_bytes()).await?);
    (packed.len() <= MOST_CHARACTERS).then_some(packed)
}

/// The text of the save.
pub async fn unpack(packed: &str) -> Result<String, Message> {
    // Mail breaks a long link into lines, and a sentence leaves its stop at the end.
    let packed: String = decoded(packed).split_whitespace().collect();
    let packed = packed.trim_end_matches(['.', ',', ')', '>', '!', '?', '=']);
    if packed.len() > MOST_CHARACTERS {
        return Err(msg!("link-too-long", thousands = MOST_CHARACTERS / 1000));
    }
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| msg!("link-damaged"))?;
    let bytes = expand(&bytes, SAVE_FILE.most_bytes()).await.ok_or(msg!("link-damaged"))?;
    if bytes.len() > SAVE_FILE.most_bytes() {
        return Err(SAVE_FILE.too_large().message());
    }
    String::from_utf8(bytes).map_err(|_| msg!("link-damaged"))
}
