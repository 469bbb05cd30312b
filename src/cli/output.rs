//! Writes the puzzles that a command makes, in the format and to the place that were asked for.

use std::convert::Infallible;
use std::fmt::Display;
use std::io::{self, IsTerminal as _, Write};
use std::path::Path;
use std::sync::LazyLock;

use super::arguments::{Destination, InputArgument};
use super::batch::{Batch, Pace};
use super::delivery::Sink;
use super::fast_path::{self, FastPath};
use super::outcome::{Failure, Status};
use super::pipeline::{Item, PuzzleCommand, Splitter, Task};
use super::printer::{Printer, json_error};
use super::reply::{Replier, Reply};
use super::{input, progress};
use crate::atomic_file;
use crate::export::{self, Format, Options, PageSetup};
use crate::grid::Game;
use crate::solve::Monitor;
use crate::text::text;

/// It can stand for every puzzle of a stream, so it is put into words once.
static NO_SOLUTION: LazyLock<String> = LazyLock::new(|| text!(command_no_solution).to_string());

pub(super) struct Output<'a> {
    pub options: Options,
    /// Standard output if `None`.
    pub file: Option<&'a Path>,
    /// Whether one puzzle can give several grids, which are then framed as a collection.
    pub has_several_for_each: bool,
    pub fast_path: Option<FastPath>,
}

impl<'a> Output<'a> {
    /// What `destination` does not say stays as in `options`.
    pub fn to(destination: &'a Destination, options: Options) -> Result<Self, Failure> {
        let &Destination {
            paper,
            per_page,
            solutions,
            ..
        } = destination;
        if (solutions || paper.is_some() || per_page.is_some()) && options.format != Format::Pdf {
            return Err(Failure::OnlyForPdf);
        }
        let pages = PageSetup {
            paper: paper.unwrap_or(options.pages.paper),
            per_page: per_page.unwrap_or(options.pages.per_page),
        };
        Ok(Self {
            options: Options {
                pages,
                solutions,
                ..options
            },
            file: destination.output.as_deref(),
            has_several_for_each: false,
            fast_path: None,
        })
    }

    /// Calls `command` with each puzzle of `input`. A reply whose status is not `Fine` stands for a
    /// puzzle with no solution.
    pub fn write(
        &self,
        input: &InputArgument,
        pace: Pace,
        command: impl Fn(Game, &Monitor, &mut Replier<Game>) -> io::Result<()> + Sync,
    ) -> Result<Status, Failure> {
        // Standard input may be redirected from the output file. On Linux, `/dev/stdin` is a link that
        // shows whether it is. Elsewhere there is no telling, so an existing file is assumed to be.
        let piped = match self.file {
            Some(file) if file.exists() && !cfg!(target_os = "linux") => file,
            _ => Path::new("/dev/stdin"),
        };
        let source = input.named().map_or(piped, Path::new);
        self.open(Some(source), |out| {
            let fast_path = self.fast_path.as_ref();
            let batch = Batch::new(input::pieces(input, fast_path.is_some())?, pace);
            let split = |piece| fast_path::split(piece, fast_path);
            self.run(out, batch, &fast_path::unpack, &split, &command)
        })
    }

    /// Calls `command` with each number below `count`.
    pub fn write_series(
        &self,
        count: u64,
        pace: Pace,
        command: &PuzzleCommand<u64, Game>,
    ) -> Result<Status, Failure> {
        self.options
            .check_count(count.try_into().unwrap_or(usize::MAX))?;
        self.open(None, |out| {
            let batch = Batch::new((0..count).map(Ok::<_, Infallible>), pace);
            self.run(out, batch, &Task::whole, &Task::whole, command)
        })
    }

    fn run<T: Item, P: Send, E: Display + Send>(
        &self,
        out: &mut dyn Write,
        batch: Batch<impl Iterator<Item = Result<T, E>>>,
        split_to_draw: &Splitter<T, P, Game>,
        split_to_print: &Splitter<T, P, String>,
        command: &PuzzleCommand<P, Game>,
    ) -> Result<Status, Failure> {
        let options = self.options;
        if options.format.is_drawn() {
            let puzzles = Vec::new();
            return batch.run_in_tasks(
                DrawingSink {
                    out,
                    options,
                    puzzles,
                },
                split_to_draw,
                command,
            );
        }
        let is_collection = batch.is_collection() || self.has_several_for_each;
        let printer = Printer::new(out, options.format, is_collection);
        batch.run_in_tasks(printer, split_to_print, &|puzzle, monitor, reply| {
            command(puzzle, monitor, &mut |made| {
                reply(as_text(made, options, is_collection)?)
            })
        })
    }

    fn open(
        &self,
        source: Option<&Path>,
        write_to: impl FnOnce(&mut dyn Write) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        match self.file.filter(|path| path.as_os_str() != "-") {
            Some(path) => write_file(path, source, write_to),
            None if matches!(self.options.format, Format::Png | Format::Pdf)
                && io::stdout().is_terminal() =>
            {
                Err(Failure::NotForATerminal(self.options.format))
            }
            None => write_to(&mut progress::stdout()),
        }
    }
}

fn as_text(reply: Reply<Game>, options: Options, is_collection: bool) -> io::Result<Reply<String>> {
    let text = |game| match (reply.status, options.format) {
        // These two formats have no way to say "no solution", so they get the unsolved puzzle.
        (Status::Fine, _) | (_, Format::Ron | Format::OpenSudoku) => {
            export::text(&game, options, is_collection)
        }
        (_, Format::Json) => Ok(json_error(&*NO_SOLUTION)),
        _ => Ok(NO_SOLUTION.clone()),
    };
    Ok(Reply {
        result: reply.result.map(text).transpose()?,
        remark: reply.remark,
        status: reply.status,
    })
}

/// Leaves the old file alone if nothing was written, or if it is also the input and some of that
/// was unreadable.
fn write_file(
    path: &Path,
    source: Option<&Path>,
    write_to: impl FnOnce(&mut dyn Write) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let is_in_place = source.is_some_and(|source| atomic_file::is_same_file(source, path));
    let result = atomic_file::write_with(path, |out| {
        let mut out = TrackedWriter {
            out,
            has_bytes: false,
        };
        let status = write_to(&mut out)?;
        if !out.has_bytes || (is_in_place && status == Status::Failed) {
            return Err(Failure::NotWritten(path.into()));
        }
        Ok(status)
    });
    result.map_err(|failure| match failure {
        Failure::Output(error) => Failure::File(path.into(), error),
        failure => failure,
    })
}

/// Remembers whether anything was written.
struct TrackedWriter<'a> {
    out: &'a mut dyn Write,
    has_bytes: bool,
}

impl Write for TrackedWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.has_bytes |= !bytes.is_empty();
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Gathers the puzzles of a picture or a PDF.
struct DrawingSink<'a> {
    out: &'a mut dyn Write,
    options: Options,
    puzzles: Vec<Game>,
}

impl Sink for DrawingSink<'_> {
    type Item = Game;

    fn result(&mut self, game: Game) -> io::Result<()> {
        self.puzzles.push(game);
        self.options.check_count(self.puzzles.len())
    }

    /// Standard error has had the message, and a page has no place for it.
    fn unreadable(&mut self, _: impl Display) -> io::Result<()> {
        Ok(())
    }

    /// Nothing is drawn until all are in.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn finish(self) -> io::Result<()> {
        if !self.puzzles.is_empty() {
            export::write(
                self.puzzles.into_iter(),
                self.options,
                self.out,
                &Monitor::default(),
            )?;
        }
        self.out.flush()
    }
}
