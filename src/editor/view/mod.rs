//! What the window is given to paint, as plain data. None of it is an engine's type.

mod choice;
mod drawing;
mod effect;
mod lesson;
mod list;
mod notice;
mod offer;
mod panel;
mod question;
mod replay;
mod review;
mod rules;
mod scene;
mod selection;
mod statistics;
mod watch;

pub(crate) use self::choice::Choice;
pub(crate) use self::drawing::{DrawKey, DrawingView, RuleChoice};
pub(crate) use self::effect::Effect;
pub(crate) use self::lesson::{DigitPicker, LessonControls, LessonView, StepList, StepRow, Walk};
pub(crate) use self::list::{ListRow, ListView, Preview};
pub(crate) use self::notice::{Crop, Notice, Notices, Problem, Tone, Until};
pub(crate) use self::offer::{HintButton, Offer};
pub(crate) use self::panel::{Panel, RepairRow, RepairsView};
pub(crate) use self::question::{Clash, FileRequest, Purpose, Question};
pub(crate) use self::replay::ReplayView;
pub(crate) use self::review::{CornersView, Outline, Photo, ReviewView, StraightView};
pub(crate) use self::rules::RulesView;
pub(crate) use self::scene::{Flag, Scene, Trace};
pub(crate) use self::selection::Selection;
pub(crate) use self::statistics::{LevelStatistics, Times};
pub(crate) use self::watch::{CodeLine, ComparisonRow, SearchCost, SearchEnd, WatchView};
