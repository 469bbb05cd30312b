//! Refuses a record whose fields make its puzzle a variant, unless the rules in them were read.
//!
//! A field's name is not enough for that: `"cages": []` leaves a puzzle classic.

use super::board;
use super::tree::{Node, NodeKind};
use crate::formats::cells;
use crate::formats::error::Fault;
use crate::formats::names;
use crate::formats::variants::{self, Variant};
use crate::grid::Layout;

/// The fields that name a puzzle's kind.
const KINDS: [&str; 8] = [
    "variant",
    "variants",
    "type",
    "kind",
    "mode",
    "rules",
    "constraints",
    "layout",
];

/// Rules that are read only from the formats of known programs. Any other record with one is refused.
#[rustfmt::skip]
const OTHER_RULES: [&str; 10] = [
    "nonconsecutive", "disjointgroups", "extraregions", "renban", "whispers", "palindromes",
    "sandwich", "sandwiches", "littlekillers", "quadruples",
];

/// Refuses a record that has the rules of a variant, or names one as its kind.
pub(super) fn check_classic<'a>(record: &Node<'a>) -> Result<(), Fault<'a>> {
    check_all_read(record, &[])
}

/// The same, but for the variants whose rules have been `read`, each from one of its fields.
pub(super) fn check_all_read<'a>(
    record: &Node<'a>,
    read: &[(Variant, &Node)],
) -> Result<(), Fault<'a>> {
    let is_new = |variant: &Variant| read.iter().all(|(known, _)| known != variant);
    for (name, value) in record.fields() {
        if read
            .iter()
            .any(|&(_, field)| std::ptr::addr_eq(field, value))
        {
            continue;
        }
        let has_data = value.items().is_some() || value.is_record();
        let named = kinds_in(name, value).into_iter().find(is_new);
        if let Some(variant) =
            named.or(variant_in(name, value).filter(|variant| has_data || is_new(variant)))
        {
            return Err(Fault::new(value.text, variants::refusal(variant)));
        }
        if is_set(value) && OTHER_RULES.contains(&names::words(name).concat().as_str()) {
            return Err(Fault::new(value.text, variants::refusal_of(name)));
        }
        check_classic(value)?;
        if KINDS.contains(&name.as_str()) {
            value
                .items()
                .unwrap_or_default()
                .iter()
                .try_for_each(check_classic)?;
        }
    }
    Ok(())
}

/// The variants that a field such as `type` names.
fn kinds_in(name: &str, value: &Node) -> Vec<Variant> {
    let is_kind = names::words(name)
        .last()
        .is_some_and(|word| KINDS.contains(&word.as_str()));
    // A setting such as `cursor_mode: Arrow` is about something else.
    let is_of_puzzle = || {
        KINDS.contains(&name.to_lowercase().as_str())
            || names::has_word(name, &["game", "puzzle", "sudoku", "board", "grid"])
    };
    if !is_kind || !is_of_puzzle() {
        return Vec::new();
    }
    let kinds = value.items().unwrap_or(std::slice::from_ref(value));
    let kinds = kinds
        .iter()
        .flat_map(|kind| [kind.word(), &kind.wrapper])
        .chain([&*value.wrapper]);
    kinds.flat_map(variants::in_kind).collect()
}

/// The variant that a field is named after, if it has something in it.
fn variant_in(name: &str, value: &Node) -> Option<Variant> {
    let variant = variants::named(name).filter(|_| is_set(value))?;
    let is_shape = names::has_word(name, &["arrow", "arrows", "region", "regions"]);
    let is_classic = is_shape
        && (!value.text.contains(char::is_numeric)
            || value.number().is_some()
            || boxes_of(value).is_some());
    (!is_classic).then_some(variant)
}

pub(super) fn is_set(value: &Node) -> bool {
    match &value.kind {
        NodeKind::Items(items) | NodeKind::Tuple(items) => !items.is_empty(),
        NodeKind::Fields(fields) => !fields.is_empty(),
        _ => value.boolean() == Some(true) || value.word() == "1" || value.word().len() >= 16,
    }
}

/// The layout whose boxes are `regions`: a label for each cell, or the cells of each region.
pub(super) fn boxes_of(regions: &Node) -> Option<Layout> {
    let listed = board::cells_of(regions);
    let labels = board::labels_of(regions);
    let size = cells::size_with_cells(labels.len())?;
    let as_labels = cells::layout_of_regions(size, |cell| &labels[cell.index(size)]);
    let index_of = |cell: &&Node| {
        super::places::place_of(cell)
            .map(|(row, column)| row.saturating_mul(size).saturating_add(column))
            .or(cell.number())
    };
    let indexes: Vec<Option<usize>> = listed.iter().map(index_of).collect();
    let region_of = |index| {
        indexes
            .iter()
            .position(|&listed| listed == Some(index))
            .map(|place| place / size)
    };
    as_labels.or_else(|| cells::layout_of_regions(size, |cell| region_of(cell.index(size))))
}
