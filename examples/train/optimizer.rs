//! Adam: gradient descent with a step size of its own for each weight.

use pipsheet::games::kingdom::bots::network::Network;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
/// Keeps the running means of rare inputs out of the subnormal floats, which are slow, and a step finite.
const TINY: f32 = 1e-10;

pub struct Adam {
    means: Network,
    squares: Network,
    /// How much of each running mean is still its starting zero.
    unfilled: [f32; 2],
}

impl Adam {
    pub fn new() -> Self {
        Self { means: Network::zeroed(), squares: Network::zeroed(), unfilled: [1.0; 2] }
    }

    pub fn step(&mut self, network: &mut Network, gradient: &mut Network, step_size: f32) {
        self.unfilled = [self.unfilled[0] * MEAN_MEMORY, self.unfilled[1] * SQUARE_MEMORY];
        let step_size = step_size * (1.0 - self.unfilled[1]).sqrt() / (1.0 - self.unfilled[0]);
        let moments = self.means.rows_mut().zip(self.squares.rows_mut());
        for ((weights, slopes), (means, squares)) in network.rows_mut().zip(gradient.rows_mut()).zip(moments) {
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
                *mean = MEAN_MEMORY * *mean + (1.0 - MEAN_MEMORY) * *slope + TINY * TINY;
                *square = SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * *slope * *slope + TINY;
                *weight -= step_size * *mean / square.sqrt();
            }
        }
    }
}
