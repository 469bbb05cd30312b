//! Puzzles to any format, for the window and the commands alike.

mod booklet;
mod format;
mod loss;
mod options;
mod template;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

pub(crate) use self::format::{Family, Format, Frame, Part};
pub(crate) use self::loss::Loss;
use self::options::MOST_PRINTED;
pub(crate) use self::options::Options;
pub(crate) use self::template::GridTemplate;
use crate::formats::{array, json, link, open_sudoku, ron, sdk, sheet, simple_sudoku, text_grid};
use crate::grid::{Contents, Game};
use crate::print;
pub(crate) use crate::print::{Bitmap, PageSetup, Paper, PerPage};
use crate::solve::Monitor;
use crate::text::{Text, text};

/// One puzzle as text, without its [`Frame`].
pub(crate) fn text(game: &Game, options: Options, is_collection: bool) -> io::Result<String> {
    let Options { format, part, .. } = options;
    options.check_puzzle(game)?;
    let digits = || match part {
        Part::Clues => game.clues(),
        Part::Board => game.grid(Contents::digit),
    };
    let with_answers = || {
        let mut game = game.clone();
        if part == Part::Board {
            game.adopt_solution();
        }
        game
    };
    Ok(match format {
        Format::Line => digits().to_string(),
        Format::Grid => text_grid::write(&digits()),
        Format::Marks => text_grid::write_marks(&digits(), game),
        Format::Link => link::write(&digits(), game),
        Format::Sdk => sdk::write(&with_answers()),
        Format::Ss => simple_sudoku::write(&with_answers()),
        Format::OpenSudoku => open_sudoku::write(&with_answers()),
        Format::Csv => sheet::write(&digits(), game.title())?,
        Format::Json => json::write(&with_answers())?,
        Format::Array => array::write(&digits()),
        Format::Ron if is_collection => ron::write_in_list(game)?,
        Format::Ron => ron::write(game)?,
        Format::Svg | Format::Png | Format::Pdf => {
            let format = format.label();
            return Err(io::Error::other(text!(export_not_text, format)));
        }
    })
}

pub(crate) fn bitmap(game: &Game, options: Options) -> io::Result<Bitmap> {
    print::bitmap(&part_to_draw(game.clone(), options.part), options.digits)
}

/// Writes a whole file, unless `monitor` stops it.
pub(crate) fn write(
    puzzles: impl Iterator<Item = Game>,
    options: Options,
    out: &mut dyn Write,
    monitor: &Monitor,
) -> io::Result<Loss> {
    write_with_heading("", puzzles, options, out, monitor)
}

/// [`write`], with a `heading` on each page of a PDF.
pub(crate) fn write_with_heading(
    heading: &str,
    puzzles: impl Iterator<Item = Game>,
    options: Options,
    out: &mut dyn Write,
    monitor: &Monitor,
) -> io::Result<Loss> {
    let mut loss = Loss::default();
    let mut puzzles = puzzles.peekable();
    let first = puzzles.next();
    let first = first.ok_or_else(|| io::Error::other(text!(export_no_puzzle)))?;
    let is_collection = puzzles.peek().is_some();
    let puzzles = std::iter::once(first).chain(puzzles);
    let puzzles =
        puzzles.inspect(|game| loss = loss.and(Loss::of(game, options.format, options.part)));
    if options.format.is_drawn() {
        let puzzles = puzzles
            .take(MOST_PRINTED + 1)
            .map(|game| part_to_draw(game, options.part));
        out.write_all(&draw(
            heading,
            &puzzles.collect::<Vec<_>>(),
            options,
            monitor,
        )?)?;
        return Ok(loss);
    }
    let frame = options.format.frame(is_collection);
    for (index, game) in puzzles.enumerate() {
        monitor.check_stopped()?;
        let lead = if index == 0 {
            frame.before
        } else {
            frame.between
        };
        let text = text(&game, options, is_collection).map_err(|error| {
            if !is_collection {
                return error;
            }
            let (number, reason) = (index + 1, Text::from(&error));
            io::Error::other(text!(export_at_puzzle, number, reason))
        })?;
        write!(out, "{lead}{text}{}", frame.ending)?;
    }
    out.write_all(frame.after.as_bytes())?;
    Ok(loss)
}

fn draw(
    heading: &str,
    puzzles: &[Game],
    options: Options,
    monitor: &Monitor,
) -> io::Result<Vec<u8>> {
    options.check_count(puzzles.len())?;
    match (options.format, puzzles) {
        (Format::Svg, [only]) => Ok((print::svg(only, options.digits)? + "\n").into()),
        (Format::Png, [only]) => print::bitmap(only, options.digits)?.to_png(),
        _ => booklet::write(heading, puzzles, options, monitor),
    }
}

/// A drawing shows all that is in its game, so the work is taken off if only the clues are wanted.
fn part_to_draw(mut game: Game, part: Part) -> Game {
    if part == Part::Clues {
        game.restart();
    }
    game
}
