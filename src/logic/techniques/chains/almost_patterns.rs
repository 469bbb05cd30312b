//! Patterns that are one candidate, or one group, short of settling something. Each is a link for a chain.

use crate::logic::techniques::almost_locked::AlmostLockedSet;
use crate::logic::techniques::prelude::*;
use crate::logic::techniques::rectangles::Rectangle;

const MOST_IN_A_SECOND_SET: usize = 4;
const MOST_LINES: usize = 3;

#[derive(Debug)]
pub(super) enum Pattern {
    /// A set with one digit to spare, a set with two, and the two digits that only one of them can have.
    TwoSets([CellSet; 2], DigitSet),
    /// A digit, some lines, and the houses that cover its places in those lines. There is one house
    /// more than there are lines.
    Fish(Digit, Vec<HouseIndex>, Vec<HouseIndex>),
    /// Four corners, which these two digits must not fill.
    Rectangle(CellSet, [Digit; 2]),
}

/// Takes a pattern and its claims, of which at most one is false. Each claim says that one of some
/// cells holds a digit.
type Visitor<'a> = &'a mut dyn FnMut(Pattern, Vec<(CellSet, Digit)>);

/// Visits every such pattern. The board must be a classic one.
pub(super) fn each(position: &Position, sets: &[AlmostLockedSet], visit: Visitor) {
    each_two_sets(position, sets, visit);
    for digit in position.digits() {
        for kind in HouseKind::LINES {
            each_fish(position, digit, kind, visit);
        }
    }
    if position.solution().is_some() {
        each_rectangle(position, visit);
    }
}

fn holders(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
) -> impl Iterator<Item = (CellSet, Digit)> {
    digits
        .iter()
        .map(move |digit| (cells & position.holders(digit), digit))
}

fn each_two_sets(position: &Position, sets: &[AlmostLockedSet], visit: Visitor) {
    let most = MOST_IN_A_SECOND_SET;
    for house in position.houses() {
        _ = choices(
            position.open_cells(house),
            1..=most,
            most + 2,
            |cells, digits| {
                let cells = CellSet::from(cells);
                if digits.len() != cells.len() + 2
                    || position.sets().houses_around(cells).next() != Some(house)
                {
                    return GO_ON;
                }
                for set in sets.iter().filter(|set| {
                    (set.seen_digits & digits).len() > 1 && !set.cells.intersects(&cells)
                }) {
                    let shared = holders(position, cells, set.seen_digits & digits);
                    let ties: DigitSet = shared
                        .filter(|(own, digit)| own.is_subset(set.seen(*digit)))
                        .map(|(_, digit)| digit)
                        .collect();
                    if ties.len() == 2 {
                        let claims = holders(position, set.cells, set.digits - ties)
                            .chain(holders(position, cells, digits - ties));
                        visit(Pattern::TwoSets([set.cells, cells], ties), claims.collect());
                    }
                }
                GO_ON
            },
        );
    }
}

fn each_fish(position: &Position, digit: Digit, kind: HouseKind, visit: Visitor) {
    let (layout, sets) = (position.layout(), position.sets());
    let lines = layout
        .houses_of_kind(kind)
        .map(|line| (line, position.places(line, digit)));
    _ = choices(lines, 2..=MOST_LINES, MOST_LINES + 2, |base, slots| {
        let places = base.iter().fold(CellSet::EMPTY, |all, &line| {
            all | position.holders_in(line, digit)
        });
        let across = slots.iter().map(|slot| {
            (
                layout.houses_of_kind(kind.across()).start + slot,
                SlotSet::only(slot),
            )
        });
        choices(across, base.len()..=base.len(), base.len(), |cover, _| {
            let mut parts: Vec<_> = cover
                .iter()
                .map(|&line| places & *sets.cells(line))
                .collect();
            let fins = parts.iter().fold(places, |left, &part| left - part);
            if let Some(house) = sets.houses_around(fins).last() {
                parts.push(fins);
                let claims = parts.into_iter().map(|part| (part, digit));
                visit(
                    Pattern::Fish(digit, base.into(), [cover, &[house]].concat()),
                    claims.collect(),
                );
            }
            GO_ON
        })
    });
}

fn each_rectangle(position: &Position, visit: Visitor) {
    for rectangle in position
        .cells_with(2)
        .into_iter()
        .flat_map(|corner| Rectangle::all_from(corner, position))
    {
        let Rectangle {
            digits,
            corners,
            roofs,
            extras,
        } = rectangle;
        let claims: Vec<_> = match extras.single() {
            Some(extra) => roofs.into_iter().map(|roof| (roof.into(), extra)).collect(),
            None => holders(position, roofs, extras).collect(),
        };
        if claims.len() == 2 {
            visit(Pattern::Rectangle(corners[..].into(), digits), claims);
        }
    }
}

impl Pattern {
    /// Draws the pattern, and says why at most one of its claims is false.
    pub fn explain(&self, lesson: &mut LessonWriter<'_>) -> Text {
        let position = lesson.position;
        match *self {
            Self::TwoSets(sets, ties) => {
                let [first, second] = sets.map(|set| {
                    let (digits, houses) = (position.digits_in(set), lesson.common_house(set));
                    lesson.mark_holders(set, digits, Role::Tertiary);
                    text!(
                        lesson_options_in,
                        cells = lesson.cells(set),
                        houses,
                        digits = Text::one_of(digits.iter())
                    )
                });
                Text::sentences([
                    first,
                    second,
                    text!(lesson_chain_two_sets, ties = Text::all_of(ties.iter())),
                ])
            }
            Self::Fish(digit, ref base, ref cover) => {
                for &line in base {
                    lesson.mark_holders(position.holders_in(line, digit), digit, Role::Tertiary);
                }
                let cover = Text::all_of(cover.iter().map(|&house| lesson.unmarked_house(house)));
                text!(
                    lesson_chain_fish,
                    count = base.len(),
                    base = lesson.houses(base),
                    digit,
                    cover
                )
            }
            Self::Rectangle(corners, [one, other]) => {
                lesson.mark_holders(corners, DigitSet::from_iter([one, other]), Role::Tertiary);
                text!(
                    lesson_chain_rectangle,
                    cells = lesson.cells(corners),
                    one,
                    other
                )
            }
        }
    }
}
