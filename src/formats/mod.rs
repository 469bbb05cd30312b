//! Bytes to puzzles and back, one module to a format.
//!
//! A [`Reader`] slides a window over its input, and `dispatch` offers the text there to each format
//! in turn. A format is a plain function of that text. To report a fault, it returns the slice of
//! the text that is wrong, and the reader works out the line and column from that.

// The way from bytes to entries.
mod companions;
mod dispatch;
mod encoding;
mod heading;
mod mentions;
mod plain_lines;
mod reader;
mod source;

// What the formats share.
mod alphabet;
mod boundaries;
mod cells;
pub(crate) mod delimited;
mod entry;
mod error;
mod layers;
mod listed_cages;
mod masks;
mod names;
mod rule_parts;
mod slices;
mod table_rows;
mod variants;

// The formats.
mod forum;
mod hodoku;
mod html;
mod iss;
mod labelled;
mod line;
mod line_list;
pub(crate) mod link;
mod nested;
mod one_line;
pub(crate) mod samurai;
pub(crate) mod sdk;
mod shaped;
pub(crate) mod sheet;
pub(crate) mod simple_sudoku;
mod solo;
mod table;
pub(crate) mod text_grid;
mod variant_line;
mod variant_text;
mod xml;

#[cfg(test)]
mod tests;

pub(crate) use entry::{Caveat, Entry};
pub use error::ReadError;

pub(crate) use nested::{array, own_json as json, ron};
pub(crate) use reader::{Failure, Reader};
pub(crate) use xml::open_sudoku;
