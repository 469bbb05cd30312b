//! SumoCue's jigsaws: `SumoCueV1`, and for each cell `=`, its clue, `J` and its region.

use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::{Fault, excerpt};
use crate::formats::rule_parts;
use crate::text::text;

const START: &str = "SumoCueV1";

pub(super) fn find(line: &str) -> Option<(&str, EntryResult<'_>)> {
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && !"=+".contains(c));
    words.find_map(|code| {
        let (start, cells) = code.split_at_checked(START.len())?;
        let cells = cells.strip_prefix('=')?;
        start
            .eq_ignore_ascii_case(START)
            .then(|| (code, read(cells, code)))
    })
}

fn read<'a>(cells: &'a str, code: &'a str) -> EntryResult<'a> {
    let (mut clues, mut labels) = (Vec::new(), Vec::new());
    for cell in cells.split_terminator('=') {
        let (clue, label) = cell
            .split_once(['J', 'j'])
            .filter(|(_, label)| label.parse::<u8>().is_ok())
            .ok_or_else(|| Fault::new(cell, text!(read_sumocue_cell, text = excerpt(cell))))?;
        clues.push(clue);
        labels.push(label);
    }
    let rules = rule_parts::with_labelled_regions(&labels, code)?;
    Ok(Entry::line(&rule_parts::read_clues(rules, &clues, code)?))
}
