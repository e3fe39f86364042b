//! The illustrations of `public/pictures`, by name.

/// It is decoration, and no screen waits for it: the browser fetches its file when it is first shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    file: &'static str,
    id: &'static str,
}

impl Picture {
    pub const VICTORY: Picture = Picture::new("honours", "victory");
    pub const DEFEAT: Picture = Picture::new("honours", "defeat");
    pub const FINISH: Picture = Picture::new("honours", "finish");
    pub const GOLD_MEDAL: Picture = Picture::new("honours", "medal-gold");
    pub const SILVER_MEDAL: Picture = Picture::new("honours", "medal-silver");
    pub const BRONZE_MEDAL: Picture = Picture::new("honours", "medal-bronze");

    /// A test holds each one to a symbol of that id in that file.
    pub const fn new(file: &'static str, id: &'static str) -> Self {
        Self { file, id }
    }

    pub fn id(self) -> &'static str {
        self.id
    }

    /// Its file's address, from the site's page.
    pub fn file(self) -> String {
        format!("pictures/{}.svg", self.file)
    }

    pub fn address(self) -> String {
        format!("{}#{}", self.file(), self.id)
    }
}
