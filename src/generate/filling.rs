//! A full board at random.

use super::dice::Dice;
use crate::grid::{Grid, HouseKind, Layout};
use crate::solve::{Interrupted, Monitor, Search};

/// Shuffles the digits of the boxes on a diagonal, and has the solver do the rest.
pub(super) fn fill(
    layout: &Layout,
    dice: &mut Dice,
    monitor: &Monitor,
) -> Result<Grid, Interrupted> {
    loop {
        let mut start = Grid::empty(layout);
        for house in layout.houses_of_kind(HouseKind::Box) {
            let cells = &layout[house].cells;
            if start.candidates(cells[0]) == layout.digits() {
                start = start.with(
                    cells
                        .iter()
                        .copied()
                        .zip(dice.shuffled(layout.digits().iter())),
                );
            }
        }
        // On a 4×4, two such boxes can leave no solution.
        if let Some(solution) = Search::new(&start).next(monitor)? {
            // The solver tries low digits first. Relabelling the digits hides that bias.
            let names = dice.shuffled(layout.digits().iter());
            return Ok(Grid::from_fn(layout, |cell| {
                Some(names[solution.get(cell)?.index()])
            }));
        }
    }
}
