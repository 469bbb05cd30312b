use super::*;
use crate::testing::{GENTLE_SOLVED, digit};
use crate::textbook::{Algorithm, PRACTICE_PUZZLE};

impl Person {
    fn watching(line: &str, algorithm: Algorithm) -> Self {
        let mut person = Self::new();
        person.file(FileCommand::Paste(line.into()));
        person.watch(WatchCommand::Open(Tab::Watch));
        person.watch(WatchCommand::Pick(algorithm));
        person
    }

    fn watch(&mut self, command: WatchCommand) {
        self.editor.apply(Command::Watch(command));
        self.settle();
    }

    /// Returns the narration.
    fn control(&mut self, control: Control) -> String {
        self.watch(WatchCommand::Control(control));
        let notice = self.panel().narration;
        format!("{}. {}", notice.headline, notice.detail)
    }

    /// Steps on until the narration has these words, and returns all of it.
    fn step_to(&mut self, words: &str) -> String {
        let mut narrations = (0..500).map(|_| self.control(Control::StepForward));
        narrations.find(|text| text.contains(words)).unwrap()
    }

    fn panel(&self) -> WatchView<'_> {
        match self.editor.panel() {
            Panel::Watch(view) => *view,
            _ => panic!("no algorithm is being watched"),
        }
    }

    fn steps(&self) -> u64 {
        self.panel().counters[0].1
    }

    fn on_show(&self) -> String {
        self.editor.scene().game.grid(Contents::digit).to_string()
    }

    fn traces(&self) -> Vec<(Cell, Trace)> {
        let trace = |(cell, flag)| match flag {
            Flag::Trace(trace) => (cell, trace),
            _ => panic!("{flag:?} is not of a search"),
        };
        self.flagged().into_iter().map(trace).collect()
    }
}

#[test]
fn each_step_is_narrated_and_marked() {
    let mut person = Person::watching("..34.....2......", Algorithm::Backtracking);
    assert!(
        person
            .control(Control::StepForward)
            .starts_with("Try 1 in r1c1.")
    );
    assert_eq!(person.traces(), [(cell(1, 1), Trace::Tried(digit(1)))]);

    assert_eq!(
        person.step_to("2 does not"),
        "2 does not fit r1c2. Column 2 has it already, in r3c2."
    );
    let rejected = (cell(1, 2), Trace::Rejected(digit(2)));
    assert_eq!(person.traces(), [rejected, (cell(3, 2), Trace::Blocker)]);

    assert_eq!(
        person.step_to("Take back"),
        "Take back 1 in r1c1. Nothing is left to try in r1c2."
    );
    assert_eq!(person.traces(), [(cell(1, 1), Trace::TakenBack(digit(1)))]);
    assert!(
        person
            .control(Control::StepBack)
            .starts_with("4 does not fit r1c2.")
    );
    assert_eq!(person.on_show(), "1.34.....2......");
}

#[test]
fn a_dead_end_shows_what_blocks_each_digit() {
    let mut person = Person::watching("..34.....2......", Algorithm::ForwardChecking);
    assert_eq!(
        person.step_to("Dead"),
        "Dead end. r1c2 has no candidate left."
    );
    let traces = [(1, 1), (1, 2), (1, 3), (1, 4), (3, 2)].map(|(row, column)| {
        let is_stuck = (row, column) == (1, 2);
        (
            cell(row, column),
            if is_stuck {
                Trace::Stuck
            } else {
                Trace::Blocker
            },
        )
    });
    assert_eq!(person.traces(), traces);
}

#[test]
fn guesses_look_different_from_deductions() {
    let mut person = Person::watching("..34............", Algorithm::Propagation);
    assert_eq!(
        person.step_to("must be"),
        "r1c2 must be 2. A naked single: the cell has no other candidate."
    );
    let scene = person.editor.scene();
    assert_eq!(scene.game.at(cell(1, 1)).answer, Some(digit(1)));
    assert_eq!(scene.game.at(cell(1, 2)).solver, Some(digit(2)));
    assert_eq!(scene.game.at(cell(2, 1)).notes.to_string(), "34");
}

#[test]
fn it_stops_at_each_solution_and_then_at_the_end() {
    let mut person = Person::watching("1243342121..43..", Algorithm::DancingLinks);
    let first = person.control(Control::ToEnd);
    assert_eq!(
        (&*first, &*person.on_show()),
        ("Solved. ", "1243342121344312")
    );
    assert_eq!(person.control(Control::ToEnd), first);
    assert!(
        person
            .control(Control::NextSolution)
            .ends_with("It found 1 solution in all.")
    );
    assert_eq!(person.control(Control::StepBack), first);

    let mut person = Person::watching("12343412.1.3.3.1", Algorithm::Mrv);
    person.control(Control::ToEnd);
    assert_eq!(person.control(Control::NextSolution), "Solution 2. ");
    assert!(
        person
            .control(Control::NextSolution)
            .ends_with("It found 2 solutions in all.")
    );
    assert!(person.control(Control::ToStart).starts_with("Ready."));
}

#[test]
fn playing_goes_on_by_itself_until_a_solution() {
    let mut person = Person::watching(GENTLE, Algorithm::Backtracking);
    person.watch(WatchCommand::ShiftSpeed(7));
    person.control(Control::PlayOrPause);
    wait_until(|| {
        person.editor.poll();
        !person.panel().is_playing
    });
    assert_eq!(person.on_show(), GENTLE_SOLVED);
}

