//! Clicks and drags on the board.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2, Response, Ui};

use super::geometry::Geometry;
use crate::editor::InputCommand;
use crate::grid::Cell;

/// Where a drag has got to.
#[derive(Clone, Copy)]
struct Drag {
    point: Pos2,
    cell: Cell,
}

/// Cells respond to the press and not the release, so that a drag includes its first cell.
pub(super) fn commands(ui: &Ui, board: &Response, geometry: &Geometry) -> Vec<InputCommand> {
    let mut drag: Option<Drag> = ui.data(|data| data.get_temp(board.id)).flatten();
    let is_on_board = board.contains_pointer();
    let mut commands = Vec::new();
    ui.input(|input| {
        for event in &input.events {
            match *event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    modifiers,
                } => {
                    let cell = geometry.cell_at(pos).filter(|_| pressed && is_on_board);
                    commands.extend(cell.map(|cell| press(cell, modifiers)));
                    drag = cell.map(|cell| Drag { point: pos, cell });
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Secondary,
                    pressed: true,
                    ..
                } if is_on_board => {
                    commands.extend(geometry.cell_at(pos).map(InputCommand::RightClick));
                }
                Event::PointerMoved(point) => {
                    let crossed = drag.iter_mut().flat_map(|drag| drag.reach(point, geometry));
                    commands.extend(crossed.map(InputCommand::DragOver));
                }
                _ => {}
            }
        }
        drag = drag.filter(|_| input.pointer.primary_down());
    });
    ui.data_mut(|data| data.insert_temp(board.id, drag));
    commands
}

fn press(cell: Cell, modifiers: Modifiers) -> InputCommand {
    if modifiers.command || modifiers.shift {
        return InputCommand::Toggle(cell);
    }
    InputCommand::Click(cell)
}

impl Drag {
    /// Moves to `point`, and returns the cells on the way, so that a quick drag skips none.
    fn reach(&mut self, point: Pos2, geometry: &Geometry) -> Vec<Cell> {
        const STEPS: u8 = 100;
        let start = std::mem::replace(&mut self.point, point);
        let mut crossed = Vec::new();
        for step in 1..=STEPS {
            let point = start.lerp(point, f32::from(step) / f32::from(STEPS));
            // Only a cell's middle counts: an unsteady click or a diagonal takes no neighbours.
            let middle = |cell| geometry.cell(cell).shrink(geometry.pitch() * 0.12);
            if let Some(cell) = geometry.cell_at(point)
                && cell != self.cell
                && middle(cell).contains(point)
            {
                self.cell = cell;
                crossed.push(cell);
            }
        }
        crossed
    }
}
