//! What the card says when there is no news: what is wrong now, or else what to do next.

use std::collections::HashSet;

use super::command::{DigitPrompt, DrawTool, EntryKind, PuzzleId, Shading};
use super::document::{ClueStatus, Document};
use super::input::{HeldTool, InputState};
use super::sums;
use super::view::{Notice, Offer, Scene, Tone};
use crate::check::HiddenRule;
use crate::generate::level_in_title;
use crate::grid::{Contents, Game};
use crate::rules::Constraint;
use crate::text::{Text, text};

/// With more sentences than this, the rules are shown only in their own panel.
const MOST_SENTENCES: usize = 2;

/// `scene` is the board of `document` as it is shown. `unfinished` is the puzzle of My puzzles that
/// an empty board offers to continue.
pub fn guidance(
    document: &Document,
    scene: &Scene,
    input: &InputState,
    status: &ClueStatus,
    unfinished: Option<PuzzleId>,
) -> Notice {
    let game = document.game();
    if let Some(notice) = conflict(scene) {
        let notice = notice.offering_if(game.checkpoint_count() > 0, Offer::ReturnToCheckpoint);
        return if input.entry() == EntryKind::Clues {
            with_drawing_tools(notice, game)
        } else {
            notice
        };
    }
    if document.is_finished() {
        let was_played = !input.is_copying() && !game.is_bare_solution();
        let notice = if was_played {
            result(game, status)
        } else {
            finished(game)
        };
        return notice.after_warning(hidden_rule(game, status));
    }
    let solution_shown = || {
        let notice = Notice::plain(
            text!(card_solution_shown),
            text!(card_solution_shown_detail),
        );
        game.shows_solution()
            .then(|| notice.offering(Offer::HideSolution))
            .filter(|_| game.is_full())
    };
    held_tool(input)
        .or_else(solution_shown)
        .or_else(|| shading(input, scene))
        .or_else(|| checkpoint(scene))
        .or_else(|| {
            let warning = hidden_rule(game, status).filter(|_| game.answer_order().is_empty());
            Some(warning?.offering(Offer::ShowRules))
        })
        .or_else(|| undrawn_regions(game))
        .or_else(|| {
            sums::notice(game, input.selection())
                .filter(|_| input.entry() != EntryKind::Clues && !input.copies_answers())
        })
        .unwrap_or_else(|| {
            with_rules(
                kind_of_entry(document, input, status, unfinished),
                game,
                input,
            )
        })
}

/// A warning that `game` may have a rule which was not read, if there is a sign of one.
pub fn hidden_rule(game: &Game, status: &ClueStatus) -> Option<Notice> {
    let cause = HiddenRule::of(game, status.verdict())?.warning(game);
    Some(Notice::new(
        Tone::Warning,
        text!(card_opened_without_a_rule),
        text!(card_cause, cause),
    ))
}

fn undrawn_regions(game: &Game) -> Option<Notice> {
    game.layout().rules().has_unfinished_regions().then(|| {
        Notice::plain(
            text!(card_regions_undrawn),
            text!(card_regions_undrawn_detail),
        )
        .offering(Offer::Draw(DrawTool::Regions))
    })
}

/// Adds what a variant needs: its drawing tools while clues are entered, and after that its rules,
/// until the first answer.
fn with_rules(notice: Notice, game: &Game, input: &InputState) -> Notice {
    let rules = game.layout().rules();
    let notice = if input.is_copying() && !rules.shape().is_one_grid() {
        let by_rows = input.types_by_rows();
        notice
            .adding(text!(card_typing_order, by_rows))
            .offering(Offer::TypeByRows(!by_rows))
    } else {
        notice
    };
    if input.entry() == EntryKind::Clues {
        return with_drawing_tools(notice, game);
    }
    let (sentences, has_text) = (rules.sentences(), !game.about().text().is_empty());
    let is_short = sentences.len() <= MOST_SENTENCES;
    let is_offered = has_text || !sentences.is_empty();
    notice
        .adding_if(
            is_short && game.answer_order().is_empty(),
            Text::sentences(sentences),
        )
        .offering_if(is_offered, Offer::ShowRules)
}

pub fn with_drawing_tools(notice: Notice, game: &Game) -> Notice {
    let rules = game.layout().rules();
    let has_other_rules =
        !game.layout().is_classic() && Constraint::tools().any(|(rank, _)| rules.has_kind(rank));
    notice
        .offering_if(rules.cages().next().is_some(), Offer::Draw(DrawTool::Cages))
        .offering_if(rules.is_jigsaw(), Offer::Draw(DrawTool::Regions))
        .offering_if(has_other_rules, Offer::Draw(DrawTool::Rules))
}

/// Asks for the digit that a tool is waiting for.
pub fn prompt(input: &InputState) -> Option<Notice> {
    let (headline, detail) = match input.prompt()? {
        DigitPrompt::RemoveNote => (text!(card_remove_which), text!(card_remove_which_detail)),
        DigitPrompt::Shade => (text!(card_shade_which), text!(card_shade_which_detail)),
    };
    Some(Notice::plain(headline, detail).offering(Offer::CancelPrompt))
}

fn held_tool(input: &InputState) -> Option<Notice> {
    Some(match input.held()? {
        HeldTool::Digit(digit) => Notice::plain(
            text!(card_holding_digit, digit),
            text!(card_holding_digit_detail, digit),
        ),
        HeldTool::Colour(_) => Notice::plain(
            text!(card_holding_colour),
            text!(card_holding_colour_detail),
        ),
        HeldTool::Eraser => Notice::plain(
            text!(card_holding_eraser),
            text!(card_holding_eraser_detail),
        ),
    })
}

