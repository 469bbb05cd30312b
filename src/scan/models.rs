//! The four networks, and what each says. Their shapes must agree with `training/models.py`.

use std::sync::LazyLock;

use super::network::{Architecture, Network};
use super::patch::{NOTES_FRAME, PATCH, Patch, SIDE_FRAME, TOTAL_FRAME};

/// 0 to 16, and then the letters from A to P but for I and O, which count as 1 and 0.
const SYMBOLS: usize = 31;

static CELLS: LazyLock<Network> = LazyLock::new(|| {
    let architecture = Architecture {
        side: PATCH,
        convolutions: &[(16, 2), (48, 2), (64, 1), (64, 2), (96, 1)],
        hidden: 96,
        outputs: 5 + SYMBOLS + 2,
    };
    Network::load(
        &architecture,
        include_bytes!("../../assets/model/cells.bin"),
    )
});

static NOTES: LazyLock<Network> = LazyLock::new(|| {
    let architecture = Architecture {
        side: NOTES_FRAME.pixels,
        convolutions: &[(16, 2), (32, 2), (48, 1), (64, 12)],
        hidden: 64,
        outputs: 9 * 2,
    };
    Network::load(
        &architecture,
        include_bytes!("../../assets/model/notes.bin"),
    )
});

static TOTALS: LazyLock<Network> = LazyLock::new(|| {
    let architecture = Architecture {
        side: TOTAL_FRAME.pixels,
        convolutions: &[(24, 2), (48, 2), (64, 1), (64, 2)],
        hidden: 96,
        outputs: 2 + 5 + 10,
    };
    Network::load(
        &architecture,
        include_bytes!("../../assets/model/totals.bin"),
    )
});

static SIDES: LazyLock<Network> = LazyLock::new(|| {
    let architecture = Architecture {
        side: SIDE_FRAME.pixels,
        convolutions: &[(16, 2), (32, 2), (48, 2)],
        hidden: 48,
        outputs: 2 + 2,
    };
    Network::load(
        &architecture,
        include_bytes!("../../assets/model/sides.bin"),
    )
});

/// What the network sees in a cell, before it is known which symbols its grid uses.
#[derive(Clone, Copy)]
pub(super) struct CellPrediction {
    /// These five chances sum to 1.
    pub empty: f32,
    pub marks: f32,
    pub printed: f32,
    pub written: f32,
    /// A blot, or a symbol that is unknown or not upright.
    pub other: f32,
    /// The chance of each, if it is printed or written.
    pub symbols: [f32; SYMBOLS],
    /// The chance that a setter's circle or square is drawn there.
    pub shape: f32,
}

impl CellPrediction {
    pub fn of(patch: &Patch) -> Self {
        let scores = CELLS.scores(patch.pixels());
        let [empty, marks, printed, written, other] = softmax(&scores);
        Self {
            empty,
            marks,
            printed,
            written,
            other,
            symbols: softmax(&scores[5..]),
            shape: chance_of_yes(&scores[5 + SYMBOLS..]),
        }
    }
}

/// The chance that each digit from 1 to 9 is among a cell's pencil marks.
pub(super) fn notes(pixels: &[f32]) -> [f32; 9] {
    let scores = NOTES.scores(pixels);
    std::array::from_fn(|index| chance_of_yes(&scores[2 * index..]))
}

/// What stands in a cell's top left corner.
#[derive(Clone, Copy, Default)]
pub(super) struct TotalPrediction {
    /// The chance that it is a cage's total.
    pub presence: f32,
    tens: [f32; 5],
    ones: [f32; 10],
}

impl TotalPrediction {
    pub fn of(pixels: &[f32]) -> Self {
        let scores = TOTALS.scores(pixels);
        Self {
            presence: chance_of_yes(&scores),
            tens: softmax(&scores[2..]),
            ones: softmax(&scores[7..]),
        }
    }

    /// The chance of the likeliest total, if there is one.
    pub fn clarity(&self) -> f32 {
        [&self.tens[..], &self.ones]
            .map(|chances| chances.iter().copied().fold(0.0, f32::max))
            .iter()
            .product()
    }

    /// The mean of several predictions for one corner, in which the clearest count most.
    pub fn combined(predictions: &[Self]) -> Self {
        let weight = |prediction: &Self| prediction.clarity().powi(2);
        let total: f32 = predictions.iter().map(weight).sum();
        let mean = |part: &dyn Fn(&Self) -> f32| {
            predictions
                .iter()
                .map(|prediction| weight(prediction) * part(prediction))
                .sum::<f32>()
                / total
        };
        Self {
            presence: mean(&|prediction| prediction.presence),
            tens: std::array::from_fn(|at| mean(&|prediction| prediction.tens[at])),
            ones: std::array::from_fn(|at| mean(&|prediction| prediction.ones[at])),
        }
    }

    /// The chance that a total here is this one.
    pub fn chance(&self, total: usize) -> f32 {
        self.tens
            .get(total / 10)
            .map_or(0.0, |tens| tens * self.ones[total % 10])
    }
}

/// What is drawn where two cells meet. Each is the logarithm of the odds.
#[derive(Clone, Copy)]
pub(super) struct SidePrediction {
    /// A cage's outline.
    pub outline: f32,
    /// A setter's dot, letter or line.
    pub sign: f32,
}

impl SidePrediction {
    pub fn of(pixels: &[f32]) -> Self {
        let scores = SIDES.scores(pixels);
        Self {
            outline: scores[1] - scores[0],
            sign: scores[3] - scores[2],
        }
    }
}

/// Turns the first `N` of the `scores` into chances that sum to 1.
fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|at| (scores[at] - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn chance_of_yes(scores: &[f32]) -> f32 {
    softmax::<2>(scores)[1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_agrees_with_the_program_that_trained_it() {
        let networks = [
            (&CELLS, PATCH, include_str!("../../assets/model/cells.json")),
            (
                &NOTES,
                NOTES_FRAME.pixels,
                include_str!("../../assets/model/notes.json"),
            ),
            (
                &TOTALS,
                TOTAL_FRAME.pixels,
                include_str!("../../assets/model/totals.json"),
            ),
            (
                &SIDES,
                SIDE_FRAME.pixels,
                include_str!("../../assets/model/sides.json"),
            ),
        ];
        for (network, side, expected) in networks {
            let expected: Vec<f32> = serde_json::from_str(expected).unwrap();
            let pattern: Vec<f32> = (0..side * side)
                .map(|at| (at * 7 % 23) as f32 / 22.0)
                .collect();
            let found = network.scores(&pattern);
            assert_eq!(expected.len(), found.len());
            for (expected, found) in expected.iter().zip(found) {
                assert!((expected - found).abs() < 0.01, "{found} for {expected}");
            }
        }
    }
}
