//! Making a sheet of what the scanner has found, and putting its spaces right.

use super::rules::{
    Artwork, Design, Die, LONGEST_FACE, LONGEST_TITLE, MOST_SPACES, Page, Rolling, SIDES, Scoring, Space,
};
use crate::rules::{Point, Ranking, Scan, require};
use crate::scanning::wire;
use crate::words::Message;
use crate::{msg, t};

impl Design {
    /// With two ordinary dice for all, and named for its file.
    pub fn of_pages(file_name: &str, pages: Vec<Page>) -> Self {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let is_gap = |sign: char| sign.is_whitespace() || sign.is_control() || matches!(sign, '_' | '-');
        let words = Vec::from_iter(stem.split(is_gap).filter(|word| !word.is_empty())).join(" ");
        let title = String::from_iter(words.chars().take(LONGEST_TITLE)).trim().to_owned();
        let title = if title.is_empty() { t!("any-sheet-untitled") } else { title };
        Self { title, pages, dice: vec![Die::ORDINARY; 2], rolling: Rolling::Together, ranking: Ranking::High }
    }
}

impl Page {
    pub fn of_scan(scan: Scan, found: &[wire::Space]) -> Self {
        let space = |&wire::Space { x, y, width, height }: &wire::Space| {
            Space::between(Point::at_shares(x, y), Point::at_shares(x + width, y + height))
        };
        let spaces = found.iter().take(MOST_SPACES).map(space).collect();
        Self { artwork: Artwork::Scanned(scan), is_shared: false, spaces: in_reading_order(spaces) }
    }

    /// One of the same size as the nearest, for a space that was missed.
    pub fn usual_space_at(&self, point: Point) -> Space {
        let distance = |space: &&Space| space.centre().x.abs_diff(point.x) + space.centre().y.abs_diff(point.y);
        let square = (600, (600.0 * self.aspect()).min(5000.0) as u16);
        let (width, height) =
            self.spaces.iter().min_by_key(distance).map_or(square, |space| (space.width, space.height));
        let corner = Point { x: point.x.saturating_sub(width / 2), y: point.y.saturating_sub(height / 2) };
        Space::between(
            corner,
            Point { x: (corner.x + width).min(Point::WHOLE), y: (corner.y + height).min(Point::WHOLE) },
        )
    }

    /// Fills a box with rows and columns of spaces. They take the place of any that it held.
    pub fn add_grid(&mut self, outline: &Space, rows: u16, columns: u16) -> Result<(), Message> {
        let (rows, columns) = (rows.clamp(1, outline.height), columns.clamp(1, outline.width));
        let part = |length: u16, step: u16, steps: u16| (u32::from(length) * u32::from(step) / u32::from(steps)) as u16;
        let corner = |row, column| Point {
            x: outline.corner.x + part(outline.width, column, columns),
            y: outline.corner.y + part(outline.height, row, rows),
        };
        let kept = Vec::from_iter(self.spaces.iter().filter(|space| !outline.contains(space.centre())).cloned());
        let count = kept.len() + usize::from(rows) * usize::from(columns);
        require(count <= MOST_SPACES, msg!("any-sheet-too-many-spaces", most = MOST_SPACES))?;
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let added = cells.map(|(row, column)| Space::between(corner(row, column), corner(row + 1, column + 1)));
        self.spaces = in_reading_order(kept.into_iter().chain(added).collect());
        Ok(())
    }

    /// Gives that scoring to the spaces whose middles are in the box, or takes it away if they all have it.
    pub fn toggle_scoring(&mut self, outline: &Space, scoring: Scoring) {
        let is_inside = |space: &Space| outline.contains(space.centre());
        let all_have_it = self.spaces.iter().filter(|space| is_inside(space)).all(|it| it.scoring == Some(scoring));
        for space in self.spaces.iter_mut().filter(|space| is_inside(space)) {
            space.scoring = Some(scoring).filter(|_| !all_have_it);
        }
    }
}

impl Die {
    /// Faces of its own are kept as far as they go, and the rest are numbered.
    pub fn set_sides(&mut self, sides: u8) {
        if !self.faces.is_empty() {
            self.faces = (1..=sides).map(|side| self.face(side)).collect();
        }
        self.sides = sides;
    }

    pub fn set_faces(&mut self, faces: Vec<String>) {
        self.sides = if faces.is_empty() { self.sides } else { faces.len() as u8 };
        self.faces = faces;
    }
}

/// A row is the highest space that is left, with all whose middles are level with some part of it.
fn in_reading_order(mut spaces: Vec<Space>) -> Vec<Space> {
    spaces.sort_by_key(|space| space.centre().y);
    let mut rest = &mut spaces[..];
    while let Some(foot) = rest.first().map(|first| first.far_corner().y) {
        let (row, below) = rest.split_at_mut(rest.partition_point(|space| space.centre().y < foot).max(1));
        row.sort_by_key(|space| space.centre().x);
        rest = below;
    }
    spaces
}

/// A die's own faces as they are typed, with commas or spaces between them. None leaves it numbered.
pub fn typed_faces(text: &str) -> Result<Vec<String>, Message> {
    let has_commas = text.contains([',', ';']);
    let faces = text.split(|sign: char| if has_commas { matches!(sign, ',' | ';') } else { sign.is_whitespace() });
    let faces = Vec::from_iter(faces.map(str::trim).filter(|face| !face.is_empty()).map(str::to_owned));
    let has_sides = u16::try_from(faces.len()).is_ok_and(|sides| sides == 0 || SIDES.contains(&sides));
    require(has_sides, msg!("any-sheet-sides-range", least = *SIDES.start(), most = *SIDES.end()))?;
    let are_short = faces.iter().all(|face| face.chars().count() <= LONGEST_FACE);
    require(are_short, msg!("any-sheet-face-too-long", longest = LONGEST_FACE)).map(|()| faces)
}
