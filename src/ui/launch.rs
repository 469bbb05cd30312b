//! Opens the window, or says why it cannot be opened and what to do.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Vec2, ViewportBuilder, vec2};

use super::app::{App, Desktop};
use super::{file_dialog, process, viewer};
use crate::editor::{Folders, Settings, SystemRuntime};
use crate::text::{Language, Text, text};

const DEFAULT_SIZE: Vec2 = vec2(920.0, 680.0);
const SMALLEST_SIZE: Vec2 = vec2(560.0, 420.0);

const HAS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

pub(crate) fn run(file: Option<&Path>) -> Result<(), Text> {
    #[cfg(all(unix, not(target_os = "macos")))]
    super::desktop_check::check().map_err(with_alternative)?;
    if process::leave_the_console(file) {
        return Ok(());
    }
    let folders = Folders::of_user();
    let language = Language::first_known(sys_locale::get_locales()).unwrap_or(Language::ENGLISH);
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
        let desktop = Desktop {
            language,
            show_dialog: file_dialog::system(),
            open_file: viewer::SYSTEM,
        };
        let ctx = creation.egui_ctx.clone();
        let runtime = Arc::new(SystemRuntime(move || ctx.request_repaint()));
        let app = App::new(&creation.egui_ctx, &folders, file, runtime, desktop);
        #[cfg(target_os = "linux")]
        system_theme.replace(super::system_theme::follow(&creation.egui_ctx));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let result = eframe::run_native("Ninefold", options, Box::new(create));
    result
        .map_err(|error| with_alternative(explain(&error)))
        .inspect_err(|error| {
            // There, a program that was started by a click has nowhere to print.
            if cfg!(any(windows, target_os = "macos")) {
                let dialog = rfd::MessageDialog::new().set_title("Ninefold");
                language.speak(|| {
                    dialog
                        .set_description(text!(launch_in_dialog, error))
                        .show()
                });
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

fn explain(error: &eframe::Error) -> Text {
    // The cause comes last, after paths and settings that mean nothing outside the toolkit.
    let message = error.to_string();
    let cause = match message.rsplit(": ").next().unwrap_or_default() {
        exit_code if exit_code.parse::<i32>().is_ok() => text!(launch_connection_lost),
        words => Text::from_library(words),
    };
    let is_display = matches!(
        error,
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)
    );
    match (is_display, HAS_X11_OR_WAYLAND) {
        (true, true) => text!(launch_unreachable_unix, cause),
        (true, false) => text!(launch_unreachable, cause),
        (false, true) => text!(launch_no_opengl_unix, cause),
        (false, false) => text!(launch_no_opengl, cause),
    }
}

fn with_alternative(error: Text) -> Text {
    Text::joined("\n", [error, text!(launch_alternative)])
}
