//! What the card beside the board says.

use super::entry::Entry;
use crate::export::Format;
use crate::grid::{Cell, Digit};

/// How much is told of the mistakes. Each step spoils more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Disclosure {
    Count,
    Boxes,
    Cells,
    Digits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Success,
    Warning,
    Error,
}

/// A next step that a notice offers as a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Cancel,
    /// Copies again, with every digit that shows.
    CopyBoard(Format),
    Dismiss,
    EditClues,
    /// Selects a cell, for this kind of entry.
    GoTo(Cell, Entry),
    HideSolution,
    OpenExample,
    SaveAs,
    TypePath,
    Undo,

    ChangeClue(Cell, Digit),
    KeepClues,

    ApplyFirstRepair,
    CheckAgain,
    CloseCheck,
    /// Runs a check, to say more of the clues.
    Diagnose,
    RefillNotes,
    RemoveMistakes,
    Rewind,
    Show(Disclosure),
    HideDigits,
    ShowAmbiguity,
    ShowContradiction,
    ShowCorrections,
    ShowRepairs,
    TrustClues,
    FirstSolution,
    /// These two carry a solution's place in the list.
    PreviousSolution(usize),
    NextSolution(usize),

    /// The next stage of a hint, under this label.
    Hint(&'static str),
    CloseLesson,
    FillCandidates,
    WhyWrong(Cell),
    NextMistake(Cell),

    Practise(bool),
    SearchOn,
    StopWatching,
}

/// What ends a notice. Each lifetime is also ended by what ends a longer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Until {
    NextInput,
    NextEdit,
    Dismissed,
}

/// What happened, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub tone: Tone,
    pub headline: String,
    pub detail: String,
    pub offers: Vec<Offer>,
    /// What the cross in its corner does, if it has one.
    pub close: Option<Offer>,
    /// The notice stands for work that is still going on.
    pub is_progress: bool,
    /// How much of that work is done, if that is known.
    pub percent: Option<usize>,
    pub(super) until: Until,
}

impl Notice {
    pub(super) fn new(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            tone,
            headline: headline.into(),
            detail: detail.into(),
            offers: Vec::new(),
            close: None,
            is_progress: false,
            percent: None,
            until: Until::NextEdit,
        }
    }

    pub(super) fn plain(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(Tone::Plain, headline, detail)
    }

    /// Says why a key or a click did nothing.
    pub(super) fn refusal(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            until: Until::NextInput,
            ..Self::new(Tone::Warning, headline, detail)
        }
    }

    pub(super) fn progress(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            is_progress: true,
            ..Self::plain(headline, detail)
        }
    }

    /// Nothing is known at 0, and at 100 work of another kind is left.
    pub(super) fn at_percent(mut self, percent: usize) -> Self {
        self.percent = Some(percent).filter(|percent| (1..100).contains(percent));
        self
    }

    pub(super) fn offering(mut self, offer: Offer) -> Self {
        self.offers.push(offer);
        self
    }

    pub(super) fn offering_if(mut self, applies: bool, offer: Offer) -> Self {
        self.offers.extend(applies.then_some(offer));
        self
    }

    pub(super) fn closing_with(mut self, offer: Offer) -> Self {
        self.close = Some(offer);
        self
    }

    /// Adds a sentence to the detail.
    pub(super) fn adding(mut self, sentence: impl AsRef<str>) -> Self {
        let sentence = sentence.as_ref();
        if !self.detail.is_empty() && !sentence.is_empty() {
            self.detail.push(' ');
        }
        self.detail.push_str(sentence);
        self
    }

    pub(super) fn cut_short_if(self, is_cut_short: bool) -> Self {
        let caveat = "The search was cut short, so this may not be the whole story.";
        self.adding(if is_cut_short { caveat } else { "" })
    }

    /// For news that someone who is typing with their eyes on the paper must not miss.
    pub(super) fn until_dismissed(mut self) -> Self {
        self.until = Until::Dismissed;
        self.offering(Offer::Dismiss)
    }
}

/// The latest news, over the warnings that stay until they are dismissed.
#[derive(Default)]
pub(super) struct Notices {
    news: Option<Notice>,
    lasting: Vec<Notice>,
}

impl Notices {
    pub fn top(&self) -> Option<&Notice> {
        self.news.as_ref().or(self.lasting.last())
    }

    pub fn tell(&mut self, notice: Notice) {
        if notice.until == Until::Dismissed {
            self.retract(&notice.headline);
            self.lasting.push(notice);
            self.news = None;
        } else {
            self.news = Some(notice);
        }
    }

    /// Takes down the news, if `event` ends its lifetime.
    pub fn expire(&mut self, event: Until) {
        self.news.take_if(|notice| notice.until <= event);
    }

    pub fn dismiss(&mut self) {
        self.lasting.pop();
    }

    /// Takes down a lasting warning that no longer holds.
    pub fn retract(&mut self, headline: &str) {
        self.lasting.retain(|notice| notice.headline != headline);
    }
}
