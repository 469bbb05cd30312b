//! The convolutional network that says what stands in a cell. `training/` makes its weights.

use std::sync::LazyLock;

use ndarray::{Array1, Array2};

use super::chances::Chances;
use super::patch::{PATCH, Patch};

/// Each layer's weights, input by input, and then its biases, as little-endian `f32`.
const WEIGHTS: &[u8] = include_bytes!("../../assets/model/cells.bin");

/// The channels of each 3×3 convolution, and whether 2×2 max pooling follows it.
const CONVOLUTIONS: [(usize, bool); 5] =
    [(16, true), (48, true), (64, false), (64, true), (96, false)];
const HIDDEN: usize = 96;

static NETWORK: LazyLock<Network> = LazyLock::new(Network::load);

pub(super) fn classify(patch: &Patch) -> Chances {
    NETWORK.classify(patch)
}

struct Network {
    convolutions: Vec<(Layer, bool)>,
    hidden: Layer,
    output: Layer,
}

struct Layer {
    weights: Array2<f32>,
    biases: Array1<f32>,
}

/// A square picture with a row of channels for each pixel.
struct FeatureMaps {
    side: usize,
    pixels: Array2<f32>,
}

impl Network {
    fn load() -> Self {
        let mut numbers = WEIGHTS
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(f32::from_le_bytes);
        let mut layer = |inputs, outputs| {
            let mut next = || numbers.next().unwrap_or(f32::NAN);
            Layer {
                weights: Array2::from_shape_simple_fn((inputs, outputs), &mut next),
                biases: Array1::from_shape_simple_fn(outputs, &mut next),
            }
        };
        let (mut convolutions, mut channels, mut side) = (Vec::new(), 1, PATCH);
        for (outputs, is_pooled) in CONVOLUTIONS {
            convolutions.push((layer(9 * channels, outputs), is_pooled));
            (channels, side) = (outputs, if is_pooled { side / 2 } else { side });
        }
        Self {
            convolutions,
            hidden: layer(channels * side * side, HIDDEN),
            output: layer(HIDDEN, Chances::CLASSES),
        }
    }

    fn classify(&self, patch: &Patch) -> Chances {
        let pixels = Array2::from_shape_fn((PATCH * PATCH, 1), |(at, _)| patch.pixels()[at]);
        let mut maps = FeatureMaps {
            side: PATCH,
            pixels,
        };
        for (layer, is_pooled) in &self.convolutions {
            maps.pixels = layer.apply(&maps.neighbourhoods());
            if *is_pooled {
                maps = maps.pooled();
            }
            maps.pixels.mapv_inplace(rectified);
        }
        let features = maps
            .pixels
            .flatten()
            .insert_axis(ndarray::Axis(0))
            .into_owned();
        let scores = self
            .output
            .apply(&self.hidden.apply(&features).mapv(rectified));
        Chances::from_scores(std::array::from_fn(|class| scores[(0, class)]))
    }
}

fn rectified(value: f32) -> f32 {
    value.max(0.0)
}

impl Layer {
    /// Takes a row of inputs to a row of outputs.
    fn apply(&self, inputs: &Array2<f32>) -> Array2<f32> {
        inputs.dot(&self.weights) + &self.biases
    }
}

impl FeatureMaps {
    /// Looks up a pixel's channels by its row and column.
    fn pixel_reader<'a>(&'a self) -> impl Fn(usize, usize) -> &'a [f32] {
        let (side, channels) = (self.side, self.pixels.ncols());
        let all = self.pixels.as_slice().unwrap_or_default();
        move |y, x| &all[(y * side + x) * channels..][..channels]
    }

    /// Makes a picture by filling in the channels of each pixel, which start at zero.
    fn filled(side: usize, channels: usize, fill: impl Fn(usize, usize, &mut [f32])) -> Self {
        let mut pixels = Array2::zeros((side * side, channels));
        let rows = pixels
            .as_slice_mut()
            .unwrap_or_default()
            .chunks_exact_mut(channels);
        for (at, pixel) in rows.enumerate() {
            fill(at / side, at % side, pixel);
        }
        Self { side, pixels }
    }

    /// The 3×3 pixels round each, side by side, which turns a convolution into a matrix product.
    fn neighbourhoods(&self) -> Array2<f32> {
        let (side, channels) = (self.side, self.pixels.ncols());
        let channels_at = self.pixel_reader();
        let gather = |y: usize, x: usize, row: &mut [f32]| {
            for (tap, slot) in row.chunks_exact_mut(channels).enumerate() {
                let (y, x) = ((y + tap / 3).wrapping_sub(1), (x + tap % 3).wrapping_sub(1));
                if y < side && x < side {
                    slot.copy_from_slice(channels_at(y, x));
                }
            }
        };
        Self::filled(side, 9 * channels, gather).pixels
    }

    fn pooled(&self) -> Self {
        let channels_at = self.pixel_reader();
        Self::filled(self.side / 2, self.pixels.ncols(), |y, x, pixel| {
            for corner in 0..4 {
                let source = channels_at(2 * y + corner / 2, 2 * x + corner % 2);
                for (most, &value) in pixel.iter_mut().zip(source) {
                    *most = most.max(value);
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_program_that_trained_it() {
        let expected = include_str!("../../assets/model/reference.json");
        let expected: Vec<f32> = serde_json::from_str(expected).unwrap();
        let pattern = Patch::from_fn(|y, x| ((y * PATCH + x) * 7 % 23) as f32 / 22.0);
        let found = classify(&pattern).by_class().map(f32::ln);
        assert_eq!(expected.len(), found.len());
        for (expected, found) in expected.iter().zip(found) {
            assert!((expected - found).abs() < 0.01, "{found} for {expected}");
        }
    }
}
