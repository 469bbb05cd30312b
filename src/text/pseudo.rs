//! A made-up language for tests: English with an accent on every letter, and 40% longer.
//!
//! In it, a word in plain letters did not come from the Fluent files.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::locale;

/// What stands for each of `a` to `z`, and then of `A` to `Z`.
static ACCENTED: LazyLock<Vec<char>> = LazyLock::new(|| {
    let small = "áḃçďéḟĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž";
    small.chars().chain(small.to_uppercase().chars()).collect()
});
const PLAIN: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PADDING: char = '~';

/// This thread speaks it for as long as this is kept.
pub(crate) struct PseudoLocale(());

impl PseudoLocale {
    pub fn start() -> Self {
        locale::transform_with(Some(translate));
        Self(())
    }

    /// The English that `words` stand for.
    pub fn to_english(words: &str) -> String {
        let characters = words.chars().filter(|&character| character != PADDING);
        characters.map(plain).collect()
    }
}

impl Drop for PseudoLocale {
    fn drop(&mut self) {
        locale::transform_with(None);
    }
}

fn plain(character: char) -> char {
    if character.is_ascii() {
        return character;
    }
    let place = ACCENTED.iter().position(|&letter| letter == character);
    place.map_or(character, |place| PLAIN[place].into())
}

fn accented(character: char) -> Option<char> {
    match character {
        'a'..='z' => Some(ACCENTED[character as usize - 'a' as usize]),
        'A'..='Z' => Some(ACCENTED[26 + character as usize - 'A' as usize]),
        _ => None,
    }
}

fn translate(english: &str) -> Cow<'_, str> {
    let (mut words, mut padded) = (String::new(), 0);
    for (character, count) in english.chars().zip(1_usize..) {
        let letter = accented(character);
        words.push(letter.unwrap_or(character));
        // The padding goes inside words, so that lines wrap as they would in a real language.
        while letter.is_some() && 5 * padded < 2 * count {
            words.push(PADDING);
            padded += 1;
        }
    }
    words.into()
}
