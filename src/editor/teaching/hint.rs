//! One hint: what it is about, how much of it is shown, and acting on it.

use super::exhibit::Exhibit;
use super::question;
use crate::editor::document::{Cause, Document};
use crate::editor::notice::{Notice, Offer, Tone};
use crate::editor::scene::{Flag, Scene};
use crate::grid::{Cell, Contents, DigitSet, Game, Grid, HouseKind, Placement};
use crate::logic::{self, Lesson, Line, Mark, Position, Step};
use crate::solve::{Interrupted, Monitor};
use crate::words::{capitalised, either};

/// Each tells more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Place,
    Technique,
    Reasoning,
}

enum Subject {
    Mistake(Cell),
    /// The cell's notes lack its true digit, and these are its candidates.
    LostNote(Cell, DigitSet),
    Step(Step),
}

pub(crate) struct Hint {
    subject: Subject,
    place: Line,
    pub(super) exhibit: Exhibit,
    pub(super) stage: Stage,
}

impl Hint {
    /// `None` if the board is finished. `solution` is the only one of its clues.
    pub(super) fn find(
        game: &Game,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Interrupted> {
        let stands_wrong = |&(cell, digit): &Placement| {
            game.at(cell).solver.is_none() && !solution.holds((cell, digit))
        };
        if let Some(mistake) = game.answers().into_iter().find(stands_wrong) {
            let exhibit = question::answer(game, mistake, solution, true, monitor)?;
            return Ok(Some(Self::of_fault(
                Subject::Mistake(mistake.0),
                mistake.0,
                exhibit,
                game,
            )));
        }
        let mut position = Position::new(&game.grid(Contents::digit), Some(solution));
        position.recall_hints(game);
        if keeps_full_notes(game, solution) {
            if let Some((cell, _)) = solution.filled().find(|&truth| has_lost(game, truth)) {
                return Ok(Some(Self::of_lost_note(cell, &position, game)));
            }
            position.narrow_to_notes(game);
        }
        Ok(logic::easiest(&position, monitor)?.map(|step| {
            let exhibit = Exhibit::of_step(&step, &position, game.clone());
            Self {
                subject: Subject::Step(step),
                place: exhibit.lesson.where_to_look(game.layout()),
                exhibit,
                stage: Stage::Place,
            }
        }))
    }

    fn of_lost_note(cell: Cell, position: &Position, game: &Game) -> Self {
        let candidates = position.candidates(cell);
        let mut exhibit = Exhibit::plain(
            format!("The notes in {cell} lack its digit"),
            "",
            game.clone(),
        );
        let (missing, marks) = (candidates - game.at(cell).notes, vec![Mark::Cell(cell)]);
        let missing = either(missing.iter());
        let text = format!("None of the notes in {cell} is right. It could still be {missing}.");
        exhibit.lesson = Lesson {
            lines: vec![Line { text, marks }],
        };
        Self::of_fault(Subject::LostNote(cell, candidates), cell, exhibit, game)
    }

    fn of_fault(subject: Subject, cell: Cell, exhibit: Exhibit, game: &Game) -> Self {
        let house = game.layout().house_of(cell, HouseKind::Box);
        let place = Line {
            text: format!("Look at {}.", game.layout()[house]),
            marks: vec![Mark::House(house)],
        };
        Self {
            subject,
            place,
            exhibit,
            stage: Stage::Place,
        }
    }

    /// The card, until the reasoning takes the panel.
    pub(super) fn notice(&self) -> Option<Notice> {
        let (exhibit, place) = (&self.exhibit, &self.place.text);
        let key = exhibit.key().unwrap_or_default();
        let notice = match (self.stage, &self.subject) {
            (Stage::Reasoning, _) => return None,
            (Stage::Place, Subject::Step(_)) => Notice::plain("Where to look", place)
                .adding(key)
                .offering(Offer::Hint("What to look for")),
            (Stage::Place, Subject::Mistake(_)) => {
                Notice::new(Tone::Warning, "First, there is a mistake", place)
                    .offering(Offer::Hint("Show the cell"))
            }
            (Stage::Place, Subject::LostNote(..)) => {
                Notice::new(Tone::Warning, "First, some notes are wrong", place)
                    .offering(Offer::Hint("Show the cell"))
            }
            (Stage::Technique, Subject::Step(_)) => {
                Notice::plain(&exhibit.headline, &exhibit.preface)
                    .adding(place)
                    .offering(Offer::Hint("Show the reasoning"))
            }
            (Stage::Technique, _) => {
                Notice::new(Tone::Warning, &exhibit.headline, "").offering(Offer::Hint("Show why"))
            }
        };
        Some(notice.closing_with(Offer::CloseLesson))
    }

    pub(super) fn apply_label(&self) -> &'static str {
        match self.subject {
            Subject::Mistake(_) => "Erase it",
            Subject::LostNote(..) => "Refill the notes",
            Subject::Step(_) => "Apply",
        }
    }

