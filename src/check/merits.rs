//! What a person is told about a repair, to help in choosing among several.

use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Merits {
    /// How many answers would be mistakes after the repair. `None` if there are no answers.
    mistakes: Option<usize>,
    restores_symmetry: bool,
}

impl Merits {
    /// `None` if there is nothing to tell.
    pub(super) fn of(mistakes: Option<usize>, restores_symmetry: bool) -> Option<Self> {
        (mistakes.is_some() || restores_symmetry).then_some(Self {
            mistakes,
            restores_symmetry,
        })
    }

    /// As it stands alone: "Fits every answer, restores symmetry".
    pub fn label(self) -> Text {
        text!(check_merits_label, merits = self)
    }
}

/// As it stands in brackets: "fits every answer, restores symmetry".
impl From<Merits> for Text {
    fn from(merits: Merits) -> Self {
        match (merits.mistakes, merits.restores_symmetry) {
            (Some(mistakes), true) => text!(check_merits_answers_and_symmetry, mistakes),
            (Some(mistakes), false) => text!(check_merits_answers, mistakes),
            (None, _) => text!(check_merits_symmetry),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_are_counted_in_the_right_form() {
        let label = |mistakes, symmetry| Some(Merits::of(mistakes, symmetry)?.label().to_string());
        assert_eq!(label(Some(0), false).unwrap(), "Fits every answer");
        assert_eq!(
            label(Some(1), true).unwrap(),
            "Leaves 1 mistake, restores symmetry"
        );
        assert_eq!(label(Some(2), false).unwrap(), "Leaves 2 mistakes");
        assert_eq!(label(None, false), None);
    }
}
