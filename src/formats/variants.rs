//! The kinds of Sudoku that Ninefold does not play, which must never open as classic ones.

/// A word that marks a variant, and the variant's name.
const WORDS: [(&str, &str); 17] = [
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
    if heading.is_empty() {
        return None;
    }
    let heading = heading.to_lowercase();
    let words = heading.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let named = |name: &str| {
        let name = if name == "x" { "sudokux" } else { name };
        let found = WORDS.iter().find(|&&(word, _)| word == name);
        found.map(|&(_, variant)| variant)
    };
    // A sentence may mention a variant, and a difficulty may be called "killer".
    let pairs = words.windows(2).filter(|_| words.len() <= 8);
    pairs.into_iter().find_map(|pair| match *pair {
        ["sudoku", "x"] => named("x"),
        [name, "sudoku"] | ["variant" | "type" | "rules", name] => named(name),
        _ => None,
    })
}

fn squeezed(name: &str) -> String {
    let letters = name.chars().filter(char::is_ascii_alphabetic);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}
