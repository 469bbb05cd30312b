//! A full board at random.

use super::dice::Dice;
use crate::grid::{Grid, HouseKind, Layout};
use crate::solve::cover::{Cause, Cover, Fact, Trail};
use crate::solve::{Interrupted, Monitor, Search};

/// Some jigsaws have no solution, and it is quicker to draw another than to show that.
const MOST_GUESSES_FOR_A_CELL: usize = 4;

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

/// Guesses at random where the choices are fewest. `layout` has only houses. `None` if that takes long.
pub(super) fn fill_variant(layout: &Layout, dice: &mut Dice) -> Option<Grid> {
    let empty = Grid::empty(layout);
    let mut trail = Trail::new(Cover::new(&empty)?);
    for _ in 0..MOST_GUESSES_FOR_A_CELL * layout.cells().count() {
        while trail.take_singles().is_err() {
            let wrong = trail.guesses().next_back()?.choice();
            trail.retreat(trail.level() - 1);
            trail.establish(Fact::ruled_out(wrong), Cause::Assumed);
        }
        let unmet = trail
            .cover
            .needs()
            .zip(trail.open_choice_counts())
            .filter(|&(_, breadth)| breadth > 0);
        let Some((need, _)) = unmet.min_by_key(|&(_, breadth)| breadth) else {
            return Some(trail.to_grid());
        };
        let choices = trail.cover.choices_of(need).iter().copied();
        let open: Vec<_> = choices.filter(|&choice| trail.is_open(choice)).collect();
        trail.guess(dice.pick(&open)?);
    }
    None
}
