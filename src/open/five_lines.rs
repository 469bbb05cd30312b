//! Tells a samurai that is given as five bare grids from a list of five puzzles.

use crate::formats::{Caveat, Entry, Failure, samurai};
use crate::grid::{Game, Grid};
use crate::solve::{Allowance, Search};

pub(super) const COUNT: usize = 5;

/// Ample for counting the solutions of a 9×9, which takes a few hundred guesses at the worst.
const MOST_GUESSES: u64 = 100_000;

/// The samurai that `entries` make, if their overlaps are identical and none is a puzzle by itself.
pub(super) fn as_puzzle(entries: &[Result<Entry, Failure>]) -> Option<Entry> {
    let mut entry = as_answer(entries)?;
    let is_broken = |part: &Entry| {
        let count = Search::new(&part.game.clues()).count(2, &Allowance::of(MOST_GUESSES));
        count.is_ok_and(|count| count != 1)
    };
    entry.caveat = Some(Caveat::FiveGrids);
    entries.iter().flatten().all(is_broken).then_some(entry)
}

/// The same for the answer to a samurai, whose grids may each be solved.
pub(super) fn as_answer(entries: &[Result<Entry, Failure>]) -> Option<Entry> {
    let games = entries.iter().map(|entry| Some(&entry.as_ref().ok()?.game));
    let games: [&Game; COUNT] = games.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let is_plain =
        |game: &&Game| game.layout().is_classic() && game.layout().size() == 9 && !game.has_work();
    games.iter().all(is_plain).then_some(())?;
    let grids: [&Grid; COUNT] = games.map(|game| game.puzzle().clues());
    let mut game = Game::from_clues(&samurai::of_identical_overlaps(grids)?);
    // A title above the first line is the whole puzzle's, unless each has one.
    if games[1].title().is_empty() {
        game.set_title(games[0].title());
    }
    Some(Entry::record(game))
}
