//! What goes in a PDF: the puzzles, and at the back their solutions.

use std::io;

use super::options::Options;
use crate::formats::ron;
use crate::grid::Game;
use crate::print::{Booklet, CaptionedBoard, PageSetup, PerPage};
use crate::solve::{Monitor, Verdict, solve_watched};
use crate::text::{Text, one_line, text};

pub(super) fn write(
    heading: &str,
    puzzles: &[Game],
    options: Options,
    monitor: &Monitor,
) -> io::Result<Vec<u8>> {
    let title = match puzzles {
        _ if !heading.is_empty() => heading.to_owned(),
        [only] if !only.title().is_empty() => only.title().to_owned(),
        _ => text!(export_booklet_title).to_string(),
    };
    let has_several_pages = options.solutions || puzzles.len() > options.pages.per_page.count();
    let mut booklet = Booklet::new(&title, has_several_pages, options.digits)?;
    heading.clone_into(&mut booklet.heading);
    let number = |index: usize| (puzzles.len() > 1).then_some(index + 1);
    add_pages(&mut booklet, puzzles, options.pages, |index, game| {
        monitor.check_stopped()?;
        let caption = caption(number(index), game).to_string();
        Ok(CaptionedBoard {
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
    // So that it opens again exactly, whatever its rules. The time is not on the page.
    let printed = puzzles.iter().cloned().map(|mut game| {
        game.set_seconds(0);
        game
    });
    booklet.attach(
        ron::attachment_name(booklet.page_count()),
        ron::write_list(printed)?,
    );
    booklet.finish()
}

fn add_pages(
    booklet: &mut Booklet,
    puzzles: &[Game],
    setup: PageSetup,
    captioned: impl Fn(usize, &Game) -> io::Result<CaptionedBoard>,
) -> io::Result<()> {
    let numbered: Vec<_> = puzzles.iter().enumerate().collect();
    for page in numbered.chunks(setup.per_page.count()) {
        let boards = page.iter().map(|&(index, game)| captioned(index, game));
        booklet.add_page(&boards.collect::<io::Result<Vec<_>>>()?, setup);
    }
    Ok(())
}

fn title(game: &Game) -> Option<Text> {
    Some(Text::Verbatim(one_line(game.title()))).filter(|title| !title.is_empty())
}

fn caption(number: Option<usize>, game: &Game) -> Text {
    match (number, title(game)) {
        (None, title) => title.unwrap_or_default(),
        (Some(number), None) => text!(export_caption_numbered, number),
        (Some(number), Some(title)) => text!(export_caption_numbered_titled, number, title),
    }
}

fn solution(game: &Game, number: Option<usize>, monitor: &Monitor) -> io::Result<CaptionedBoard> {
    let clues = game.clues();
    monitor.check_stopped()?;
    let verdict = solve_watched(&clues, monitor)?;
    let solutions = Text::Variant(match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Several(_) => "several",
        Verdict::Unsolvable | Verdict::Conflicting(_) => "none",
    });
    let mut solved = Game::from_clues(&clues);
    solved.show_solution(verdict.solution().unwrap_or(&clues));
    let caption = match (number, title(game)) {
        (None, None) => text!(export_solution, solutions),
        (None, Some(title)) => text!(export_solution_titled, solutions, title),
        (Some(number), None) => text!(export_solution_numbered, solutions, number),
        (Some(number), Some(title)) => {
            text!(export_solution_numbered_titled, solutions, number, title)
        }
    };
    Ok(CaptionedBoard {
        caption: caption.to_string(),
        game: solved,
    })
}
