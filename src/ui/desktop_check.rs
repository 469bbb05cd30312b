//! Looks for a display and for the libraries that the window loads at run time.
//!
//! Left to itself, winit panics over some of these and does not name the others.

use crate::text::{Text, text};

/// Its file, its Debian package, and whether it loads.
type Library = (&'static str, &'static str, fn() -> bool);

#[rustfmt::skip]
const FOR_X11: [Library; 6] = [
    ("libX11.so.6", "libx11-6", || x11_dl::xlib::Xlib::open().is_ok()),
    ("libX11-xcb.so.1", "libx11-xcb1", || x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
    ("libXcursor.so.1", "libxcursor1", || x11_dl::xcursor::Xcursor::open().is_ok()),
    ("libXi.so.6", "libxi6", || x11_dl::xinput2::XInput2::open().is_ok()),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", || xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
    KEYBOARD,
];

#[rustfmt::skip]
const FOR_WAYLAND: [Library; 3] = [
    ("libwayland-client.so.0", "libwayland-client0", wayland_sys::client::is_lib_available),
    ("libwayland-egl.so.1", "libwayland-egl1", wayland_sys::egl::is_lib_available),
    KEYBOARD,
];

const KEYBOARD: Library = ("libxkbcommon.so.0", "libxkbcommon0", || {
    xkbcommon_dl::xkbcommon_option().is_some()
});

/// Says what is missing, and how to get it.
pub(super) fn check() -> Result<(), Text> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed: &[Library] = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        &FOR_WAYLAND
    } else if is_set("DISPLAY") {
        &FOR_X11
    } else {
        return Err(text!(launch_no_display));
    };
    let missing = needed.iter().filter(|(_, _, loads)| !loads());
    let (files, packages): (Vec<_>, Vec<_>) =
        missing.map(|&(file, package, _)| (file, package)).unzip();
    if files.is_empty() {
        return Ok(());
    }
    Err(text!(
        launch_no_libraries,
        files = Text::Verbatim(files.join(", ")),
        packages = Text::Verbatim(packages.join(" "))
    ))
}
