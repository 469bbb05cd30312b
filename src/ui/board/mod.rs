//! The board, as one widget: it takes input, describes itself, then paints.

mod banner;
mod coordinates;
mod describe;
mod diagram;
mod geometry;
mod glyphs;
pub(super) mod legend;
mod marks;
mod note_picker;
mod notes;
mod paint;
mod pointer;
mod rules;
mod signs;
mod spots;

use eframe::egui::{Id, Sense, Ui};

pub(super) use self::describe::label as describe_cell;
use self::diagram::Diagram;
pub(super) use self::geometry::Geometry;
pub(super) use self::marks::Marks;
#[cfg(test)]
pub(super) use self::marks::Tint;
use self::notes::NotePainter;
use self::paint::BoardPainter;
pub(super) use self::rules::sketch_small;
pub(super) use self::signs::colour_shape;
use super::palette::Palette;
use super::request::Request;
use crate::editor::{Editor, InputCommand, Panel, Scene};

/// The board has one focus for all its cells, so that the arrows are its own.
pub(super) fn id() -> Id {
    Id::unique("board")
}

pub(super) fn show(
    ui: &mut Ui,
    geometry: &Geometry,
    editor: &Editor,
    scene: &Scene,
    requests: &mut Vec<Request>,
) {
    let response = ui.interact(geometry.outer(), id(), Sense::click_and_drag());
    let commands = pointer::commands(ui, &response, geometry);
    if !commands.is_empty() {
        response.request_focus();
    }
    requests.extend(commands.into_iter().map(Request::from));

    requests.extend(note_picker::show(&response, geometry, editor, scene).map(Request::from));
    let marks = Marks::of(editor, scene);
    let clicked = describe::describe(ui, &response, geometry, scene);
    requests.extend(clicked.map(|cell| InputCommand::Click(cell).into()));

    let picture = BoardPainter {
        painter: ui.painter(),
        palette: Palette::of(ui),
        geometry,
        scene,
        marks: &marks,
    };
    let diagram = scene
        .lesson
        .as_deref()
        .map(|marks| Diagram::new(&picture, marks, &scene.faint_marks));
    picture.paint_grid();
    diagram.iter().for_each(Diagram::paint_under_digits);
    let drawn_over = diagram
        .as_ref()
        .map(Diagram::covered_cells)
        .unwrap_or_default();
    NotePainter::new(&picture, editor.digit_style()).paint(drawn_over);
    picture.paint_digits();
    picture.paint_labels();
    diagram.iter().for_each(Diagram::paint_badges);
    if scene.lesson.is_some() || is_a_cell_named(editor) {
        coordinates::paint(&picture);
    }
    if let Some(notice) = &scene.banner {
        banner::show(ui, geometry.outer(), notice, requests);
    }
}

fn is_a_cell_named(editor: &Editor) -> bool {
    match editor.panel() {
        Panel::Pad | Panel::Drawing(_) | Panel::Review(_) | Panel::Corners(_) => {
            editor.notice().names_a_cell()
        }
        Panel::Repairs(_) | Panel::Lesson(_) | Panel::Replay(_) | Panel::Watch(_) => true,
        Panel::Compare(_) => false,
    }
}
