//! The connected areas of a plane that are below a level.

use super::geometry::{Point, hull};
use super::pixels::Plane;

/// Pixels side by side. `right` is one past the last.
#[derive(Clone, Copy)]
pub struct Run {
    pub y: u16,
    pub left: u16,
    pub right: u16,
}

/// `right` and `bottom` are one past the last pixel.
pub struct Region {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
    pub pixels: u32,
    /// From the top, and then from the left.
    pub runs: Vec<Run>,
}

impl Region {
    pub fn width(&self) -> u16 {
        self.right - self.left
    }

    pub fn height(&self) -> u16 {
        self.bottom - self.top
    }

    pub fn touches_border(&self, plane: &Plane) -> bool {
        self.left == 0
            || self.top == 0
            || usize::from(self.right) == plane.width
            || usize::from(self.bottom) == plane.height
    }

    /// Each row from its first pixel to its last.
    pub fn rows(&self) -> impl Iterator<Item = Run> {
        self.runs.chunk_by(|a, b| a.y == b.y).map(|row| Run { right: row[row.len() - 1].right, ..row[0] })
    }

    /// Through the middles of the outermost pixels.
    pub fn hull(&self) -> Vec<Point> {
        let ends = |row: Run| [row.left, row.right - 1].map(|x| [f32::from(x) + 0.5, f32::from(row.y) + 0.5]);
        hull(&Vec::from_iter(self.rows().flat_map(ends)))
    }
}

/// `is_wanted` sees a region before it has its runs, since most are specks.
pub fn below(plane: &Plane, level: u8, is_wanted: impl Fn(&Region) -> bool) -> Vec<Region> {
    let (runs, mut owners) = joined_runs(plane, level);
    let mut regions = Vec::new();
    // A run's parent comes before it, and so has already been given its region's number.
    for (index, &Run { y, left, right }) in runs.iter().enumerate() {
        let parent = owners[index] as usize;
        owners[index] = if parent == index { regions.len() as u32 } else { owners[parent] };
        if parent == index {
            regions.push(Region { left, top: y, right, bottom: y, pixels: 0, runs: Vec::new() });
        }
        let region = &mut regions[owners[index] as usize];
        (region.left, region.right, region.bottom) = (region.left.min(left), region.right.max(right), y + 1);
        region.pixels += u32::from(right - left);
    }
    let wanted = Vec::from_iter(regions.iter().map(is_wanted));
    for (run, owner) in runs.into_iter().zip(owners).filter(|(_, owner)| wanted[*owner as usize]) {
        regions[owner as usize].runs.push(run);
    }
    regions.retain(|region| !region.runs.is_empty());
    regions
}

/// The runs, and for each an earlier one of its region, or itself if it is the first.
fn joined_runs(plane: &Plane, level: u8) -> (Vec<Run>, Vec<u32>) {
    let (mut runs, mut parents) = (Vec::<Run>::new(), Vec::new());
    let mut above = 0;
    for (y, row) in plane.levels.chunks(plane.width).enumerate() {
        let (first_of_row, mut right) = (runs.len(), 0);
        while let Some(skipped) = row[right..].iter().position(|&own| own < level) {
            let left = right + skipped;
            right = left + count_below(&row[left..], level);
            let (run, index) = (Run { y: y as u16, left: left as u16, right: right as u16 }, runs.len());
            runs.push(run);
            parents.push(index as u32);
            while above < first_of_row && runs[above].right <= run.left {
                above += 1;
            }
            for touching in (above..first_of_row).take_while(|&other| runs[other].left < run.right) {
                let (ours, theirs) = (root(&mut parents, index), root(&mut parents, touching));
                parents[ours.max(theirs)] = ours.min(theirs) as u32;
            }
        }
        above = first_of_row;
    }
    (runs, parents)
}

/// Most of a sheet is bare, so it is passed eight pixels at a time. The level is at most 128.
fn count_below(levels: &[u8], level: u8) -> usize {
    let (high_bits, rise) = (u64::from_ne_bytes([128; 8]), u64::from_ne_bytes([128 - level; 8]));
    let are_below = |eight: u64| (eight | eight.wrapping_add(rise)) & high_bits == 0;
    let passed = 8 * levels.as_chunks().0.iter().take_while(|eight| are_below(u64::from_ne_bytes(**eight))).count();
    passed + levels[passed..].iter().take_while(|&&own| own < level).count()
}

fn root(parents: &mut [u32], mut index: usize) -> usize {
    while parents[index] as usize != index {
        parents[index] = parents[parents[index] as usize];
        index = parents[index] as usize;
    }
    index
}
