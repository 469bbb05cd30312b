//! Draws one board. The three kinds of digit differ in weight and slant, and so survive grey print.

use super::drawing::{
    BLACK, BLUE, DIGIT_HEIGHT, Drawing, FontStyle, GREY, Label, Patch, Point, Rgb,
};
use super::rules;
use crate::grid::{Cell, Colour, Digit, DigitSet, DigitStyle, Game, Ink, NoteKind, PackedNotes};
use crate::rules::NoteArea;

pub(super) fn draw(
    drawing: &mut Drawing,
    game: &Game,
    digits: DigitStyle,
    corner: Point,
    side: f32,
) {
    let layout = game.layout();
    // Clues outside the board take their room from it.
    let margin = layout.sketch().margin;
    let inset = side * margin / (layout.size() as f32 + 2.0 * margin);
    let (corner, side) = ((corner.0 + inset, corner.1 + inset), side - 2.0 * inset);
    rules::shade(drawing, layout, corner, side);
    let mut painter = CellPainter {
        drawing,
        game,
        digits: digits.for_digits(layout.digits()),
        corner,
        pitch: side / layout.size() as f32,
        area: layout.sketch().notes,
    };
    let packs_notes = game.has_corner_notes() || painter.digits == DigitStyle::Numbers;
    for cell in layout.cells() {
        if let Some(colour) = game.markup(cell).colour {
            painter.colour_cell(cell, colour);
        }
    }
    rules::draw(painter.drawing, layout, corner, side);
    for cell in layout.cells() {
        match game.at(cell).shown() {
            Some((digit, ink)) => painter.digit(cell, digit, ink),
            None if game.noted_digits(cell).is_empty() => {
                painter.notes(cell, layout.sketch().digits_at(cell));
            }
            None if packs_notes => painter.packed_notes(cell),
            None => painter.notes(cell, game.at(cell).notes),
        }
    }
}

struct CellPainter<'a> {
    drawing: &'a mut Drawing,
    game: &'a Game,
    digits: DigitStyle,
    corner: Point,
    pitch: f32,
    area: NoteArea,
}

impl CellPainter<'_> {
    /// `across` and `down` are shares of the cell's width and height.
    fn place(&self, cell: Cell, across: f32, down: f32) -> Point {
        let (column, row) = (cell.column() as f32 + across, cell.row() as f32 + down);
        (
            self.corner.0 + column * self.pitch,
            self.corner.1 + row * self.pitch,
        )
    }

    /// Where a note goes that would lie so far from the middle of a whole cell.
    fn note_place(&self, cell: Cell, offset: [f32; 2]) -> Point {
        let [across, down] = self.area.place(offset);
        self.place(cell, 0.5 + across, 0.5 + down)
    }

    fn digit(&mut self, cell: Cell, digit: Digit, ink: Ink) {
        let look = match ink {
            Ink::Clue => (FontStyle::Bold, BLACK),
            Ink::Answer => (FontStyle::Regular, BLUE),
            Ink::Solver => (FontStyle::Italic, GREY),
        };
        self.write(
            digit,
            self.place(cell, 0.5, 0.5),
            self.pitch * self.area.digit_size(0.6),
            look,
        );
    }

    /// Draws each note at the fixed place that its digit has in a cell.
    fn notes(&mut self, cell: Cell, digits: DigitSet) {
        let (rows, columns) = self.game.layout().digit_block();
        let share = |index: usize, count: usize| 0.88 * ((index as f32 + 0.5) / count as f32 - 0.5);
        let size = self.pitch * self.area.scale * 0.75 / columns.max(3) as f32;
        for digit in digits.iter() {
            let offset = [
                share(digit.index() % columns, columns),
                share(digit.index() / columns, rows),
            ];
            self.note(
                cell,
                digit,
                NoteKind::Plain,
                self.note_place(cell, offset),
                size,
            );
        }
    }

    fn packed_notes(&mut self, cell: Cell) {
        let [plain, corner] = NoteKind::ALL.map(|kind| self.game.notes(cell, kind));
        let packed = PackedNotes::new(plain, corner, self.digits.width(), 0.25);
        for (digit, kind, offset) in packed.places {
            self.note(
                cell,
                digit,
                kind,
                self.note_place(cell, offset),
                self.pitch * self.area.scale * packed.size,
            );
        }
    }

    fn note(&mut self, cell: Cell, digit: Digit, kind: NoteKind, centre: Point, size: f32) {
        let colour = self.game.markup(cell).note_colour(digit);
        if let Some(colour) = colour {
            self.shape(colour, centre, size * 0.55, shades(colour)[1]);
        }
        let look = match (kind, colour) {
            (NoteKind::Plain, None) => (FontStyle::Regular, GREY),
            (NoteKind::Corner, None) => (FontStyle::Italic, BLUE),
            (NoteKind::Plain, Some(_)) => (FontStyle::Regular, BLACK),
            (NoteKind::Corner, Some(_)) => (FontStyle::Italic, BLACK),
        };
        self.write(digit, centre, size, look);
    }

    fn colour_cell(&mut self, cell: Cell, colour: Colour) {
        let [pale, _, strong] = shades(colour);
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
            .map(|(across, down)| self.place(cell, across, down));
        self.drawing.patches.push(Patch {
            corners: corners.into(),
            colour: pale,
        });
        self.shape(
            colour,
            self.place(cell, 0.11, 0.66),
            self.pitch * 0.055,
            strong,
        );
    }

    fn shape(&mut self, of: Colour, centre: Point, radius: f32, colour: Rgb) {
        for polygon in of.shape() {
            let corners = polygon
                .iter()
                .map(|[x, y]| (centre.0 + x * radius, centre.1 + y * radius));
            self.drawing.patches.push(Patch {
                corners: corners.collect(),
                colour,
            });
        }
    }

    fn write(&mut self, digit: Digit, centre: Point, size: f32, (style, colour): (FontStyle, Rgb)) {
        self.drawing.labels.push(Label {
            text: self.digits.write(digit),
            at: (centre.0, centre.1 + size * DIGIT_HEIGHT / 2.0),
            is_centred: true,
            size,
            style,
            colour,
        });
    }
}

/// Three shades of `colour`, from pale to strong: for a cell's background, for the shape behind a
/// note, and for the small shape in a coloured cell.
fn shades(colour: Colour) -> [Rgb; 3] {
    let shades: [u32; 3] = match colour {
        Colour::Yellow => [0xFF_F4_B8, 0xF0_D4_4A, 0x8A_6D_00],
        Colour::Green => [0xD6_F3_D0, 0x8E_D6_86, 0x2B_7A_2B],
        Colour::Blue => [0xCF_EF_F8, 0x7F_CF_E4, 0x0B_72_85],
        Colour::Purple => [0xEC_DF_FB, 0xC4_A6_EE, 0x70_40_B0],
        Colour::Pink => [0xFF_DC_EB, 0xF5_9F_C5, 0xB0_2A_6B],
        Colour::Orange => [0xFF_E2_C4, 0xF7_B0_6A, 0xB3_54_00],
    };
    shades.map(|hex| {
        let [_, red, green, blue] = hex.to_be_bytes();
        [red, green, blue]
    })
}
