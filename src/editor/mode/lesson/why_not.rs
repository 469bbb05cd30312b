//! "Why not this digit?", for one cell at a time.

use super::explanation::Explanation;
use crate::editor::storage::Settings;
use crate::editor::view::{DigitPicker, LessonControls, LessonView, Offer};
use crate::grid::{Cell, Contents, Digit, Game, Grid, Placement};
use crate::logic::{Objection, Position, Step, why_not};
use crate::solve::{Interrupted, Monitor, Search};
use crate::text::{Text, text};

pub(super) struct WhyNot {
    pub cell: Cell,
    /// `None` until one is picked.
    pub digit: Option<Digit>,
    pub explanation: Explanation,
}

impl WhyNot {
    pub fn view(
        &self,
        game: &Game,
        next_mistake: Option<Cell>,
        settings: &Settings,
    ) -> LessonView<'_> {
        let digits = LessonControls::Digits(DigitPicker {
            digits: game.layout().digits(),
            picked: self.digit,
            is_enabled: game.at(self.cell).clue.is_none(),
            label: |digit| text!(lesson_why_not, digit),
        });
        self.explanation
            .view(digits, next_mistake.map(Offer::NextMistake), settings)
    }

    pub fn open(cell: Cell, game: &Game) -> Self {
        let explanation = if game.at(cell).clue.is_some() {
            Explanation::new(
                text!(hint_is_a_clue, cell),
                text!(hint_is_a_clue_detail),
                game.clone(),
            )
        } else {
            let headline = text!(hint_what_about, cell);
            Explanation::new(headline, text!(hint_what_about_detail), game.clone())
        };
        Self {
            cell,
            digit: None,
            explanation,
        }
    }
}

/// Reasons from the clues, and from the person's other digits that `solution` holds.
pub(super) fn answer(
    game: &Game,
    placement @ (cell, digit): Placement,
    solution: &Grid,
    is_only_solution: bool,
    monitor: &Monitor,
) -> Result<Explanation, Interrupted> {
    let mut board = game.clone();
    board.set_answer(cell, None);
    let answers = board.answer_order().len();
    board.keep_answers_in(solution);
    let has_other_mistakes = board.answer_order().len() < answers;
    let digits = board.grid(Contents::digit);

    if Search::new(&digits.with([placement]))
        .next(monitor)?
        .is_some()
    {
        let (headline, why) = if is_only_solution {
            (text!(hint_is, cell, digit), text!(hint_is_detail))
        } else {
            (text!(hint_can_be, cell, digit), text!(hint_can_be_detail))
        };
        return Ok(Explanation::new(headline, why, game.clone()));
    }
    let headline = text!(hint_cannot_be, cell, digit);
    let start = Position::new(&digits, is_only_solution.then_some(solution));
    let Some(Objection {
        earlier_steps,
        position,
        lesson,
    }) = why_not(&start, placement, monitor)?
    else {
        let why = text!(hint_no_short_reason);
        return Ok(Explanation::new(headline, why, game.clone()));
    };
    for (cell, digit) in earlier_steps.iter().filter_map(|step| step.placement) {
        board.set_solver_digit(cell, Some(digit));
    }
    let omission = has_other_mistakes.then(|| text!(hint_mistakes_left_off));
    let preface = Text::sentences(omission.into_iter().chain(summary(&earlier_steps)));
    Ok(Explanation::new(headline, preface, board).teaching(lesson, &position))
}

fn summary(earlier_steps: &[Step]) -> Option<Text> {
    let hardest = earlier_steps.iter().max_by_key(|step| step.score)?;
    Some(text!(
        hint_groundwork,
        count = earlier_steps.len(),
        technique = hardest.technique.title()
    ))
}
