//! The value network: how many more points a position will bring, if it is played well.
//!
//! It uses only sums and products, in a fixed order, so every machine gets the same figures.

use super::features::{Features, INPUTS};

pub const WIDE: usize = 192;
pub const NARROW: usize = 32;
/// The output is in units of this many points, which keeps the weights near 1.
pub const POINTS_PER_UNIT: f32 = 32.0;

/// Two hidden layers of rectified units. One input of each slot is always on, so the first needs no bias.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// A row for each input.
    pub first: Vec<[f32; WIDE]>,
    /// A row for each unit of the first layer.
    pub second: Vec<[f32; NARROW]>,
    pub second_bias: [f32; NARROW],
    pub output: [f32; NARROW],
}

/// The first layer's sums for some features. A move changes few slots, so one reading leads cheaply to the next.
#[derive(Clone)]
pub struct Reading {
    pub features: Features,
    pub sums: [f32; WIDE],
}

impl Network {
    pub fn zeroed() -> Self {
        let (first, second) = (vec![[0.0; WIDE]; INPUTS], vec![[0.0; NARROW]; WIDE]);
        Self { first, second, second_bias: [0.0; NARROW], output: [0.0; NARROW] }
    }

    pub fn read(&self, features: Features) -> Reading {
        let mut sums = [0.0; WIDE];
        features.iter().for_each(|input| add_scaled(&mut sums, &self.first[usize::from(*input)], 1.0));
        Reading { features, sums }
    }

    pub fn read_on(&self, from: &Reading, features: Features) -> Reading {
        let mut sums = from.sums;
        for (old, new) in from.features.iter().zip(&features).filter(|(old, new)| old != new) {
            let (old, new) = (&self.first[usize::from(*old)], &self.first[usize::from(*new)]);
            sums.iter_mut().zip(old.iter().zip(new)).for_each(|(sum, (old, new))| *sum += new - old);
        }
        Reading { features, sums }
    }

    pub fn second_layer(&self, reading: &Reading) -> [f32; NARROW] {
        let mut sums = self.second_bias;
        reading.active_units().for_each(|unit| add_scaled(&mut sums, &self.second[unit], reading.sums[unit]));
        sums.map(|sum| sum.max(0.0))
    }

    pub fn points_to_come(&self, reading: &Reading) -> f32 {
        POINTS_PER_UNIT * dot(&self.second_layer(reading), &self.output)
    }

    /// Every row of weights, in the order of the file.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let (first, second) = (self.first.iter_mut().map(|row| &mut row[..]), self.second.iter_mut());
        first.chain(second.chain([&mut self.second_bias, &mut self.output]).map(|row| &mut row[..]))
    }

    /// Each row as its step, a little-endian `f32`, and then each weight as a signed byte of steps.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.rows_mut() {
            let step = row.iter().fold(f32::MIN_POSITIVE, |largest, weight| weight.abs().max(largest)) / 127.0;
            bytes.extend(step.to_le_bytes());
            bytes.extend(row.iter().map(|weight| ((weight / step).round() as i8).cast_unsigned()));
        }
        bytes
    }

    /// `None` if the bytes are for a network of another shape.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut network = Self::zeroed();
        for row in network.rows_mut() {
            let step = f32::from_le_bytes(bytes.split_off(..size_of::<f32>())?.try_into().ok()?);
            let steps = bytes.split_off(..row.len())?;
            row.iter_mut().zip(steps).for_each(|(weight, steps)| *weight = step * f32::from(steps.cast_signed()));
        }
        bytes.is_empty().then_some(network)
    }
}

impl Reading {
    /// The units above zero. They are gathered without a branch, since which they are cannot be predicted.
    pub fn active_units(&self) -> impl Iterator<Item = usize> + use<> {
        let (mut units, mut count) = ([0_u8; WIDE], 0);
        for (unit, sum) in (0..).zip(&self.sums) {
            units[count] = unit;
            count += usize::from(*sum > 0.0);
        }
        units.into_iter().take(count).map(usize::from)
    }
}

pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += scale * weight);
}

/// Summed in lanes, which the compiler may not do for floats by itself.
pub fn dot(one: &[f32; NARROW], other: &[f32; NARROW]) -> f32 {
    const LANES: usize = 8;
    let mut lanes = [0.0; LANES];
    for (one, other) in one.as_chunks::<LANES>().0.iter().zip(other.as_chunks::<LANES>().0) {
        (0..LANES).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
