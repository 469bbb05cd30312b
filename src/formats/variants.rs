//! The kinds of Sudoku that Ninefold does not play, which must never open as classic ones.

use super::slices::head;

/// A word that marks a variant, and the variant's name.
const WORDS: [(&str, &str); 18] = [
    ("killer", "killer"),
    ("cage", "killer"),
    ("diagonal", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("jigsaw", "jigsaw"),
    ("irregular", "jigsaw"),
    ("squiggly", "jigsaw"),
    ("region", "jigsaw"),
    ("windoku", "windoku"),
    ("hyper", "windoku"),
    ("samurai", "samurai"),
    ("thermo", "thermometer"),
    ("arrow", "arrow"),
    ("coloursudoku", "colour"),
    ("kropki", "kropki"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
];

pub(super) fn refusal(variant: &str) -> String {
    format!("this is a variant ({variant}), and Ninefold plays only classic Sudoku")
}

/// The variant that a field's name, a setting or a link's path speaks of.
pub(super) fn in_name(name: &str) -> Option<&'static str> {
    let name = squeezed(name);
    let found = WORDS.iter().find(|(word, _)| name.contains(word));
    found.map(|&(_, variant)| variant)
}

/// The variant that a heading announces, as "Killer Sudoku 12" does and "A real killer" does not.
pub(super) fn in_heading(heading: &str) -> Option<&'static str> {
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
    let found = beside_sudoku.or_else(|| named(words.iter().find(is_unmistakable)?));
    let is_denied = words
        .iter()
        .any(|word| ["not", "but", "than", "unlike"].contains(word));
    found.filter(|_| !is_denied && !is_classic(&heading))
}

pub(super) fn is_classic(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["classic", "standard", "vanilla"]
        .iter()
        .any(|word| heading.contains(word))
}

/// The variant whose extra rules start `text`, as a list of cages under a grid does.
pub(super) fn in_rules(text: &str) -> Option<&'static str> {
    let start = head(text, 24).trim_start();
    let label = &start[..start.find([':', '\n'])?];
    let is_rules = ["cages", "regions"]
        .iter()
        .any(|name| label.eq_ignore_ascii_case(name));
    is_rules.then(|| in_name(label))?
}

fn squeezed(name: &str) -> String {
    let letters = name.chars().filter(char::is_ascii_alphabetic);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}
