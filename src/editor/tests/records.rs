//! Statistics and replays.

use super::*;
use crate::testing::gentle_answers;

impl Person {
    /// Solves the example in so many seconds, after doing `first`.
    fn solves_in(&mut self, seconds: u64, first: fn(&mut Self)) {
        self.file(FileCommand::OpenExample(Example::ALL[0]));
        first(self);
        self.types_at(1, 1, "");
        self.waits(seconds);
        self.plays(&gentle_answers());
    }

    fn easy_statistics(&mut self) -> LevelStatistics {
        self.does(MyPuzzlesCommand::ShowStatistics(true));
        self.editor.statistics().unwrap().unwrap().swap_remove(0)
    }

    fn replay(&self) -> ReplayView {
        match self.editor.panel() {
            Panel::Replay(view) => view,
            _ => panic!("no replay"),
        }
    }
}

#[test]
fn statistics_give_the_best_and_the_median_and_outlast_a_restart_of_the_puzzle() {
    let mut person = Person::simulated();
    for seconds in [50, 10, 20, 90] {
        person.solves_in(seconds, |_| {});
    }
    person.board(BoardCommand::Restart);
    person.types_at(1, 1, "");
    person.waits(1);
    person.plays(&gentle_answers());
    let LevelStatistics { solved, times, .. } = person.restarted().easy_statistics();
    let Times {
        best,
        median,
        latest,
        ..
    } = times.unwrap();
    assert_eq!(
        (solved, best, median, latest),
        (4, 10, 35, vec![50, 10, 20, 90])
    );
}

#[test]
fn no_record_is_set_after_solve_or_reveal_or_copying_even_if_that_was_undone() {
    let aids: [fn(&mut Person); 3] = [
        Person::solve,
        |person| person.ask(CheckAction::Reveal),
        |person| {
            person.input([InputCommand::CopyAnswers(true)]);
            person.types("7");
            person.input([InputCommand::CopyAnswers(false)]);
        },
    ];
    for aid in aids {
        let mut person = Person::simulated();
        person.file(FileCommand::OpenExample(Example::ALL[0]));
        aid(&mut person);
        person.board(BoardCommand::Undo);
        let mut person = person.restarted();
        person.types_at(1, 1, "");
        person.waits(5);
        person.plays(&gentle_answers());
        let statistics = person.easy_statistics();
        assert_eq!((statistics.solved, statistics.times), (1, None));
    }
}

#[test]
fn a_replay_stops_at_the_first_mistake_and_changes_nothing() {
    let mut person = Person::simulated();
    person.solves_in(3, |person| {
        person.types_at(1, 3, "5");
        person.board(BoardCommand::SetCheckpoint);
        person.types_at(1, 6, "3");
        person.board(BoardCommand::ReturnToCheckpoint);
        person.types_at(1, 1, "8");
    });
    let mut person = person.restarted();
    let solved = person.editor.game().clone();
    person.takes_offer("Replay");
    assert_eq!(
        (person.replay().moves, person.replay().first_mistake),
        (51, Some(5))
    );
    assert_eq!(person.editor.scene().game.answers(), []);

    person.editor.apply(Control::Play.into());
    person.waits(20);
    assert_eq!(person.detail(), "This is the first mistake: 8 in r1c1.");
    assert_eq!(person.flagged(), [(cell(1, 1), Flag::Mistake)]);
    person.types("1");
    person.does(Control::ToEnd);
    assert_eq!(
        (&*person.editor.scene().game, person.editor.game()),
        (&solved, &solved)
    );
}

#[test]
fn a_replay_starts_once_the_clues_are_in() {
    let mut person = Person::simulated();
    person.types(&GENTLE.replace('.', " "));
    person.does(ReplayCommand::Open);
    assert_eq!(person.headline(), "Nothing to replay");
    person.input([InputCommand::SetEntry(EntryKind::Answers)]);
    person.types_at(1, 1, "7");
    person.does(ReplayCommand::Open);
    assert_eq!(
        (person.replay().moves, person.replay().first_mistake),
        (1, None)
    );
}
