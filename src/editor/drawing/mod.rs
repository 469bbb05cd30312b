//! Drawing cages, regions and other rules. Keys and clicks change the rules, and no digit.
//!
//! The Draw mode uses this, and so does a picture's review.

mod cages;
mod canvas;
mod regions;
mod rules;
mod stroke;

use self::cages::CageTool;
pub(crate) use self::canvas::{Canvas, ToolState};
use self::regions::RegionTool;
use self::rules::RuleTool;
use super::command::{Command, DrawCommand, DrawTool, InputCommand, Kind};
use super::document::{Document, Revision, Target};
use super::input::InputState;
use super::view::{DrawingView, Notice, Scene};
use super::{guidance, kinds};
use crate::grid::Game;
use crate::rules::Regions;
use crate::text::text;

pub(crate) enum Drawing {
    Cages(CageTool),
    Rules(RuleTool),
    Regions {
        tool: RegionTool,
        /// The revision at which opening the tool made the puzzle a jigsaw, if it did.
        lost_boxes_at: Option<Revision>,
    },
}

impl Drawing {
    pub fn start(
        tool: DrawTool,
        Canvas {
            input, document, ..
        }: Canvas,
    ) -> Self {
        let cursor = input.selection().cursor();
        input.go_to(cursor);
        let kind = match tool {
            DrawTool::Cages => Kind::Killer,
            DrawTool::Regions => Kind::Jigsaw,
            DrawTool::Rules => return Self::Rules(RuleTool::default()),
        };
        let is_new = kinds::switched(kind, true, document)
            .is_ok_and(|rules| document.edit(Target::Cell(cursor), |game| game.set_rules(rules)));
        if tool == DrawTool::Cages {
            return Self::Cages(CageTool::default());
        }
        Self::Regions {
            tool: RegionTool::new(document.game().layout().rules()),
            lost_boxes_at: is_new.then(|| document.revision()),
        }
    }

    /// `None` if `command` is not about drawing.
    pub fn handle(&mut self, command: &Command, canvas: &mut Canvas) -> Option<ToolState> {
        match (command, &mut *self) {
            (&Command::Input(command), _) => return self.handle_input(command, canvas),
            (Command::Draw(DrawCommand::Close), _) => return Some(self.close(canvas.document)),
            (&Command::Draw(DrawCommand::Figure(figure)), Self::Cages(tool)) => {
                tool.type_figure(figure, canvas);
            }
            (&Command::Draw(DrawCommand::PickRegion(index)), Self::Regions { tool, .. }) => {
                tool.pick(index, canvas);
            }
            (&Command::Draw(DrawCommand::Figure(figure)), Self::Rules(tool)) => {
                tool.type_figure(figure, canvas);
            }
            (&Command::Draw(DrawCommand::ChooseRule(rank)), Self::Rules(tool)) => {
                tool.choose(rank, canvas);
            }
            _ => return None,
        }
        Some(ToolState::InUse)
    }

    /// If opening the tool made the puzzle a jigsaw and nothing was painted, its boxes come back.
    fn close(&self, document: &mut Document) -> ToolState {
        let rules = document.game().layout().rules();
        if let Self::Regions { lost_boxes_at, .. } = *self
            && lost_boxes_at == Some(document.revision())
            && *rules.regions() == Regions::undrawn(rules.shape())
        {
            document.undo();
        }
        ToolState::Done
    }

    fn handle_input(&mut self, command: InputCommand, canvas: &mut Canvas) -> Option<ToolState> {
        use InputCommand as C;
        let before = canvas.input.selection().cursor();
        match command {
            C::Click(_)
            | C::RightClick(_)
            | C::Toggle(_)
            | C::DragOver(_)
            | C::Move(_)
            | C::Extend(_)
            | C::SelectAll
            | C::SelectNone => {
                canvas.refusal = canvas.input.apply(command, canvas.document, false);
            }
            C::Pad(_)
            | C::Type(_)
            | C::TypeNote(_)
            | C::TypeBlank
            | C::Space
            | C::EndRow
            | C::Backspace
            | C::Erase => {}
            // The rest are about digits.
            _ => return None,
        }
        Some(match self {
            Self::Cages(tool) => tool.handle(command, canvas),
            Self::Rules(tool) => tool.handle(command, before, canvas),
            Self::Regions { tool, .. } => tool.handle(command, canvas),
        })
    }

    /// Whether the tool can still be used on `game`. Undo may have turned a jigsaw's regions back
    /// into boxes.
    pub fn fits(&self, game: &Game) -> bool {
        !matches!(self, Self::Regions { .. }) || game.layout().rules().is_jigsaw()
    }

    pub fn scene<'a>(&self, document: &'a Document, input: &'a InputState) -> Scene<'a> {
        let mut scene = Scene::of_document(document, None, input);
        scene.is_diagram = true;
        match self {
            Self::Cages(tool) => tool.show(&mut scene, document, input),
            Self::Regions { tool, .. } => tool.show(&mut scene),
            Self::Rules(tool) => tool.show(&mut scene),
        }
        scene
    }

    pub fn view(&self, game: &Game) -> DrawingView {
        match self {
            Self::Cages(_) => cages::view(game.layout().rules()),
            Self::Regions { tool, .. } => tool.view(game.layout().rules()),
            Self::Rules(tool) => tool.view(game.layout().rules()),
        }
    }

    pub fn card(&self, document: &Document, input: &InputState) -> Notice {
        guidance::conflict(&self.scene(document, input)).unwrap_or_else(|| match self {
            Self::Cages(_) => cages::card(document.game().layout().rules()),
            Self::Rules(tool) => tool.card(),
            Self::Regions { .. } => {
                Notice::plain(text!(draw_regions_how), text!(draw_regions_how_detail))
            }
        })
    }
}
