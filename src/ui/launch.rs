//! Opens the window, or says why it cannot be opened and what to do.

use std::path::Path;

use eframe::egui::{Vec2, ViewportBuilder, vec2};

use super::app::App;
use super::{file_dialog, process, viewer};
use crate::editor::{Folders, Settings};
use crate::words::{capitalised, lowercase_first};

const DEFAULT_SIZE: Vec2 = vec2(920.0, 680.0);
const SMALLEST_SIZE: Vec2 = vec2(560.0, 420.0);

const WITHOUT_A_WINDOW: &str =
    "To solve a puzzle without a window, run `ninefold solve FILE`; see `ninefold --help`.";

const HAS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));
const TO_REACH_A_DISPLAY: &str = if HAS_X11_OR_WAYLAND {
    "Check that DISPLAY or WAYLAND_DISPLAY names a running desktop."
} else {
    "Start Ninefold from a desktop that you are logged in to."
};
const TO_GET_OPENGL: &str = if HAS_X11_OR_WAYLAND {
    "Install a graphics driver; on Debian or Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri"
} else {
    "Install or update the graphics driver."
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    #[cfg(all(unix, not(target_os = "macos")))]
    #[error("{0}\n{WITHOUT_A_WINDOW}")]
    Missing(#[from] super::desktop_check::Missing),
    #[error("the display cannot be reached: {0}.\n{TO_REACH_A_DISPLAY}\n{WITHOUT_A_WINDOW}")]
    Unreachable(String),
    #[error(
        "the window needs OpenGL 2.0, which did not start: {0}.\n{TO_GET_OPENGL}\n{WITHOUT_A_WINDOW}"
    )]
    NoOpenGl(String),
}

pub(crate) fn run(file: Option<&Path>) -> Result<(), LaunchError> {
    #[cfg(all(unix, not(target_os = "macos")))]
    super::desktop_check::check()?;
    if process::leave_the_console(file) {
        return Ok(());
    }
    let folders = Folders::of_user();
    let options = eframe::NativeOptions {
        viewport: viewport(&Settings::load(&folders)),
        // The system's own Quit would take Cmd+Q, and end the program without asking to save.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..eframe::NativeOptions::default()
    };
    #[cfg(target_os = "linux")]
    let mut system_theme = None;
    let create = |creation: &eframe::CreationContext| {
        let dialogs = file_dialog::system();
        let app = App::new(&creation.egui_ctx, &folders, file, dialogs, viewer::SYSTEM);
        #[cfg(target_os = "linux")]
        system_theme.replace(super::system_theme::follow(&creation.egui_ctx));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let result = eframe::run_native("Ninefold", options, Box::new(create));
    result
        .map_err(|error| explain(&error))
        .inspect_err(|error| {
            // There, a program that was started by a click has nowhere to print.
            if cfg!(any(windows, target_os = "macos")) {
                let dialog = rfd::MessageDialog::new().set_title("Ninefold");
                dialog.set_description(capitalised(error)).show();
            }
        })
}

fn viewport(settings: &Settings) -> ViewportBuilder {
    let remembered = settings.window_size.map(|(w, h)| vec2(w.into(), h.into()));
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(remembered.unwrap_or(DEFAULT_SIZE).max(SMALLEST_SIZE))
        .with_min_inner_size(SMALLEST_SIZE)
        .with_maximized(settings.maximized)
}

fn explain(error: &eframe::Error) -> LaunchError {
    // The cause comes last, after paths and settings that mean nothing outside the toolkit.
    let text = error.to_string();
    let cause = match text.rsplit(": ").next().unwrap_or_default() {
        exit_code if exit_code.parse::<i32>().is_ok() => "the connection was lost".to_owned(),
        words => lowercase_first(words),
    };
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            LaunchError::Unreachable(cause)
        }
        _ => LaunchError::NoOpenGl(cause),
    }
}
