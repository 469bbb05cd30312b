//! All that can be asked of the editor, as plain data.

mod check;
mod example;
mod file;
mod input;
mod lesson;
mod list;
mod my_puzzles;
mod replay;
mod review;
mod rules;
mod setting;
mod speed;
mod watch;

pub(crate) use self::check::{CheckAction, CheckCommand, Disclosure, FindingsView};
pub(crate) use self::example::Example;
pub(crate) use self::file::{
    ExportScope, FileCommand, FormKind, NewPuzzles, Pixels, Printout, Reply,
};
pub(crate) use self::input::{BoardCommand, DigitPrompt, EntryKind, InputCommand, Motion, Shading};
pub(crate) use self::lesson::{LessonCommand, Start};
pub(crate) use self::list::{ListCommand, SelectCommand, SortOrder};
pub(crate) use self::my_puzzles::{MyPuzzlesCommand, PuzzleId};
pub(crate) use self::replay::ReplayCommand;
pub(crate) use self::review::ReviewCommand;
pub(crate) use self::rules::{DrawCommand, DrawTool, Kind, KindCommand};
pub(crate) use self::setting::{Setting, Theme};
pub(crate) use self::speed::Speed;
pub(crate) use self::watch::{Control, Tab, WatchCommand, WatchSetup};
use crate::export::{Format, Part};
use crate::grid::Layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Input(InputCommand),
    Board(BoardCommand),
    Kind(KindCommand),
    Draw(DrawCommand),
    File(FileCommand),
    List(ListCommand),
    MyPuzzles(MyPuzzlesCommand),
    Replay(ReplayCommand),
    Copy(Format, Part),
    Set(Setting),
    ShowForm(FormKind),
    ShowRules(bool),
    UseSetterTools(bool),
    Solve,
    Check(CheckCommand),
    Lesson(LessonCommand),
    Watch(WatchCommand),
    Review(ReviewCommand),
    /// Stops whatever is slow, unless that is a save. Otherwise it takes down the board's banner.
    Cancel,
    DismissNotice,
    PauseOrResume,
}

impl Command {
    /// Plain Copy: the clues as one line, or a variant as RON, since a line has no room for its rules.
    pub fn copy(layout: &Layout) -> Self {
        Self::Copy(
            if layout.is_classic() {
                Format::Line
            } else {
                Format::Ron
            },
            Part::Clues,
        )
    }

    /// Whether it starts a mode, where that mode is not on yet.
    pub(in crate::editor) fn starts_a_mode(&self) -> bool {
        use LessonCommand::{Explain, Hint, ListAvailable, Study, WhyNot};
        matches!(
            self,
            Self::Solve
                | Self::Check(_)
                | Self::Kind(_)
                | Self::Draw(DrawCommand::Open(_))
                | Self::Lesson(Hint | Explain(_) | ListAvailable | Study | WhyNot(_))
                | Self::Watch(WatchCommand::Open(_))
                | Self::Replay(ReplayCommand::Open)
                | Self::Review(ReviewCommand::Reopen(_))
        )
    }

    /// Whether it is about what is on the board, unlike a file, a setting or the title.
    pub(in crate::editor) fn is_for_the_board(&self) -> bool {
        let is_title = matches!(self, Self::Board(command) if command.is_for_words());
        self.starts_a_mode() || (matches!(self, Self::Input(_) | Self::Board(_)) && !is_title)
    }

    /// Whether it is a key that changes the board a little: an entry, Undo or Redo.
    pub(in crate::editor) fn is_small_edit(&self) -> bool {
        matches!(
            self,
            Self::Input(_) | Self::Board(BoardCommand::Undo | BoardCommand::Redo)
        )
    }
}

macro_rules! commands {
    ($($kind:ty => $wrap:expr,)*) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                $wrap(command)
            }
        }
    )*};
}

commands! {
    InputCommand => Self::Input,
    BoardCommand => Self::Board,
    KindCommand => Self::Kind,
    DrawCommand => Self::Draw,
FileCommand => Self::File,
    Reply => |reply| Self::File(FileCommand::Reply(reply)),
    FormKind => Self::ShowForm,
    ListCommand => Self::List,
    SelectCommand => |select| Self::List(ListCommand::Select(select)),
    MyPuzzlesCommand => Self::MyPuzzles,
    ReplayCommand => Self::Replay,
    Setting => Self::Set,
    CheckCommand => Self::Check,
    CheckAction => |action| Self::Check(CheckCommand::Ask(action)),
    FindingsView => |view| Self::Check(CheckCommand::Show(view)),
    LessonCommand => Self::Lesson,
    WatchCommand => Self::Watch,
    Control => |control| Self::Watch(WatchCommand::Control(control)),
    ReviewCommand => Self::Review,
}
