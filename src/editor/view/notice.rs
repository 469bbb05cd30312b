//! What the card beside the board says.

use super::offer::Offer;
use crate::grid::Cell;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Success,
    Warning,
    Error,
}

/// What ends a notice. An edit is also an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Until {
    NextInput,
    NextEdit,
}

/// What a lasting warning is about. There is at most one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    NotSaved,
    NotRecovered,
    StoreFailing,
    StoreDamaged,
    SettingsNotKept,
    SettingsDamaged,
}

/// One cell of the picture that the puzzle was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Crop {
    pub cell: Cell,
    /// What it was read as.
    pub caption: Text,
    /// The cell may be misread. If this is false, it is shown because it holds a mistake.
    pub is_doubtful: bool,
}

/// What happened, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub tone: Tone,
    pub headline: Text,
    /// It may be empty.
    pub detail: Text,
    pub crops: Vec<Crop>,
    pub offers: Vec<Offer>,
    /// What the cross in its corner does, if it has one.
    pub close: Option<Offer>,
    /// The notice stands for work that is still going on.
    pub is_progress: bool,
    /// How much of that work is done, if that is known.
    pub percent: Option<usize>,
    until: Until,
}

impl Notice {
    pub fn new(tone: Tone, headline: Text, detail: Text) -> Self {
        Self {
            tone,
            headline,
            detail,
            crops: Vec::new(),
            offers: Vec::new(),
            close: None,
            is_progress: false,
            percent: None,
            until: Until::NextEdit,
        }
    }

    pub fn plain(headline: Text, detail: Text) -> Self {
        Self::new(Tone::Plain, headline, detail)
    }

    /// Says why a key or a click did nothing.
    pub fn refusal(headline: Text, detail: Text) -> Self {
        Self {
            until: Until::NextInput,
            ..Self::new(Tone::Warning, headline, detail)
        }
    }

    pub fn progress(headline: Text, detail: Text) -> Self {
        Self {
            is_progress: true,
            ..Self::plain(headline, detail)
        }
    }

    /// Sets how much is done. At 0 nothing is known yet, and at 100 other work is left, so neither
    /// shows.
    pub fn at_percent(mut self, percent: usize) -> Self {
        self.percent = Some(percent).filter(|percent| (1..100).contains(percent));
        self
    }

    pub fn offering(mut self, offer: Offer) -> Self {
        self.offers.push(offer);
        self
    }

    pub fn offering_if(mut self, applies: bool, offer: Offer) -> Self {
        self.offers.extend(applies.then_some(offer));
        self
    }

    pub fn closing_with(mut self, offer: Offer) -> Self {
        self.close = Some(offer);
        self
    }

    /// Adds a sentence to the detail.
    pub fn adding(mut self, sentence: Text) -> Self {
        self.detail = Text::sentences([self.detail, sentence]);
        self
    }

    pub fn adding_if(self, applies: bool, sentence: Text) -> Self {
        if applies { self.adding(sentence) } else { self }
    }

    /// Puts a `warning` before what it says, if there is one.
    pub fn after_warning(mut self, warning: Option<Self>) -> Self {
        if let Some(warning) = warning {
            self.detail = Text::joined("\n", [warning.detail, self.detail]);
        }
        self
    }

    pub fn names_a_cell(&self) -> bool {
        self.headline.names_a_cell() || self.detail.names_a_cell()
    }

    pub fn cut_short_if(self, is_cut_short: bool) -> Self {
        self.adding_if(is_cut_short, text!(card_cut_short))
    }
}

/// The latest news, over the warnings that stay until they are dismissed.
#[derive(Default)]
pub(crate) struct Notices {
    news: Option<Notice>,
    lasting: Vec<(Problem, Notice)>,
}

impl Notices {
    pub fn top(&self) -> Option<&Notice> {
        self.news
            .as_ref()
            .or(self.lasting.last().map(|(_, notice)| notice))
    }

    pub fn tell(&mut self, notice: Notice) {
        self.news = Some(notice);
    }

    /// Takes down the news, and shows `notice` in its place if there is one.
    pub fn replace_news(&mut self, notice: Option<Notice>) {
        self.news = notice;
    }

    /// Shows a warning that stays until it is dismissed or retracted, so that someone who is typing
    /// with their eyes on the paper cannot miss it.
    pub fn warn(&mut self, problem: Problem, notice: Notice) {
        self.retract(problem);
        self.lasting
            .push((problem, notice.offering(Offer::Dismiss)));
        self.news = None;
    }

    /// Shows `notice` unless another is showing. It is for a side effect of an edit, whose own news
    /// matters more.
    pub fn tell_if_quiet(&mut self, notice: Notice) {
        if self.top().is_none() {
            self.tell(notice);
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
    pub fn retract(&mut self, problem: Problem) {
        self.lasting.retain(|&(about, _)| about != problem);
    }
}
