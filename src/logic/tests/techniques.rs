use super::*;
use crate::logic::techniques::{LAST_RESORTS, PATTERNS, SINGLES, VARIANT_PATTERNS};

#[test]
fn each_pattern_is_found_where_it_applies() {
    for (id, position, step) in
        examples().filter(|(_, _, step)| !step.technique.json_id().starts_with("forcing"))
    {
        let is_it = |other: &Step| {
            (other.technique, &other.eliminations) == (step.technique, &step.eliminations)
        };
        assert!(steps_at(&position).iter().any(is_it), "{id}");
    }
    for technique in PATTERNS {
        let id = technique.name.id;
        assert!(
            Entry::with_id(id).and_then(Example::of).is_some(),
            "{id} has no example"
        );
    }
    // A set of techniques has no more bits.
    assert!(Entry::all().count() <= 128);
}

#[test]
fn the_tables_are_in_order_of_score() {
    for table in [SINGLES, PATTERNS, VARIANT_PATTERNS]
        .iter()
        .chain(LAST_RESORTS)
    {
        assert!(table.is_sorted_by_key(|technique| technique.score));
    }
}

#[test]
fn the_easiest_step_is_the_first_of_those_available() {
    for (id, position, _) in examples() {
        let easiest = easiest(&position, &Monitor::default()).unwrap().unwrap();
        // The list has larger almost locked sets than a hint would use.
        let is_comparable =
            |step: &Step| step.score == easiest.score || !step.technique.id.starts_with("als-");
        assert_eq!(
            steps_at(&position)
                .into_iter()
                .find(is_comparable)
                .unwrap()
                .score,
            easiest.score,
            "{id}"
        );
    }
}

#[test]
fn uniqueness_is_used_only_where_it_is_known() {
    let rests_on_it =
        |id: &str| id.starts_with("unique") || ["hidden-rectangle", "bug-plus-one"].contains(&id);
    for (id, position, _) in examples().filter(|(id, ..)| rests_on_it(id)) {
        let steps = steps_at(&Position::new(position.board(), None));
        assert!(
            !steps.iter().any(|step| rests_on_it(step.technique.id)),
            "{id}"
        );
    }
}

#[test]
fn striking_a_true_candidate_ends_what_was_known_of_the_solution() {
    let board = grid(STUCK);
    let (mut position, cell) = (position(&board), cell(2, 7));
    position.remove((
        cell,
        solve(&board).only_solution().unwrap().get(cell).unwrap(),
    ));
    assert_eq!(position.solution(), None);
}

#[test]
fn a_guess_is_called_a_guess_and_is_right() {
    let board = grid(STUCK);
    let (position, mut steps) = (position(&board), Vec::new());
    let last = LAST_RESORTS.last().unwrap();
    last[0].search_all(&position, &Monitor::default(), &mut steps);
    assert_eq!(steps[0].technique.id, "guess");
    assert!(position.is_true(steps[0].placement.unwrap()));
    assert!(
        steps[0]
            .lesson(&position)
            .to_string()
            .contains("this is a guess")
    );
}

#[test]
fn a_stopped_search_says_so() {
    let monitor = Monitor::default();
    monitor.stop();
    assert!(easiest(&position(&grid(GENTLE)), &monitor).is_err());
    assert!(available(&position(&grid(STUCK)), &monitor).is_err());
}

#[test]
fn a_path_takes_the_same_steps_as_one_hint_after_another() {
    walk(&grid(FORMIDABLE), |step, position| {
        let hint = easiest(position, &Monitor::default()).unwrap().unwrap();
        assert_eq!(hint.lesson(position), step.lesson(position));
    });
}
