//! Drawing any rule that has a tool: choose it, pick its cells in order, and type its number.

use super::canvas::{Canvas, ToolState};
use super::stroke::Stroke;
use crate::editor::command::{DrawCommand, DrawTool, InputCommand};
use crate::editor::view::{DrawKey, DrawingView, Notice, RuleChoice, Scene};
use crate::grid::{Cell, CellSet, Digit};
use crate::rules::{Constraint, Drawn, Rules, Tool, Typed};
use crate::text::text;

#[derive(Default)]
pub(crate) struct RuleTool {
    /// The tool that is chosen, with the rank of the rules that it makes.
    chosen: Option<(usize, Tool<Constraint>)>,
    /// What is being drawn. The board has it already, if it is enough for a rule.
    cells: Vec<Cell>,
    figures: Vec<u16>,
    stroke: Option<Stroke>,
}

impl RuleTool {
    /// A rule of the whole board is switched at once. With no `rank`, the choice shows again.
    pub(super) fn choose(&mut self, rank: Option<usize>, canvas: &mut Canvas) {
        *self = Self::default();
        match Constraint::tools().find(|&(own, _)| Some(own) == rank) {
            Some((rank, tool)) if tool.is_a_switch() => {
                Stroke::make(None, canvas, |rules| {
                    if rules.has_kind(rank) {
                        rules.retain(|rule| rule.rank() != rank);
                        return Ok(());
                    }
                    let made = tool.make(&Drawn {
                        shape: rules.shape(),
                        cells: &[],
                        figures: &[],
                    });
                    rules.add_all(made)
                });
            }
            chosen => self.chosen = chosen,
        }
    }

    /// The selection has already followed `command`, from the cursor that it had `before`.
    pub(super) fn handle(
        &mut self,
        command: InputCommand,
        before: Cell,
        canvas: &mut Canvas,
    ) -> ToolState {
        use InputCommand as C;
        let cursor = canvas.input.selection().cursor();
        if self
            .stroke
            .is_some_and(|stroke| !stroke.is_latest(canvas.document))
        {
            self.finish();
        }
        match command {
            C::Click(_) => {
                self.finish();
                self.extend_to(cursor);
            }
            C::Extend(_) if self.cells.last() != Some(&before) => {
                self.finish();
                self.cells.push(before);
                self.extend_to(cursor);
            }
            C::DragOver(cell) | C::Toggle(cell) => self.extend_to(cell),
            C::Extend(_) | C::Space => self.extend_to(cursor),
            C::Pad(digit) | C::Type(digit) | C::TypeNote(digit) => {
                self.add_figure(digit.value() as u16, cursor);
            }
            C::TypeBlank => self.add_figure(0, cursor),
            C::Backspace if self.figures.pop().is_some() || self.cells.pop().is_some() => {}
            C::Backspace | C::Erase | C::RightClick(_) => return self.erase(canvas),
            C::EndRow if self.cells.is_empty() => return ToolState::Done,
            C::EndRow | C::SelectAll | C::SelectNone => {
                self.finish();
                canvas.input.go_to(cursor);
                return ToolState::InUse;
            }
            _ => return ToolState::InUse,
        }
        self.redraw(canvas);
        ToolState::InUse
    }

    pub(super) fn type_figure(&mut self, figure: u16, canvas: &mut Canvas) {
        let command = Digit::new(figure.into()).map_or(InputCommand::TypeBlank, InputCommand::Type);
        self.handle(command, canvas.input.selection().cursor(), canvas);
    }

    fn finish(&mut self) {
        (self.cells, self.figures, self.stroke) = Default::default();
    }

    /// Adds `cell` to what is being drawn. Going back to the cell before the last takes the last
    /// away.
    fn extend_to(&mut self, cell: Cell) {
        match self.cells[..] {
            [.., last] if last == cell => {}
            [.., before, _] if before == cell => _ = self.cells.pop(),
            _ => self.cells.push(cell),
        }
    }

    /// A figure more than the rule takes starts a new number.
    fn add_figure(&mut self, figure: u16, cursor: Cell) {
        let most = match self.typed() {
            Typed::Nothing => return,
            Typed::Number(most) | Typed::Digits(most) => most,
        };
        if self.figures.len() == most {
            self.figures.clear();
        }
        self.figures.push(figure);
        self.cells.extend(self.cells.is_empty().then_some(cursor));
    }

    fn typed(&self) -> Typed {
        self.chosen
            .as_ref()
            .map_or(Typed::Nothing, |(_, tool)| tool.typed)
    }

    /// A new rule takes the place of one of its kind on the same cells.
    fn redraw(&mut self, canvas: &mut Canvas) {
        let Some((_, tool)) = &self.chosen else {
            return self.finish();
        };
        self.stroke = Some(Stroke::make(self.stroke, canvas, |rules| {
            let shape = &rules.shape().clone();
            for new in tool.make(&Drawn {
                shape,
                cells: &self.cells,
                figures: &self.figures,
            }) {
                rules
                    .retain(|old| old.cells(shape) != new.cells(shape) || old.kind() != new.kind());
                rules.add(new)?;
            }
            Ok(())
        }));
    }

    /// Removes the chosen kind from the selected cells. Where it has none, it removes any that has a tool.
    fn erase(&mut self, canvas: &mut Canvas) -> ToolState {
        self.finish();
        let selected = canvas.input.selection().target_set();
        let ranks: Vec<usize> = Constraint::tools().map(|(rank, _)| rank).collect();
        Stroke::make(None, canvas, |rules| {
            let (shape, count) = (rules.shape().clone(), rules.constraints().len());
            for ranks in [
                &Vec::from_iter(self.chosen.as_ref().map(|&(rank, _)| rank)),
                &ranks,
            ] {
                if rules.constraints().len() == count {
                    rules.retain(|rule| {
                        !(ranks.contains(&rule.rank()) && rule.cells(&shape).intersects(&selected))
                    });
                }
            }
            Ok(())
        });
        ToolState::InUse
    }

    pub(super) fn show(&self, scene: &mut Scene) {
        scene.lit_cells = CellSet::from(&self.cells[..]);
    }

    pub(super) fn card(&self) -> Notice {
        match &self.chosen {
            Some((_, tool)) => Notice::plain(tool.advice.clone(), text!(draw_rule_detail)),
            None => Notice::plain(text!(draw_rules_how), text!(draw_rules_how_detail)),
        }
    }

    pub(super) fn view(&self, rules: &Rules) -> DrawingView {
        let figures = match self.typed() {
            Typed::Nothing => Vec::new(),
            Typed::Number(_) => (1..=9).chain([0]).collect(),
            Typed::Digits(_) => (1..=rules.shape().digit_count() as u16).collect(),
        };
        let choice = |(rank, tool): (usize, Tool<Constraint>)| RuleChoice {
            is_on: tool.is_a_switch().then(|| rules.has_kind(rank)),
            label: tool.name,
            command: DrawCommand::ChooseRule(Some(rank)),
        };
        DrawingView {
            tool: DrawTool::Rules,
            heading: self
                .chosen
                .as_ref()
                .map_or_else(|| text!(menu_draw_rules), |(_, tool)| tool.name.clone()),
            keys: figures.into_iter().map(DrawKey::figure).collect(),
            choices: if self.chosen.is_some() {
                Vec::new()
            } else {
                Constraint::tools().map(choice).collect()
            },
            progress: Vec::new(),
            is_complete: false,
        }
    }
}
