//! What is remembered between runs: preferences, window size and recent files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::folders::Folders;
use super::job::Waker;
use super::writer::Writer;
use crate::atomic_file;
use crate::export::{PageSetup, Paper, PerPage};
use crate::generate::Recipe;
use crate::grid::{Layout, Symmetry};
use crate::logic::Level;

const RECENT_FILES: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Fields may be added but not changed: a missing one takes its default, so old files still open.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Settings {
    pub theme: Theme,
    pub zoom_percent: u16,
    /// Width and height when not maximised, in the system's points.
    pub window_size: Option<(u16, u16)>,
    pub maximized: bool,
    pub check_as_you_type: bool,
    /// Typing an answer moves the cursor on, as typing a clue does.
    pub move_after_answer: bool,
    /// `None` follows the locale.
    pub paper: Option<Paper>,
    pub per_page: PerPage,
    pub shows_timer: bool,
    /// These three are for new puzzles.
    pub size: usize,
    pub level: Level,
    pub symmetry: Symmetry,
    /// Latest first.
    pub recent_files: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            zoom_percent: 100,
            window_size: None,
            maximized: false,
            check_as_you_type: false,
            move_after_answer: true,
            paper: None,
            per_page: PerPage::One,
            shows_timer: true,
            size: Layout::default().size(),
            level: Level::Easy,
            symmetry: Symmetry::default(),
            recent_files: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Theme(Theme),
    ZoomPercent(u16),
    WindowSize(u16, u16),
    Maximized(bool),
    CheckAsYouType(bool),
    MoveAfterAnswer(bool),
    Paper(Paper),
    PerPage(PerPage),
    ShowsTimer(bool),
    Size(usize),
    Level(Level),
    Symmetry(Symmetry),
    UsedFile(PathBuf),
    ForgetFile(PathBuf),
}

impl Settings {
    pub const ZOOM_PERCENT: std::ops::RangeInclusive<u16> = 70..=200;

    /// A missing file gives the defaults: no setting is worth refusing to start.
    pub fn load(folders: &Folders) -> Self {
        Self::read(&fs::read(&folders.settings_file).unwrap_or_default())
    }

    fn read(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let mut settings = ron::from_str(&text).unwrap_or_else(|_| Self::salvage(&text));
        settings.change(Setting::ZoomPercent(settings.zoom_percent));
        settings.recent_files.truncate(RECENT_FILES);
        settings
    }

    /// Keeps each line of a damaged file that still makes sense, with or without its comma.
    fn salvage(text: &str) -> Self {
        let (mut settings, mut kept) = (Self::default(), String::new());
        for (line, comma) in text.lines().flat_map(|line| [(line, ","), (line, "")]) {
            let fields = format!("{kept}{line}\n{comma}");
            if let Ok(more) = ron::from_str::<Self>(&format!("({fields})"))
                && more != settings
            {
                (settings, kept) = (more, fields);
            }
        }
        settings
    }

    pub fn page_setup(&self) -> PageSetup {
        PageSetup {
            paper: self.paper.unwrap_or_else(Paper::local),
            per_page: self.per_page,
        }
    }

    pub fn recipe(&self) -> Recipe {
        Recipe {
            layout: Layout::of_size(self.size).next().unwrap_or_default(),
            level: self.level,
            symmetry: self.symmetry,
        }
    }

    fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::ZoomPercent(percent) => {
                let (least, most) = Self::ZOOM_PERCENT.into_inner();
                self.zoom_percent = percent.clamp(least, most);
            }
            Setting::WindowSize(width, height) => self.window_size = Some((width, height)),
            Setting::Maximized(maximized) => self.maximized = maximized,
            Setting::CheckAsYouType(is_on) => self.check_as_you_type = is_on,
            Setting::MoveAfterAnswer(is_on) => self.move_after_answer = is_on,
            Setting::Paper(paper) => self.paper = Some(paper),
            Setting::PerPage(per_page) => self.per_page = per_page,
            Setting::ShowsTimer(is_on) => self.shows_timer = is_on,
            Setting::Size(size) => self.size = size,
            Setting::Level(level) => self.level = level,
            Setting::Symmetry(symmetry) => self.symmetry = symmetry,
            Setting::UsedFile(path) => {
                self.recent_files.retain(|recent| *recent != path);
                // RON cannot hold a path that is not Unicode.
                if path.to_str().is_some() {
                    self.recent_files.insert(0, path);
                    self.recent_files.truncate(RECENT_FILES);
                }
            }
            Setting::ForgetFile(path) => self.recent_files.retain(|recent| *recent != path),
        }
    }

    /// A setting to a line.
    fn write(&self) -> io::Result<String> {
        let style = ron::ser::PrettyConfig::new().depth_limit(1);
        ron::ser::to_string_pretty(self, style).map_err(io::Error::other)
    }

    fn save(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        atomic_file::write(path, self.write()?.as_bytes())
    }
}

#[cfg(any(test, fuzzing))]
pub(crate) fn assert_settings_survive(bytes: &[u8]) {
    let settings = Settings::read(bytes);
    let again = settings.write().map(|text| Settings::read(text.as_bytes()));
    assert_eq!(again.ok(), Some(settings));
}

/// Settings that are written as they change.
pub(super) struct SettingsStore {
    settings: Settings,
    writer: Writer<Setting>,
}

impl SettingsStore {
    pub fn open(folders: &Folders, wake: &Waker) -> Self {
        let settings = Settings::load(folders);
        let folders = folders.clone();
        // Changes go onto what the file holds now, so that two windows keep each other's.
        let writer = Writer::spawn(wake, move |changes| {
            let mut stored = Settings::load(&folders);
            for change in changes {
                stored.change(change);
            }
            stored.save(&folders.settings_file)
        });
        Self { settings, writer }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, setting: Setting) {
        let before = self.settings.clone();
        self.settings.change(setting.clone());
        if self.settings != before {
            self.writer.send(setting);
        }
    }

    pub fn take_error(&self) -> Option<io::Error> {
        self.writer.take_error()
    }
}
