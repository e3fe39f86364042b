//! The drawings of `public/icons.svg`, by name.

/// A view shows one as `{Icon::HOME}`. It is decoration: whatever holds it has the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    /// The side of the square that each is drawn in.
    pub const GRID: f32 = 24.0;

    pub const BACK: Self = Self::new("back");
    pub const BOOK: Self = Self::new("book");
    pub const BOT: Self = Self::new("bot");
    pub const BOX: Self = Self::new("box");
    pub const BULB: Self = Self::new("bulb");
    pub const CALENDAR: Self = Self::new("calendar");
    pub const CHART: Self = Self::new("chart");
    pub const CLOSE: Self = Self::new("close");
    pub const CROWN: Self = Self::new("crown");
    pub const DEVICE: Self = Self::new("device");
    pub const DICE: Self = Self::new("dice");
    pub const DOWNLOAD: Self = Self::new("download");
    pub const FLAG: Self = Self::new("flag");
    pub const FORWARD: Self = Self::new("forward");
    pub const HELP: Self = Self::new("help");
    pub const HOME: Self = Self::new("home");
    pub const LINK: Self = Self::new("link");
    pub const LIST: Self = Self::new("list");
    pub const LOCK: Self = Self::new("lock");
    pub const MAGNIFIER: Self = Self::new("magnifier");
    pub const MENU: Self = Self::new("menu");
    pub const MINUS: Self = Self::new("minus");
    pub const PEN_CROSS: Self = Self::new("pen-cross");
    pub const PEN_RING: Self = Self::new("pen-ring");
    pub const PEN_SLASH: Self = Self::new("pen-slash");
    pub const PENCIL: Self = Self::new("pencil");
    pub const PEOPLE: Self = Self::new("people");
    pub const PLUS: Self = Self::new("plus");
    pub const PRINT: Self = Self::new("print");
    pub const REDO: Self = Self::new("redo");
    pub const SEAL: Self = Self::new("seal");
    pub const SETTINGS: Self = Self::new("settings");
    pub const SHIELD: Self = Self::new("shield");
    pub const STAR: Self = Self::new("star");
    pub const SWORD: Self = Self::new("sword");
    pub const TICK: Self = Self::new("tick");
    pub const TRASH: Self = Self::new("trash");
    pub const TROPHY: Self = Self::new("trophy");
    pub const UNDO: Self = Self::new("undo");
    pub const UPLOAD: Self = Self::new("upload");
    pub const WARNING: Self = Self::new("warning");

    /// For constants only. A test holds each one to a symbol of that id.
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    /// A die with this many pips. With none it is a dotted outline.
    pub fn die(pips: u8) -> Self {
        const IDS: [&str; 8] = ["die-blank", "die-1", "die-2", "die-3", "die-4", "die-5", "die-6", "die-7"];
        Self(IDS.get(usize::from(pips)).unwrap_or(&IDS[0]))
    }

    pub fn id(self) -> &'static str {
        self.0
    }
}
