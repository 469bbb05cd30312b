//! What the rules may and may not do to a reading.

use super::super::chances::Chances;
use super::super::transcribe::transcribe;
use super::*;
use crate::grid::{Cell, CellMap};
use crate::scan::Reading::{Answer, Clue, Empty};

fn chances(weights: &[(Reading, f32)]) -> Chances {
    let mut scores = [-30.0; Chances::CLASSES];
    for &(reading, weight) in weights {
        let class = match reading {
            Empty => 0,
            Clue(digit) => digit.value(),
            Answer(digit) => SIZE + digit.value(),
        };
        scores[class] = weight.ln();
    }
    Chances::from_scores(scores)
}

/// [`GENTLE`], plain to see in every cell but `unclear`.
fn judged(unclear: Cell, weights: &[(Reading, f32)]) -> Draft {
    let clues = crate::testing::grid(GENTLE);
    transcribe(&CellMap::from_fn(SIZE, |cell| match clues.get(cell) {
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
fn a_clear_wrong_answer_that_breaks_no_rule_is_not_given_away() {
    let draft = judged(cell(1, 1), &[(Answer(digit(8)), 1.0)]);
    assert_eq!(
        (draft.game.answers().len(), draft.doubtful().count()),
        (1, 0)
    );
}

#[test]
fn a_doubt_names_what_was_seen_and_not_the_solution() {
    let [wrong, rival, right] = [8, 3, 7].map(|value| Answer(digit(value)));
    let draft = judged(cell(1, 1), &[(wrong, 0.97), (rival, 0.02), (right, 0.01)]);
    assert_eq!(draft.doubts[cell(1, 1)], Some(Doubt::Unclear(rival)));
}

#[test]
fn a_blot_is_an_empty_cell_to_look_at() {
    let mut scores = [-5.0; Chances::CLASSES];
    (scores[0], scores[Chances::CLASSES - 1]) = (-9.0, 3.0);
    let draft = transcribe(&CellMap::from_fn(SIZE, |_| Chances::from_scores(scores)));
    assert_eq!(lines(&draft)[1], ".".repeat(81));
    assert_eq!(draft.doubts[cell(1, 1)], Some(Doubt::Illegible));
}
