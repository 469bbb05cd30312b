//! What the rules may and may not do to a reading.

use super::super::attribution::Attribution;
use super::super::chances::Chances;
use super::super::transcribe;
use super::*;
use crate::grid::{Cell, CellMap, Layout};
use crate::scan::Reading::{Answer, Clue, Empty};

fn chances(weights: &[(Reading, f32)]) -> Chances {
    let weight = |wanted| {
        weights
            .iter()
            .find(|&&(reading, _)| reading == wanted)
            .map_or(1e-12, |&(_, weight)| weight)
    };
    Chances::new(9, weight(Empty), 0.0, |digit| {
        [Clue(digit), Answer(digit)].map(weight)
    })
}

fn transcribe(chances: CellMap<Chances>) -> Draft {
    transcribe::transcribe(
        &Attribution {
            chances,
            is_copied: false,
        },
        &Layout::default(),
    )
}

/// [`GENTLE`], plain to see in every cell but `unclear`.
fn judged(unclear: Cell, weights: &[(Reading, f32)]) -> Draft {
    let clues = crate::testing::grid(GENTLE);
    transcribe(CellMap::from_fn(9, |cell| match clues.get(cell) {
        _ if cell == unclear => chances(weights),
        clue => chances(&[(clue.map_or(Empty, Clue), 1.0)]),
    }))
}

#[test]
fn an_unclear_clue_is_settled_and_marked() {
    let (six, eight) = (Clue(digit(6)), Clue(digit(8)));
    let cases = [
        (cell(5, 6), eight, six),
        (cell(1, 1), eight, Empty),
        (cell(1, 1), six, Empty),
    ];
    for (cell, seen, right) in cases {
        let draft = judged(cell, &[(seen, 0.9), (right, 0.1)]);
        assert_eq!(lines(&draft), [GENTLE; 2]);
        assert_eq!(
            draft.doubtful().collect::<Vec<_>>(),
            [(cell, Doubt::Settled(seen))]
        );
    }
}

#[test]
fn a_clue_is_marked_unless_the_rules_forbid_its_rival() {
    let (six, eight) = (Clue(digit(6)), Clue(digit(8)));
    // With an 8 in r2c2, the puzzle has one solution too.
    for (cell, doubt) in [
        (cell(2, 2), Some(Doubt::Unclear(eight))),
        (cell(5, 6), None),
    ] {
        assert_eq!(
            judged(cell, &[(six, 0.8), (eight, 0.2)]).doubts[cell],
            doubt
        );
    }
}

#[test]
fn a_smudged_clue_in_a_picture_is_settled() {
    let settled = (7..=11).filter(|&twentieths| {
        let page = Page::newspaper(&changed(GENTLE, (5, 6), '.'));
        let draft = read(
            page.smudged((5, 6), ['6', '8'], twentieths as f32 / 20.0)
                .image(),
        );
        assert_eq!(lines(&draft), [GENTLE; 2], "{twentieths}");
        draft.doubts[cell(5, 6)] == Some(Doubt::Settled(Clue(digit(8))))
    });
    assert!(settled.count() > 0);
}

#[test]
fn a_misprint_that_is_plain_to_see_is_kept() {
    let misprinted = changed(GENTLE, (2, 2), '4');
    let draft = read(Page::newspaper(&misprinted).image());
    assert_eq!(lines(&draft), [misprinted.as_str(); 2]);
    assert_eq!(draft.doubts[cell(2, 2)], Some(Doubt::Conflicting));
}

#[test]
fn an_answer_is_never_bent_to_the_solution_however_unclear() {
    let (right, wrong) = (digit(7), digit(8));
    let seen = [
        vec![(Answer(wrong), 0.51), (Answer(right), 0.49)],
        vec![(Answer(wrong), 0.51), (Clue(right), 0.49)],
        // It may be print, and as a clue it would leave no solution.
        vec![
            (Clue(wrong), 0.4),
            (Answer(wrong), 0.2),
            (Clue(right), 0.39),
        ],
    ];
    for weights in seen {
        let draft = judged(cell(1, 1), &weights);
        assert_eq!(draft.game.answers(), [(cell(1, 1), wrong)]);
        assert!(draft.doubts[cell(1, 1)].is_some());
    }
}

#[test]
fn a_clear_wrong_answer_is_left_for_check_even_in_a_conflict() {
    for wrong in [8, 4] {
        let draft = judged(cell(1, 1), &[(Answer(digit(wrong)), 1.0)]);
        assert_eq!(
            (draft.game.answers().len(), draft.doubtful().count()),
            (1, 0)
        );
    }
}

#[test]
fn an_answer_that_would_be_a_mistake_must_be_surer_than_one_that_is_right() {
    let [wrong, rival, right] = [8, 3, 7].map(|value| Answer(digit(value)));
    for (seen, doubt) in [(wrong, Some(Doubt::Unclear(rival))), (right, None)] {
        assert_eq!(
            judged(cell(1, 1), &[(seen, 0.96), (rival, 0.04)]).doubts[cell(1, 1)],
            doubt
        );
    }
}

#[test]
fn a_doubt_names_what_was_seen_and_not_the_solution() {
    let [wrong, rival, right] = [8, 3, 7].map(|value| Answer(digit(value)));
    let draft = judged(cell(1, 1), &[(wrong, 0.97), (rival, 0.02), (right, 0.01)]);
    assert_eq!(draft.doubts[cell(1, 1)], Some(Doubt::Unclear(rival)));
}

#[test]
fn a_blot_is_an_empty_cell_to_look_at() {
    let draft = transcribe(CellMap::from_fn(9, |_| {
        Chances::new(9, 0.0001, 20.0, |_| [0.007; 2])
    }));
    assert_eq!(lines(&draft)[1], ".".repeat(81));
    assert_eq!(draft.doubts[cell(1, 1)], Some(Doubt::Illegible));
}
