//! The formats that Ninefold writes, and what each has room for.

use crate::formats::{link, open_sudoku};
use crate::grid::Game;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Line,
    Grid,
    Marks,
    Link,
    Sdk,
    Ss,
    OpenSudoku,
    Csv,
    Json,
    Array,
    Ron,
    Svg,
    Png,
    Pdf,
}

/// What a format is good for. Export groups them by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Text,
    Drawings,
    Programs,
    Data,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Text, Self::Drawings, Self::Programs, Self::Data];

    pub fn label(self) -> Text {
        match self {
            Self::Text => text!(export_family_text),
            Self::Drawings => text!(export_family_drawings),
            Self::Programs => text!(export_family_programs),
            Self::Data => text!(export_family_data),
        }
    }
}

/// Which digits are written to a format that cannot keep answers apart from clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Clues,
    /// Every digit that shows.
    Board,
}

/// The text that stands before, between and after the puzzles of a file.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub before: &'static str,
    /// Ends each puzzle's last line, which can then be printed before the next puzzle is known.
    pub ending: &'static str,
    pub between: &'static str,
    pub after: &'static str,
}

impl Frame {
    pub const LINES: Self = Self {
        before: "",
        ending: "\n",
        between: "",
        after: "",
    };
    pub const PARAGRAPHS: Self = Self {
        between: "\n",
        ..Self::LINES
    };
}

struct Facts {
    name: &'static str,
    extension: &'static str,
    holds_answers: bool,
    holds_notes: bool,
}

impl Format {
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = [
        Self::Line, Self::Grid, Self::Marks, Self::Link, Self::Sdk, Self::Ss, Self::OpenSudoku,
        Self::Csv, Self::Json, Self::Array, Self::Ron, Self::Svg, Self::Png, Self::Pdf,
    ];

    fn facts(self) -> Facts {
        #[rustfmt::skip]
        let (name, extension, holds_answers, holds_notes) = match self {
            Self::Line       => ("line",         "txt",        false, false),
            Self::Grid       => ("grid",         "txt",        false, false),
            Self::Marks      => ("pencil-marks", "txt",        false, true),
            Self::Link       => ("link",         "txt",        false, false),
            Self::Sdk        => ("sdk",          "sdk",        true,  true),
            Self::Ss         => ("ss",           "ss",         true,  false),
            Self::OpenSudoku => ("opensudoku",   "opensudoku", true,  true),
            Self::Csv        => ("csv",          "csv",        false, false),
            Self::Json       => ("json",         "json",       true,  true),
            Self::Array      => ("array",        "txt",        false, false),
            Self::Ron        => ("ron",          "ron",        true,  true),
            Self::Svg        => ("svg",          "svg",        false, false),
            Self::Png        => ("png",          "png",        false, false),
            Self::Pdf        => ("pdf",          "pdf",        false, false),
        };
        Facts {
            name,
            extension,
            holds_answers,
            holds_notes,
        }
    }

    /// On the command line.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// In the window, and in `--help`.
    pub fn label(self) -> Text {
        match self {
            Self::Line => text!(export_format_line),
            Self::Grid => text!(export_format_grid),
            Self::Marks => text!(export_format_pencil_marks),
            Self::Link => text!(export_format_link),
            Self::Sdk => text!(export_format_sdk),
            Self::Ss => text!(export_format_ss),
            Self::OpenSudoku => text!(export_format_opensudoku),
            Self::Csv => text!(export_format_csv),
            Self::Json => text!(export_format_json),
            Self::Array => text!(export_format_array),
            Self::Ron => text!(export_format_ron),
            Self::Svg => text!(export_format_svg),
            Self::Png => text!(export_format_png),
            Self::Pdf => text!(export_format_pdf),
        }
    }

    pub fn extension(self) -> &'static str {
        self.facts().extension
    }

    /// Whether it keeps answers apart from clues. If so, answers are always written, and the
    /// [`Part`] decides only whether the solver's digits join them.
    pub fn holds_answers(self) -> bool {
        self.facts().holds_answers
    }

    pub fn holds_notes(self) -> bool {
        self.facts().holds_notes
    }

    pub fn family(self) -> Family {
        match self {
            Self::Line | Self::Grid | Self::Marks | Self::Link => Family::Text,
            Self::Svg | Self::Png | Self::Pdf => Family::Drawings,
            Self::Sdk | Self::Ss | Self::OpenSudoku | Self::Ron => Family::Programs,
            Self::Csv | Self::Json | Self::Array => Family::Data,
        }
    }

    pub fn is_drawn(self) -> bool {
        self.family() == Family::Drawings
    }

    pub fn holds_several(self) -> bool {
        !matches!(self, Self::Svg | Self::Png)
    }

    /// Few formats have room for a variant's rules, and the programs behind some play only 9×9.
    pub fn holds(self, game: &Game) -> bool {
        if !game.layout().is_classic() {
            let is_link =
                self == Self::Link && link::unsupported_rule(game.layout().rules()).is_none();
            return is_link || self.is_drawn() || matches!(self, Self::Ron | Self::Json);
        }
        game.layout().size() == 9 || !matches!(self, Self::Sdk | Self::Ss | Self::OpenSudoku)
    }

    pub fn frame(self, is_collection: bool) -> Frame {
        match self {
            Self::Ron if is_collection => Frame {
                before: "[\n",
                ending: ",\n",
                between: "",
                after: "]\n",
            },
            Self::OpenSudoku => Frame {
                before: open_sudoku::START,
                after: open_sudoku::END,
                ..Frame::LINES
            },
            Self::Line | Self::Link | Self::Json => Frame::LINES,
            _ => Frame::PARAGRAPHS,
        }
    }
}
