//! Pinching and panning a page.

use pipsheet::drawing::gesture::{Gesture, Motion};
use pipsheet::drawing::zoom::{Lens, Zoom};
use pipsheet::drawing::{Area, Size};

fn whole() -> Lens {
    Lens::new(Size::new(400.0, 400.0), 0.0, 0.5, Zoom::WHOLE)
}

#[test]
fn the_whole_page_fits_and_cannot_be_dragged_or_shrunk() {
    assert_eq!(whole().page(), Area::new(100.0, 0.0, 200.0, 400.0));
    assert_eq!(whole().moved(0.5, (0.0, 0.0), (90.0, 90.0)), whole());
}

#[test]
fn what_is_under_the_fingers_stays_under_them() {
    let (from, to) = ((180.0, 100.0), (200.0, 140.0));
    assert_eq!(whole().moved(4.0, from, to).point_at(to), whole().point_at(from));
}

#[test]
fn an_enlarged_page_cannot_be_lost_and_shows_what_has_the_focus() {
    let enlarged = whole().moved(4.0, (200.0, 200.0), (200.0, 200.0));
    let dragged = enlarged.moved(1.0, (0.0, 0.0), (9000.0, 9000.0)).page();
    assert_eq!((dragged.x.round(), dragged.y.round()), (40.0, 40.0));
    let revealing = enlarged.revealing(Area::new(100.0, 500.0, 50.0, 50.0)).page();
    assert_eq!((revealing.x - enlarged.page().x, (revealing.y - enlarged.page().y).round()), (0.0, -150.0));
}

#[test]
fn a_tap_may_tremble_but_a_drag_that_comes_back_is_none() {
    let mut gesture = Gesture::begin(1, (50.0, 50.0));
    assert_eq!((gesture.slide(1, (55.0, 53.0)), gesture.tap()), (None, Some((50.0, 50.0))));
    assert_eq!(gesture.slide(1, (80.0, 50.0)), Some(Motion::Drag { from: (50.0, 50.0), to: (80.0, 50.0) }));
    gesture.slide(1, (50.0, 50.0));
    assert_eq!(gesture.tap(), None);
}

#[test]
fn the_finger_that_is_left_of_a_pinch_neither_taps_nor_draws() {
    let mut gesture = Gesture::begin(1, (0.0, 0.0));
    gesture.press(2, (100.0, 0.0));
    assert_eq!(
        gesture.slide(2, (200.0, 0.0)),
        Some(Motion::Pinch { factor: 2.0, from: (50.0, 0.0), to: (100.0, 0.0) })
    );
    gesture.lift(2);
    assert_eq!(gesture.slide(1, (0.0, 30.0)), Some(Motion::Pinch { factor: 1.0, from: (0.0, 0.0), to: (0.0, 30.0) }));
    assert_eq!(gesture.tap(), None);
}
