//! A made-up language for tests: English with an accent on every letter, and 40% longer.
//!
//! In it, a word in plain letters did not come from the Fluent files.

use std::borrow::Cow;

use super::locale;

const ACCENTED: &str = "áḃçďéḟĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž";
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
        characters
            .map(|character| {
                letters()
                    .find(|pair| pair.1 == character)
                    .map_or(character, |pair| pair.0)
            })
            .collect()
    }
}

impl Drop for PseudoLocale {
    fn drop(&mut self) {
        locale::transform_with(None);
    }
}

/// Each plain letter, with the one that stands for it.
fn letters() -> impl Iterator<Item = (char, char)> {
    let capitals = ACCENTED.chars().flat_map(char::to_uppercase);
    ('a'..='z')
        .zip(ACCENTED.chars())
        .chain(('A'..='Z').zip(capitals))
}

fn translate(english: &str) -> Cow<'_, str> {
    let (mut words, mut padded) = (String::new(), 0);
    for (character, count) in english.chars().zip(1_usize..) {
        let letter = letters().find(|pair| pair.0 == character);
        words.push(letter.map_or(character, |pair| pair.1));
        // The padding goes inside words, so that lines wrap as they would in a real language.
        while letter.is_some() && 5 * padded < 2 * count {
            words.push(PADDING);
            padded += 1;
        }
    }
    words.into()
}
