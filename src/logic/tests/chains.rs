use super::*;
use crate::grid::{Mark, Role};

/// The part that `candidate` is drawn in.
fn role(marks: &[Mark], candidate: Placement) -> Option<Role> {
    marks.iter().rev().find_map(|&mark| match mark {
        Mark::Candidate(own, role) if own == candidate => Some(role),
        _ => None,
    })
}

fn links(marks: &[Mark]) -> usize {
    marks
        .iter()
        .filter(|mark| matches!(mark, Mark::Link(..)))
        .count()
}

#[test]
fn a_chains_first_candidate_is_drawn_as_false_throughout() {
    let (position, step) = example("xy-chain");
    let lesson = step.lesson(&position);
    assert_eq!(
        lesson.lines[0].text.to_string(),
        "Suppose that r5c7 is not 6."
    );
    for last in (0..lesson.lines.len()).map(Some).chain([None]) {
        assert_eq!(
            role(&lesson.picture(last).strong, (cell(5, 7), digit(6))),
            Some(Role::Secondary)
        );
    }
}

#[test]
fn three_sets_have_three_shapes() {
    let (position, step) = example("als-xy-wing");
    let marks = step.lesson(&position).picture(None).strong;
    let roles = [(3, 5, 1), (5, 7, 4), (9, 9, 1)]
        .map(|(row, column, value)| role(&marks, (cell(row, column), digit(value))));
    assert_eq!(roles, Role::OF_SETS.map(Some));
}

#[test]
fn a_long_argument_keeps_its_start_and_draws_one_line_strongly() {
    let (position, step) = example("nested-net");
    let lesson = step.lesson(&position);
    assert!(lesson.is_long() && lesson.to_string().starts_with(&lesson.summary.to_string()));
    let whole = lesson.picture(None);
    assert_eq!(
        links(&whole.strong) + links(&whole.faint),
        links(&lesson.marks().collect::<Vec<_>>())
    );
    for (last, line) in lesson.lines.iter().enumerate() {
        let strong = lesson.picture(Some(last)).strong;
        assert_eq!(links(&strong), links(&line.marks));
        assert!(
            lesson.lines[0]
                .marks
                .iter()
                .all(|mark| strong.contains(mark))
        );
    }
}

#[test]
fn chains_are_written_as_the_forums_write_them() {
    for (id, expected) in [
        (
            "xy-chain",
            "(6=4)r5c7 - (4=6)r5c5 - (6=1)r9c5 - (1=6)r8c6 => r8c7<>6",
        ),
        (
            "grouped-chain",
            "(8)r3c6=(8)r6c6 - (8)r5c45=(8)r5c7 => r3c7<>8",
        ),
        (
            "als-xy-wing",
            "(1=6)r35c5 - (6=4)r5c7 - (4=1)r69c9 => r9c5<>1",
        ),
        (
            "one-digit-net",
            "r6c1=6 -> r1c3=6 -> r9c2=6 -> no place left for 6 in column 5 => r6c1<>6",
        ),
    ] {
        let (position, step) = example(id);
        assert_eq!(step.lesson(&position).notation.to_string(), expected);
    }
}

#[test]
fn a_forcing_step_removes_all_that_meets_its_dead_end() {
    let mut most = 0;
    walk(&grid(FORMIDABLE), |step, _| {
        if step.technique.json_id().starts_with("forcing") {
            most = most.max(step.eliminations.len());
        }
    });
    assert!(most > 1);
}

#[test]
fn newer_techniques_leave_released_levels_and_names_alone() {
    for id in [
        "continuous-loop",
        "3d-medusa",
        "grouped-chain",
        "als-chain",
        "death-blossom",
        "pattern-chain",
    ] {
        assert_eq!(Entry::with_id(id).unwrap().level(), Level::Extreme);
    }
    let name = example("wxyz-wing").1.technique;
    assert_eq!(
        (name.json_id(), &*name.title().to_string()),
        ("als-xz", "WXYZ-wing")
    );
    assert_eq!(example("nested-net").1.technique.json_id(), "forcing-net");
}
