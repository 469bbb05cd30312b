//! The question that New puzzle and a booklet ask: what size, how hard, and how laid out.

use super::field::{Field, FormView, Pick, PickValue, Picks, TextField};
use crate::editor::command::{FileCommand, NewPuzzles, Setting};
use crate::editor::storage::Settings;
use crate::editor::view::Choice;
use crate::export::{Format, Options, Part};
use crate::generate::{Difficulty, Recipe, VariantKind};
use crate::grid::{Layout, Symmetry};

use crate::text::{Text, text};

pub(super) const BOOKLET_COUNTS: [usize; 5] = [6, 12, 24, 48, 96];

pub(super) fn one(picks: &Picks, settings: &Settings) -> FormView {
    let chosen = settings.recipe().difficulty;
    let levels = Difficulty::ALL.map(|level| (level, level.label()));
    let mut fields = vec![Field::choices(text!(form_level), chosen, levels, |level| {
        PickValue::Setting(Setting::Difficulty(level))
    })];
    fields.extend(recipe_fields(picks, settings));
    let wanted = one_puzzle(&[chosen], picks, settings);
    view(text!(form_new_puzzle), fields, text!(form_make_it), wanted)
}

pub(super) fn booklet(picks: &Picks, settings: &Settings) -> FormView {
    let counts = BOOKLET_COUNTS.map(|count| (count, count.into()));
    let levels = picks
        .levels
        .clone()
        .unwrap_or_else(|| vec![settings.recipe().difficulty]);
    let mut fields = vec![level_mix(&levels)];
    fields.extend(recipe_fields(picks, settings));
    fields.push(Field::choices(
        text!(form_puzzles),
        picks.count,
        counts,
        PickValue::Count,
    ));
    fields.extend(Field::pages(settings));
    fields.push(Field::solutions(picks));
    fields.extend(Field::printing(picks));
    let options = Options {
        format: Format::Pdf,
        part: Part::Clues,
        pages: settings.page_setup(),
        solutions: picks.has_solutions,
        digits: settings.digit_style,
        may_drop_rules: false,
    };
    let wanted = one_puzzle(&levels, picks, settings).map(|one| NewPuzzles {
        count: picks.count,
        booklet: Some(picks.printout(options)),
        ..one
    });
    view(text!(form_booklet), fields, picks.print_verb(), wanted)
}

/// A click adds a level, or takes it out.
fn level_mix(levels: &[Difficulty]) -> Field {
    let choice = |level: Difficulty| {
        let is_left = |other: &Difficulty| levels.contains(other) != (*other == level);
        Choice {
            label: level.label(),
            is_chosen: levels.contains(&level),
            pick: Pick(PickValue::Levels(
                Difficulty::ALL.into_iter().filter(is_left).collect(),
            )),
        }
    };
    Field::Several(text!(form_levels), Difficulty::ALL.map(choice).into())
}

fn view(title: Text, fields: Vec<Field>, verb: Text, wanted: Result<NewPuzzles, Text>) -> FormView {
    let (command, caveat) = match wanted {
        Ok(wanted) => (Some(FileCommand::Make(wanted).into()), Text::EMPTY),
        Err(caveat) => (None, caveat),
    };
    FormView {
        title,
        fields,
        caveat,
        verb,
        command,
    }
}

fn one_puzzle(
    levels: &[Difficulty],
    picks: &Picks,
    settings: &Settings,
) -> Result<NewPuzzles, Text> {
    if levels.is_empty() {
        return Err(text!(form_no_level));
    }
    let recipes: Vec<_> = levels
        .iter()
        .map(|&difficulty| Recipe {
            difficulty,
            ..settings.recipe()
        })
        .collect();
    recipes
        .iter()
        .try_for_each(Recipe::check)
        .map_err(|error| error.sentences())?;
    let typed = Some(picks.seed.trim()).filter(|seed| !seed.is_empty());
    let seed = typed.map(str::parse).transpose();
    let seed = seed.map_err(|_| text!(form_bad_seed))?;
    Ok(NewPuzzles {
        recipes,
        seed,
        count: 1,
        booklet: None,
    })
}

fn recipe_fields(picks: &Picks, settings: &Settings) -> Vec<Field> {
    let recipe = settings.recipe();
    let variants = VariantKind::ALL.map(|kind| (Some(kind), text!(kind_label, kind)));
    let kinds = [(None, text!(menu_kind_classic))]
        .into_iter()
        .chain(variants);
    let kinds = Field::choices(text!(form_kind), recipe.variant, kinds, |kind| {
        PickValue::Setting(Setting::Variant(kind))
    });
    // A size that is left over from last time must not come as a surprise.
    if !picks.shows_more && recipe.layout == Layout::default() {
        return vec![
            kinds,
            Field::More(text!(form_more), Pick(PickValue::ShowMore)),
        ];
    }
    let sizes = Layout::SIZES.map(|size| (size, Text::Verbatim(format!("{size}×{size}"))));
    let symmetries = Symmetry::ALL.map(|symmetry| {
        (
            symmetry,
            text!(form_symmetry_name, name = Text::Variant(symmetry.name())),
        )
    });
    vec![
        kinds,
        Field::choices(text!(form_size), recipe.layout.size(), sizes, |size| {
            PickValue::Setting(Setting::Size(size))
        }),
        Field::choices(
            text!(form_symmetry),
            recipe.symmetry,
            symmetries,
            |symmetry| PickValue::Setting(Setting::Symmetry(symmetry)),
        ),
        Field::Text(TextField::Seed, picks.seed.clone()),
    ]
}
