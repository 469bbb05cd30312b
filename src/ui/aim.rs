//! Tells a pointer that is aimed at a new panel from one that the panel has appeared under.

use eframe::egui::{Id, Pos2, Ui};

/// Where the pointer was when the panel appeared.
#[derive(Clone, Copy)]
struct Appearance {
    /// `None` once it has moved away.
    pointer: Option<Pos2>,
    last_pass: u64,
}

/// Call it on every frame on which the panel of this `name` shows.
pub(super) fn has_pointer_moved(ui: &Ui, name: &str) -> bool {
    let (id, pass) = (Id::unique(name), ui.cumulative_pass_nr());
    let now = ui.pointer_latest_pos();
    let earlier = ui.data(|data| data.get_temp::<Appearance>(id));
    let pointer = match earlier.filter(|earlier| earlier.last_pass + 1 >= pass) {
        Some(earlier) => {
            (earlier.pointer).filter(|&at| now.is_some_and(|now| now.distance(at) < 4.0))
        }
        None => now,
    };
    let last_pass = pass;
    ui.data_mut(|data| data.insert_temp(id, Appearance { pointer, last_pass }));
    pointer.is_none()
}
