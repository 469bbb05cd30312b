use super::*;
use crate::basics::DigitSet;
use crate::grid::PackedNotes;
use crate::testing::cell;

#[test]
fn an_outline_turns_both_kinds_of_corner() {
    let sides = outline(&cells("r1c1 r2c1 r2c2"), 0.25);
    let corners = [
        [0.25, 0.25],
        [0.75, 0.25],
        [0.75, 1.25],
        [1.75, 1.25],
        [1.75, 1.75],
        [0.25, 1.75],
    ];
    let joins = |index: usize| {
        let (one, other) = (corners[index], corners[(index + 1) % 6]);
        sides.contains(&[one, other]) || sides.contains(&[other, one])
    };
    assert!(sides.len() == 6 && (0..6).all(joins));
}

#[test]
fn notes_stay_under_a_total_and_inside_the_dashes() {
    let killer = with_rules(&Grid::empty(&Layout::default()), [cage(9, "r1c1")]);
    let (area, [_, baseline]) = (killer.layout().sketch().notes, Figure::LABEL_START);
    for (plain, corner) in (0..=9).flat_map(|plain| (0..=9).map(move |corner| (plain, corner))) {
        let packed = PackedNotes::new(DigitSet::up_to(plain), DigitSet::up_to(corner), 0.72, 0.25);
        let half = packed.size * area.scale / 2.0;
        for (.., offset) in packed.places {
            let [x, y] = area.place(offset);
            assert!(0.5 + y - half > baseline && y + half < 0.41 && x.abs() + 0.72 * half < 0.41);
        }
    }
}

#[test]
fn no_dash_runs_through_a_total() {
    let killer = with_rules(&Grid::empty(&Layout::default()), [cage(17, "r1c1 r1c2")]);
    let [right, bottom] = Figure::label_end(cell(1, 1), "17");
    let dashed = killer
        .layout()
        .sketch()
        .figures
        .iter()
        .filter_map(|figure| match *figure {
            Figure::Line {
                from,
                pen: Pen::Dashes,
                ..
            } => Some(from),
            _ => None,
        });
    assert_eq!(
        dashed.filter(|&[x, y]| x >= right || y >= bottom).count(),
        4
    );
}
