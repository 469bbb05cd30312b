//! Painting a jigsaw's regions: by dragging, or by typing each cell's number.

use super::canvas::{Canvas, ToolState};
use super::stroke::Stroke;
use crate::editor::command::{DrawCommand, DrawTool, InputCommand, Motion};
use crate::editor::view::{DrawKey, DrawingView, Scene};
use crate::grid::CellSet;
use crate::rules::Rules;
use crate::text::text;

pub(crate) struct RegionTool {
    /// The place of the region that is painted.
    region: usize,
    /// Painting has filled it, so the next click starts another.
    is_done: bool,
    /// The cells of the drag that is going on.
    drag: Option<(CellSet, Stroke)>,
}

impl RegionTool {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            region: first_unfinished(rules).unwrap_or(0),
            is_done: false,
            drag: None,
        }
    }

    /// The selection has already followed `command`.
    pub(super) fn handle(&mut self, command: InputCommand, canvas: &mut Canvas) -> ToolState {
        let (selected, drag) = (canvas.input.selection().target_set(), self.drag.take());
        let cursor = canvas.input.selection().cursor();
        let step = |motion, canvas: &mut Canvas| {
            let next = Motion::target(motion, cursor, canvas.game().layout())
                .filter(|_| selected.len() == 1);
            canvas.input.go_to(next.unwrap_or(cursor));
        };
        match command {
            InputCommand::Click(_) => {
                self.region = self.next_region(canvas.game().layout().rules());
                self.paint_with(cursor.into(), None, canvas);
            }
            InputCommand::DragOver(_) if let Some((cells, stroke)) = drag => {
                self.paint_with(cells | cursor.into(), Some(stroke), canvas);
                canvas.input.go_to(cursor);
            }
            InputCommand::Pad(digit)
            | InputCommand::Type(digit)
            | InputCommand::TypeNote(digit)
                if digit.index() < canvas.game().layout().rules().regions().drawn().len() =>
            {
                (self.region, self.is_done) = (digit.index(), false);
                paint(selected, Some(digit.index()), None, canvas);
                step(Motion::Next, canvas);
            }
            InputCommand::RightClick(_) | InputCommand::Erase => {
                _ = paint(selected, None, None, canvas);
            }
            InputCommand::Backspace => step(Motion::Previous, canvas),
            InputCommand::Space | InputCommand::TypeBlank => step(Motion::Next, canvas),
            InputCommand::EndRow if first_unfinished(canvas.game().layout().rules()).is_none() => {
                return ToolState::Done;
            }
            _ => {}
        }
        ToolState::InUse
    }

    /// Several selected cells take the region at once.
    pub(super) fn pick(&mut self, index: usize, canvas: &mut Canvas) {
        if index < canvas.game().layout().rules().regions().drawn().len() {
            (self.region, self.is_done) = (index, false);
            if canvas.input.selection().len() > 1 {
                paint(
                    canvas.input.selection().target_set(),
                    Some(index),
                    None,
                    canvas,
                );
                canvas.input.go_to(canvas.input.selection().cursor());
            }
        }
    }

    fn next_region(&self, rules: &Rules) -> usize {
        first_unfinished(rules)
            .filter(|_| self.is_done)
            .unwrap_or(self.region)
    }

    fn paint_with(&mut self, cells: CellSet, earlier: Option<Stroke>, canvas: &mut Canvas) {
        self.drag = Some((cells, paint(cells, Some(self.region), earlier, canvas)));
        let rules = canvas.game().layout().rules();
        self.is_done = rules
            .regions()
            .drawn()
            .get(self.region)
            .is_some_and(|region| region.len() >= rules.shape().digit_count());
    }

    pub(super) fn show(&self, scene: &mut Scene) {
        let rules = scene.game.layout().rules();
        scene.undrawn = unpainted(rules);
        scene.lit_cells = rules
            .regions()
            .drawn()
            .get(self.region)
            .copied()
            .unwrap_or_default();
        scene.numbers_regions = true;
    }

    pub(super) fn view(&self, rules: &Rules) -> DrawingView {
        let (wanted, chosen) = (rules.shape().digit_count(), self.next_region(rules));
        let key = |(index, region): (usize, &CellSet)| DrawKey {
            label: (index + 1).into(),
            note: text!(draw_region_count, count = region.len(), wanted),
            spoken: text!(
                draw_region_spoken,
                number = index + 1,
                count = region.len(),
                wanted
            ),
            is_chosen: index == chosen,
            command: DrawCommand::PickRegion(index),
        };
        DrawingView {
            tool: DrawTool::Regions,
            heading: text!(menu_draw_regions),
            keys: rules
                .regions()
                .drawn()
                .iter()
                .enumerate()
                .map(key)
                .collect(),
            choices: Vec::new(),
            progress: vec![text!(draw_unpainted, count = unpainted(rules).len())],
            is_complete: first_unfinished(rules).is_none(),
        }
    }
}

fn paint(
    cells: CellSet,
    region: Option<usize>,
    earlier: Option<Stroke>,
    canvas: &mut Canvas,
) -> Stroke {
    Stroke::make(earlier, canvas, |rules| {
        rules.paint(cells, region);
        Ok(())
    })
}

fn first_unfinished(rules: &Rules) -> Option<usize> {
    rules
        .regions()
        .drawn()
        .iter()
        .position(|region| region.len() < rules.shape().digit_count())
}

fn unpainted(rules: &Rules) -> CellSet {
    rules
        .regions()
        .drawn()
        .iter()
        .fold(*rules.shape().cells(), |left, &region| left - region)
}
