//! What a view can ask for.

use crate::editor::{
    BoardCommand, CheckCommand, Command, Control, Errand, FileCommand, ListCommand, PenCommand,
    Reply, ScanCommand, Setting, TeachCommand, View, WatchCommand,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sheet {
    Shortcuts,
    About,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FormKind {
    Export,
    Print,
    NewPuzzle,
    Booklet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Editor(Command),
    EditTitle,
    ShowForm(FormKind),
    /// Shows the list, with the cursor in its filter.
    Find,
    /// Asks the system for what is on the clipboard.
    Paste,
    /// Opens the menu at this position in the bar.
    OpenMenu(usize),
    ShowSheet(Option<Sheet>),
    /// Backs out of whatever is on top.
    Escape,
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Editor(command)
    }
}

impl From<PenCommand> for Request {
    fn from(command: PenCommand) -> Self {
        Command::Pen(command).into()
    }
}

impl From<BoardCommand> for Request {
    fn from(command: BoardCommand) -> Self {
        Command::Board(command).into()
    }
}

impl From<CheckCommand> for Request {
    fn from(command: CheckCommand) -> Self {
        Command::Check(command).into()
    }
}

impl From<Errand> for Request {
    fn from(errand: Errand) -> Self {
        CheckCommand::Ask(errand).into()
    }
}

impl From<View> for Request {
    fn from(view: View) -> Self {
        CheckCommand::Show(view).into()
    }
}

impl From<FileCommand> for Request {
    fn from(command: FileCommand) -> Self {
        Command::File(command).into()
    }
}

impl From<ListCommand> for Request {
    fn from(command: ListCommand) -> Self {
        Command::List(command).into()
    }
}

impl From<Reply> for Request {
    fn from(reply: Reply) -> Self {
        FileCommand::Reply(reply).into()
    }
}

impl From<ScanCommand> for Request {
    fn from(command: ScanCommand) -> Self {
        Command::Scan(command).into()
    }
}

impl From<Setting> for Request {
    fn from(setting: Setting) -> Self {
        Command::Set(setting).into()
    }
}

impl From<TeachCommand> for Request {
    fn from(command: TeachCommand) -> Self {
        Command::Teach(command).into()
    }
}

impl From<WatchCommand> for Request {
    fn from(command: WatchCommand) -> Self {
        Command::Watch(command).into()
    }
}

impl From<Control> for Request {
    fn from(control: Control) -> Self {
        WatchCommand::Control(control).into()
    }
}
