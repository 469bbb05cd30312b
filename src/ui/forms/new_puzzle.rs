//! The question that New puzzle and a booklet ask: what size, how hard, and how laid out.

use eframe::egui::{TextEdit, Ui, vec2};

use super::fields::{Fields, Outcome, caption, choose, choose_pages, choose_solutions};
use crate::editor::{Editor, FileCommand, Format, Level, Options, Part, Series, Setting};
use crate::grid::{Layout, Symmetry};
use crate::ui::request::Request;
use crate::words::capitalised;

const BOOKLET_COUNTS: [usize; 5] = [6, 12, 24, 48, 96];

pub(super) struct NewPuzzle {
    is_booklet: bool,
    count: usize,
    has_solutions: bool,
    seed: String,
}

impl NewPuzzle {
    pub fn one() -> Self {
        Self {
            is_booklet: false,
            count: 1,
            has_solutions: true,
            seed: String::new(),
        }
    }

    pub fn booklet() -> Self {
        Self {
            is_booklet: true,
            count: BOOKLET_COUNTS[1],
            ..Self::one()
        }
    }

    fn series(&self, editor: &Editor) -> Result<Series, String> {
        let recipe = editor.settings().recipe();
        recipe
            .check()
            .map_err(|refusal| format!("{}.", capitalised(refusal)))?;
        let seed = Some(self.seed.trim())
            .filter(|seed| !seed.is_empty())
            .map(str::parse);
        let seed = seed
            .transpose()
            .map_err(|_| "A seed is a whole number, such as 2024.")?;
        let booklet = self.is_booklet.then(|| Options {
            format: Format::Pdf,
            part: Part::Clues,
            pages: editor.settings().page_setup(),
            solutions: self.has_solutions,
        });
        Ok(Series {
            recipe,
            seed,
            count: self.count,
            booklet,
        })
    }
}

impl Fields for NewPuzzle {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, requests: &mut Vec<Request>) {
        let recipe = editor.settings().recipe();
        let levels = Level::ALL.map(|level| (level, capitalised(level)));
        let sizes = Layout::SIZES.map(|size| (size, format!("{size}×{size}")));
        let symmetries = Symmetry::ALL.map(|symmetry| (symmetry, capitalised(symmetry.name())));
        let settings = [
            choose(ui, "Level", recipe.level, levels).map(Setting::Level),
            choose(ui, "Size", recipe.layout.size(), sizes).map(Setting::Size),
            choose(ui, "Symmetry of the clues", recipe.symmetry, symmetries).map(Setting::Symmetry),
        ];
        requests.extend(settings.into_iter().flatten().map(Request::from));
        if self.is_booklet {
            let counts = BOOKLET_COUNTS.map(|count| (count, count.to_string()));
            self.count = choose(ui, "Puzzles", self.count, counts).unwrap_or(self.count);
            choose_pages(ui, editor, requests);
            choose_solutions(ui, &mut self.has_solutions);
        }
        caption(ui, "Seed, to make the same again");
        let field = TextEdit::singleline(&mut self.seed)
            .hint_text("Any")
            .char_limit(20);
        ui.add(field.margin(vec2(10.0, 6.0)).desired_width(180.0))
            .accessible_name("Seed");
    }

    fn outcome(&self, editor: &Editor) -> Outcome {
        let series = self.series(editor);
        Outcome {
            caveat: series.clone().err().unwrap_or_default(),
            command: series.ok().map(FileCommand::Make),
        }
    }
}
