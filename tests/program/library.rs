//! The library's errors, and its agreement with the commands. Its usual uses are its documentation's examples.

use ninefold::{ErrorKind, Format, Kind, Level, Puzzle, Recipe, Stop};

use crate::program::{CONFLICT, EMPTY, PUZZLE, ninefold};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[test]
fn a_seed_gives_the_puzzle_that_the_command_gives() {
    let kinds = [
        Kind::Killer,
        Kind::Jigsaw,
        Kind::Diagonal,
        Kind::Windoku,
        Kind::Samurai,
        Kind::Thermo,
        Kind::Kropki,
        Kind::Arrow,
    ];
    let levels = [
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Expert,
        Level::Extreme,
    ];
    let of_kind = kinds.map(|kind| {
        (
            Recipe::new(Level::Easy).kind(kind),
            format!("--variant={kind:?}"),
        )
    });
    let of_level = levels.map(|level| (Recipe::new(level), format!("--level={level:?}")));
    for (recipe, flag) in of_kind.into_iter().chain(of_level) {
        let file = recipe
            .generate(3, &Stop::new())
            .unwrap()
            .write(Format::Ron)
            .unwrap();
        let run = ninefold(
            &["generate", "--seed=3", "--to=ron", &flag.to_lowercase()],
            "",
        );
        assert_eq!(String::from_utf8(file).unwrap(), run.out, "{flag}");
    }
}

#[test]
fn hints_that_only_rule_out_are_remembered_in_a_file() {
    let stop = Stop::new();
    let mut puzzle = Recipe::new(Level::Expert).generate(1, &stop).unwrap();
    let mut techniques = Vec::new();
    while let Some(hint) = puzzle.take_hint(&stop).unwrap() {
        techniques.push(hint.technique().to_owned());
        assert!(techniques.len() < 200);
        puzzle = Puzzle::read_all(puzzle.write(Format::Ron).unwrap())
            .next()
            .unwrap()
            .unwrap();
    }
    assert!(puzzle.check(&stop).unwrap().is_solved());
    assert!(
        techniques
            .iter()
            .any(|name| name == puzzle.rate(&stop).unwrap().hardest())
    );
}

#[test]
fn among_several_solutions_answers_are_judged_by_the_nearest() {
    let mut puzzle = puzzle(EMPTY);
    for (column, value) in [4, 3, 4].into_iter().enumerate() {
        puzzle.set_answer(0, column, Some(value)).unwrap();
    }
    let check = puzzle.check(&Stop::new()).unwrap();
    assert_eq!(
        check
            .mistakes()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        ["r1c3"]
    );
}

#[test]
fn each_error_has_its_kind_and_names_its_cause() {
    let (stop, stopped) = (Stop::new(), Stop::new());
    stopped.request();
    let (mut wrong, easy) = (puzzle(PUZZLE), Recipe::new(Level::Easy));
    wrong.set_answer(0, 1, Some(3)).unwrap();
    let before = wrong.clone();
    let killer = easy
        .clone()
        .kind(Kind::Killer)
        .size(4)
        .generate(1, &stop)
        .unwrap();
    #[rustfmt::skip]
    let errors = [
        (format!("{PUZZLE}\n{PUZZLE}").parse::<Puzzle>().err(), ErrorKind::Unreadable, "several puzzles"),
        ("".parse::<Puzzle>().err(), ErrorKind::Unreadable, "the input"),
        (killer.write(Format::Line).err(), ErrorKind::Unwritable, "rules"),
        (wrong.set_answer(4, usize::MAX, None).err(), ErrorKind::InvalidAnswer, "row 4"),
        (wrong.set_answer(0, 1, Some(5)).err(), ErrorKind::InvalidAnswer, "1 to 4"),
        (wrong.set_answer(0, 1, Some(0)).err(), ErrorKind::InvalidAnswer, "1 to 4"),
        (wrong.set_answer(0, 0, None).err(), ErrorKind::InvalidAnswer, "r1c1 holds a clue"),
        (wrong.take_hint(&stop).err(), ErrorKind::Mistake, "r1c2"),
        (puzzle(CONFLICT).solve(&stop).err(), ErrorKind::NoSolution, "no solution"),
        (puzzle(CONFLICT).check(&stop).err(), ErrorKind::NoSolution, "no solution"),
        (puzzle(EMPTY).take_hint(&stop).err(), ErrorKind::SeveralSolutions, "several"),
        (easy.clone().size(usize::MAX).generate(1, &stop).err(), ErrorKind::ImpossibleRecipe, "25"),
        (Recipe::new(Level::Hard).size(4).generate(1, &stop).err(), ErrorKind::ImpossibleRecipe, "too small"),
        (easy.generate(1, &stopped).err(), ErrorKind::Stopped, "stopped"),
        (puzzle(PUZZLE).rate(&stopped).err(), ErrorKind::Stopped, "stopped"),
        (puzzle(EMPTY).solve(&stopped).err(), ErrorKind::Stopped, "stopped"),
    ];
    for (error, kind, words) in errors {
        let error = error.expect(words);
        assert!(
            error.kind() == kind && error.to_string().contains(words),
            "{error:?}"
        );
    }
    assert_eq!(wrong, before);
}
