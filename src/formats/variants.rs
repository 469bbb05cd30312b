//! The names of variants. A puzzle whose rules were not read must never open as a classic one.

use super::error::excerpt;
use super::names;
use super::slices::head;
use crate::rules::{Constraint, Rules};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    AntiKing,
    AntiKnight,
    Arrow,
    Colour,
    Diagonal,
    Jigsaw,
    Killer,
    Kropki,
    Samurai,
    Thermometer,
    Windoku,
}

/// Each word that marks a variant.
const WORDS: [(&str, Variant); 21] = [
    ("killercage", Variant::Killer),
    ("thermometer", Variant::Thermometer),
    ("antidiagonal", Variant::Diagonal),
    ("killer", Variant::Killer),
    ("cage", Variant::Killer),
    ("diagonal", Variant::Diagonal),
    ("sudokux", Variant::Diagonal),
    ("xsudoku", Variant::Diagonal),
    ("jigsaw", Variant::Jigsaw),
    ("irregular", Variant::Jigsaw),
    ("squiggly", Variant::Jigsaw),
    ("region", Variant::Jigsaw),
    ("windoku", Variant::Windoku),
    ("hyper", Variant::Windoku),
    ("samurai", Variant::Samurai),
    ("thermo", Variant::Thermometer),
    ("arrow", Variant::Arrow),
    ("coloursudoku", Variant::Colour),
    ("kropki", Variant::Kropki),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
];

impl From<Variant> for Text {
    fn from(variant: Variant) -> Self {
        let variant = Self::Variant(match variant {
            Variant::AntiKing => "anti_king",
            Variant::AntiKnight => "anti_knight",
            Variant::Arrow => "arrow",
            Variant::Colour => "colour",
            Variant::Diagonal => "diagonal",
            Variant::Jigsaw => "jigsaw",
            Variant::Killer => "killer",
            Variant::Kropki => "kropki",
            Variant::Samurai => "samurai",
            Variant::Thermometer => "thermometer",
            Variant::Windoku => "windoku",
        });
        text!(read_variant_name, variant)
    }
}

impl Variant {
    /// Whether `rules` lack it.
    pub(super) fn is_missing_from(self, rules: &Rules) -> bool {
        let has = |is_it: fn(&Constraint) -> bool| rules.constraints().iter().any(is_it);
        !match self {
            Self::Diagonal => has(|rule| matches!(rule, Constraint::Diagonal(_))),
            Self::Killer => has(|rule| matches!(rule, Constraint::Cage(_))),
            Self::Windoku => {
                has(|rule| matches!(rule, Constraint::Windows(_) | Constraint::ExtraRegion(_)))
            }
            Self::Jigsaw => rules.is_jigsaw(),
            Self::Samurai => !rules.shape().is_one_grid(),
            Self::AntiKing => has(|rule| matches!(rule, Constraint::AntiKing(_))),
            Self::AntiKnight => has(|rule| matches!(rule, Constraint::AntiKnight(_))),
            Self::Arrow => has(|rule| matches!(rule, Constraint::Arrow(_))),
            Self::Kropki => {
                has(|rule| matches!(rule, Constraint::WhiteDot(_) | Constraint::BlackDot(_)))
            }
            Self::Thermometer => has(|rule| matches!(rule, Constraint::Thermo(_))),
            Self::Colour => false,
        }
    }

    /// Whether Ninefold has its rules, and so could open it from another format.
    fn is_played(self) -> bool {
        self != Self::Colour
    }
}

pub(super) fn refusal(variant: Variant) -> Text {
    if variant.is_played() {
        text!(read_variant_without_rules, variant)
    } else {
        text!(read_variant, variant)
    }
}

/// For a format whose rules are all read, but for those that Ninefold does not have.
pub(super) fn not_played(name: &str) -> Text {
    text!(read_rule_not_played, text = excerpt(name))
}

/// For a rule that has only the name that its file gives it.
pub(super) fn refusal_of(name: &str) -> Text {
    let unknown = || text!(read_unknown_variant, text = excerpt(name));
    named(name).map_or_else(unknown, refusal)
}

