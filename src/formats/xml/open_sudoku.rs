//! OpenSudoku's XML: lists of puzzles, and exported folders with the work done on them.

use quick_xml::escape::escape;

use super::tags::{self, Element, Tag};
use crate::formats::alphabet::plain_text;
use crate::formats::entry::{Entry, Parsed};
use crate::formats::error::{Fault, excerpt};
use crate::formats::slices::from;
use crate::formats::{cells, line};
use crate::grid::{Digit, DigitSet, Game, Layout, NoteKind};
use crate::text::{Text, one_line, text};

/// What stands before the games that [`write`] gives.
pub(crate) const START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
                                <opensudoku version=\"2\">\n\
                                <folder name=\"Ninefold\" created=\"0\">\n";
pub(crate) const END: &str = "</folder>\n</opensudoku>\n";

/// The folder in [`START`], whose name is no title.
const OWN_FOLDER: &str = "Ninefold";

/// Reads the games of a file one by one, and remembers which folder they are in.
#[derive(Default)]
pub(in crate::formats) struct GameReader {
    folder: String,
    pub has_ended: bool,
}

impl GameReader {
    /// Reads one tag. An error leaves no way to go on.
    pub fn step<'a>(&mut self, text: &'a str) -> Result<Parsed<'a>, Fault<'a>> {
        let (tag, rest) = match tags::next(text) {
            Ok(found) => found,
            Err(fault) => {
                let damaged = from(text, fault.at);
                let Some((next, _)) = damaged.match_indices("<game").find(|&(start, _)| start > 0)
                else {
                    return Err(fault);
                };
                return Ok(Parsed::one(Err(fault), &damaged[next..]));
            }
        };
        match tag {
            Tag::Close(name) => self.has_ended = name == "opensudoku",
            Tag::Open(element) => match element.name.as_str() {
                "game" => {
                    return Ok(Parsed::one(
                        self.read_game(&element).map(Entry::record),
                        rest,
                    ));
                }
                "name" => self.folder = element.text,
                "folder" => {
                    let name = element.attribute("name").filter(|&name| name != OWN_FOLDER);
                    name.unwrap_or_default().clone_into(&mut self.folder);
                }
                _ => {}
            },
        }
        Ok(Parsed::nothing(rest))
    }

    fn read_game<'a>(&self, element: &Element<'a>) -> Result<Game, Fault<'a>> {
        let data = element
            .attribute("data")
            .or(element.attribute("cells_data"))
            .ok_or_else(|| element.fault(text!(read_opensudoku_no_data)))?;
        let mut game = read_data(plain_text(data).trim()).map_err(|cause| element.fault(cause))?;
        let note = element
            .attribute("note")
            .or(element.attribute("user_note"))
            .filter(|note| !note.is_empty());
        game.set_title(note.unwrap_or(&self.folder));
        let milliseconds = element
            .attribute("time")
            .and_then(|time| time.parse::<u32>().ok());
        game.set_seconds(milliseconds.unwrap_or_default() / 1000);
        Ok(game)
    }
}

/// Either 81 digits, or a version and then `value|note|editable|` for each cell.
///
/// Version 4 has a second kind of note after the first, and version 5 a colour after that.
fn read_data(data: &str) -> Result<Game, Text> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return Ok(Game::from_clues(
            &line::read(data).map_err(|fault| fault.cause)?,
        ));
    };
    let (version, fields) = versioned
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or_default();
    let per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(text!(read_opensudoku_version, version = excerpt(version))),
    };
    // Version 2 doubles some bars.
    let fields: Vec<&str> = fields
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .collect();
    if fields.len() != 81 * per_cell {
        return Err(text!(
            read_opensudoku_field_count,
            fields = fields.len(),
            per_cell
        ));
    }
    let mut game = Game::empty(&Layout::default());
    for (cell, fields) in game.layout().cells().zip(fields.chunks(per_cell)) {
        let (value, marks, editable) = (fields[0], &fields[1..per_cell - 1], fields[per_cell - 1]);
        let digit = cells::read_digit(value, 9).map_err(|fault| fault.cause)?;
        match editable {
            "0" => game.set_clue(cell, digit),
            "1" => game.set_answer(cell, digit),
            _ => {
                let text = excerpt(editable);
                return Err(text!(read_opensudoku_bad_editable, text, cell));
            }
        }
        for (kind, &notes) in NoteKind::ALL.into_iter().zip(marks) {
            let unreadable = || text!(read_opensudoku_bad_notes, text = excerpt(notes), cell);
            game.set_notes_of_kind(
                cell,
                kind,
                read_notes(notes, version).ok_or_else(unreadable)?,
            );
        }
    }
    if per_cell == 5 {
        cells::take_colours(&mut game, fields.chunks(per_cell).map(|fields| fields[3]));
    }
    Ok(game)
}

fn read_notes(notes: &str, version: &str) -> Option<DigitSet> {
    if version == "1" || notes == "-" {
        return cells::read_notes(&notes.replace(',', ""), 9).ok();
    }
    cells::notes_of_bits(notes.parse().ok()?, 9)
}

/// One game of a 9×9. Its title goes in its note.
pub(crate) fn write(game: &Game) -> String {
    let triples = game.layout().cells().map(|cell| {
        let contents = game.at(cell);
        let value = contents.entered().map_or(0, Digit::value);
        let notes: u32 = contents.notes.iter().map(|digit| 1 << digit.index()).sum();
        format!("{value}|{notes}|{}|", u8::from(contents.clue.is_none()))
    });
    let (cells, title) = (triples.collect::<Vec<_>>().concat(), one_line(game.title()));
    // OpenSudoku's state 0 is "playing", and 1 "not started".
    let state = u8::from(!game.has_work());
    let time = u64::from(game.seconds()) * 1000;
    format!(
        "<game created=\"0\" state=\"{state}\" time=\"{time}\" last_played=\"0\" note=\"{}\" \
         data=\"version: 3&#10;{cells}\"/>",
        escape(&title)
    )
}
