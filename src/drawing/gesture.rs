//! Telling a tap from a drag and a pinch.

/// How far a finger strays in a tap, in pixels.
const SLOP: f32 = 10.0;

type Pixel = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Drag {
        from: Pixel,
        to: Pixel,
    },
    /// The fingers' middle has moved, and they are this many times as far apart.
    Pinch {
        factor: f32,
        from: Pixel,
        to: Pixel,
    },
}

/// All that happens from the first finger's touch until the last is lifted. Once it has been a pinch, it stays one.
#[derive(Clone, Debug)]
pub struct Gesture {
    fingers: Vec<(i32, Pixel)>,
    start: Pixel,
    has_strayed: bool,
    has_pinched: bool,
}

impl Gesture {
    pub fn begin(finger: i32, at: Pixel) -> Self {
        Self { fingers: vec![(finger, at)], start: at, has_strayed: false, has_pinched: false }
    }

    pub fn press(&mut self, finger: i32, at: Pixel) {
        self.fingers.push((finger, at));
        self.has_pinched = true;
    }

    pub fn lift(&mut self, finger: i32) {
        self.fingers.retain(|(other, _)| *other != finger);
    }

    pub fn slide(&mut self, finger: i32, to: Pixel) -> Option<Motion> {
        let position = self.fingers.iter().position(|(other, _)| *other == finger)?;
        self.has_strayed |= distance(self.start, to) > SLOP;
        if self.tap().is_some() {
            return None;
        }
        let (from, spread) = self.middle_and_spread()?;
        self.fingers[position].1 = to;
        let (to, new_spread) = self.middle_and_spread()?;
        Some(if self.has_pinched {
            Motion::Pinch { factor: new_spread / spread, from, to }
        } else {
            Motion::Drag { from, to }
        })
    }

    /// Where it was, if it has been no more than a tap.
    pub fn tap(&self) -> Option<Pixel> {
        (!self.has_strayed && !self.has_pinched).then_some(self.start)
    }

    fn middle_and_spread(&self) -> Option<(Pixel, f32)> {
        let (one, other) = (self.fingers.first()?.1, self.fingers.last()?.1);
        Some(((one.0.midpoint(other.0), one.1.midpoint(other.1)), distance(one, other).max(1.0)))
    }
}

pub fn distance(one: Pixel, other: Pixel) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}
