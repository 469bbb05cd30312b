//! Each algorithm in a few lines, and which of them a step belongs to.

use super::algorithm::Algorithm;
use super::step::Step;
use crate::text::{Text, text};

pub(crate) struct Line {
    /// How many blocks it stands within.
    pub indent: u8,
    pub text: Text,
    /// Whether it is the line that takes this step.
    pub takes: fn(Step) -> bool,
}

impl Algorithm {
    pub fn pseudocode(self) -> Vec<Line> {
        let line = |indent, text, takes| Line {
            indent,
            text,
            takes,
        };
        let silent = |text| line(1, text, |_| false);
        let done = |text| line(1, text, |step| step == Step::Solution);
        let reject = |indent, text| line(indent, text, |step| matches!(step, Step::Reject(_)));
        let deduce = |text| line(1, text, |step| matches!(step, Step::Deduce(..)));
        let each = |text| line(1, text, |step| matches!(step, Step::Try(..)));
        let (full, first) = (done(text!(code_if_full)), silent(text!(code_first_cell)));
        let (stuck, fewest) = (reject(1, text!(code_if_stuck)), silent(text!(code_fewest)));
        let digits = each(text!(code_each_digit));
        let candidates = each(text!(code_each_candidate));
        let body = match self {
            Self::Naive => vec![
                line(1, text!(code_test), |step| {
                    matches!(step, Step::Solution | Step::Reject(_))
                }),
                first,
                digits,
            ],
            Self::Backtracking => vec![full, first, digits, reject(2, text!(code_if_blocked))],
            Self::ForwardChecking => vec![full, stuck, first, candidates],
            Self::Mrv => vec![full, stuck, fewest, candidates],
            Self::Propagation => vec![
                full,
                stuck,
                deduce(text!(code_if_single)),
                fewest,
                candidates,
            ],
            Self::DancingLinks => vec![
                done(text!(code_if_covered)),
                silent(text!(code_shortest_column)),
                reject(1, text!(code_if_no_row)),
                deduce(text!(code_if_one_row)),
                each(text!(code_each_row)),
            ],
        };
        let [place, take_back] = match self {
            Self::DancingLinks => [text!(code_cover), text!(code_uncover)],
            _ => [text!(code_place), text!(code_take_back)],
        };
        let ending = [
            line(2, place, |step| matches!(step, Step::Place(_))),
            line(2, take_back, |step| matches!(step, Step::BackUp(_))),
        ];
        [line(0, text!(code_solve), |_| false)]
            .into_iter()
            .chain(body)
            .chain(ending)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STUCK, grid};
    use crate::textbook::Execution;

    #[test]
    fn each_step_lights_just_one_line() {
        for algorithm in Algorithm::ALL {
            let lines = algorithm.pseudocode();
            for step in Execution::new(algorithm, &grid(STUCK)).take(2000) {
                assert_eq!(
                    lines.iter().filter(|line| (line.takes)(step)).count(),
                    1,
                    "{algorithm:?} {step:?}"
                );
            }
        }
    }
}
