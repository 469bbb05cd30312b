//! How the person who filled in a grid writes. That tells a small digit from a pencil mark, and a
//! faint one from the back of the page.

use glam::Vec2;

use super::chances::Chances;
use super::models::CellPrediction;
use super::patch::Patch;
use super::pose::Pose;
use super::statistics::{mean, median};
use crate::grid::CellMap;

/// Fewer clear digits tell nothing of a hand.
const FEWEST_DIGITS: usize = 5;
/// The height that the network reads best, in cells.
const BEST_HEIGHT: f32 = 0.55;
/// The closest view of a small digit shows this share of its cell.
const SMALLEST_SPAN: f32 = 0.6;
/// A hand's ink seldom falls below this share of what is usual for it.
const FAINT: f32 = 0.5;
/// What shows through from the back of the page has less ink than this.
const MOST_SHOW_THROUGH: f32 = 0.7;

pub(super) struct Handwriting {
    /// The usual height of its digits, in cells.
    height: f32,
    /// The further a mark falls below this much ink, the less likely it is to be by this writer.
    least_ink: f32,
    /// How much likelier a blank is here than the network expects.
    blank_weight: f32,
    /// The faint marks are on the back of the page.
    shows_back: bool,
}

impl Handwriting {
    pub fn of(chances: &CellMap<Chances>, patches: &CellMap<Patch>) -> Self {
        let patches_where = |test: &dyn Fn(&Chances, bool) -> bool| -> Vec<&Patch> {
            let cells = chances.values().zip(patches.values());
            let found =
                cells.filter(|(chances, patch)| test(chances, patch.ink() < MOST_SHOW_THROUGH));
            found.map(|(_, patch)| patch).collect()
        };
        let shows_back = is_mirrored(&patches_where(&|chances, is_faint| {
            is_faint && chances.empty() < 0.5
        }));
        let written = patches_where(&|chances, is_faint| {
            is_clear_writing(chances) && !(is_faint && shows_back)
        });
        let blanks =
            patches_where(&|chances, is_faint| chances.empty() > 0.9 || (is_faint && shows_back));
        let usual = |measure: fn(&Patch) -> f32, otherwise| match written.len() {
            ..FEWEST_DIGITS => otherwise,
            _ => median(written.iter().copied().map(measure)),
        };
        let blanks_to_a_digit = (blanks.len() as f32 + 0.5) / (written.len() as f32 + 0.5);
        Self {
            height: usual(Patch::height, BEST_HEIGHT),
            least_ink: FAINT * usual(Patch::ink, 1.0),
            // A full grid counts for less, since its last gaps are just where a person is stuck.
            blank_weight: blanks_to_a_digit.max(blanks_to_a_digit.powf(0.6)),
            shows_back,
        }
    }

    /// The shift and the span, in cells, that show its digit in `patch` at the best height.
    pub fn view(&self, patch: &Patch) -> (Vec2, f32) {
        let span = (self.height / BEST_HEIGHT).clamp(SMALLEST_SPAN, 1.0);
        // The closer the view, the more it must follow the ink.
        (
            (patch.centre_of_ink() - 0.5) * (1.0 - span) / (1.0 - SMALLEST_SPAN),
            span,
        )
    }

    /// The `chances` of a cell that shows `patch`, now that the hand is known.
    pub fn weighed(&self, chances: Chances, patch: &Patch) -> Chances {
        if self.shows_back && patch.ink() < MOST_SHOW_THROUGH && !is_clear_writing(&chances) {
            return chances.made_blank();
        }
        let faintness = (self.least_ink / patch.ink().max(0.05)).max(1.0).powi(8);
        let is_writing = chances.odds_of_writing() > 0.0;
        chances.with_blank_weighed(if is_writing {
            faintness * self.blank_weight
        } else {
            1.0
        })
    }
}

fn is_clear_writing(chances: &Chances) -> bool {
    chances.digits().any(|digit| chances.digit(digit) > 0.9) && chances.odds_of_writing() > 0.0
}

/// Whether these marks are plainer in a mirror, as those on the back of the page are.
fn is_mirrored(patches: &[&Patch]) -> bool {
    let clarity = |is_mirrored| {
        mean(patches.iter().take(12).map(|patch| {
            let prediction = CellPrediction::of(&patch.posed(Pose {
                turns: 0,
                is_mirrored,
            }));
            (prediction.printed + prediction.written)
                * prediction.symbols.into_iter().fold(0.0, f32::max)
        }))
    };
    patches.len() >= FEWEST_DIGITS && clarity(true) > clarity(false)
}
