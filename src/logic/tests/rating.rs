use super::*;
use crate::logic::score::Score;
use crate::text::Text;

fn rating(clues: &Grid) -> Rating {
    rate(
        clues,
        solve(clues).only_solution().unwrap(),
        &Monitor::default(),
    )
    .unwrap()
}

#[test]
fn levels_change_where_the_contract_says() {
    let levels = [15, 16, 28, 29, 44, 45, 70, 71].map(|tenths| Score(tenths).level().name());
    assert_eq!(
        levels,
        [
            "easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme"
        ]
    );
}

#[test]
fn a_puzzle_is_as_hard_as_its_hardest_step() {
    assert_eq!(
        Text::from(rating(&grid(GENTLE))).to_string(),
        "easy, 1.2 (hidden single)"
    );
    let stuck = rating(&grid(STUCK));
    assert_eq!(Text::from(stuck).to_string(), "hard, 4.0 (skyscraper)");
    assert_eq!(stuck.label().to_string(), "Hard, 4.0 (skyscraper)");
    for clues in examples()
        .filter(|(_, position, _)| position.solution().is_some())
        .map(|(_, position, _)| position.board().clone())
    {
        let mut hardest = Score(0);
        walk(&clues, |step, _| hardest = hardest.max(step.score));
        assert_eq!(rating(&clues).score, hardest);
    }
}

#[test]
fn a_ceiling_refuses_only_what_is_above_it() {
    let rate = |level: Level| {
        solve_up_to(
            level.ceiling(),
            &position(&grid(STUCK)),
            &Monitor::default(),
        )
        .map(|survey| survey.unsolved.is_empty().then_some(survey.rating))
    };
    assert_eq!(rate(Level::Medium), Ok(None));
    assert_eq!(rate(Level::Hard), Ok(Some(rating(&grid(STUCK)))));
}
