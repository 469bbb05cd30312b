//! A check's findings for scripts, as docs/commands.md describes them.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::check::{Miscopy, Misdrawing, Repair, Report, Submission};
use crate::cli::printer::assignment;
use crate::grid::{Cell, CellSet, Contents};

/// The fields after `repairs` are left out where they have nothing to say.
#[derive(Serialize)]
struct CheckJson {
    puzzle: &'static str,
    answers: &'static str,
    conflicts: Vec<String>,
    mistakes: Vec<String>,
    ambiguous: Vec<String>,
    repairs: Vec<RepairJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suspects: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<SolutionsJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    contradiction: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lost_notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    disputes: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_short: bool,
}

#[derive(Serialize)]
struct SolutionsJson {
    count: usize,
    exact: bool,
}

#[derive(Default, Serialize)]
struct RepairJson {
    set: Vec<String>,
    clear: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    totals: Vec<String>,
    /// Each as `r1c3=r1c2`: the first cell joins the cage, or the region, that the second is in now.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    regions: Vec<String>,
}

pub(super) fn write(
    submission: Submission,
    doubtful: Option<CellSet>,
    report: &Report,
) -> serde_json::Result<String> {
    let (marking, ambiguity) = (report.marking(), report.ambiguity());
    let conflicts = submission.game.grid(Contents::entered).cells_in_conflict();
    serde_json::to_string(&CheckJson {
        puzzle: match report {
            Report::Unique(_) => "unique",
            Report::Several(..) => "multiple",
            Report::Unsolvable(_) => "unsolvable",
        },
        answers: match marking {
            None => "unjudged",
            Some(marking) if !marking.mistakes.is_empty() => "wrong",
            Some(_) if submission.game.answer_order().is_empty() => "none",
            Some(_) if submission.game.is_solved() => "solved",
            Some(_) => "correct",
        },
        conflicts: conflicts.into_iter().map(|cell| cell.to_string()).collect(),
        mistakes: names(marking.iter().flat_map(|marking| &marking.mistakes)),
        ambiguous: names(ambiguity.iter().flat_map(|ambiguity| &ambiguity.cells)),
        repairs: report.repairs().iter().map(repair_json).collect(),
        doubtful: doubtful.map(|cells| cells.into_iter().map(|cell| cell.to_string()).collect()),
        suspects: report.suspects().iter().map(Cell::to_string).collect(),
        solutions: ambiguity.map(|ambiguity| SolutionsJson {
            count: ambiguity.count(),
            exact: ambiguity.is_counted,
        }),
        missing: names(ambiguity.iter().flat_map(|ambiguity| &ambiguity.missing)),
        contradiction: names(report.contradiction()),
        lost_notes: names(marking.iter().flat_map(|marking| &marking.lost_notes)),
        disputes: submission
            .disputes
            .iter()
            .copied()
            .map(assignment)
            .collect(),
        cut_short: report.is_cut_short(),
    })
}

/// Each once, in reading order.
fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<String> {
    let cells = BTreeSet::from_iter(cells);
    cells.into_iter().map(Cell::to_string).collect()
}

fn repair_json(repair: &Repair) -> RepairJson {
    let mut json = RepairJson::default();
    if let Miscopy::Rule(misdrawing) = repair.miscopy {
        match misdrawing {
            Misdrawing::Total { cell, meant, .. } => json.totals.push(format!("{cell}={meant}")),
            Misdrawing::Cage { cell, neighbour } => {
                json.cages.push(format!("{cell}={neighbour}"));
            }
            Misdrawing::Region { cell, neighbour } => {
                json.regions.push(format!("{cell}={neighbour}"));
            }
            Misdrawing::Regions(one, other) => {
                json.regions = vec![format!("{one}={other}"), format!("{other}={one}")];
            }
        }
    }
    for (cell, clue) in repair.miscopy.changes() {
        match clue {
            Some(digit) => json.set.push(assignment((cell, digit))),
            None => json.clear.push(cell.to_string()),
        }
    }
    json
}
