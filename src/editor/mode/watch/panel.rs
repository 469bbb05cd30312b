//! The two tabs of the panel, as the window gets them.

use super::comparison::Comparison;
use super::narration;
use super::player::Player;
use crate::editor::command::{WatchCommand, WatchSetup};
use crate::editor::view::{
    Choice, CodeLine, ComparisonRow, Panel, SearchCost, SearchEnd, WatchView,
};
use crate::text::text;
use crate::textbook::{Algorithm, Halt};

pub(super) fn watch(player: &Player, setup: WatchSetup) -> Panel<'_> {
    let (moment, chosen) = (player.moment(), setup.algorithm);
    let choice = |algorithm: Algorithm| Choice {
        label: algorithm.label(),
        is_chosen: algorithm == chosen,
        pick: WatchCommand::Pick(algorithm).into(),
    };
    let tally = moment.tally();
    let followed = moment.step().filter(|_| player.can_be_followed());
    let lines = chosen.pseudocode().into_iter();
    Panel::Watch(Box::new(WatchView {
        name: chosen.label(),
        idea: chosen.idea(),
        algorithms: Algorithm::ALL.map(choice).into(),
        speed: setup.speed,
        shows_heat: setup.shows_heat,
        is_playing: player.pace().is_some(),
        has_begun: moment.number() > 0,
        end: moment.halt().map(end),
        narration: match player.pace().filter(|speed| !speed.can_be_followed()) {
            Some(speed) => narration::too_fast(speed),
            None => narration::of(moment, chosen),
        },
        pseudocode: lines
            .map(|line| CodeLine {
                indent: line.indent,
                text: line.text,
                is_running: followed.is_some_and(line.takes),
            })
            .collect(),
        guesses: moment.board().guesses().collect(),
        counters: [
            (text!(watch_steps), tally.steps),
            (text!(watch_guesses), tally.guesses),
            (text!(watch_deductions), tally.deductions),
            (text!(watch_rejections), tally.rejections),
            (text!(watch_backtracks), tally.backtracks),
            (text!(watch_solutions), tally.solutions),
        ],
        depth: moment.depth(),
        depths: moment.plot().spans(),
    }))
}

pub(super) fn compare(comparison: &Comparison) -> Panel<'static> {
    let row = |algorithm: Algorithm| ComparisonRow {
        name: algorithm.label(),
        is_running: comparison.current() == Some(algorithm),
        cost: comparison
            .measurement(algorithm)
            .map(|measured| SearchCost {
                guesses: measured.tally.guesses,
                backtracks: measured.tally.backtracks,
                time: measured.time,
                end: measured.halt.map(end),
            }),
        command: WatchCommand::Pick(algorithm).into(),
    };
    Panel::Compare(Algorithm::ALL.map(row).into())
}

fn end(halt: Halt) -> SearchEnd {
    match halt {
        Halt::Solved => SearchEnd::Solved,
        Halt::Exhausted => SearchEnd::Exhausted,
    }
}
