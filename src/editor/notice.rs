//! What the card beside the board says.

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
    CancelSolve,
    Dismiss,
    EditClues,
    HideSolution,
    OpenExample,
    SaveAs,
    TypePath,
    Undo,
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
    /// The notice stands for work that is still going on.
    pub is_progress: bool,
    pub(super) until: Until,
}

impl Notice {
    pub(super) fn new(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            tone,
            headline: headline.into(),
            detail: detail.into(),
            offers: Vec::new(),
            is_progress: false,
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

    pub(super) fn offering(mut self, offer: Offer) -> Self {
        self.offers.push(offer);
        self
    }

    /// For news that someone who is typing with their eyes on the paper must not miss.
    pub(super) fn until_dismissed(mut self) -> Self {
        self.until = Until::Dismissed;
        self.offering(Offer::Dismiss)
    }
}
