//! What the board shows of a search.

use std::borrow::Cow;

use crate::editor::view::{Flag, Scene, Trace};
use crate::grid::{Cell, Demand, DigitSet, Game, Grid};
use crate::textbook::{Board, Flaw, Step};

impl Scene<'_> {
    pub(super) fn of_search(clues: &Grid) -> Self {
        let game = Cow::Owned(Game::from_clues(clues));
        Self {
            is_search: true,
            is_diagram: true,
            ..Self::plain(game, clues.violations().into())
        }
    }

    /// A guess takes the ink of an answer, and a deduction that of the solver.
    pub(super) fn show_board(&mut self, board: &Board, has_notes: bool) {
        let game = self.game.to_mut();
        for &(cell, digit) in board.placed() {
            game.set_solver_digit(cell, Some(digit));
        }
        for (cell, digit) in board.guesses() {
            game.set_answer(cell, Some(digit));
        }
        for cell in board.empty_cells().filter(|_| has_notes) {
            game.set_notes(cell, board.grid().candidates(cell));
        }
    }

    pub(super) fn show_step(&mut self, step: Step, board: &Board) {
        let layout = board.layout();
        if let Step::Try(_, met) | Step::Deduce(_, met) | Step::Reject(Flaw::DeadEnd(met)) = step
            && let Demand::PlaceFor(_, house) = met
        {
            self.lit_house = Some(layout[house].clone());
        }
        match step {
            Step::Try((cell, digit), _) => self.trace(cell, Trace::Tried(digit)),
            Step::Place((cell, _)) | Step::Deduce((cell, _), _) => self.trace(cell, Trace::Placed),
            Step::Reject(Flaw::Blocked((cell, digit), peer)) => {
                self.lit_house = layout.house_of_both(cell, peer).cloned();
                self.trace(cell, Trace::Rejected(digit));
                self.trace(peer, Trace::Blocker);
            }
            Step::Reject(Flaw::Conflict(first, second)) => {
                self.lit_house = layout.house_of_both(first, second).cloned();
                self.trace(first, Trace::Blocker);
                self.trace(second, Trace::Blocker);
            }
            Step::Reject(Flaw::DeadEnd(demand)) => self.show_dead_end(demand, board.grid()),
            Step::BackUp(_) => {
                for &(cell, digit) in board.taken_back() {
                    self.trace(cell, Trace::TakenBack(digit));
                }
            }
            Step::Solution => {}
        }
    }

    /// Marks where the demand could have been met, and for each way the digit that blocks it.
    fn show_dead_end(&mut self, demand: Demand, grid: &Grid) {
        for (cell, digit) in demand.ways(grid) {
            let trace = match demand {
                Demand::DigitFor(_) => Trace::Stuck,
                Demand::PlaceFor(..) => Trace::Rejected(digit),
            };
            self.trace(cell, trace);
            let mut peers = grid.layout().peers(cell).iter();
            if let Some(&peer) = peers.find(|&&peer| grid.holds((peer, digit))) {
                self.trace(peer, Trace::Blocker);
            }
        }
    }

    fn trace(&mut self, cell: Cell, trace: Trace) {
        self.flags[cell] = Some(Flag::Trace(trace));
        self.game.to_mut().set_notes(cell, DigitSet::EMPTY);
    }
}