#[test]
fn watching_never_changes_the_document() {
    let mut person = Person::with_example();
    person.types_at(1, 1, "9");
    let before = (
        person.editor.game().clone(),
        person.editor.document().revision(),
    );
    person.editor.apply(Command::Solve);
    person.watch(WatchCommand::Open(Tab::Watch));
    assert_eq!(person.on_show(), GENTLE);
    for algorithm in Algorithm::ALL {
        person.watch(WatchCommand::Pick(algorithm));
        person.watch(WatchCommand::Practise(algorithm == Algorithm::Naive));
        assert_eq!(person.control(Control::ToEnd), "Solved. ");
        person.types_at(1, 3, "5");
        person.input([InputCommand::SelectAll, InputCommand::Erase]);
        person.board(BoardCommand::Undo);
        assert_eq!(person.headline(), "You are watching");
    }
    person.editor.apply(person.editor.escape());
    let after = (
        person.editor.scene().game.into_owned(),
        person.editor.document().revision(),
    );
    assert_eq!(after, before);
}

#[test]
fn naive_says_it_is_hopeless_runs_anyway_and_offers_a_small_puzzle() {
    let mut person = Person::watching(GENTLE, Algorithm::Naive);
    let notice = person.editor.notice();
    assert_eq!(notice.headline, "Naive cannot finish in a lifetime");
    assert!(notice.detail.to_string().contains("9⁴⁷ grids"));
    assert_eq!(notice.offers, [Offer::Practise(true)]);

    person
        .editor
        .apply(Command::Watch(WatchCommand::Control(Control::ToEnd)));
    wait_until(|| {
        person.editor.poll();
        person.steps() > 100_000
    });
    person.control(Control::PlayOrPause);
    let reached = person.steps();
    person.control(Control::StepBack);
    assert_eq!(person.steps(), reached - 1);

    person.watch(WatchCommand::Practise(true));
    assert_eq!(person.on_show(), PRACTICE_PUZZLE);
    person.watch(WatchCommand::Practise(false));
    assert_eq!(person.on_show(), GENTLE);
}

#[test]
fn the_panel_follows_an_opened_puzzle_and_makes_way_for_an_edit() {
    let mut person = Person::watching(PRACTICE_PUZZLE, Algorithm::Mrv);
    person.control(Control::ToEnd);
    person.file(FileCommand::OpenExample(Example::ALL[0]));
    assert_eq!(person.on_show(), GENTLE);
    person.solve();
    assert!(matches!(person.editor.panel(), Panel::Pad));

    person.board(BoardCommand::Undo);
    person.watch(WatchCommand::Open(Tab::Watch));
    assert_eq!(person.panel().name, Algorithm::Mrv.label());
    person.file(FileCommand::New(Layout::default()));
    assert!(matches!(person.editor.panel(), Panel::Pad));
}

#[test]
fn compare_counts_what_watch_counts_and_caps_the_hopeless() {
    let mut person = Person::with_example();
    person.watch(WatchCommand::Open(Tab::Compare));
    let Panel::Compare(rows) = person.editor.panel() else {
        panic!("nothing is compared");
    };
    assert_eq!(rows.len(), 6);
    for row in rows {
        let cost = row.cost.unwrap();
        if row.name == Algorithm::Naive.label() {
            assert!(cost.end.is_none() && cost.guesses > 0);
            continue;
        }
        person.editor.apply(row.command);
        person.control(Control::ToEnd);
        let [_, guesses, _, _, backtracks, _] = person.panel().counters.map(|c| c.1);
        assert_eq!(
            (cost.end, cost.guesses, cost.backtracks),
            (Some(SearchEnd::Solved), guesses, backtracks)
        );
    }
}

#[test]
fn conflicting_clues_end_every_search_at_once() {
    for algorithm in Algorithm::ALL {
        let mut person = Person::watching("1..1............", algorithm);
        assert!(
            person
                .control(Control::StepForward)
                .starts_with("The clues conflict.")
        );
        assert!(person.control(Control::ToEnd).starts_with("No solution."));
    }
}

#[test]
fn the_running_line_is_lit_and_the_stack_holds_the_guesses() {
    let mut person = Person::with_example();
    person.watch(WatchCommand::Open(Tab::Watch));
    while person.panel().guesses.len() < 2 {
        person.control(Control::StepForward);
    }
    let panel = person.panel();
    let lit: Vec<_> = panel
        .pseudocode
        .iter()
        .filter(|line| line.is_running)
        .map(|line| line.text.to_string())
        .collect();
    assert_eq!(lit, ["place it, and solve()"]);
    assert_eq!(
        panel
            .guesses
            .iter()
            .map(|guess| guess.0)
            .collect::<Vec<_>>(),
        [cell(1, 1), cell(1, 3)]
    );
}

#[test]
fn dancing_links_speaks_of_its_columns_and_rows() {
    let mut person = Person::with_example();
    person.watch(WatchCommand::Open(Tab::Watch));
    person.watch(WatchCommand::Pick(Algorithm::DancingLinks));
    person.control(Control::StepForward);
    let detail = person.panel().narration.detail.to_string();
    assert!(
        detail.starts_with("The matrix column “") && detail.ends_with("columns are covered."),
        "{detail}"
    );
}
