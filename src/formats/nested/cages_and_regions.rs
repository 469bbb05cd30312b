//! The cages and the regions of a record, where they are written in one of the usual ways.

use super::tree::Node;
use super::{board, places, rules};
use crate::formats::error::Fault;
use crate::formats::listed_cages::{self, ListedCage, Position};
use crate::formats::rule_parts;
use crate::formats::variants::{self, Variant};
use crate::grid::{Game, Layout};

const TOTALS: [&str; 4] = ["sum", "total", "value", "target"];
const CELLS: [&str; 5] = ["cells", "positions", "coordinates", "coords", "squares"];

/// Any other field of a cage may change its meaning, as an operator does.
const HARMLESS: [&str; 6] = ["id", "label", "name", "size", "color", "colour"];

/// The regions' labels and the cages, each with the field that it was read from.
pub(super) struct CagesAndRegions<'n, 'a> {
    regions: Option<(Vec<String>, &'n Node<'a>)>,
    cages: Option<(Vec<ListedCage<'a>>, &'n Node<'a>)>,
}

impl<'n, 'a> CagesAndRegions<'n, 'a> {
    /// `None` if `record` has neither.
    pub fn of(record: &'n Node<'a>) -> Option<Self> {
        let named = |variant| {
            let fields = record.fields().iter();
            let fields = fields.filter(move |(name, value)| {
                rules::is_set(value) && variants::named(name) == Some(variant)
            });
            fields.map(|(_, value)| value)
        };
        let regions = named(Variant::Jigsaw).find_map(|field| Some((labels_in(field)?, field)));
        let cages = named(Variant::Killer).find_map(|field| Some((cages_in(field)?, field)));
        (regions.is_some() || cages.is_some()).then_some(Self { regions, cages })
    }

    /// Each variant that it has the rules of, and the field that those are in.
    pub fn sources(&self) -> Vec<(Variant, &'n Node<'a>)> {
        let regions = self
            .regions
            .as_ref()
            .map(|&(_, field)| (Variant::Jigsaw, field));
        let cages = self
            .cages
            .as_ref()
            .map(|&(_, field)| (Variant::Killer, field));
        regions.into_iter().chain(cages).collect()
    }

    /// `game` under these rules. With no game, the board is empty.
    pub fn put_on(&self, mut game: Option<Game>, at: &'a str) -> Result<Game, Fault<'a>> {
        if let Some((labels, field)) = &self.regions {
            let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
            let rules = rule_parts::with_labelled_regions(&labels, "")
                .map_err(|fault| fault.moved_to(field.text))?;
            let layout = Layout::new(rules);
            game = Some(match game {
                Some(game) if game.layout().shape() != layout.shape() => {
                    return Err(Fault::new(field.text, variants::refusal(Variant::Jigsaw)));
                }
                Some(game) => game.moved_to(&layout),
                None => Game::empty(&layout),
            });
        }
        match &self.cages {
            Some((cages, field)) => listed_cages::put_on(game, cages, field.text),
            None => listed_cages::put_on(game, &[], at),
        }
    }
}

/// A label for each cell. Boxes are left out, since they are no rule of a variant.
fn labels_in(regions: &Node) -> Option<Vec<String>> {
    let labels = board::labels_of(regions);
    let size = rule_parts::variant_size_with_cells(labels.len())?;
    let mut kinds: Vec<&String> = labels.iter().collect();
    kinds.sort_unstable();
    kinds.dedup();
    (kinds.len().abs_diff(size) <= 1 && rules::boxes_of(regions).is_none()).then_some(labels)
}

/// Each is a record of a total and cells, or a pair of those.
pub(super) fn cages_in<'a>(list: &Node<'a>) -> Option<Vec<ListedCage<'a>>> {
    let is_known = |(name, _): &(String, Node)| {
        let mut known = TOTALS.iter().chain(&CELLS).chain(&HARMLESS);
        known.any(|known| name.eq_ignore_ascii_case(known))
    };
    let position = |cell: &Node<'a>| {
        let position = Position::of_name(cell.word())
            .or_else(|| places::place_of(cell).map(|(row, column)| Position::Pair(row, column)))
            .or_else(|| cell.number().map(Position::Index));
        Some((position?, cell.text))
    };
    let read = |cage: &Node<'a>| {
        let (total, cells) = match cage.items() {
            Some([total, cells]) => (total, cells),
            _ => cage.any_field(&TOTALS).zip(cage.any_field(&CELLS))?,
        };
        cage.fields().iter().all(is_known).then_some(ListedCage {
            at: cage.text,
            total: total.word().parse().ok()?,
            cells: cells.items()?.iter().map(position).collect::<Option<_>>()?,
        })
    };
    list.items()?.iter().map(read).collect()
}
