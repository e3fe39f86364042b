//! Where a page's spaces and marks lie in a drawing, and what is under a finger.

use crate::drawing::Area;
use crate::games::any_sheet::rules::{Mark, Page, Place, Space, Written};
use crate::rules::Point;

/// The side of a mark where there is no space, and the width of the pen, as shares of the page's longer side.
const LOOSE_MARK: f32 = 0.05;
const NIB: f32 = 0.005;

pub struct Geometry<'a> {
    pub page: &'a Page,
    pub area: Area,
    pub nib: f32,
}

impl<'a> Geometry<'a> {
    /// With the page as large as the room lets it be.
    pub fn within(page: &'a Page, room: Area) -> Self {
        let area = room.fitted(page.aspect());
        Self { page, area, nib: NIB * area.width.max(area.height) }
    }

    /// With the page's longer side as 1.
    pub fn of(page: &'a Page) -> Self {
        Self::within(page, Area::sized(1.0, 1.0))
    }

    pub fn area_of_space(&self, space: &Space) -> Area {
        let ((left, top), (right, bottom)) = (self.area.at(space.corner), self.area.at(space.far_corner()));
        Area::new(left, top, right - left, bottom - top)
    }

    pub fn area_of(&self, place: Place) -> Area {
        let side = self.nib * LOOSE_MARK / NIB;
        match place {
            Place::Space { index, .. } => self.area_of_space(&self.page.spaces[index]),
            Place::Point { point, .. } => Area::around(self.area.at(point), side, side),
        }
    }

    pub fn kept_on_page(&self, area: Area) -> Area {
        let page = self.area;
        let (x, y) = (area.x.min(page.right() - area.width), area.y.min(page.bottom() - area.height));
        Area { x: x.max(page.x), y: y.max(page.y), ..area }
    }

    /// The space at a point, or else the nearest within reach. Of two that overlap, it is the smaller.
    pub fn space_near(&self, point: Point, reach: f32) -> Option<usize> {
        let rank = |space: &Space| {
            let area = self.area_of_space(space);
            (distance_to_box(self.area.at(point), area), area.width * area.height)
        };
        let near = self.page.spaces.iter().map(rank).enumerate().filter(|(_, (distance, _))| *distance <= reach);
        near.min_by(|(_, one), (_, other)| one.0.total_cmp(&other.0).then(one.1.total_cmp(&other.1)))
            .map(|(index, _)| index)
    }

    /// The same place, or that of a mark that was put down close by with no space to hold it.
    pub fn snapped(&self, place: Place, marks: &[Written]) -> Place {
        let Place::Point { point, .. } = place else { return place };
        let ends = |mark: &Mark| {
            if let Mark::Line(one, other) = *mark { [Some(one), Some(other)] } else { [mark.place(), None] }
        };
        let is_under_finger = |other: &Place| {
            let area = self.area_of(*other);
            matches!(other, Place::Point { .. })
                && distance_to_box(self.area.at(point), area.square(area.width * 0.7)) == 0.0
        };
        marks.iter().flat_map(|written| ends(&written.mark)).flatten().find(is_under_finger).unwrap_or(place)
    }

    /// What an eraser takes: all that the place holds, or else the nearest line or stroke that passes through it.
    pub fn marks_at<'m>(&self, place: Place, marks: &'m [Written]) -> Vec<&'m Mark> {
        let marks = || marks.iter().map(|written| &written.mark);
        let (held, area) = (Vec::from_iter(marks().filter(|mark| mark.place() == Some(place))), self.area_of(place));
        let distance = |mark: &'m Mark| {
            let path = self.path_of(mark);
            let stretches = path.iter().zip(path.iter().skip(1).chain(path.last()));
            (stretches.map(|(from, to)| distance_to_line(area.centre(), *from, *to)).fold(f32::MAX, f32::min), mark)
        };
        let near = marks().map(distance).filter(|(distance, _)| *distance <= area.width.max(area.height) / 2.0);
        if held.is_empty() {
            Vec::from_iter(near.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, mark)| mark))
        } else {
            held
        }
    }

    pub fn dot_at(&self, place: Place) -> Mark {
        let point = match place {
            Place::Space { index, .. } => self.page.spaces[index].centre(),
            Place::Point { point, .. } => point,
        };
        Mark::Stroke { page: place.page(), points: [point].into() }
    }

    /// The points that a line or a stroke goes through.
    pub fn path_of(&self, mark: &Mark) -> Vec<(f32, f32)> {
        match mark {
            Mark::Line(one, other) => vec![self.area_of(*one).centre(), self.area_of(*other).centre()],
            Mark::Stroke { points, .. } => points.iter().map(|point| self.area.at(*point)).collect(),
            Mark::Sign(..) | Mark::Writing(..) => Vec::new(),
        }
    }
}

fn distance_to_box((x, y): (f32, f32), area: Area) -> f32 {
    (area.x - x).max(x - area.right()).max(0.0).hypot((area.y - y).max(y - area.bottom()).max(0.0))
}

fn distance_to_line((x, y): (f32, f32), from: (f32, f32), to: (f32, f32)) -> f32 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let along = ((x - from.0) * across + (y - from.1) * down) / (across * across + down * down).max(f32::MIN_POSITIVE);
    let along = along.clamp(0.0, 1.0);
    (from.0 + along * across - x).hypot(from.1 + along * down - y)
}
