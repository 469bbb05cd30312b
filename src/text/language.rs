//! The languages that the window speaks: one for each folder of `assets/text`.
//!
//! The language belongs to the thread, and is English except within [`Language::speak`]. So what the
//! window chooses never reaches a command, or a program that uses the library.

use std::cell::Cell;

use super::catalog::LANGUAGES;
use super::text;
use super::value::Text;

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A place in the catalog's list of languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// That of the first of `locales`, such as "de-AT", that we have a language for.
    pub fn first_known(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        locales.into_iter().find_map(|locale| {
            let code = locale.as_ref().split('-').next()?;
            Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
        })
    }

    /// The name of its folder: "de".
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0]
    }

    /// What it calls itself: "Deutsch".
    pub fn name(self) -> Text {
        self.speak(|| Text::verbatim(text!(language_name)))
    }

    /// The one that this thread speaks.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Runs `work`, and puts each text that it displays into this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }
}
