//! The pictures that players have brought, as bytes and inside the files that are exported.
//!
//! What is stored only names a picture. A file has it too, in its field `pictures`: see `docs/sheet-files.md`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use sha2::{Digest, Sha256};

use super::document::FileKind;
use super::read_error::{ReadError, ScanFault};
use super::text::FileText;
use crate::play::to_json;
use crate::rules::{Field, Scan, ScanId, require};

pub const MOST_SCAN_BYTES: usize = 3 << 20;
const FIELD: &str = "pictures";

/// Each picture's `data:` address.
pub type Scans = BTreeMap<ScanId, String>;

/// A JPEG or a PNG that is within the limits.
pub struct ScanFile {
    pub scan: Scan,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl ScanFile {
    /// Only its header is read.
    pub fn of_bytes(bytes: Vec<u8>) -> Result<Self, ScanFault> {
        require(bytes.len() <= MOST_SCAN_BYTES, ScanFault::TooLarge)?;
        let media_type = match imagesize::image_type(&bytes) {
            Ok(ImageType::Jpeg) => "image/jpeg",
            Ok(ImageType::Png) => "image/png",
            _ => return Err(ScanFault::OtherType),
        };
        let size = imagesize::blob_size(&bytes).map_err(|_| ScanFault::Damaged)?;
        let side = |pixels: usize| {
            u16::try_from(pixels).ok().filter(|side| (1..=Scan::LONGEST_SIDE).contains(side)).ok_or(ScanFault::TooLarge)
        };
        let (width, height) = (side(size.width)?, side(size.height)?);
        Ok(Self { scan: Scan { id: ScanId::of_digest(&Sha256::digest(&bytes)), width, height }, media_type, bytes })
    }

    pub fn of_address(address: &str) -> Result<Self, ScanFault> {
        let (_, digits) = address.split_once("base64,").ok_or(ScanFault::Damaged)?;
        Self::of_bytes(BASE64_STANDARD.decode(digits.trim()).map_err(|_| ScanFault::Damaged)?)
    }

    /// Refuses it unless it is the picture that has this id.
    pub fn known_as(self, id: &ScanId) -> Result<Self, ScanFault> {
        require(self.scan.id == *id, ScanFault::Damaged).map(|()| self)
    }

    pub fn address(&self) -> String {
        format!("data:{};base64,{}", self.media_type, BASE64_STANDARD.encode(&self.bytes))
    }
}

/// A file's text, with those of these pictures that it names.
pub fn with_scans(text: &str, scans: &Scans) -> String {
    let member = |id: ScanId| Some(format!("\n    \"{}\": \"{}\"", id.as_str(), scans.get(&id)?));
    let members = Vec::from_iter(ScanId::all_in(text).into_iter().filter_map(member));
    match text.trim_end().strip_suffix('}').filter(|_| !members.is_empty()) {
        Some(open) => format!("{},\n  \"{FIELD}\": {{{}\n  }}\n}}\n", open.trim_end(), members.join(",")),
        None => text.to_owned(),
    }
}

impl FileKind {
    /// A file's text as it would be stored, and the pictures that came in it.
    pub fn unpack<'a>(&self, file: &'a FileText) -> Result<(Cow<'a, str>, Scans), ReadError> {
        if self.picture_mebibytes == 0 || !file.text.contains(";base64,") {
            return Ok((self.text_of(file)?.into(), Scans::new()));
        }
        let whole = Self { most_mebibytes: self.most_mebibytes + self.picture_mebibytes, ..*self };
        let object = whole.open(whole.text_of(file)?)?;
        let mut members = object.members()?;
        // Another program may have a field of this name.
        let Some(embedded) = members.get(FIELD).and_then(|json| addresses_in(json)) else {
            return Ok((self.text_of(file)?.into(), Scans::new()));
        };
        members.remove(FIELD);
        let members = Vec::from_iter(members.into_iter().map(|(name, json)| format!("{}:{json}", to_json(name))));
        let text = format!("{{{}}}", members.join(","));
        self.check_size(&text)?;
        let scans = checked(embedded, &ScanId::all_in(&text)).map_err(ReadError::Scan)?;
        Ok((text.into(), scans))
    }
}

fn addresses_in(json: &str) -> Option<Scans> {
    let pictures = Field::new(String::new(), json);
    let entry = |(id, address): (&str, &str)| Some((ScanId::read(id)?, serde_json::from_str(address).ok()?));
    pictures.members().ok().filter(|members| !members.is_empty())?.into_iter().map(entry).collect()
}

/// Each address is written anew, so that nothing but a picture's own bytes is kept of it.
fn checked(embedded: Scans, named: &BTreeSet<ScanId>) -> Result<Scans, ScanFault> {
    let check = |(id, address): (ScanId, String)| {
        ScanFile::of_address(&address)?.known_as(&id).map(|file| (id, file.address()))
    };
    embedded.into_iter().filter(|(id, _)| named.contains(id)).map(check).collect()
}
