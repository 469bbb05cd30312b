//! "Why not this digit?", for one cell at a time.

use super::exhibit::Exhibit;
use crate::grid::{Cell, Contents, Digit, Game, Grid, Placement};
use crate::logic::{Objection, Position, Step, why_not};
use crate::solve::{Interrupted, Monitor, Search};
use crate::words::counted;

pub(crate) struct WhyNot {
    pub cell: Cell,
    /// `None` until one is picked.
    pub digit: Option<Digit>,
    pub(super) exhibit: Exhibit,
}

impl WhyNot {
    pub(super) fn open(cell: Cell, game: &Game) -> Self {
        let exhibit = if game.at(cell).clue.is_some() {
            Exhibit::plain(
                format!("{cell} is a clue"),
                "Click a cell that is empty, or holds an answer.",
                game.clone(),
            )
        } else {
            let headline = format!("What about {cell}?");
            Exhibit::plain(
                headline,
                "Pick a digit to see why it cannot go there, or click another cell. \
                 If you pick the right one, it will say so.",
                game.clone(),
            )
        };
        Self {
            cell,
            digit: None,
            exhibit,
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
) -> Result<Exhibit, Interrupted> {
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
        let (verb, why) = if is_only_solution {
            ("is", "Nothing rules it out: it is the right digit.")
        } else {
            (
                "can be",
                "The clues have several solutions, and one of them has it there.",
            )
        };
        return Ok(Exhibit::plain(
            format!("{cell} {verb} {digit}"),
            why,
            game.clone(),
        ));
    }
    let headline = format!("{cell} cannot be {digit}");
    let start = Position::new(&digits, is_only_solution.then_some(solution));
    let Some(Objection {
        groundwork,
        position,
        lesson,
    }) = why_not(&start, placement, monitor)?
    else {
        let why = "Every way of filling in the rest then fails, but there is no short reason.";
        return Ok(Exhibit::plain(headline, why, game.clone()));
    };
    for (cell, digit) in groundwork.iter().filter_map(|step| step.placement) {
        board.set_solver_digit(cell, Some(digit));
    }
    let omission =
        has_other_mistakes.then(|| "Other wrong answers are left off the board.".to_owned());
    let preface: Vec<_> = omission.into_iter().chain(summary(&groundwork)).collect();
    Ok(Exhibit::plain(headline, preface.join(" "), board).teaching(lesson, &position))
}

fn summary(groundwork: &[Step]) -> Option<String> {
    let hardest = groundwork
        .iter()
        .max_by_key(|step| step.score)?
        .technique
        .title;
    let steps = counted(groundwork.len(), "step");
    Some(format!(
        "This is plainest after {steps} that Hint can give (hardest: {hardest}). \
         The board is drawn as it is by then."
    ))
}
