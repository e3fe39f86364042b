//! Backpropagation of the squared error through the network.

use std::array::from_fn;

use pipsheet::games::kingdom::bots::network::{NARROW, Network, POINTS_PER_UNIT, Reading, WIDE, add_scaled, dot};

use crate::self_play::Sample;

/// Adds the gradient of one game's samples.
///
/// An input stays on over many samples in a row. So the first layer's slopes go into one running total, and an input
/// is credited with how much that grew between its going on and its going off.
pub fn add(gradient: &mut Network, network: &Network, samples: &[Sample]) {
    let Some(first) = samples.first() else { return };
    let (mut reading, mut total) = (network.read(first.features), [0.0; WIDE]);
    for sample in samples {
        for (off, on) in reading.features.iter().zip(&sample.features).filter(|(off, on)| off != on) {
            add_scaled(&mut gradient.first[usize::from(*off)], &total, 1.0);
            add_scaled(&mut gradient.first[usize::from(*on)], &total, -1.0);
        }
        reading = network.read_on(&reading, sample.features);
        add_upper_layers(gradient, network, &reading, sample.points_to_come, &mut total);
    }
    reading.features.iter().for_each(|input| add_scaled(&mut gradient.first[usize::from(*input)], &total, 1.0));
}

fn add_upper_layers(
    gradient: &mut Network,
    network: &Network,
    reading: &Reading,
    target: f32,
    total: &mut [f32; WIDE],
) {
    let second = network.second_layer(reading);
    let error = dot(&second, &network.output) - target / POINTS_PER_UNIT;
    add_scaled(&mut gradient.output, &second, error);

    let slopes: [f32; NARROW] = from_fn(|unit| if second[unit] > 0.0 { error * network.output[unit] } else { 0.0 });
    add_scaled(&mut gradient.second_bias, &slopes, 1.0);
    for unit in reading.active_units() {
        add_scaled(&mut gradient.second[unit], &slopes, reading.sums[unit]);
        total[unit] += dot(&network.second[unit], &slopes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{self_play, untrained};

    fn loss(network: &Network, samples: &[Sample]) -> f64 {
        let error = |sample: &Sample| network.points_to_come(&network.read(sample.features)) - sample.points_to_come;
        samples.iter().map(|sample| f64::from(error(sample) / POINTS_PER_UNIT).powi(2) / 2.0).sum()
    }

    #[test]
    fn a_small_step_against_the_gradient_lowers_the_loss_as_it_predicts() {
        const STEP: f32 = 1e-6;
        let mut network = untrained(1);
        let (samples, mut gradient) = (self_play::play(&network, 1, 0).samples, Network::zeroed());
        add(&mut gradient, &network, &samples);

        let (before, mut predicted) = (loss(&network, &samples), 0.0);
        for (weights, slopes) in network.rows_mut().zip(gradient.rows_mut()) {
            for (weight, slope) in weights.iter_mut().zip(slopes) {
                *weight -= STEP * *slope;
                predicted += f64::from(STEP * *slope * *slope);
            }
        }
        let ratio = (before - loss(&network, &samples)) / predicted;
        assert!((0.95..1.05).contains(&ratio), "{ratio}");
    }
}
