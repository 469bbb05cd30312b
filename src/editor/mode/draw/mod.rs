//! Drawing a killer's cages or a jigsaw's regions. Keys and clicks change the rules, and no digit.

mod cages;
mod regions;
mod stroke;

use self::cages::CageTool;
use self::regions::RegionTool;
use super::behaviour::{Behaviour, Next};
use crate::editor::command::{Command, DrawCommand, DrawTool, InputCommand, Kind};
use crate::editor::document::{Revision, Target};
use crate::editor::session::Session;
use crate::editor::view::{Notice, Panel, Scene, Until};
use crate::editor::{guidance, kinds};
use crate::rules::Regions;
use crate::text::text;

pub(crate) enum DrawMode {
    Cages(CageTool),
    Regions {
        tool: RegionTool,
        /// The revision at which opening the tool made the puzzle a jigsaw, if it did.
        lost_boxes_at: Option<Revision>,
    },
}

impl DrawMode {
    pub fn start(tool: DrawTool, session: &mut Session) -> Self {
        session.input.go_to(session.input.selection().cursor());
        let kind = match tool {
            DrawTool::Cages => Kind::Killer,
            DrawTool::Regions => Kind::Jigsaw,
        };
        let is_new = kinds::switched(kind, true, &session.document).is_ok_and(|rules| {
            session
                .document
                .edit(Target::Board, |game| game.set_rules(rules))
        });
        session.notices.expire(Until::NextEdit);
        match tool {
            DrawTool::Cages => Self::Cages(CageTool::default()),
            DrawTool::Regions => Self::Regions {
                tool: RegionTool::new(session.game().layout().rules()),
                lost_boxes_at: is_new.then(|| session.document.revision()),
            },
        }
    }

    /// A look at the tool, with nothing painted, does not cost a puzzle its boxes.
    fn close(&self, session: &mut Session) -> Next {
        let rules = session.game().layout().rules();
        if let Self::Regions { lost_boxes_at, .. } = *self
            && lost_boxes_at == Some(session.document.revision())
            && *rules.regions() == Regions::undrawn(rules.shape())
        {
            session.document.undo();
        }
        Next::Leave
    }

    fn take_input(&mut self, command: InputCommand, session: &mut Session) -> Next {
        use InputCommand as C;
        match command {
            C::Click(_)
            | C::RightClick(_)
            | C::Toggle(_)
            | C::DragOver(_)
            | C::Move(_)
            | C::Extend(_)
            | C::SelectAll
            | C::SelectNone => {
                session.edit(|input, document| input.apply(command, document, false));
            }
            C::Pad(_)
            | C::Type(_)
            | C::TypeNote(_)
            | C::TypeBlank
            | C::Space
            | C::EndRow
            | C::Backspace
            | C::Erase => {
                session.notices.expire(Until::NextEdit);
            }
            // The rest are about digits.
            _ => return Next::LeaveFor(command.into()),
        }
        match self {
            Self::Cages(tool) => tool.take(command, session),
            Self::Regions { tool, .. } => tool.take(command, session),
        }
    }
}

impl Behaviour for DrawMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        let next = match (command, &mut *self) {
            (Command::Input(command), _) => self.take_input(command, session),
            (Command::Draw(DrawCommand::Close), _) => self.close(session),
            (Command::Draw(DrawCommand::Figure(figure)), Self::Cages(tool)) => {
                tool.type_figure(figure, session);
                Next::Stay
            }
            (Command::Draw(DrawCommand::PickRegion(index)), Self::Regions { tool, .. }) => {
                tool.pick(index, session);
                Next::Stay
            }
            (command, _) => Next::making_way(command),
        };
        // Clues or answers come next, from the top, and not into the last cage's cells.
        if matches!(next, Next::Leave | Next::LeaveFor(_)) {
            session.input.go_to(session.game().layout().first_cell());
        }
        next
    }

    fn follow(&mut self, session: &mut Session) -> Next {
        // Undo may have brought the boxes back.
        match self {
            Self::Regions { .. } if !session.game().layout().rules().is_jigsaw() => Next::Leave,
            _ => Next::Stay,
        }
    }

    fn escape(&self, _session: &Session) -> Command {
        DrawCommand::Close.into()
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let mut scene = Scene::of_document(&session.document, None, &session.input);
        scene.is_diagram = true;
        match self {
            Self::Cages(tool) => tool.show(&mut scene, session),
            Self::Regions { tool, .. } => tool.show(&mut scene),
        }
        scene
    }

    fn panel<'a>(&'a self, session: &'a Session) -> Panel<'a> {
        let rules = session.game().layout().rules();
        Panel::Drawing(match self {
            Self::Cages(_) => cages::view(rules),
            Self::Regions { tool, .. } => tool.view(rules),
        })
    }

    fn card(&self, session: &Session) -> Option<Notice> {
        guidance::conflict(&self.scene(session)).or(Some(match self {
            Self::Cages(_) => cages::card(session.game().layout().rules()),
            Self::Regions { .. } => {
                Notice::plain(text!(draw_regions_how), text!(draw_regions_how_detail))
            }
        }))
    }
}
