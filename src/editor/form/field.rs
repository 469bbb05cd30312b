//! What the forms are made of.

use crate::editor::command::{Command, ExportScope, Printout, Setting};
use crate::editor::storage::Settings;
use crate::editor::view::Choice;
use crate::export::{Format, Options, Paper, Part, PerPage};
use crate::generate::Difficulty;
use crate::text::{Text, text};

pub(crate) struct FormView {
    pub title: Text,
    pub fields: Vec<Field>,
    /// Why the choices cannot be carried out, or what they will lose. It may be empty.
    pub caveat: Text,
    /// The label of the button that goes ahead.
    pub verb: Text,
    /// What that button does. `None` if the choices cannot be carried out.
    pub command: Option<Command>,
}

pub(crate) enum Field {
    /// A row of buttons under a caption.
    Choices(Text, Vec<Choice<Pick>>),
    /// The same, of which any number may be chosen.
    Several(Text, Vec<Choice<Pick>>),
    /// A box to tick. Its pick sets the opposite of what it shows.
    Switch(Choice<Pick>),
    /// A button that brings more fields into view.
    More(Text, Pick),
    /// A text field, with what has been typed in it.
    Text(TextField, String),
    Gap,
    /// A sentence that says what will happen.
    Remark(Text),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextField {
    Seed,
    /// For the pages of a PDF.
    Heading,
    /// A puzzle's title.
    Title,
}

/// What the window hands back to the form when a choice is made.
pub(crate) struct Pick(pub(super) PickValue);

/// What a [`Pick`] sets. The window cannot look inside it.
pub(super) enum PickValue {
    Format(Format),
    Scope(ExportScope),
    Part(Part),
    HasSolutions(bool),
    Count(usize),
    IsSaved(bool),
    Levels(Vec<Difficulty>),
    ShowMore,
    Setting(Setting),
}

/// The choices that last only as long as their form.
pub(super) struct Picks {
    pub format: Format,
    /// `None` takes what is selected, or else the open puzzle.
    pub scope: Option<ExportScope>,
    pub part: Part,
    pub has_solutions: bool,
    /// How many puzzles a booklet has.
    pub count: usize,
    /// Its levels. `None` takes the one that was last chosen.
    pub levels: Option<Vec<Difficulty>>,
    /// A PDF goes to a file that the person chooses.
    pub is_saved: bool,
    /// `None` until something is typed.
    pub title: Option<String>,
    pub seed: String,
    /// The size, the symmetry and the seed have been asked for.
    pub shows_more: bool,
}

impl Picks {
    pub fn printout(&self, options: Options) -> Printout {
        Printout {
            options,
            title: self.title.clone().unwrap_or_default(),
            is_saved: self.is_saved,
        }
    }

    pub fn print_verb(&self) -> Text {
        if self.is_saved {
            text!(form_choose_file)
        } else {
            text!(form_make_pdf)
        }
    }
}

impl Field {
    /// The title, and where the PDF goes.
    pub(super) fn printing(picks: &Picks) -> [Self; 2] {
        let places = [(false, text!(form_to_viewer)), (true, text!(form_to_file))];
        [
            Self::Text(TextField::Heading, picks.title.clone().unwrap_or_default()),
            Self::choices(
                text!(form_destination),
                picks.is_saved,
                places,
                PickValue::IsSaved,
            ),
        ]
    }
    pub(super) fn choices<T: Copy + PartialEq>(
        caption: Text,
        chosen: T,
        all: impl IntoIterator<Item = (T, Text)>,
        value: fn(T) -> PickValue,
    ) -> Self {
        let choice = |(one, label)| Choice {
            label,
            is_chosen: one == chosen,
            pick: Pick(value(one)),
        };
        Self::Choices(caption, all.into_iter().map(choice).collect())
    }

    pub(super) fn switch(label: Text, is_chosen: bool, opposite: PickValue) -> Self {
        Self::Switch(Choice {
            label,
            is_chosen,
            pick: Pick(opposite),
        })
    }

    pub(super) fn pages(settings: &Settings) -> [Self; 2] {
        let setup = settings.page_setup();
        let papers = [
            (Paper::A4, text!(form_a4)),
            (Paper::Letter, text!(form_letter)),
        ];
        let counts = PerPage::ALL.map(|count| (count, Text::verbatim(count.name())));
        [
            Self::choices(text!(form_paper), setup.paper, papers, |paper| {
                PickValue::Setting(Setting::Paper(paper))
            }),
            Self::choices(text!(form_per_page), setup.per_page, counts, |count| {
                PickValue::Setting(Setting::PerPage(count))
            }),
        ]
    }

    pub(super) fn solutions(Picks { has_solutions, .. }: &Picks) -> Self {
        Self::switch(
            text!(form_solutions),
            *has_solutions,
            PickValue::HasSolutions(!has_solutions),
        )
    }
}
