//! The digit pad, and the row of colours.

use eframe::egui::{Align2, Color32, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::board::colour_shape;
use super::buttons::{self, Look};
use super::palette::Palette;
use super::places::columns;
use super::request::Request;
use super::theme::{self, RADIUS};
use crate::editor::{Editor, EntryKind, HeldTool, InputCommand};
use crate::grid::{Colour, Digit};
use crate::text::{Text, text};

pub(super) fn digits(ui: &mut Ui, height: f32, editor: &Editor, requests: &mut Vec<Request>) {
    let (layout, gap) = (editor.game().layout(), ui.spacing().item_spacing);
    let (rows, across) = layout.digit_block();
    let key_height = ((height + gap.y) / rows as f32 - gap.y).round();
    let digits: Vec<Digit> = layout.digits().iter().collect();
    for digits in digits.chunks(across) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), key_height));
        for (&digit, rect) in digits.iter().zip(columns(row, across, gap.x)) {
            requests.extend(digit_key(ui, rect, digit, editor).map(Request::from));
        }
    }
}

fn digit_key(ui: &Ui, rect: Rect, digit: Digit, editor: &Editor) -> Option<InputCommand> {
    let (input, palette) = (editor.input(), Palette::of(ui));
    let left = editor.game().places_left(digit);
    let is_held = input.held() == Some(HeldTool::Digit(digit));
    // A finished digit still works, since one of its places may be wrong.
    let look = match left {
        0 if !is_held => Look::Flat,
        _ => Look::filled_if(is_held),
    };
    let response = buttons::blank(ui, rect, digit, look);
    let label = || text!(pad_digit, digit, left);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_held, label()));

    // A key looks like what it writes, so that the kind of entry is plain where the eye is.
    let size = (rect.size().min_elem() * 0.5)
        .clamp(13.0, theme::scaled(ui, 30.0))
        .round();
    let small = (size * 0.7).max(11.0);
    let (font, ink) = match input.entry() {
        EntryKind::Clues => (theme::bold(size), palette.text),
        EntryKind::Answers => (theme::regular(size), palette.accent),
        EntryKind::Notes => (theme::regular(small), palette.quiet),
        EntryKind::CornerNotes => (theme::italic(small), palette.accent),
        EntryKind::NoteColour(_) => (theme::regular(small), palette.text),
    };
    let [ink, count_ink] = match look {
        Look::Filled => [palette.on_accent; 2],
        Look::Flat => [ink.gamma_multiply(0.35), Color32::TRANSPARENT],
        Look::Outlined | Look::Chosen => [ink, palette.quiet],
    };
    let count_font = theme::regular((size * 0.45).clamp(9.0, theme::scaled(ui, 12.0)));
    let (centre, corner) = if rect.width() < 48.0 {
        (rect.center() - vec2(6.0, 0.0), vec2(3.0, 2.0))
    } else {
        (rect.center(), vec2(7.0, 4.0))
    };
    let painter = ui.painter();
    if let (EntryKind::NoteColour(colour), Look::Outlined) = (input.entry(), look) {
        painter.extend(colour_shape(
            colour,
            centre,
            small * 0.65,
            palette.coloured_note(colour),
        ));
    }
    painter.text(centre, Align2::CENTER_CENTER, Text::from(digit), font, ink);
    painter.text(
        rect.right_bottom() - corner,
        Align2::RIGHT_BOTTOM,
        left,
        count_font,
        count_ink,
    );

    let held = response
        .secondary_clicked()
        .then_some(InputCommand::Hold(digit));
    response
        .clicked()
        .then_some(InputCommand::Pad(digit))
        .or(held)
}

pub(super) fn colours(ui: &mut Ui, height: f32, editor: &Editor, requests: &mut Vec<Request>) {
    let (input, palette) = (editor.input(), Palette::of(ui));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    for (colour, rect) in Colour::ALL
        .into_iter()
        .zip(columns(row, Colour::ALL.len(), 4.0))
    {
        let is_chosen = input.held() == Some(HeldTool::Colour(colour))
            || input.entry() == EntryKind::NoteColour(colour);
        let label = text!(menu_one_colour, colour);
        let response = buttons::blank(ui, rect, &label, Look::Flat);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &label));
        let ink = palette.coloured_shape(colour);
        let stroke = match (is_chosen, response.hovered()) {
            (true, _) => Stroke::new(3.0, palette.text),
            (false, true) => Stroke::new(1.5, ink),
            (false, false) => Stroke::new(1.0, palette.button_outline),
        };
        ui.painter().rect(
            rect,
            RADIUS,
            palette.coloured_cell(colour),
            stroke,
            StrokeKind::Inside,
        );
        ui.painter()
            .extend(colour_shape(colour, rect.center(), height * 0.19, ink));
        requests.extend(
            response
                .clicked()
                .then(|| InputCommand::Colour(colour).into()),
        );
    }
}