/// The variant that is all of `name`, as in `isKiller` and `Sudoku X`, but not `arrow_keys`.
pub(super) fn named(name: &str) -> Option<Variant> {
    #[rustfmt::skip]
    const FILLERS: [&str; 13] = [
        "is", "has", "use", "enabled", "variant", "constraint", "constraints", "rule", "mode",
        "positive", "negative", "dots", "lines",
    ];
    let mut words = names::words(name);
    words.retain(|word| !FILLERS.contains(&word.as_str()) && !word.starts_with(char::is_numeric));
    let whole = words.concat();
    let bare = whole.replace("sudoku", "");
    let is_name = |word: &str| {
        [&whole, &bare]
            .iter()
            .any(|name| **name == word || name.strip_suffix('s') == Some(word))
    };
    WORDS
        .iter()
        .find(|(word, _)| is_name(word))
        .map(|&(_, variant)| variant)
}

/// The variants that a setting or a column names as a puzzle's kind, alone or in a list.
pub(super) fn in_kind(kinds: &str) -> impl Iterator<Item = Variant> {
    let kinds = kinds.split([',', '+', '/', '(', ')', '[', ']']);
    kinds.flat_map(|kind| {
        let named = |name: &str| {
            named(if name.eq_ignore_ascii_case("x") {
                "sudokux"
            } else {
                name
            })
        };
        // "Killer X" is two.
        let words = names::words(kind);
        let each: Option<Vec<Variant>> = words.iter().map(|word| named(word)).collect();
        named(kind).map_or_else(|| each.unwrap_or_default(), |variant| vec![variant])
    })
}

/// The variant that a heading announces, as "Killer Sudoku 12" does and "A real killer" does not.
pub(super) fn in_heading(heading: &str) -> Option<Variant> {
    // Most titles are ids and ratings, and there may be millions.
    let is_wordy = heading
        .split(|c: char| !c.is_ascii_alphabetic())
        .any(|word| word.len() >= 5);
    if !is_wordy {
        return None;
    }
    let heading = heading
        .to_lowercase()
        .replace("anti-", "anti")
        .replace("anti ", "anti");
    let words = heading.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let named = |name: &str| {
        let name = if name == "x" { "sudokux" } else { name };
        let found = WORDS.iter().find(|&&(word, _)| word == name);
        found.map(|&(_, variant)| variant)
    };
    let is_unmistakable =
        |word: &&&str| ["windoku", "jigsaw", "kropki", "sudokux", "antiknight"].contains(*word);
    let beside_sudoku = words.windows(2).find_map(|pair| match *pair {
        [name, "sudoku"] | ["sudoku" | "variant" | "type" | "rules", name] => named(name),
        _ => None,
    });
    // If two are named, anti-knight or Kropki wins, since its rules are likelier to be missing.
    let unmistakable = words
        .iter()
        .filter(is_unmistakable)
        .filter_map(|word| named(word));
    let found = beside_sudoku
        .into_iter()
        .chain(unmistakable)
        .min_by_key(|variant| !matches!(variant, Variant::AntiKnight | Variant::Kropki));
    let is_denied = words
        .iter()
        .any(|word| ["not", "but", "than", "unlike"].contains(word));
    found.filter(|_| !is_denied && !is_classic(&heading))
}

/// The first variant that `prose` speaks of, and that `rules` lack.
pub(super) fn in_rules_text(prose: &str, rules: &Rules) -> Option<Variant> {
    let words = prose.split(|c: char| !c.is_alphabetic() && c != '-');
    // The classic rules may call a box a region.
    words
        .filter(|word| !word.starts_with("region"))
        .take(500)
        .filter_map(named)
        .find(|variant| variant.is_missing_from(rules))
}

pub(super) fn is_classic(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["classic", "standard", "vanilla"]
        .iter()
        .any(|word| heading.contains(word))
}

/// The variant whose rules start `text`, as a list of cages under a grid does, unless `rules` has them.
pub(super) fn missing_from(rules: &Rules, text: &str) -> Option<Variant> {
    let start = head(text, 24).trim_start();
    let is = |name: &str| {
        let label = start.find([':', '\n']).map(|end| &start[..end]);
        label.is_some_and(|label| label.eq_ignore_ascii_case(name))
    };
    let named = [("cages", Variant::Killer), ("regions", Variant::Jigsaw)].into_iter();
    named
        .filter(|&(name, _)| is(name))
        .map(|(_, variant)| variant)
        .find(|variant| variant.is_missing_from(rules))
}
