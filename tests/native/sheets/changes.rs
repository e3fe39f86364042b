//! Turning one layer into another.

use pipsheet::drawing::{Area, Change, Layer};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn layer_of(widths: &[u8]) -> Layer {
    let mut layer = Layer::default();
    widths.iter().for_each(|width| _ = layer.panel(Area::sized((*width).into(), 1.0), 0.0));
    layer
}

#[test]
fn what_follows_a_change_is_kept() {
    let (old, new) = (layer_of(&[1, 2, 3, 4]), layer_of(&[5, 6, 2, 3, 4]));
    let changes = old.changes_to(&new);
    assert_eq!(changes[..3], [Change::Remove, Change::Add(&new.0[0]), Change::Add(&new.0[1])]);
    assert_eq!(changes[3..], [Change::Keep, Change::Keep, Change::Keep]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_changes_give_the_new_layer(old in prop::collection::vec(0..6u8, 0..9), new in prop::collection::vec(0..6u8, 0..9)) {
        let (old, new) = (layer_of(&old), layer_of(&new));
        let (mut left, mut made) = (old.0.iter(), Vec::new());
        for change in old.changes_to(&new) {
            match change {
                Change::Keep => made.extend(left.next().cloned()),
                Change::Remove => _ = left.next(),
                Change::Add(item) => made.push(item.clone()),
            }
        }
        prop_assert_eq!((left.len(), made), (0, new.0));
    }
}
