//! Why no puzzle can be made to a recipe.

use super::kind::VariantKind;
use super::recipe::Recipe;
use crate::logic::{Entry, Level};
use crate::text::{Text, text};

/// Each is needed by fewer than one new 9×9 in about twenty thousand.
const TOO_RARE: [&str; 4] = [
    "hidden-quad",
    "sashimi-jellyfish",
    "one-digit-net",
    "nested-net",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// No puzzle of this size is so hard.
    OutOfReach,
    Size(VariantKind),
    /// The technique is beyond the level.
    TooHard(Entry),
    /// The kind of puzzle has no use for the technique.
    NoUse(Entry),
    TooRare(Entry),
    NoneFound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecipeError(pub(super) Fault, pub(super) Recipe);

impl Recipe {
    /// Fails if it is known, without trying, that no puzzle can be made to this recipe.
    pub fn check(&self) -> Result<(), RecipeError> {
        self.fault()
            .map_or(Ok(()), |fault| Err(RecipeError(fault, self.clone())))
    }

    fn fault(&self) -> Option<Fault> {
        let (size, level) = (self.layout.size(), self.difficulty.level());
        if let Some(kind) = self.variant.filter(|kind| !kind.sizes().contains(&size)) {
            return Some(Fault::Size(kind));
        }
        if size == 4 && level > Level::Easy {
            return Some(Fault::OutOfReach);
        }
        let technique = self.technique?;
        let id = technique.name().id;
        let is_of_use = match self.variant {
            Some(kind) => kind.has_a_use_for(technique),
            None => !technique.is_for_variants(),
        };
        if technique.lowest_score() > self.ceiling() {
            Some(Fault::TooHard(technique))
        } else if !is_of_use {
            Some(Fault::NoUse(technique))
        } else {
            (size <= 9 && TOO_RARE.contains(&id)).then_some(Fault::TooRare(technique))
        }
    }
}

impl RecipeError {
    /// As whole sentences, for the window.
    pub fn sentences(&self) -> Text {
        text!(generate_refusal, remark = self)
    }
}

/// As it follows the program's name in a terminal.
impl From<&RecipeError> for Text {
    fn from(RecipeError(fault, recipe): &RecipeError) -> Self {
        let (size, level) = (&recipe.layout, recipe.difficulty.level());
        match (*fault, recipe.technique) {
            (Fault::OutOfReach, _) => text!(generate_out_of_reach, size, level),
            (Fault::Size(kind), _) => {
                let sizes = kind
                    .sizes()
                    .iter()
                    .map(|size| Self::Verbatim(format!("{size}×{size}")));
                text!(generate_bad_size, kind, sizes = Self::one_of(sizes), size)
            }
            (Fault::TooHard(entry), _) => text!(
                generate_too_hard,
                technique = entry.name().title(),
                least = entry.level()
            ),
            (Fault::NoUse(entry), _) => {
                let technique = entry.name().title();
                match Recipe::for_technique(entry).variant {
                    Some(kind) => text!(generate_needs_variant, technique, kind),
                    None if entry.is_for_variants() => text!(generate_rule_not_made, technique),
                    None => text!(generate_needs_classic, technique),
                }
            }
            (Fault::TooRare(entry), _) => {
                text!(generate_too_rare, technique = entry.name().title())
            }
            (Fault::NoneFound, Some(entry)) => text!(
                generate_technique_not_found,
                level,
                size,
                technique = entry.name().title()
            ),
            (Fault::NoneFound, None) => {
                text!(
                    generate_none_found,
                    level,
                    size,
                    symmetry = Self::verbatim(recipe.symmetry.name())
                )
            }
        }
    }
}
