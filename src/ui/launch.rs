//! Opens the window, or says why it cannot be opened and what to do.

use std::path::PathBuf;

use eframe::egui::{Vec2, ViewportBuilder, vec2};

use super::app::App;
use super::file_dialog;
use crate::editor::{Folders, Settings};

const DEFAULT_SIZE: Vec2 = vec2(920.0, 680.0);
const SMALLEST_SIZE: Vec2 = vec2(560.0, 420.0);

const WITHOUT_A_WINDOW: &str =
    "To solve a puzzle without a window, run `ninefold solve FILE`; see `ninefold --help`.";

#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    #[error(
        "there is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n\
         Start Ninefold from a desktop, or connect with `ssh -X`.\n{WITHOUT_A_WINDOW}"
    )]
    NoDisplay,
    #[error(
        "the display cannot be reached: {0}.\n\
         Check that DISPLAY or WAYLAND_DISPLAY names a running desktop.\n{WITHOUT_A_WINDOW}"
    )]
    Unreachable(String),
    #[error(
        "the window needs the system library {library}, which is missing.\n\
         Install it; on Debian or Ubuntu: sudo apt install {package}\n{WITHOUT_A_WINDOW}"
    )]
    MissingLibrary {
        library: &'static str,
        package: &'static str,
    },
    #[error(
        "the window needs OpenGL 2.0, which did not start: {0}.\n\
         Install a graphics driver; on Debian or Ubuntu: \
         sudo apt install libgl1 libegl1 libgl1-mesa-dri\n{WITHOUT_A_WINDOW}"
    )]
    NoOpenGl(String),
}

pub(crate) fn run(file: Option<PathBuf>) -> Result<(), LaunchError> {
    #[cfg(all(unix, not(target_os = "macos")))]
    check_desktop()?;
    let folders = Folders::of_user();
    let options = eframe::NativeOptions {
        viewport: viewport(&Settings::load(&folders)),
        ..eframe::NativeOptions::default()
    };
    let create = move |creation: &eframe::CreationContext| {
        let dialogs = file_dialog::system();
        let app = App::new(&creation.egui_ctx, &folders, file.as_deref(), dialogs);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Ninefold", options, Box::new(create)).map_err(|error| explain(&error))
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

/// Finds what winit would panic over, or report only with a path into its own source.
#[cfg(all(unix, not(target_os = "macos")))]
fn check_desktop() -> Result<(), LaunchError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Err(LaunchError::NoDisplay);
    }
    let missing = |library, package| Err(LaunchError::MissingLibrary { library, package });
    if xkbcommon_dl::xkbcommon_option().is_none() {
        return missing("libxkbcommon.so.0", "libxkbcommon0");
    }
    if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return missing("libxkbcommon-x11.so.0", "libxkbcommon-x11-0");
    }
    Ok(())
}

fn explain(error: &eframe::Error) -> LaunchError {
    let text = error.to_string();
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            LaunchError::Unreachable(text)
        }
        _ => LaunchError::NoOpenGl(text),
    }
}
