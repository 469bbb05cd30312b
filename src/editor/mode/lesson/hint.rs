//! One hint: what it is about, how much of it is shown, and acting on it.

use super::explanation::Explanation;
use super::own_position::{lost_note, own_position};
use super::why_not;
use crate::editor::document::Target;
use crate::editor::session::Session;
use crate::editor::storage::Settings;
use crate::editor::view::{
    Flag, HintButton, LessonControls, LessonView, Notice, Offer, Scene, Tone,
};
use crate::grid::{Cell, DigitSet, Game, Grid, HouseKind, Mark, Placement};
use crate::logic::{self, Line, Position, Step};
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

/// Each tells more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HintStage {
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

pub(super) struct Hint {
    subject: Subject,
    place: Line,
    pub explanation: Explanation,
    stage: HintStage,
}

impl Hint {
    /// The first wrong answer or lost note, if there is any. `solution` is the only one of the clues.
    pub fn of_first_fault(
        game: &Game,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Interrupted> {
        let stands_wrong = |&(cell, digit): &Placement| {
            game.at(cell).solver.is_none() && !solution.holds((cell, digit))
        };
        if let Some(mistake) = game.answers().into_iter().find(stands_wrong) {
            let explanation = why_not::answer(game, mistake, solution, true, monitor)?;
            return Ok(Some(Self::of_fault(
                Subject::Mistake(mistake.0),
                mistake.0,
                explanation,
                game,
            )));
        }
        Ok(lost_note(game, solution)
            .map(|cell| Self::of_lost_note(cell, &own_position(game, solution), game)))
    }

    /// The easiest step on a board with no fault. `None` if it is finished.
    pub fn of_next_step(
        game: &Game,
        solution: &Grid,
        is_for_a_beginner: bool,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Interrupted> {
        let position = own_position(game, solution);
        Ok(logic::easiest(&position, monitor)?.map(|step| {
            let plain = is_for_a_beginner
                .then(|| Explanation::in_plain_words(&step, &position, game.clone()));
            let explanation = plain
                .flatten()
                .unwrap_or_else(|| Explanation::of_step(&step, &position, game.clone()));
            let first = explanation
                .lesson
                .lines
                .first()
                .filter(|_| explanation.is_plain);
            Self {
                subject: Subject::Step(step),
                place: first
                    .cloned()
                    .unwrap_or_else(|| explanation.lesson.where_to_look(game.layout())),
                explanation,
                stage: HintStage::Place,
            }
        }))
    }

    pub fn step(&self) -> Option<&Step> {
        match &self.subject {
            Subject::Step(step) => Some(step),
            Subject::Mistake(_) | Subject::LostNote(..) => None,
        }
    }

    pub fn shows_reasoning(&self) -> bool {
        self.stage == HintStage::Reasoning
    }

    fn of_lost_note(cell: Cell, position: &Position, game: &Game) -> Self {
        let candidates = position.candidates(cell);
        let mut explanation =
            Explanation::new(text!(hint_lost_note, cell), Text::EMPTY, game.clone());
        let (missing, marks) = (candidates - game.at(cell).notes, vec![Mark::Cell(cell)]);
        let text = text!(
            hint_lost_note_detail,
            cell,
            digits = Text::one_of(missing.iter())
        );
        explanation.lesson.lines.push(Line { text, marks });
        Self::of_fault(Subject::LostNote(cell, candidates), cell, explanation, game)
    }

    fn of_fault(subject: Subject, cell: Cell, explanation: Explanation, game: &Game) -> Self {
        let layout = game.layout();
        // A cell of a half-drawn jigsaw may be in no region, but it has a row.
        let house = layout
            .find_house(cell, HouseKind::Box)
            .unwrap_or(layout.houses_of(cell)[0]);
        let place = Line {
            text: text!(hint_look_at_box, house = &layout[house]),
            marks: vec![Mark::House(house)],
        };
        Self {
            subject,
            place,
            explanation,
            stage: HintStage::Place,
        }
    }

    /// The card, until the reasoning takes the panel.
    pub fn card(&self) -> Option<Notice> {
        let (explanation, place) = (&self.explanation, self.place.text.clone());
        let headline = explanation.headline.clone();
        let warning = |headline, detail| Notice::new(Tone::Warning, headline, detail);
        let (notice, button) = match (self.stage, &self.subject) {
            (HintStage::Reasoning, _) => return None,
            (HintStage::Place, Subject::Step(_)) => (
                Notice::plain(text!(hint_where), place).adding(explanation.legend()),
                HintButton::Technique,
            ),
            (HintStage::Place, Subject::Mistake(_)) => {
                (warning(text!(hint_mistake_first), place), HintButton::Cell)
            }
            (HintStage::Place, Subject::LostNote(..)) => {
                (warning(text!(hint_notes_first), place), HintButton::Cell)
            }
            (HintStage::Technique, Subject::Step(_)) => (
                Notice::plain(headline, explanation.preface.clone()).adding(place),
                HintButton::Reasoning,
            ),
            (HintStage::Technique, _) => (warning(headline, Text::EMPTY), HintButton::Why),
        };
        Some(
            notice
                .offering(Offer::Hint(button))
                .closing_with(Offer::CloseLesson),
        )
    }

    /// The panel, once the reasoning is shown.
    pub fn view(&self, settings: &Settings) -> Option<LessonView<'_>> {
        let offer = Offer::Hint(match self.subject {
            Subject::Mistake(_) => HintButton::Erase,
            Subject::LostNote(..) => HintButton::Refill,
            Subject::Step(_) => HintButton::Apply,
        });
        self.shows_reasoning().then(|| {
            self.explanation
                .view(LessonControls::None, Some(offer), settings)
        })
    }

    /// `own` is the person's board, which shows a fault until the reasoning needs another.
    pub fn scene<'a>(&'a self, mut own: Scene<'a>, settings: &Settings) -> Scene<'a> {
        let flagged = match (self.stage, &self.subject) {
            (HintStage::Reasoning, _) => return self.explanation.scene(settings),
            (_, Subject::Step(_)) => {
                return Scene {
                    selection: own.selection,
                    ..self.explanation.scene_with(self.place.marks.clone())
                };
            }
            (HintStage::Place, _) => None,
            (HintStage::Technique, &Subject::Mistake(cell)) => Some((cell, Flag::Mistake)),
            (HintStage::Technique, &Subject::LostNote(cell, _)) => Some((cell, Flag::LostNote)),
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

    /// Shows the next stage. After the last, it does what the hint says.
    pub fn advance(&mut self, session: &mut Session) {
        match self.stage {
            HintStage::Place => self.stage = HintStage::Technique,
            HintStage::Technique => self.stage = HintStage::Reasoning,
            HintStage::Reasoning => self.subject.carry_out(session),
        }
    }
}

/// Applies `step` to the person's board, as a hint would.
pub(super) fn apply(step: &Step, session: &mut Session) {
    Subject::Step(step.clone()).carry_out(session);
}

impl Subject {
    fn carry_out(&self, session: &mut Session) {
        let (target, mut notice) = self.outcome(session.game());
        if session.settings.get().is_beginner
            && let Self::Step(step) = self
            && let Some((_, digit)) = step.placement
        {
            notice.headline = text!(hint_placed_plainly, digit);
        }
        session.document.edit(target, |game| self.apply(game));
        session.input.follow(target);
        if !session.game().is_full() {
            session.notices.tell(notice);
        }
    }

    /// Where applying it changes `game`, and what is said then.
    fn outcome(&self, game: &Game) -> (Target, Notice) {
        let notice = |headline, detail| {
            Notice::plain(headline, detail).offering(Offer::Hint(HintButton::Next))
        };
        let at = |cell, headline| (Target::Cell(cell), notice(headline, Text::EMPTY));
        match *self {
            Self::Mistake(cell) => at(cell, text!(hint_erased, cell)),
            Self::LostNote(cell, _) => at(cell, text!(hint_refilled, cell)),
            Self::Step(ref step) if let Some((cell, _)) = step.placement => {
                at(cell, step.outcome())
            }
            Self::Step(ref step) => {
                let detail = text!(
                    hint_applied_detail,
                    technique = step.technique.heading(),
                    outcome = step.outcome()
                );
                let notice = notice(text!(hint_applied), detail);
                (
                    Target::Board,
                    notice.offering_if(!game.has_notes(), Offer::FillCandidates),
                )
            }
        }
    }

    fn apply(&self, game: &mut Game) {
        match self {
            Self::Mistake(cell) => game.set_answer(*cell, None),
            Self::LostNote(cell, candidates) => game.set_notes(*cell, *candidates),
            Self::Step(step) => step.record_in(game),
        }
    }
}
