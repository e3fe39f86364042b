//! The steps by which a chart's axis is counted.

/// The least of 1, 2, 5, 10, 20 and so on that is large enough.
pub fn least_round_step(is_enough: impl Fn(i32) -> bool) -> i32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power)));
    steps.find(|step| is_enough(*step)).unwrap_or(i32::MAX)
}
