//! What a file is to hold: which puzzles, and in what form.

use std::io::{self, Write};

use super::names;
use crate::editor::command::{ExportScope, Printout, PuzzleId};
use crate::editor::document::Snapshot;
use crate::editor::list::Listed;
use crate::editor::session::Session;
use crate::editor::storage::Database;
use crate::export::{self, Format, Loss, Options, Part};
use crate::solve::Monitor;
use crate::text::text;

#[derive(Clone)]
enum Puzzles {
    Entries(Box<Snapshot>, Listed),
    Kept(Vec<PuzzleId>),
    /// All of My puzzles, with their histories.
    Store,
}

#[derive(Clone)]
pub(super) struct Output {
    pub options: Options,
    /// A name for the file, without its ending.
    pub stem: String,
    /// For each page of a PDF. It may be empty.
    heading: String,
    puzzles: Puzzles,
}

impl Output {
    /// All of `snapshot`, as Save writes it.
    pub fn of_snapshot(snapshot: Snapshot, stem: String) -> Self {
        let all = Listed::All(snapshot.collection.len());
        Self::of_puzzles(Puzzles::Entries(Box::new(snapshot), all), stem)
    }

    pub fn of_store() -> Self {
        Self::of_puzzles(Puzzles::Store, text!(mine_title).to_string())
    }

    pub fn of_scope(scope: ExportScope, options: Options, session: &Session) -> Self {
        let Session {
            document,
            list,
            my_puzzles,
            ..
        } = session;
        let entries = |listed| {
            (
                Puzzles::Entries(Box::new(document.snapshot()), listed),
                names::stem(document),
            )
        };
        let kept = |ids| {
            (
                Puzzles::Kept(ids),
                text!(file_stem_of_collection).to_string(),
            )
        };
        let (puzzles, stem) = match (scope, my_puzzles.is_shown()) {
            (ExportScope::Open, _) => entries(Listed::Only([document.index()].into())),
            (ExportScope::Listed, false) => entries(list.listed().clone()),
            (ExportScope::Selected, false) => entries(list.selection()),
            (ExportScope::Listed, true) => kept(my_puzzles.listed().collect()),
            (ExportScope::Selected, true) => kept(my_puzzles.selection()),
        };
        Self {
            options,
            ..Self::of_puzzles(puzzles, stem)
        }
    }

    fn of_puzzles(puzzles: Puzzles, stem: String) -> Self {
        Self {
            options: Options::new(Format::Ron, Part::Board),
            stem,
            heading: String::new(),
            puzzles,
        }
    }

    pub fn is_from_store(&self) -> bool {
        !matches!(self.puzzles, Puzzles::Entries(..))
    }

    pub fn printed_as(mut self, printout: &Printout) -> Self {
        (self.options, self.heading) = (printout.options, printout.title.trim().to_owned());
        if !self.heading.is_empty() {
            self.stem = names::name_from_title(&self.heading);
        }
        self
    }

    /// `on_progress` is told a percentage.
    pub fn write(
        &self,
        out: &mut dyn Write,
        database: &Database,
        monitor: &Monitor,
        on_progress: impl Fn(usize),
    ) -> io::Result<Loss> {
        let rows = |count: usize| {
            (0..count).inspect({
                let on_progress = &on_progress;
                move |row| on_progress(100 * (row + 1) / count)
            })
        };
        match &self.puzzles {
            Puzzles::Entries(snapshot, listed) => {
                let games =
                    rows(listed.count()).filter_map(|row| snapshot.current(listed.get(row)?).ok());
                export::write_with_heading(&self.heading, games, self.options, out, monitor)
            }
            Puzzles::Kept(ids) => {
                let games: Vec<_> = rows(ids.len())
                    .map(|row| database.game(ids[row]))
                    .collect::<Result<_, _>>()?;
                export::write_with_heading(
                    &self.heading,
                    games.into_iter(),
                    self.options,
                    out,
                    monitor,
                )
            }
            Puzzles::Store => {
                database.export(out, |percent| {
                    on_progress(percent);
                    Ok(monitor.check_stopped()?)
                })?;
                Ok(Loss::default())
            }
        }
    }
}
