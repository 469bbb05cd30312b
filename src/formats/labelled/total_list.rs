//! The totals under a grid of cages' labels: `A=15, B=7`, or bare numbers in the labels' order.

use std::collections::HashMap;

use super::block::Block;
use super::part;
use crate::formats::error::{Fault, excerpt};
use crate::formats::slices::split_line;
use crate::text::text;

type Totals<'a> = Result<Vec<&'a str>, Fault<'a>>;

/// Reads the list that `text` starts with, and returns the text after it too.
///
/// Gives a text for each cell: its cage's total in the cage's first cell, and elsewhere an empty one.
pub(super) fn read<'a>(text: &'a str, cages: &Block<'a>) -> Option<(Totals<'a>, &'a str)> {
    let labels = labels_in_order(cages);
    let (first, _) = split_line(text);
    let opening = words(first);
    let is_keyed = !is_number(opening.first()?)
        || opening.len() == 2
        || first.matches([':', '=']).count() * 2 == opening.len();
    let wanted = labels.len() * if is_keyed { 2 } else { 1 };
    let (mut all, mut rest) = (Vec::new(), text);
    while all.len() < wanted {
        let (line, below) = split_line(rest.trim_start());
        let words = words(line);
        let is_listed = if is_keyed {
            words.len().is_multiple_of(2)
                && words.iter().skip(1).step_by(2).all(|word| is_number(word))
        } else {
            words.iter().all(|word| is_number(word))
        };
        if words.is_empty() || !is_listed {
            break;
        }
        all.extend(words);
        rest = below;
    }
    (all.len() * 2 >= wanted && labels.len() > cages.size).then_some(())?;
    let pairs: Vec<[&str; 2]> = if is_keyed {
        all.as_chunks().0.to_vec()
    } else if all.len() == labels.len() {
        labels
            .iter()
            .zip(all)
            .map(|(&label, total)| [label, total])
            .collect()
    } else {
        let cause = text!(read_total_count, totals = all.len(), cages = labels.len());
        return Some((Err(Fault::new(first, cause)), rest));
    };
    Some((spread(&pairs, cages), rest))
}

/// Numbers by their value, and letters by the alphabet, with the case that comes first before the other.
fn labels_in_order<'a>(cages: &Block<'a>) -> Vec<&'a str> {
    let mut labels = cages.cells.clone();
    labels.retain(|label| part::is_label(label));
    let kind = |label: &str| {
        (
            label.starts_with(char::is_numeric),
            label.starts_with(char::is_lowercase),
        )
    };
    let kinds: Vec<_> = labels.iter().map(|label| kind(label)).collect();
    labels.sort_by_cached_key(|&label| {
        let rank = kinds.iter().position(|&other| other == kind(label));
        (label.len(), rank, label)
    });
    labels.dedup();
    labels
}

/// Labels and numbers, without words such as "cage". `A15` is two.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| word.len() < 3 || !word.chars().all(char::is_alphabetic));
    let words = words.flat_map(|word| {
        let (label, total) = word.split_at(word.find(char::is_numeric).unwrap_or(0));
        [label, total]
    });
    words.filter(|word| !word.is_empty()).collect()
}

fn is_number(word: &str) -> bool {
    word.len() <= 3 && word.chars().all(char::is_numeric)
}

fn spread<'a>(pairs: &[[&'a str; 2]], cages: &Block<'a>) -> Totals<'a> {
    let mut totals = HashMap::new();
    for &[label, total] in pairs {
        let text = excerpt(label);
        if !cages.cells.contains(&label) {
            return Err(Fault::new(label, text!(read_unknown_label, text)));
        } else if totals.insert(label, total).is_some() {
            return Err(Fault::new(label, text!(read_label_twice, text)));
        }
    }
    let total = |&label: &&'a str| match totals.get_mut(label) {
        Some(total) => Ok(std::mem::replace(total, &label[..0])),
        None if !part::is_label(label) || label == "0" => Ok(&label[..0]),
        None => Err(Fault::new(
            label,
            text!(read_label_without_total, text = excerpt(label)),
        )),
    };
    cages.cells.iter().map(total).collect()
}
