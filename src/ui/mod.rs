//! The window: paints the editor's state, and turns input into its commands.
//!
//! A view reads the [`Editor`](crate::editor::Editor) and changes nothing. What the person asks
//! for goes into a list of requests, which `app` carries out.

mod action;
mod action_table;
mod aim;
mod announcer;
mod app;
mod board;
mod buttons;
mod card;
mod collection;
mod crops;
#[cfg(all(unix, not(target_os = "macos")))]
mod desktop_check;
mod drawing;
mod figures;
mod file_dialog;
mod form;
mod frame_log;
mod help;
mod keyboard;
mod launch;
mod lesson;
mod menu_bar;
mod pacing;
mod pad;
mod palette;
mod photo;
mod placement;
mod places;
mod process;
mod questions;
mod readings;
mod repair_list;
mod replay;
mod request;
mod review;
mod rules_panel;
mod scroller;
mod side_panel;
mod statistics;
mod status_line;
#[cfg(target_os = "linux")]
mod system_theme;
#[cfg(test)]
mod tests;
mod theme;
mod transport;
mod viewer;
mod watch;
mod words;
mod workspace;

pub(crate) use launch::run;
