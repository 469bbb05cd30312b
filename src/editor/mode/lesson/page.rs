//! A technique's page: its idea, and an example that is drawn.

use super::explanation::Explanation;
use super::practice::Exercise;
use crate::editor::storage::Settings;
use crate::editor::view::{LessonControls, LessonView, Offer, StepList, StepRow};
use crate::generate::Recipe;
use crate::grid::{Game, Layout};
use crate::logic::{Entry, Example};
use crate::solve::{Interrupted, Monitor};
use crate::text::Text;

/// The seed of the puzzle for a technique that has no example of its own.
const SEED: u64 = 1;

pub(super) struct Page {
    pub entry: Entry,
    /// One for each technique.
    rows: Vec<StepRow>,
    pub explanation: Explanation,
}

impl Page {
    pub fn find(entry: Entry, monitor: &Monitor) -> Result<Self, Interrupted> {
        let shown = match Example::of(entry) {
            Some(example) => example.step(monitor)?.map(|step| (step, example.position)),
            None => Exercise::find(entry, SEED, monitor)?
                .ok()
                .map(|found| (found.answer, found.position)),
        };
        let explanation = match shown {
            Some((step, position)) => {
                Explanation::of_step(&step, &position, Game::from_clues(position.board()))
            }
            None => Explanation::new(
                entry.name().heading(),
                entry.name().idea(),
                Game::empty(&Layout::default()),
            ),
        };
        let row = |entry: Entry| StepRow {
            figure: if entry.is_for_variants() {
                Text::EMPTY
            } else {
                entry.lowest_score().into()
            },
            text: entry.name().heading(),
        };
        Ok(Self {
            entry,
            rows: Entry::all().map(row).collect(),
            explanation,
        })
    }

    pub fn view(&self, settings: &Settings) -> LessonView<'_> {
        let list = StepList {
            rows: &self.rows,
            shown: self.entry.index(),
            is_a_path: false,
            switches: Vec::new(),
        };
        let refusal = Recipe::for_technique(self.entry).check().err();
        let mut view = self.explanation.view(
            LessonControls::List(list),
            refusal.is_none().then_some(Offer::PractiseTechnique),
            settings,
        );
        view.footnote = Text::sentences(
            refusal
                .map(|error| error.sentences())
                .into_iter()
                .chain([view.footnote]),
        );
        view
    }
}
