//! A heap sort. The standard library's sorts are faster, but add 4 KB each to the page's download.

use std::collections::BinaryHeap;

/// From the least key up. Items with equal keys keep their order.
pub fn sorted_by_key<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let order: BinaryHeap<_> = items.iter().map(key).zip(0_usize..).collect();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_sorted_vec().into_iter().filter_map(|(_, position)| items[position].take()).collect()
}
