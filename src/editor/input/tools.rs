//! The tools beyond digits: colours, shading, and removing one note.

use super::InputState;
use super::pointing::HeldTool;
use crate::editor::command::{DigitPrompt, EntryKind, Shading};
use crate::editor::document::Document;
use crate::grid::{Colour, Digit};

impl InputState {
    /// A colour is used as a digit on the pad is. While notes are coloured, it is only chosen.
    pub(super) fn use_colour(&mut self, colour: Colour, document: &mut Document) {
        self.colour = colour;
        if let EntryKind::NoteColour(chosen) = &mut self.entry {
            *chosen = colour;
        } else if self.selection.is_empty() {
            self.hold(HeldTool::Colour(colour));
        } else {
            self.colour_cells(colour, document);
        }
    }

    /// A colour that they all have is taken off.
    pub(super) fn colour_cells(&self, colour: Colour, document: &mut Document) {
        self.edit(document, |game, cells| {
            let adds = cells
                .iter()
                .any(|&cell| game.markup(cell).colour != Some(colour));
            for &cell in cells {
                game.set_colour(cell, adds.then_some(colour));
            }
        });
    }

    pub(super) fn answer_prompt(
        &mut self,
        prompt: DigitPrompt,
        digit: Digit,
        document: &mut Document,
    ) {
        match prompt {
            DigitPrompt::Shade => self.shading = Some(Shading::Digit(digit)),
            DigitPrompt::RemoveNote => {
                self.edit(document, |game, cells| {
                    for &cell in cells {
                        game.remove_notes(cell, game.noted_digits(cell) & digit.into());
                    }
                });
            }
        }
    }

    /// Goes back to the tools that always show.
    pub fn put_mark_tools_away(&mut self) {
        self.held
            .take_if(|held| matches!(held, HeldTool::Colour(_)));
        self.note_entry = EntryKind::Notes;
        if self.entry.is_for_experts() {
            self.entry = EntryKind::Notes;
        }
    }
}
