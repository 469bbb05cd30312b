//! The signs that a setter's puzzle has a rule which was not read, since it is only in words or a drawing.

use std::time::Duration;

use crate::grid::Game;
use crate::solve::{Monitor, Verdict, solve_watched};
use crate::text::{Text, text};

/// The search runs without being asked for, so it must not go on for long.
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HiddenRule {
    Drawings,
    /// The file's solution is not the one solution of the rules that were read.
    OtherSolution,
    /// The file explains its rules, and those that were read have no solution, or several.
    NoSingleSolution,
}

impl HiddenRule {
    /// `verdict` is that on the clues of `game`. Without one, only drawings can tell.
    pub fn of(game: &Game, verdict: Option<&Verdict>) -> Option<Self> {
        let published = game.published()?;
        if published.has_unread_drawings {
            return Some(Self::Drawings);
        }
        let verdict = verdict?;
        if verdict.contradicts(published.solution.as_ref()) {
            return Some(Self::OtherSolution);
        }
        (verdict.only_solution().is_none() && !game.about().text().is_empty())
            .then_some(Self::NoSingleSolution)
    }

    /// The same, with a search of its own where that can tell anything.
    pub fn find(game: &Game) -> Option<Self> {
        let has_more = game.published_solution().is_some() || !game.about().text().is_empty();
        let verdict = || solve_watched(&game.clues(), &Monitor::default().part(TIME_LIMIT)).ok();
        Self::of(game, None).or_else(|| Self::of(game, has_more.then(verdict)?.as_ref()))
    }

    /// A clause that gives the sign, and tells how the answers to `game` are judged.
    pub fn warning(self, game: &Game) -> Text {
        let sign = match self {
            Self::Drawings => text!(hidden_rule_drawings),
            Self::OtherSolution => text!(hidden_rule_other_solution),
            Self::NoSingleSolution => text!(hidden_rule_no_single_solution),
        };
        text!(
            hidden_rule,
            sign,
            has_solution = game.published_solution().is_some()
        )
    }
}
