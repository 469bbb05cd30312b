use super::*;
use crate::grid::{Mark, Role};

fn told(id: &str) -> Lesson {
    let (position, step) = example(id);
    step.lesson(&position)
}

#[track_caller]
fn assert_complete(step: &Step, position: &Position) {
    let lesson = step.lesson(position);
    let removed = step
        .eliminations
        .iter()
        .map(|&candidate| (candidate, Role::Removed));
    for (candidate, role) in removed.chain(step.placement.map(|placed| (placed, Role::Placed))) {
        assert!(
            lesson
                .marks()
                .any(|mark| mark == Mark::Candidate(candidate, role)),
            "{lesson}"
        );
        assert!(
            lesson.to_string().contains(&candidate.0.to_string()),
            "{lesson}"
        );
    }
    for line in &lesson.lines {
        let text = line.text.to_string();
        assert!(
            text.ends_with('.') && !text.contains("  ") && !text.contains(" ."),
            "{lesson}"
        );
    }
    let says_box = lesson.to_string().to_lowercase().contains("box ");
    assert_eq!(lesson.names_a_box(), says_box, "{lesson}");
    assert!(
        !lesson.where_to_look(position.layout()).marks.is_empty(),
        "{lesson}"
    );
}

#[test]
fn each_result_is_both_said_and_drawn() {
    for (_, position, step) in examples() {
        assert_complete(&step, &position);
        for step in steps_at(&position) {
            assert_complete(&step, &position);
        }
    }
    walk(&grid(FORMIDABLE), assert_complete);
}

#[test]
fn verbs_agree_with_the_number_of_cells() {
    let ending = |id| told(id).lines.pop().unwrap().text.to_string();
    assert_eq!(
        ending("skyscraper"),
        "r6c9 and r8c7 each share a row, column or box with both, so they cannot be 6."
    );
    assert_eq!(
        ending("xyz-wing"),
        "r7c8 shares a row, column or box with every one of them, so it cannot be 2."
    );
}

#[test]
fn an_outcome_names_up_to_two_cells_and_counts_more() {
    let outcome = |id| example(id).1.outcome().to_string();
    assert_eq!(outcome("bug-plus-one"), "rules out 1 and 7 in r8c9");
    assert_eq!(outcome("x-wing"), "rules out 6 in r4c6 and r5c5");
    assert_eq!(outcome("colour-wrap"), "rules out 6 in 5 cells");
}

#[test]
fn a_lesson_names_its_own_cells_and_digits() {
    assert_eq!(
        told("xy-wing").to_string(),
        "r6c6 can only be 2 or 4. r5c4 can only be 2 or 6. If r6c6 takes the 2 of box 5, r5c4 is left \
         with 6. r9c6 can only be 4 or 6. If r6c6 takes the 4 of column 6, r9c6 is left with 6. \
         One way or another, r5c4 or r9c6 is 6. r4c6 shares a box with r5c4 and a column with \
         r9c6, so it cannot be 6."
    );
}

#[test]
fn candidates_are_needed_only_beyond_singles() {
    let start = position(&grid(GENTLE));
    assert!(!steps_at(&start)[0].lesson(&start).needs_candidates());
    assert_eq!(told("x-wing").only_digit(), Some(digit(6)));
    assert_eq!(told("naked-pair").only_digit(), None);
}

#[test]
fn every_wrong_digit_has_a_reason_and_the_right_one_has_none() {
    let board = grid(STUCK);
    let (known, unknown) = (position(&board), Position::new(&board, None));
    let why = |placement| {
        why_not(&unknown, placement, &Monitor::default())
            .unwrap()
            .map(|found| found.lesson)
    };
    for cell in board
        .layout()
        .cells()
        .filter(|&cell| board.get(cell).is_none())
    {
        for digit in board.layout().digits().iter() {
            let ending =
                why((cell, digit)).map(|mut lesson| lesson.lines.pop().unwrap().text.to_string());
            let expected =
                (!known.is_true((cell, digit))).then(|| format!("So {cell} cannot be {digit}."));
            assert_eq!(ending, expected);
        }
    }
    let taken = why((cell(2, 7), digit(1))).unwrap();
    assert_eq!(
        taken.lines[0].text.to_string(),
        "Box 3 already has its 1, in r1c8."
    );
}

#[test]
fn a_digit_with_no_plain_reason_gets_the_steps_that_lead_to_one() {
    let (start, wrong) = (position(&grid(FORMIDABLE)), (cell(1, 2), digit(2)));
    let objection = why_not(&start, wrong, &Monitor::default())
        .unwrap()
        .unwrap();
    assert!(!objection.earlier_steps.is_empty());
    assert!(
        objection
            .lesson
            .marks()
            .any(|mark| mark == Mark::Candidate(wrong, Role::Removed))
    );
}

#[test]
fn what_holds_in_any_case_comes_before_the_supposition() {
    let start = position(&grid(GENTLE));
    let wrong = start
        .layout()
        .cells()
        .flat_map(|cell| start.candidates(cell).iter().map(move |d| (cell, d)));
    let lessons = wrong.filter_map(|wrong| why_not(&start, wrong, &Monitor::default()).unwrap());
    let mut facts = 0;
    for lesson in lessons.map(|objection| objection.lesson) {
        let before = lesson
            .lines
            .iter()
            .take_while(|line| !line.text.to_string().contains("uppose"));
        for mark in before.flat_map(|line| &line.marks) {
            if let &Mark::Candidate(placement, Role::Primary) = mark {
                assert!(start.is_true(placement), "{lesson}");
                facts += 1;
            }
        }
    }
    assert!(facts > 0);
}

#[test]
fn a_position_with_no_solution_gets_no_false_sentence() {
    let start = position(&grid("1123341221434.2."));
    let mut lessons = steps_at(&start)
        .into_iter()
        .map(|step| step.lesson(&start).to_string());
    assert!(!lessons.any(|text| text.starts_with("Column 2 has one empty cell")));
}

#[test]
fn a_rule_lists_the_ways_to_keep_it_or_else_its_limits() {
    assert!(
        told("xv-pair")
            .to_string()
            .contains("r5c5 and r5c6 can only be (2, 3) or (3, 2).")
    );
    assert!(
        told("sandwich-sum")
            .to_string()
            .contains("can only be 5 or 2+3,")
    );
}

#[test]
fn a_child_is_told_of_singles_with_no_names_of_cells() {
    let mut questions = std::collections::BTreeSet::new();
    walk(&grid(GENTLE), |_, position| {
        for step in steps_at(position).iter().filter(|step| is_a_single(step)) {
            let lesson = step.lesson_for_child(position).unwrap();
            assert!(
                lesson.lines.iter().all(|line| !line.text.names_a_cell()),
                "{lesson}"
            );
            assert_eq!(
                lesson.marks().last(),
                step.placement
                    .map(|placed| Mark::Candidate(placed, Role::Placed))
            );
            questions.insert(lesson.summary.to_string().replace(char::is_numeric, "n"));
        }
    });
    assert_eq!(
        Vec::from_iter(questions),
        [
            "Where can the n go?",
            "Which number fits?",
            "Which number is missing?"
        ]
    );
    let (position, step) = example("x-wing");
    assert_eq!(step.lesson_for_child(&position), None);
}
