//! Paints a picture or a part of it, and hands it to the graphics card once, not on every frame.

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Color32, ColorImage, Id, Pos2, Rect, Stroke, StrokeKind, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::palette::Palette;
use super::theme::RADIUS;
use crate::editor::{Photo, StraightView};
use crate::grid::Cell;

pub(super) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Where `cell` is in a straightened picture that fills `rect`.
pub(super) fn place(cell: Cell, rect: Rect, straight: StraightView) -> Rect {
    let side = rect.width() / (straight.size as f32 + 2.0 * straight.border);
    let corner = vec2(cell.column() as f32, cell.row() as f32) + Vec2::splat(straight.border);
    Rect::from_min_size(rect.min + corner * side, Vec2::splat(side))
}

pub(super) fn close_up(ui: &Ui, rect: Rect, straight: StraightView, cell: Cell) {
    let part = place(cell, WHOLE, straight);
    paint(ui, rect, straight.photo, part.expand(part.width() * 0.12));
}

pub(super) fn paint(ui: &Ui, rect: Rect, photo: &Photo, part: Rect) {
    let picture = RectShape::filled(rect, RADIUS, Color32::WHITE);
    ui.painter()
        .add(picture.with_texture(texture(ui, photo), part));
    let edge = Stroke::new(1.0, Palette::of(ui).outline);
    ui.painter()
        .rect_stroke(rect, RADIUS, edge, StrokeKind::Inside);
}

/// Only one picture shows at a time.
#[derive(Clone)]
struct LoadedPhoto(Photo, TextureHandle);

pub(super) fn texture(ui: &Ui, picture: &Photo) -> TextureId {
    let kept = ui.data(|data| data.get_temp::<LoadedPhoto>(id()));
    if let Some(LoadedPhoto(_, texture)) = kept.filter(|kept| kept.0 == *picture) {
        return texture.id();
    }

    // Shown small, the picture would lose its thin lines without mipmaps.
    let options =
        TextureOptions::LINEAR.with_mipmap_mode(Some(TextureOptions::LINEAR.minification));
    let texture = ui.load_texture(
        "picture",
        ColorImage::from_rgb(picture.size(), picture.rgb()),
        options,
    );
    let texture_id = texture.id();
    ui.data_mut(|data| data.insert_temp(id(), LoadedPhoto(picture.clone(), texture)));
    texture_id
}

pub(super) fn forget_textures(ui: &Ui) {
    ui.data_mut(|data| data.remove::<LoadedPhoto>(id()));
}

fn id() -> Id {
    Id::unique("picture's texture")
}
