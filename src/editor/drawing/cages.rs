//! Drawing cages: select the cells, and type the total.

use super::canvas::{Canvas, ToolState};
use super::stroke::Stroke;
use crate::editor::command::{DrawTool, InputCommand};
use crate::editor::document::Document;
use crate::editor::input::InputState;
use crate::editor::view::{DrawKey, DrawingView, Notice, Offer, Scene, Tone};
use crate::grid::CellSet;
use crate::rules::{Cage, Rules};
use crate::text::text;

#[derive(Default)]
pub(crate) struct CageTool {
    /// The cage whose total is being typed. Any move of the selection ends that.
    typed: Option<(Cage, Stroke)>,
}

impl CageTool {
    /// The selection has already followed `command`.
    pub(super) fn handle(&mut self, command: InputCommand, canvas: &mut Canvas) -> ToolState {
        match command {
            InputCommand::Pad(digit)
            | InputCommand::Type(digit)
            | InputCommand::TypeNote(digit) => {
                self.type_figure(digit.value() as u16, canvas);
            }
            InputCommand::TypeBlank => self.type_figure(0, canvas),
            InputCommand::Backspace
                if let Some(total) = self.typing(canvas.document).and_then(|cage| cage.total) =>
            {
                self.set_total(total / 10, canvas);
            }
            InputCommand::Backspace | InputCommand::Erase => {
                let selected = canvas.input.selection().target_set();
                self.typed = None;
                Stroke::make(None, canvas, |rules| {
                    let touched: Vec<_> = rules
                        .cages()
                        .copied()
                        .filter(|cage| cage.cells.intersects(&selected))
                        .collect();
                    rules.replace_cages(&touched, &[])
                });
            }
            InputCommand::Space | InputCommand::EndRow => return self.finish_cage(canvas),
            _ => self.typed = None,
        }
        ToolState::InUse
    }

    pub(super) fn type_figure(&mut self, figure: u16, canvas: &mut Canvas) {
        if figure > 9 {
            return;
        }
        // A figure that would make the total longer than any can be starts a new total.
        let longest = canvas.game().layout().shape().house_total().ilog10();
        let before = self
            .typing(canvas.document)
            .and_then(|cage| cage.total)
            .filter(|total| total.ilog10() < longest);
        self.set_total(10 * before.unwrap_or(0) + figure, canvas);
    }

    fn typing(&self, document: &Document) -> Option<Cage> {
        self.typed
            .filter(|(_, stroke)| stroke.is_latest(document))
            .map(|(cage, _)| cage)
    }

    /// The cells leave any cages that they were in.
    fn set_total(&mut self, total: u16, canvas: &mut Canvas) {
        let cells = self.typing(canvas.document).map_or_else(
            || meant_cells(canvas.input, canvas.document),
            |cage| cage.cells,
        );
        let cage = Cage::new(cells, total);
        let stroke = Stroke::make(self.typed.map(|(_, stroke)| stroke), canvas, |rules| {
            let is_whole = rules.cages().any(|other| other.cells == cells);
            let gives_way = |other: &Cage| {
                if is_whole {
                    other.cells == cells
                } else {
                    other.cells.intersects(&cells)
                }
            };
            let old: Vec<_> = rules.cages().copied().filter(gives_way).collect();
            let rest = old.iter().map(|other| remainder(other, cells));
            rules.replace_cages(&old, &rest.chain([cage]).collect::<Vec<_>>())
        });
        self.typed = Some((cage, stroke));
    }

    /// Goes to the first cell with no cage, or else ends the drawing.
    fn finish_cage(&mut self, canvas: &mut Canvas) -> ToolState {
        let cells = meant_cells(canvas.input, canvas.document);
        if cells.len() > 1
            && !canvas
                .game()
                .layout()
                .rules()
                .cages()
                .any(|cage| cage.cells == cells)
        {
            self.set_total(0, canvas);
        }
        self.typed = None;
        let Some(next) = canvas.game().layout().rules().uncaged_cells().first() else {
            return ToolState::Done;
        };
        canvas.input.go_to(next);
        ToolState::InUse
    }

    pub(super) fn show(&self, scene: &mut Scene, document: &Document, input: &InputState) {
        let rules = document.game().layout().rules();
        scene.undrawn = rules.uncaged_cells();
        scene.lit_cells = meant_cells(input, document);
        // A total that is half typed, such as the 1 of a 17, is not shown as a conflict.
        let may_grow = |cage: &Cage| {
            10 * usize::from(cage.total.unwrap_or(0)) <= *cage.possible_totals(rules.shape()).end()
        };
        if let Some(cage) = self
            .typing(document)
            .filter(|cage| may_grow(cage) && cage.cells.len() <= rules.shape().digit_count())
        {
            scene
                .conflicts
                .to_mut()
                .retain(|conflict| conflict.scope != cage.cells);
        }
    }
}

/// What is left of `cage` without `taken`. If that cuts it in two, the far part has no cage.
fn remainder(cage: &Cage, taken: CellSet) -> Cage {
    let left = cage.cells - taken;
    let cells = match left.pieces()[..] {
        [first, ..] if cage.cells.pieces().len() == 1 => first,
        _ => left,
    };
    Cage { cells, ..*cage }
}

/// The selected cells. One cell of a cage stands for the whole of it.
fn meant_cells(input: &InputState, document: &Document) -> CellSet {
    let (selection, rules) = (input.selection(), document.game().layout().rules());
    let whole = rules
        .cage_at(selection.cursor())
        .filter(|_| selection.len() <= 1);
    whole.map_or_else(|| selection.target_set(), |cage| cage.cells)
}

pub(super) fn card(rules: &Rules) -> Notice {
    match rules.totals_off() {
        Some(sums) => Notice::new(Tone::Warning, text!(draw_totals_off), sums)
            .adding(text!(draw_totals_off_detail))
            .offering(Offer::Diagnose),
        None if rules.uncaged_cells().is_empty() => {
            Notice::plain(text!(draw_all_caged), text!(draw_all_caged_detail))
        }
        None => Notice::plain(text!(draw_cages_how), text!(draw_cages_how_detail)),
    }
}

pub(super) fn view(rules: &Rules) -> DrawingView {
    let count = rules.uncaged_cells().len();
    let sum = rules
        .cages()
        .filter_map(|cage| cage.total)
        .map(usize::from)
        .sum::<usize>();
    let totals = rules.board_total().map(|wanted| match sum.cmp(&wanted) {
        std::cmp::Ordering::Less => text!(draw_totals_short, sum, wanted, gap = wanted - sum),
        std::cmp::Ordering::Equal => text!(draw_totals_right, sum),
        std::cmp::Ordering::Greater => text!(draw_totals_over, sum, wanted, gap = sum - wanted),
    });
    DrawingView {
        tool: DrawTool::Cages,
        heading: text!(menu_draw_cages),
        keys: (1..=9).chain([0]).map(DrawKey::figure).collect(),
        choices: Vec::new(),
        progress: [text!(draw_uncaged, count)]
            .into_iter()
            .chain(totals)
            .collect(),
        is_complete: count == 0 && rules.totals_off().is_none(),
    }
}
