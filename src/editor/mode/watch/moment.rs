//! A run as it stands after some step, with all that the panel shows of its past.

use super::depth_plot::DepthPlot;
use crate::grid::{CellMap, Grid};
use crate::textbook::{Algorithm, Board, Execution, Halt, Step, StepCounts};

#[derive(Clone)]
pub(super) struct Moment {
    run: Execution,
    /// `None` before the first step, and once the search is over.
    step: Option<Step>,
    previous_step: Option<Step>,
    /// How many steps happened at each cell.
    work: CellMap<u64>,
    plot: DepthPlot,
    is_over: bool,
}

impl Moment {
    pub fn first(algorithm: Algorithm, clues: &Grid) -> Self {
        Self {
            run: Execution::new(algorithm, clues),
            step: None,
            previous_step: None,
            work: CellMap::from_fn(clues.size(), |_| 0),
            plot: DepthPlot::new(),
            is_over: false,
        }
    }

    pub fn advance(&mut self) {
        self.previous_step = std::mem::replace(&mut self.step, self.run.next());
        let Some(step) = self.step else {
            self.is_over = true;
            return;
        };
        if let Some(cell) = step.cell() {
            self.work[cell] += 1;
        }
        self.plot.record(self.depth());
    }

    /// How many moments came before it. Finding that no step is left makes one more.
    pub fn number(&self) -> u64 {
        self.tally().steps + u64::from(self.is_over)
    }

    /// Why playing stops here, if it does.
    pub fn halt(&self) -> Option<Halt> {
        match self.step {
            Some(Step::Solution) => Some(Halt::Solved),
            _ => self.is_over.then_some(Halt::Exhausted),
        }
    }

    pub fn tally(&self) -> StepCounts {
        self.run.tally()
    }

    pub fn depth(&self) -> usize {
        self.board().depth()
    }

    pub fn plot(&self) -> &DepthPlot {
        &self.plot
    }

    pub fn board(&self) -> &Board {
        self.run.board()
    }

    pub fn step(&self) -> Option<Step> {
        self.step
    }

    pub fn previous_step(&self) -> Option<Step> {
        self.previous_step
    }

    /// Each cell's work, as a share of the busiest cell's.
    pub fn heat(&self) -> CellMap<f32> {
        // A cell that has seen a step or two is not hot, even if none has seen more.
        let most = self.work.values().fold(20, |most, &work| most.max(work));
        let size = self.board().layout().size();
        CellMap::from_fn(size, |cell| self.work[cell] as f32 / most as f32)
    }
}
