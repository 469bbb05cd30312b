//! Hands a picture to the graphics card once, and not on every frame.

use eframe::egui::{ColorImage, Id, TextureHandle, TextureId, TextureOptions, Ui};

use crate::editor::Photo;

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

pub(in crate::ui) fn forget_textures(ui: &Ui) {
    ui.data_mut(|data| data.remove::<LoadedPhoto>(id()));
}

fn id() -> Id {
    Id::unique("picture's texture")
}
