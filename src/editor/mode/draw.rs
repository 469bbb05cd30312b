//! Drawing cages, regions or other rules on the open puzzle.

use super::behaviour::{Behaviour, Next};
use crate::editor::command::{Command, DrawCommand, DrawTool};
use crate::editor::drawing::{Canvas, Drawing, ToolState};
use crate::editor::session::Session;
use crate::editor::setter_tools::SetterTools;
use crate::editor::view::{Notice, Panel, Scene, Until};

pub(crate) struct DrawMode(Drawing);

impl DrawMode {
    pub fn start(tool: DrawTool, session: &mut Session) -> Self {
        session.notices.expire(Until::NextEdit);
        Self(Drawing::start(
            tool,
            Canvas::new(&mut session.input, &mut session.document),
        ))
    }
}

impl Behaviour for DrawMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        let mut state = None;
        if matches!(command, Command::Input(_) | Command::Draw(_)) {
            session.edit(|input, document| {
                let mut canvas = Canvas::new(input, document);
                state = self.0.handle(&command, &mut canvas);
                canvas.refusal
            });
        }
        let next = match state {
            Some(ToolState::InUse) => Next::Stay,
            Some(ToolState::Done) => Next::Leave,
            None if matches!(command, Command::Input(_)) => Next::LeaveFor(command),
            None => Next::leave_or_pass(command),
        };
        // Clues or answers come next, from the top, and not into the last cage's cells.
        if matches!(next, Next::Leave | Next::LeaveFor(_)) {
            session.input.go_to(session.game().layout().first_cell());
        }
        next
    }

    fn follow(&mut self, session: &mut Session) -> Next {
        if self.0.fits(session.game()) {
            Next::Stay
        } else {
            Next::Leave
        }
    }

    fn escape(&self, _session: &Session) -> Command {
        DrawCommand::Close.into()
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let mut scene = self.0.scene(&session.document, &session.input);
        session
            .setter_tools
            .iter()
            .for_each(|tools| tools.show(&mut scene));
        scene
    }

    fn panel<'a>(&'a self, session: &'a Session) -> Panel<'a> {
        let mut view = self.0.view(session.game());
        view.progress
            .extend(session.setter_tools.as_ref().map(SetterTools::count));
        Panel::Drawing(view)
    }

    fn card(&self, session: &Session) -> Option<Notice> {
        Some(self.0.card(&session.document, &session.input))
    }
}
