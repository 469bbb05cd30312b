//! Cages one to a line, each a total and its cells: `15: r1c1 r1c2`, or `15 (0,0) (0,1)`.

use std::collections::BTreeSet;

use crate::formats::error::{Fault, excerpt};
use crate::formats::listed_cages::{ListedCage, Position};
use crate::formats::rule_parts;
use crate::formats::slices::split_line;
use crate::text::text;

/// So many lines tell whether it is a list of cages, and how it is written.
const SAMPLE: usize = 12;

const LONGEST_LINE: usize = 300;

/// Words that may stand around the numbers.
const FILLERS: [&str; 6] = ["cage", "sum", "total", "cell", "cells", "in"];

type Cages<'a> = Result<Vec<ListedCage<'a>>, Fault<'a>>;

/// How a line gives its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Names,
    /// A row and a column for each.
    Pairs,
    /// The same, after their number.
    CountedPairs,
    /// `12` for r1c2.
    TwoDigits,
    Indexes,
}

/// Reads the list that `text` starts with, and returns the text after it too.
///
/// Unless a caption has announced it, it must be told from moves and from rows of digits.
pub(super) fn read(text: &str, is_announced: bool) -> Option<(Cages<'_>, &str)> {
    let notation = Notation::of(text, is_announced)?;
    let (mut cages, mut taken, mut rest) = (Vec::new(), BTreeSet::new(), text);
    while !rest.is_empty() {
        let start = rest.trim_start();
        let is_after_gap = rest[..rest.len() - start.len()].contains('\n');
        let (line, below) = split_line(start);
        let is_comment = line.starts_with('#') || line.starts_with("//");
        let Some(cage) = notation.read(line) else {
            // A bad line must not end the list without a word, or make two puzzles of it.
            let next = notation.read(split_line(below).0);
            let is_inside = next.is_some_and(|next| !taken.contains(&next.cells[0].0));
            if is_comment && is_inside {
                rest = below;
                continue;
            } else if !is_after_gap && !is_comment && (is_inside || starts_as_a_cage(line)) {
                let fault = Fault::new(line, text!(read_not_a_cage, text = excerpt(line)));
                return Some((Err(fault), after_list(below, notation)));
            }
            break;
        };
        if is_after_gap && taken.contains(&cage.cells[0].0) {
            break;
        }
        taken.extend(cage.cells.iter().map(|&(position, _)| position));
        cages.push(cage);
        rest = below;
    }
    (!cages.is_empty()).then_some((Ok(cages), rest))
}

fn starts_as_a_cage(line: &str) -> bool {
    let first = line.split([' ', '\t', ':', ',', '=']).next();
    first.and_then(words).is_some_and(|words| words.len() == 1) && line.len() < 60
}

fn after_list(mut text: &str, notation: Notation) -> &str {
    while notation.read(split_line(text).0).is_some() {
        text = split_line(text).1;
    }
    text
}

/// The numbers and the names of cells in `line`. `None` if it has anything else.
fn words(line: &str) -> Option<Vec<&str>> {
    let line = line
        .split('#')
        .next()
        .filter(|line| line.len() <= LONGEST_LINE)?;
    let mut words = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || ",;:=+()[]{}|/\"'-".contains(c)) {
        if (1..=3).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
            || Position::of_name(word).is_some()
        {
            words.push(word);
        } else if !word.is_empty()
            && !FILLERS
                .iter()
                .any(|filler| word.eq_ignore_ascii_case(filler))
        {
            return None;
        }
    }
    Some(words)
}