    /// `own` is the person's board, which shows a fault until the reasoning needs another.
    pub(super) fn scene<'a>(&'a self, mut own: Scene<'a>) -> Scene<'a> {
        let flagged = match (self.stage, &self.subject) {
            (Stage::Reasoning, _) => return self.exhibit.scene(),
            (_, Subject::Step(_)) => {
                return Scene {
                    selection: own.selection,
                    ..self.exhibit.scene_with(self.place.marks.clone())
                };
            }
            (Stage::Place, _) => None,
            (Stage::Technique, &Subject::Mistake(cell)) => Some((cell, Flag::Mistake)),
            (Stage::Technique, &Subject::LostNote(cell, _)) => Some((cell, Flag::LostNote)),
        };
        if let Some((cell, flag)) = flagged {
            own.flags[cell] = Some(flag);
        }
        Scene {
            lesson: Some(self.place.marks.clone()),
            is_diagram: true,
            ..own
        }
    }

    pub(super) fn apply(&self, document: &mut Document) -> (Cause, Notice) {
        let (cause, notice) = match &self.subject {
            &Subject::Mistake(cell) => (
                Cause::Cell(cell),
                Notice::plain(format!("Erased {cell}"), ""),
            ),
            &Subject::LostNote(cell, _) => (
                Cause::Cell(cell),
                Notice::plain(format!("Refilled {cell}"), ""),
            ),
            Subject::Step(
                step @ Step {
                    placement: Some((cell, _)),
                    ..
                },
            ) => (Cause::Cell(*cell), Notice::plain(step.outcome(), "")),
            Subject::Step(step) => {
                let detail = format!(
                    "{}: it {}. Later hints remember this.",
                    capitalised(step.technique.title),
                    step.outcome()
                );
                let notice = Notice::plain("Applied", detail);
                (
                    Cause::Board,
                    notice.offering_if(!document.game().has_notes(), Offer::FillCandidates),
                )
            }
        };
        document.edit(cause, |game| self.subject.apply(game));
        (cause, notice)
    }
}

impl Subject {
    fn apply(&self, game: &mut Game) {
        match self {
            Self::Mistake(cell) => game.set_answer(*cell, None),
            Self::LostNote(cell, candidates) => game.set_notes(*cell, *candidates),
            Self::Step(step) => {
                for &(cell, digit) in &step.eliminations {
                    game.rule_out(cell, digit.into());
                }
                if let Some((cell, digit)) = step.placement {
                    game.set_answer(cell, Some(digit));
                    game.prune_notes_around(cell);
                }
            }
        }
    }
}

/// Many people note only a few digits, and mean nothing by those that they leave out. Someone
/// whose notes hold the true digit in most open cells is noting all that is possible.
fn keeps_full_notes(game: &Game, solution: &Grid) -> bool {
    let open = game.count(|contents| contents.digit().is_none());
    let right = solution
        .filled()
        .filter(|&(cell, digit)| game.at(cell).shown_notes().contains(digit));
    4 * right.count() >= 3 * open
}

fn has_lost(game: &Game, (cell, truth): Placement) -> bool {
    let notes = game.at(cell).shown_notes();
    !notes.is_empty() && !notes.contains(truth)
}