fn shading(input: &InputState, scene: &Scene) -> Option<Notice> {
    let detail = text!(card_shaded, count = scene.shaded.len());
    let notice = match input.shading()? {
        Shading::TwoCandidates => Notice::plain(text!(card_shading_pairs), detail),
        Shading::Digit(digit) => {
            let all = scene.game.layout().digits();
            let previous = all
                .iter()
                .filter(|&other| other < digit)
                .last()
                .or(all.iter().last());
            let mut notice = Notice::plain(text!(card_shading_digit, digit), detail);
            notice.offers.extend(previous.map(Offer::ShadePrevious));
            notice.offers.extend(
                all.above(digit)
                    .lowest()
                    .or(all.lowest())
                    .map(Offer::ShadeNext),
            );
            notice
        }
    };
    Some(notice.closing_with(Offer::StopShading))
}

fn checkpoint(scene: &Scene) -> Option<Notice> {
    let number = Some(scene.game.checkpoint_count()).filter(|&count| count > 0)?;
    let detail = text!(card_checkpoint_detail, count = scene.since_checkpoint.len());
    let notice = Notice::plain(text!(card_checkpoint, number), detail);
    Some(
        notice
            .offering(Offer::ReturnToCheckpoint)
            .offering(Offer::DropCheckpoint),
    )
}

fn kind_of_entry(
    document: &Document,
    input: &InputState,
    status: &ClueStatus,
    unfinished: Option<PuzzleId>,
) -> Notice {
    let game = document.game();
    // It may have been worked on paper, and the person is here to have that checked.
    let may_be_on_paper = status.only_solution().is_some()
        && game.answer_order().is_empty()
        && !document.is_generated();
    match input.entry() {
        EntryKind::Clues if game.is_blank() && game.layout().is_classic() => {
            let mut notice = Notice::plain(text!(card_blank), text!(card_blank_detail));
            notice.offers = match unfinished {
                Some(id) => vec![Offer::Continue(id), Offer::NewPuzzle, Offer::Open],
                None => vec![Offer::NewPuzzle, Offer::OpenExample, Offer::Open],
            };
            notice
        }
        EntryKind::Clues if may_be_on_paper => Notice::plain(
            text!(card_clues_complete),
            text!(card_clues_complete_detail),
        )
        .offering(Offer::Play)
        .offering(Offer::CopyAnswers(true)),
        EntryKind::Clues => Notice::plain(
            text!(card_entering_clues),
            text!(card_entering_clues_detail),
        ),
        EntryKind::Answers if input.copies_answers() => {
            Notice::plain(text!(card_copying), text!(card_copying_detail))
                .offering(Offer::CopyAnswers(false))
        }
        EntryKind::Answers => Notice::plain(
            text!(card_entering_answers),
            text!(card_entering_answers_detail),
        )
        .offering_if(may_be_on_paper, Offer::CopyAnswers(true)),
        EntryKind::Notes => {
            Notice::plain(text!(card_making_notes), text!(card_making_notes_detail))
        }
        EntryKind::CornerNotes => Notice::plain(
            text!(card_making_corner_notes),
            text!(card_making_corner_notes_detail),
        ),
        EntryKind::NoteColour(colour) => Notice::plain(
            text!(card_colouring_notes),
            text!(card_colouring_notes_detail, colour),
        ),
    }
}

/// Acknowledges a full board with no conflict, which needs no solver to be known as right.
pub fn finished(game: &Game) -> Notice {
    if game.is_bare_solution() {
        let detail = text!(card_valid_detail);
        return Notice::new(Tone::Success, text!(card_valid), detail);
    }
    Notice::new(
        Tone::Success,
        text!(card_finished),
        text!(card_all_answers_right),
    )
    .adding(solvers_share(game))
}

/// How the play of a finished puzzle went, and the way to the next one.
pub fn result(game: &Game, status: &ClueStatus) -> Notice {
    let (tally, size, answers) = (game.tally(), game.layout().size(), game.answers());
    let counted = answers
        .iter()
        .filter(|&&answer| tally.has(answer, size))
        .count();
    let figures = [
        (game.seconds() > 0).then(|| text!(card_result_time, time = Text::clock(game.seconds()))),
        (counted > 0).then(|| text!(card_result_hints, count = tally.hints)),
        (counted > 0).then(|| {
            text!(
                card_result_mistakes,
                count = tally.mistakes(&game.grid(Contents::digit))
            )
        }),
    ];
    // Hints and mistakes are not saved in a file, so they may cover only some of the answers.
    let caveat = (1..answers.len())
        .contains(&counted)
        .then(|| text!(card_result_since_opening));
    let remarks = Text::sentences([caveat.unwrap_or_default(), solvers_share(game)]);
    let detail = Text::joined(
        "\n",
        [Text::joined(" · ", figures.into_iter().flatten()), remarks],
    );
    let next = status
        .level()
        .filter(|_| game.layout().is_classic() || level_in_title(game.title()).is_some())
        .map_or(Offer::NewPuzzle, Offer::Another);
    Notice::new(Tone::Success, text!(card_finished), detail)
        .offering(next)
        .offering_if(counted > 0, Offer::Replay)
}

fn solvers_share(game: &Game) -> Text {
    match game.count(|contents| contents.solver.is_some()) {
        0 => Text::EMPTY,
        count => text!(card_solver_gave, count),
    }
}

pub fn conflict(scene: &Scene) -> Option<Notice> {
    let detail = text!(card_conflict_detail, conflict = scene.main_conflict()?);
    // Two cells that share both a line and a box are one conflict to a person.
    let groups: HashSet<_> = scene
        .conflicts
        .iter()
        .map(|conflict| conflict.cells)
        .collect();
    Some(Notice::new(
        Tone::Error,
        text!(card_conflicts, count = groups.len()),
        detail,
    ))
}