impl Notation {
    /// The one in which most of the first lines are cages of cells that touch.
    fn of(text: &str, is_announced: bool) -> Option<Self> {
        words(split_line(text).0).filter(|words| words.len() >= 2)?;
        let lines = text
            .lines()
            .take(2 * SAMPLE)
            .filter(|line| !line.trim().is_empty());
        let lines: Vec<_> = lines
            .filter_map(|line| Some((words(line)?, line)))
            .take(SAMPLE)
            .collect();
        let judge = |notation: Self| {
            let cages: Vec<ListedCage> = lines
                .iter()
                .filter_map(|(words, line)| notation.read_words(words, line))
                .collect();
            cages
                .first()
                .filter(|first| first.at.as_ptr() == text.as_ptr())?;
            let cells = || cages.iter().flat_map(|cage| &cage.cells);
            let distinct = cells()
                .map(|(position, _)| position)
                .collect::<BTreeSet<_>>()
                .len();
            let touching = cages.iter().filter(|cage| is_connected(cage)).count();
            let has_sums = cages.iter().any(|cage| cage.total > 9) || distinct >= 14;
            let is_plain = touching >= 3
                && touching * 3 >= lines.len()
                && has_sums
                && distinct * 10 >= cells().count() * 7;
            (is_announced || is_plain).then_some((touching, cages.len(), notation))
        };
        // The last of equals wins.
        let all = [
            Self::Indexes,
            Self::TwoDigits,
            Self::CountedPairs,
            Self::Pairs,
            Self::Names,
        ];
        let best = all
            .into_iter()
            .filter_map(judge)
            .max_by_key(|&(touching, cages, _)| (touching, cages));
        best.map(|(.., notation)| notation)
    }

    fn read(self, line: &str) -> Option<ListedCage<'_>> {
        self.read_words(&words(line)?, line)
    }

    fn read_words<'a>(self, words: &[&'a str], at: &'a str) -> Option<ListedCage<'a>> {
        let number = |word: &str| word.parse::<usize>().ok();
        let is_total_last = at
            .rsplit_once('=')
            .is_some_and(|(cells, total)| cells.contains(',') && number(total.trim()).is_some());
        let (total, cells) = match words {
            // The cages are numbered.
            [label, total, cells @ ..]
                if self == Self::Names && number(label).and(number(total)).is_some() =>
            {
                (total, cells)
            }
            [_, cells @ .., total]
                if self == Self::Names
                    && !cells.is_empty()
                    && number(words[0]).and(number(total)).is_some() =>
            {
                (total, cells)
            }
            [first, cells @ ..] if number(first).is_some() && !is_total_last => (first, cells),
            [cells @ .., last] => (last, cells),
            [] => return None,
        };
        let pairs = |words: &[&'a str]| {
            let (pairs, []) = words.as_chunks() else {
                return None;
            };
            let pair = |&[row, column]: &[&'a str; 2]| {
                Some((Position::Pair(number(row)?, number(column)?), row))
            };
            pairs.iter().map(pair).collect::<Option<Vec<_>>>()
        };
        let each = |read: &dyn Fn(&str) -> Option<Position>| {
            cells
                .iter()
                .map(|&word| Some((read(word)?, word)))
                .collect::<Option<Vec<_>>>()
        };
        let cells = match self {
            Self::Names => each(&Position::of_name),
            Self::Pairs => pairs(cells),
            Self::CountedPairs => {
                pairs(cells.get(1..)?).filter(|pairs| number(cells[0]) == Some(pairs.len()))
            }
            Self::TwoDigits => each(&|word| {
                let both = number(word).filter(|_| word.len() == 2)?;
                Some(Position::Pair(both / 10, both % 10))
            }),
            Self::Indexes => each(&|word| Some(Position::Index(number(word)?))),
        };
        let total = rule_parts::read_total(total).ok()?;
        let cells = cells.filter(|cells| !cells.is_empty())?;
        Some(ListedCage { at, total, cells })
    }
}

/// Whether it has several cells, which differ and each touch another.
fn is_connected(cage: &ListedCage) -> bool {
    let touches = |one: Position, other: Position| match (one, other) {
        (Position::Index(one), Position::Index(other)) => [1, 9].contains(&one.abs_diff(other)),
        (
            Position::Named(row, column) | Position::Pair(row, column),
            Position::Named(other_row, other_column) | Position::Pair(other_row, other_column),
        ) => {
            row.abs_diff(other_row)
                .saturating_add(column.abs_diff(other_column))
                == 1
        }
        _ => false,
    };
    let cells = || cage.cells.iter().map(|&(position, _)| position);
    cage.total > 0
        && cells().collect::<BTreeSet<_>>().len() == cage.cells.len()
        && cells().all(|one| cells().any(|other| touches(one, other)))
}
