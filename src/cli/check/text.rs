//! A check's findings for people. It names the wrong cells, but never the right digits.

use std::collections::BTreeSet;

use crate::check::{Marking, Report, Work};
use crate::grid::{Contents, Game};
use crate::words::{capitalised, counted, listed};

pub(super) fn write(work: Work, report: &Report) -> String {
    let game = work.game;
    if game.is_bare_solution() && work.disputes.is_empty() {
        return "This is a valid Sudoku.".to_owned();
    }
    let mut lines = about_clues(game, report);
    for &(cell, digit) in work.disputes {
        let line = |clue| format!("The answer grid has {digit} at {cell}, but the clue is {clue}.");
        lines.extend(game.at(cell).clue.map(line));
    }
    if !report.repairs().is_empty() {
        lines.push("A clue may be miscopied. Each of these leaves one solution:".to_owned());
        for (repair, rank) in report.repairs().iter().zip(1..) {
            let merits = repair.merits.as_ref().map(|merits| format!(" ({merits})"));
            let (action, merits) = (capitalised(repair.slip), merits.unwrap_or_default());
            lines.push(format!("{rank:3}. {action}{merits}"));
        }
    }
    if !report.contradiction().is_empty() {
        if report.repairs().is_empty() {
            lines.push("No single repair was found.".to_owned());
        }
        let cells = listed(report.contradiction());
        lines.push(format!("These clues cannot all be right: {cells}."));
    }
    match report.marking() {
        Some(marking) => lines.extend(about_work(work, marking)),
        None if game.answer_order().is_empty() => {}
        None => lines.push("The answers cannot be judged until the clues are mended.".to_owned()),
    }
    let conflicts = game.grid(Contents::entered).conflicts();
    lines.extend(conflicts.iter().map(|c| format!("Conflict: {c}.")));
    lines.join("\n")
}

fn about_clues(game: &Game, report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    match report {
        Report::Unique(_) => lines.push("The clues have one solution.".to_owned()),
        Report::Several(..) if !game.has_clues() => lines.push("There are no clues.".to_owned()),
        Report::Several(_, ambiguity) => {
            lines.push(format!("The clues have {ambiguity}."));
            if !ambiguity.cells.is_empty() {
                lines.push(format!("They differ at {}.", listed(&ambiguity.cells)));
            }
            lines.extend(ambiguity.missing_clue().map(|hint| capitalised(hint) + "."));
        }
        Report::Unsolvable(_) => lines.push("The clues have no solution.".to_owned()),
    }
    lines
}

fn about_work(work: Work, marking: &Marking) -> Vec<String> {
    let game = work.game;
    let mut lines = Vec::new();
    let mistakes = counted(marking.mistakes.len(), "mistake");
    let cells = listed(BTreeSet::from_iter(&marking.mistakes));
    if !marking.miscopies.is_empty() {
        lines.push(format!("If the clues are right, {mistakes}: {cells}."));
    } else if !marking.mistakes.is_empty() {
        lines.push(format!("{mistakes}: {cells}."));
    } else if !work.disputes.is_empty() {
        lines.push("If the clues are right, there is no mistake.".to_owned());
    } else if game.is_solved() {
        lines.push("Solved: every answer is right.".to_owned());
    } else if marking.is_cut_short {
        lines.push("No mistake was found in the time.".to_owned());
    } else if !game.answer_order().is_empty() {
        lines.push("The answers are right so far.".to_owned());
    }
    if !marking.lost_notes.is_empty() {
        let cells = listed(&marking.lost_notes);
        lines.push(format!("The notes at {cells} have lost the true digit."));
    }
    lines
}
