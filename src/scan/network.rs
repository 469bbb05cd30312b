//! A small convolutional network. `training/` makes the weights.

use ndarray::{Array1, Array2, Axis};

/// The sizes of a network's layers.
pub(super) struct Architecture {
    /// The pixels to a side of what it is shown.
    pub side: usize,
    /// The channels of each 3×3 convolution, and the side of the max pooling that follows it.
    pub convolutions: &'static [(usize, usize)],
    pub hidden: usize,
    pub outputs: usize,
}

pub(super) struct Network {
    side: usize,
    convolutions: Vec<(Layer, usize)>,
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
    /// `weights` has each layer's, input by input, and then its biases, as little-endian `f32`.
    pub fn load(architecture: &Architecture, weights: &[u8]) -> Self {
        let mut numbers = weights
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
        let (mut convolutions, mut channels, mut side) = (Vec::new(), 1, architecture.side);
        for &(outputs, pooling) in architecture.convolutions {
            convolutions.push((layer(9 * channels, outputs), pooling));
            (channels, side) = (outputs, side / pooling);
        }
        Self {
            side: architecture.side,
            convolutions,
            hidden: layer(channels * side * side, architecture.hidden),
            output: layer(architecture.hidden, architecture.outputs),
        }
    }

    /// `pixels` run row by row.
    pub fn scores(&self, pixels: &[f32]) -> Vec<f32> {
        let side = self.side;
        let pixels = Array2::from_shape_fn((side * side, 1), |(at, _)| pixels[at]);
        let mut maps = FeatureMaps { side, pixels };
        for (layer, pooling) in &self.convolutions {
            maps.pixels = layer.apply(&maps.neighbourhoods());
            maps = maps.pooled(*pooling);
            maps.pixels.mapv_inplace(rectified);
        }
        let features = maps.pixels.flatten().insert_axis(Axis(0)).into_owned();
        let hidden = self.hidden.apply(&features).mapv(rectified);
        self.output.apply(&hidden).into_iter().collect()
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

    /// The most in each square of `span` pixels to a side.
    fn pooled(self, span: usize) -> Self {
        if span == 1 {
            return self;
        }
        let channels_at = self.pixel_reader();
        Self::filled(self.side / span, self.pixels.ncols(), |y, x, pixel| {
            for (down, across) in
                (0..span).flat_map(|down| (0..span).map(move |across| (down, across)))
            {
                let source = channels_at(span * y + down, span * x + across);
                for (most, &value) in pixel.iter_mut().zip(source) {
                    *most = most.max(value);
                }
            }
        })
    }
}
