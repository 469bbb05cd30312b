//! A variant's rules as Ninefold writes them, in RON and in JSON. docs/ron.md describes the fields.

use serde::{Deserialize, Serialize};

use crate::formats::error::Fault;
use crate::formats::{cells, rule_parts};
use crate::grid::{Cell, CellSet, Digit, Layout};
use crate::rules::{Constraint, Regions, Rules, Shape};
use crate::text::text;

/// `S` is a string and `R` a rule. When it is read they are slices, so that a fault has a place.
#[derive(Deserialize, Serialize)]
#[serde(
    rename = "Variant",
    deny_unknown_fields,
    bound(deserialize = "S: Deserialize<'de> + Default, R: Deserialize<'de>")
)]
pub(super) struct VariantFields<S: AsRef<str>, R> {
    size: usize,
    #[serde(default, skip_serializing_if = "is_empty")]
    grids: S,
    #[serde(default, skip_serializing_if = "is_default")]
    box_rows: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    box_columns: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    regions: Vec<S>,
    /// The regions are still being drawn, so their sizes are no fault.
    #[serde(default, skip_serializing_if = "is_default")]
    unfinished: bool,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    rules: Vec<R>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_empty(text: &impl AsRef<str>) -> bool {
    text.as_ref().is_empty()
}

impl<R> VariantFields<String, R> {
    pub fn of<E>(layout: &Layout, write: impl Fn(&Constraint) -> Result<R, E>) -> Result<Self, E> {
        let (shape, regions) = (layout.shape(), layout.rules().regions());
        let number = |cell| {
            regions
                .drawn()
                .iter()
                .position(|region| region.contains(cell))
                .map(|index| index + 1)
        };
        let width = regions.drawn().len().to_string().len();
        let label = |cell| match number(cell) {
            Some(number) => format!("{number:width$}"),
            None => format!("{:>width$}", cells::blank_at(cell, layout)),
        };
        let rows = cells::rows(layout).map(|row| row.map(label).collect::<Vec<_>>().join(" "));
        let (box_rows, box_columns) = if layout.rules().is_jigsaw() {
            (0, 0)
        } else {
            layout.box_shape()
        };
        Ok(Self {
            size: shape.digit_count(),
            grids: if shape.is_one_grid() {
                String::new()
            } else {
                shape.corners().to_string()
            },
            box_rows,
            box_columns,
            regions: rows.filter(|_| layout.rules().is_jigsaw()).collect(),
            unfinished: layout.rules().has_unfinished_regions(),
            rules: layout
                .rules()
                .constraints()
                .iter()
                .map(write)
                .collect::<Result<_, _>>()?,
        })
    }
}

impl<'a, R> VariantFields<&'a str, R> {
    /// Builds the layout. `read` parses one rule, and returns its text too. A fault with no better
    /// place points `at` this text.
    pub fn layout(
        self,
        at: &'a str,
        read: impl Fn(R) -> Result<(Constraint, &'a str), Fault<'a>>,
    ) -> Result<Layout, Fault<'a>> {
        let shape = rule_parts::square(self.size, at)?;
        let shape = match self.grids {
            "" => shape,
            grids => CellSet::from_names(grids)
                .and_then(|corners| Shape::new(self.size, corners))
                .map_err(|cause| Fault::new(grids, cause))?,
        };
        let regions = match (self.box_rows, self.box_columns, &self.regions[..]) {
            (0, 0, []) => Regions::usual(&shape),
            (rows, columns, []) => Regions::Boxes(rows, columns),
            (0, 0, _) => self.read_regions(&shape)?,
            (.., [first, ..]) => return Err(Fault::new(first, text!(read_boxes_and_regions))),
        };
        let mut rules = Rules::new(shape, regions)
            .map_err(|cause| Fault::new(self.regions.first().unwrap_or(&at), cause))?;
        for rule in self.rules {
            let (constraint, text) = read(rule)?;
            rule_parts::add(&mut rules, constraint, text)?;
        }
        Ok(Layout::new(rules))
    }

    /// Numbers stay as they are written. Any other labels get numbers in reading order.
    fn read_regions(&self, shape: &Shape) -> Result<Regions, Fault<'a>> {
        let labels = cells::read_rows(&self.regions, shape, |_, label| {
            Ok(Some(label).filter(|&label| !matches!(label, "." | "-")))
        })?;
        let labelled = shape
            .cells()
            .into_iter()
            .filter_map(|cell| Some((cell, labels[cell]?)));
        let mut regions = Regions::undrawn(shape);
        let count = regions.drawn().len();
        let index = |label: &str| {
            let number = label
                .parse()
                .ok()
                .or_else(|| Some(Digit::from_symbol(label.parse().ok()?)?.value()))?;
            (0..count).find(|index| index + 1 == number)
        };
        if labelled.clone().all(|(_, label)| index(label).is_some()) {
            labelled.for_each(|(cell, label)| regions.paint(cell.into(), index(label)));
        } else {
            regions = Regions::from_labels(labelled);
        }
        let place = |cell: Option<Cell>| {
            cell.and_then(|cell| labels[cell])
                .unwrap_or(self.regions[0])
        };
        match regions.first_of_wrong_size(shape) {
            Some(fault) if !self.unfinished => {
                Err(Fault::new(place(fault.cells.first()), fault.text))
            }
            _ => Ok(regions),
        }
    }
}
