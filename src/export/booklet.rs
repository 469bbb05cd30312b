//! What goes in a PDF: the puzzles, and at the back their solutions.

use std::io;

use super::options::Options;
use crate::grid::Game;
use crate::print::{Booklet, Figure, PageSetup, PerPage};
use crate::solve::{Monitor, Verdict, solve_watched};
use crate::words::one_line;

pub(super) fn write(puzzles: &[Game], options: Options, monitor: &Monitor) -> io::Result<Vec<u8>> {
    let title = match puzzles {
        [only] if !only.title().is_empty() => only.title(),
        _ => "Sudoku",
    };
    let has_several_pages = options.solutions || puzzles.len() > options.pages.per_page.count();
    let mut booklet = Booklet::new(title, has_several_pages)?;
    let number = |index: usize| (puzzles.len() > 1).then_some(index + 1);
    add_pages(&mut booklet, puzzles, options.pages, |index, game| {
        monitor.heed()?;
        let caption = caption(number(index), game);
        Ok(Figure {
            caption,
            game: game.clone(),
        })
    })?;
    if options.solutions {
        // Nobody writes in a solution, so it can be small.
        let is_large = puzzles.iter().any(|game| game.layout().size() > 12);
        let least = if is_large { PerPage::Two } else { PerPage::Six };
        let setup = PageSetup {
            per_page: options.pages.per_page.max(least),
            ..options.pages
        };
        add_pages(&mut booklet, puzzles, setup, |index, game| {
            solution(game, number(index), monitor)
        })?;
    }
    booklet.finish()
}

fn add_pages(
    booklet: &mut Booklet,
    puzzles: &[Game],
    setup: PageSetup,
    figure: impl Fn(usize, &Game) -> io::Result<Figure>,
) -> io::Result<()> {
    let numbered: Vec<_> = puzzles.iter().enumerate().collect();
    for page in numbered.chunks(setup.per_page.count()) {
        let figures = page.iter().map(|&(index, game)| figure(index, game));
        booklet.add_page(&figures.collect::<io::Result<Vec<_>>>()?, setup);
    }
    Ok(())
}

fn caption(number: Option<usize>, game: &Game) -> String {
    match (number, one_line(game.title())) {
        (None, title) => title,
        (Some(number), title) if title.is_empty() => format!("Puzzle {number}"),
        (Some(number), title) => format!("{number}. {title}"),
    }
}

fn solution(game: &Game, number: Option<usize>, monitor: &Monitor) -> io::Result<Figure> {
    let clues = game.clues();
    monitor.heed()?;
    let verdict = solve_watched(&clues, monitor)?;
    let kind = match verdict {
        Verdict::Unique(_) => "Solution",
        Verdict::Several(_) => "One of several solutions",
        Verdict::Unsolvable | Verdict::Conflicting(_) => "No solution",
    };
    let mut solved = Game::from_clues(&clues);
    solved.show_solution(verdict.solution().unwrap_or(&clues));
    let caption = match (number, one_line(game.title())) {
        (None, title) if title.is_empty() => kind.to_owned(),
        (None, title) => format!("{kind} to {title}"),
        (Some(number), title) if title.is_empty() => format!("{kind} to puzzle {number}"),
        (Some(number), title) => format!("{number}. {kind} to {title}"),
    };
    Ok(Figure {
        caption,
        game: solved,
    })
}
