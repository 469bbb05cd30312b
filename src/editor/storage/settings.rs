//! What is remembered between runs: preferences, window size and recent files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::folders::Folders;
use super::writer::Writer;
use crate::atomic_file;
use crate::editor::command::{Setting, Theme};
use crate::editor::runtime::SharedRuntime;
use crate::editor::view::{Notice, Notices, Problem, Tone};
use crate::export::{PageSetup, Paper, PerPage};
use crate::generate::{Difficulty, Recipe, VariantKind};
use crate::grid::{DigitStyle, Layout, Symmetry};
use crate::logic::Level;
use crate::text::{Language, text};

const RECENT_FILES: usize = 8;

/// Fields may be added but not changed: a missing one takes its default, so old files still open.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(crate) struct Settings {
    pub theme: Theme,
    /// A code, such as "de". `None` follows the system, and so does one that this release lacks.
    pub language: Option<String>,
    pub zoom_percent: u16,
    /// Width and height when not maximised, in the system's points.
    pub window_size: Option<(u16, u16)>,
    pub maximized: bool,
    pub check_as_you_type: bool,
    /// While answers are copied from paper, typing one moves the cursor on.
    pub move_after_answer: bool,
    /// `None` follows the locale.
    pub paper: Option<Paper>,
    pub per_page: PerPage,
    pub shows_timer: bool,
    pub shows_conflicts: bool,
    /// A puzzle's score, hardest technique and seed.
    pub shows_details: bool,
    /// The buttons for corner notes and colours.
    pub shows_mark_tools: bool,
    pub digit_style: DigitStyle,
    pub uses_chain_notation: bool,
    /// A list of steps leaves them out.
    pub skips_singles: bool,
    /// Hints are in plain words, and new puzzles are easier than `level`.
    pub is_beginner: bool,
    /// These four are for new puzzles.
    pub variant: Option<VariantKind>,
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
            language: None,
            zoom_percent: 100,
            window_size: None,
            maximized: false,
            check_as_you_type: false,
            move_after_answer: true,
            paper: None,
            per_page: PerPage::One,
            shows_timer: true,
            shows_conflicts: true,
            shows_details: false,
            shows_mark_tools: false,
            digit_style: DigitStyle::default(),
            uses_chain_notation: false,
            skips_singles: false,
            is_beginner: false,
            variant: None,
            size: Layout::default().size(),
            level: Level::Easy,
            symmetry: Symmetry::default(),
            recent_files: Vec::new(),
        }
    }
}

impl Settings {
    pub const ZOOM_PERCENT: std::ops::RangeInclusive<u16> = 70..=200;

    /// A missing or damaged file gives the defaults: no setting is worth refusing to start.
    pub fn load(folders: &Folders) -> Self {
        let bytes = fs::read(&folders.settings_file).unwrap_or_default();
        Self::read(&bytes).unwrap_or_default()
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut settings: Self = ron::from_str(&text).ok()?;
        settings.change(Setting::ZoomPercent(settings.zoom_percent));
        settings.recent_files.truncate(RECENT_FILES);
        Some(settings)
    }

    pub fn language(&self) -> Option<Language> {
        Language::first_known(&self.language)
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
            variant: self.variant,
            difficulty: if self.is_beginner {
                Difficulty::Beginner
            } else {
                Difficulty::Level(self.level)
            },
            symmetry: self.symmetry,
            technique: None,
        }
    }

    fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language.map(|it| it.code().to_owned()),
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
            Setting::ShowsConflicts(is_on) => self.shows_conflicts = is_on,
            Setting::ShowsDetails(is_on) => self.shows_details = is_on,
            Setting::ShowsMarkTools(is_on) => self.shows_mark_tools = is_on,
            Setting::DigitStyle(style) => self.digit_style = style,
            Setting::Size(size) => self.size = size,
            Setting::Difficulty(difficulty) => {
                (self.level, self.is_beginner) =
                    (difficulty.level(), difficulty == Difficulty::Beginner);
            }
            Setting::Variant(variant) => self.variant = variant,
            Setting::IsBeginner(is_on) => self.is_beginner = is_on,
            Setting::UsesChainNotation(is_on) => self.uses_chain_notation = is_on,
            Setting::SkipsSingles(is_on) => self.skips_singles = is_on,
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

/// Returns whether `bytes` open at all.
#[cfg(any(test, fuzzing))]
pub(crate) fn assert_settings_survive(bytes: &[u8]) -> bool {
    let Some(settings) = Settings::read(bytes) else {
        return false;
    };
    let again = settings
        .write()
        .ok()
        .and_then(|text| Settings::read(text.as_bytes()));
    assert_eq!(again, Some(settings));
    true
}

/// Gives a damaged file another name, so that no change is written over it. Returns that name.
fn set_aside_if_damaged(file: &Path) -> io::Result<Option<PathBuf>> {
    if !fs::read(file).is_ok_and(|bytes| Settings::read(&bytes).is_none()) {
        return Ok(None);
    }
    let mut names = tempfile::Builder::new();
    let names = names.prefix("settings-").suffix(".damaged");
    let aside = names
        .tempfile_in(file.parent().unwrap_or(file))?
        .into_temp_path();
    fs::rename(file, &aside)?;
    Ok(Some(aside.keep()?))
}

/// Settings that are written as they change.
pub(crate) struct SettingsStore {
    settings: Settings,
    writer: Writer<Setting>,
}

impl SettingsStore {
    pub fn open(folders: &Folders, notices: &mut Notices, runtime: &SharedRuntime) -> Self {
        // If it cannot be moved, the first write fails in the same way, and that is reported.
        if let Ok(Some(path)) = set_aside_if_damaged(&folders.settings_file) {
            let notice = Notice::new(
                Tone::Warning,
                text!(file_settings_damaged),
                text!(file_settings_damaged_detail, path = path.as_path()),
            );
            notices.warn(Problem::SettingsDamaged, notice);
        }
        let settings = Settings::load(folders);
        let folders = folders.clone();
        // Changes go onto what the file holds now, so that two windows keep each other's.
        let writer = Writer::spawn(runtime, move |changes| {
            set_aside_if_damaged(&folders.settings_file)?;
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
