//! A check's findings for people. It names the wrong cells, but never the right digits.

use std::collections::BTreeSet;

use crate::check::{Marking, Repair, Report, Submission};
use crate::grid::{CellSet, Contents, Game};
use crate::text::{Text, text};

pub(super) fn write(submission: Submission, doubtful: CellSet, report: &Report) -> Text {
    let game = submission.game;
    if game.is_bare_solution() && submission.disputes.is_empty() {
        return text!(command_check_valid);
    }
    let is_classic = game.layout().is_classic();
    let mut lines = about_clues(game, report);
    for &(cell, digit) in submission.disputes {
        let line = |clue| text!(command_check_dispute, digit, cell, clue);
        lines.extend(game.at(cell).clue.map(line));
    }
    if !report.repairs().is_empty() {
        lines.push(if is_classic {
            text!(command_check_repairs)
        } else {
            text!(command_check_repairs_in_variant)
        });
        lines.extend((1..).zip(report.repairs()).map(repair_line));
    }
    if !report.contradiction().is_empty() {
        if report.repairs().is_empty() {
            lines.push(text!(command_check_no_repair));
        }
        let cells = Text::all_of(report.contradiction());
        lines.push(if is_classic {
            text!(command_check_contradiction, cells)
        } else {
            text!(command_check_contradiction_in_variant, cells)
        });
    }
    match report.marking() {
        Some(marking) => lines.extend(about_answers(submission, marking)),
        None if game.answer_order().is_empty() => {}
        None => lines.push(text!(command_check_unjudged)),
    }
    for conflict in &game.grid(Contents::entered).violations() {
        lines.push(text!(command_check_conflict, conflict));
    }
    if !doubtful.is_empty() {
        lines.push(text!(
            command_check_doubtful,
            count = doubtful.len(),
            cells = Text::all_of(doubtful)
        ));
    }
    Text::joined("\n", lines)
}

fn about_clues(game: &Game, report: &Report) -> Vec<Text> {
    let mut lines = Vec::new();
    match report {
        Report::Unique(_) => lines.push(text!(command_check_unique)),
        Report::Several(..) if !game.has_clues() => lines.push(text!(command_check_no_clues)),
        Report::Several(_, ambiguity) => {
            lines.push(ambiguity.sentence());
            if !ambiguity.cells.is_empty() {
                let cells = Text::all_of(&ambiguity.cells);
                lines.push(text!(command_check_differences, cells));
            }
            lines.extend(ambiguity.missing_clue());
        }
        Report::Unsolvable(_) => {
            lines.push(text!(command_check_unsolvable));
            let is_unexplained = report.repairs().is_empty() && report.contradiction().is_empty();
            let advice = (is_unexplained && !game.layout().is_classic())
                .then(|| text!(command_check_compare_rules));
            lines.extend(game.layout().rules().totals_off().or(advice));
        }
    }
    lines
}

fn repair_line((rank, repair): (usize, &Repair)) -> Text {
    let (rank, action) = (Text::Verbatim(format!("{rank:3}")), repair.miscopy.label());
    if let Some(merits) = repair.merits {
        text!(command_check_repair_with_merits, rank, action, merits)
    } else {
        text!(command_check_repair, rank, action)
    }
}

fn about_answers(submission: Submission, marking: &Marking) -> Vec<Text> {
    let (game, count) = (submission.game, marking.mistakes.len());
    let cells = Text::all_of(BTreeSet::from_iter(&marking.mistakes));
    let mut lines = Vec::new();
    if !marking.repairs.is_empty() {
        lines.push(text!(command_check_mistakes_if_clues_right, count, cells));
    } else if count > 0 {
        lines.push(text!(command_check_mistakes, count, cells));
    } else if !submission.disputes.is_empty() {
        lines.push(text!(command_check_no_mistake_if_clues_right));
    } else if game.is_solved() {
        lines.push(text!(command_check_solved));
    } else if marking.is_cut_short {
        lines.push(text!(command_check_no_mistake_in_time));
    } else if !game.answer_order().is_empty() {
        lines.push(text!(command_check_right_so_far));
    }
    if !marking.lost_notes.is_empty() {
        let cells = Text::all_of(&marking.lost_notes);
        lines.push(text!(command_check_lost_notes, cells));
    }
    lines
}
