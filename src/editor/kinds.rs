//! Choosing the kind of a puzzle, or changing it. Its digits stay, and Undo takes any change back.

use super::command::{DrawTool, Kind, KindCommand};
use super::document::{Document, Target};
use super::session::Session;
use super::view::{Notice, Offer};
use crate::grid::{Game, Layout};
use crate::rules::{Diagonal, Regions, Rules, Shape, Windows};
use crate::text::{Text, text};

/// Returns the tool that the new kind is drawn with, if it has yet to be drawn.
pub(super) fn apply(command: KindCommand, session: &mut Session) -> Option<DrawTool> {
    session.edit(|_, document| {
        let outcome = match command {
            KindCommand::Switch(Kind::Samurai, is_on) => reshape(is_on, document),
            KindCommand::Switch(kind, is_on) => {
                switched(kind, is_on, document).map(|rules| set(rules, document))
            }
            KindCommand::MakeClassic => make_classic(document),
            KindCommand::MakeRulesOfNotes => Ok(change(document, Game::make_rules_of_notes)),
        };
        outcome.unwrap_or_else(|cause| Some(refusal(cause)))
    });
    tool_for(command, session.game())
}

pub(super) fn refusal(cause: Text) -> Notice {
    Notice::refusal(text!(kind_refused), text!(card_cause, cause))
}

/// The tool for what `command` has left to be drawn on `game`.
pub(super) fn tool_for(command: KindCommand, game: &Game) -> Option<DrawTool> {
    let rules = game.layout().rules();
    match command {
        KindCommand::Switch(Kind::Killer, true) if !Kind::Killer.is_on(rules) => {
            Some(DrawTool::Cages)
        }
        KindCommand::Switch(Kind::Jigsaw, true) if rules.has_unfinished_regions() => {
            Some(DrawTool::Regions)
        }
        _ => None,
    }
}

/// The rules of `document` with `kind` switched on or off. Cages and regions are restored from the
/// history, so switching them off loses nothing.
pub(super) fn switched(kind: Kind, is_on: bool, document: &Document) -> Result<Rules, Text> {
    let mut rules = document.game().layout().rules().clone();
    let (shape, was_on) = (rules.shape().clone(), kind.is_on(&rules));
    let earlier = || {
        document
            .open_copy()
            .past()
            .map(|game| game.layout().clone())
            .find(|past| kind.is_on(past.rules()))
    };
    match (kind, is_on) {
        _ if is_on == was_on => {}
        (Kind::Jigsaw, true) => rules.set_regions(earlier().map_or_else(
            || Regions::undrawn(&shape),
            |past| past.rules().regions().clone(),
        ))?,
        (Kind::Jigsaw, false) => match Regions::usual(&shape) {
            Regions::Drawn(_) => return Err(text!(kind_has_no_boxes, size = shape.digit_count())),
            boxes @ Regions::Boxes(..) => rules.set_regions(boxes)?,
        },
        (Kind::Killer, true) => rules.replace_cages(
            &[],
            &earlier()
                .iter()
                .flat_map(|past| past.rules().cages().copied())
                .collect::<Vec<_>>(),
        )?,
        (Kind::Diagonal, true) => rules.add_all(Diagonal::BOTH)?,
        (Kind::Windoku, true) => rules.add(Windows {})?,
        _ => rules.retain(|constraint| !kind.includes(constraint)),
    }
    Ok(rules)
}

fn make_classic(document: &mut Document) -> Result<Option<Notice>, Text> {
    let reshaped = reshape(false, document)?;
    let rules = switched(Kind::Jigsaw, false, document)?.cleared();
    Ok(set(rules, document).or(reshaped))
}

fn set(rules: Rules, document: &mut Document) -> Option<Notice> {
    change(document, |game| game.set_rules(rules))
}

fn change(document: &mut Document, change: impl FnOnce(&mut Game)) -> Option<Notice> {
    document
        .edit(Target::Board, change)
        .then(|| announcement(document.game().layout()))
}

/// A board of another shape opens in front of this one, as after Clear.
fn reshape(is_samurai: bool, document: &mut Document) -> Result<Option<Notice>, Text> {
    let (game, rules) = (document.game(), document.game().layout().rules());
    let shape = if is_samurai {
        Shape::samurai()
    } else {
        Shape::square(rules.shape().digit_count())?
    };
    if shape == *rules.shape() {
        return Ok(None);
    }
    if shape.digit_count() != rules.shape().digit_count() && !game.is_blank() {
        return Err(text!(kind_samurai_needs_nine));
    }
    let moved = game.moved_to(&Layout::new(rules.moved_to(shape)));
    let is_cut = !is_samurai && !game.is_blank();
    document.open_in_front(moved);
    Ok(is_cut.then(|| announcement(document.game().layout()).adding(text!(kind_first_grid_kept))))
}

fn announcement(layout: &Layout) -> Notice {
    let rules = layout.rules();
    let kind = if layout.is_classic() {
        text!(kind_classic)
    } else {
        rules.kind()
    };
    Notice::plain(
        text!(kind_changed, kind),
        Text::sentences(rules.sentences()),
    )
    .offering(Offer::Undo)
}
