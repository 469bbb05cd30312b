//! What the monkey can do.

use eframe::egui::accesskit::Action;
use eframe::egui::{ColorImage, MouseWheelSource, MouseWheelUnit, TouchPhase, Vec2, vec2};

use super::*;
use crate::grid::Layout;
use crate::testing::page::Page;
use crate::testing::variants::{JIGSAW, KILLER, SAMURAI, file_of_any_variant};
use crate::testing::{STUCK, gentle_answers, gentle_miscopied};
use crate::ui::action::Menu;
use crate::ui::action_table::MENUS;
use crate::ui::pacing::Pacing;

#[rustfmt::skip]
const KEYS: [Key; 15] = [
    Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End,
    Key::PageUp, Key::PageDown, Key::Tab, Key::Enter, Key::Escape, Key::Space, Key::Backspace,
    Key::Delete, Key::F10,
];
const MODIFIERS: [Modifiers; 3] = [Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT];

#[derive(Clone, Debug)]
pub(super) enum Move {
    Click(Pos2),
    DoubleClick(Pos2),
    RightClick(Pos2),
    Drag(Pos2, Pos2),
    Scroll(Pos2, f32),
    Key(Modifiers, Key),
    Type(char),
    Paste(String),
    /// With the clues that it shows.
    PastePicture(&'static str),
    Resize(Vec2),
    EndDialog(Reply),
}

fn pick<T: Clone>(dice: &mut Rng, choices: &[T]) -> T {
    choices[dice.usize(..choices.len())].clone()
}

fn any_of(dice: &mut Rng, symbols: &str) -> char {
    pick(dice, &symbols.chars().collect::<Vec<_>>())
}

impl Move {
    pub fn random(dice: &mut Rng, window: &Window) -> Self {
        if window.dialog.borrow().is_some() && dice.bool() {
            let file = window.path(&format!("{}.{}", dice.u8(..3), pick(dice, &["ron", "txt"])));
            let replies = [
                Reply::Chosen(file.clone()),
                Reply::Chosen(file),
                Reply::DialogCancelled,
                Reply::NoDialog,
            ];
            return Self::EndDialog(pick(dice, &replies));
        }
        let size = window.harness.ctx.content_rect().size();
        let [here, there] = [(); 2].map(|()| (vec2(dice.f32(), dice.f32()) * size).to_pos2());
        match dice.u16(..1000) {
            0..250 => Self::Click(any_control(dice, window).unwrap_or(here)),
            250..335 => Self::Click(here),
            335..360 => Self::RightClick(here),
            360..380 => Self::DoubleClick(any_control(dice, window).unwrap_or(here)),
            380..410 => Self::Drag(here, there),
            410..420 => Self::Scroll(here, 600.0 * dice.f32() - 300.0),
            420..440 => Self::Key(
                Modifiers::SHIFT,
                pick(dice, &[Key::Num1, Key::Num2, Key::Num7]),
            ),
            440..620 => Self::Type(any_of(dice, "123456789123456789123400. acgp-éф")),
            620..780 => Self::Key(Modifiers::NONE, pick(dice, &KEYS)),
            780..820 => Self::Key(pick(dice, &MODIFIERS), pick(dice, &KEYS)),
            820..830 => Self::Key(pick(dice, &MODIFIERS), pick(dice, Key::ALL)),
            830..970 => {
                let actions = MENUS.iter().flat_map(Menu::actions);
                let shortcuts: Vec<_> = actions.flat_map(|action| action.keys).collect();
                let keys = pick(dice, &shortcuts);
                Self::Key(keys.modifiers, keys.logical_key)
            }
            970..989 => Self::Paste(any_text(dice)),
            989 => Self::PastePicture(pick(dice, &[GENTLE, ""])),
            _ => {
                Self::Resize(vec2(200.0 + 1800.0 * dice.f32(), 150.0 + 1050.0 * dice.f32()).round())
            }
        }
    }

    pub fn make(self, window: &mut Window) {
        let events = match self {
            Self::Click(at) => click_at(at),
            Self::RightClick(at) => right_click_at(at),
            Self::DoubleClick(at) => [click_at(at), click_at(at)].concat(),
            Self::Drag(from, to) => vec![
                Event::PointerMoved(from),
                button(from, true),
                Event::PointerMoved(to),
                button(to, false),
            ],
            Self::Scroll(at, points) => vec![
                Event::PointerMoved(at),
                Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta: vec2(0.0, points),
                    phase: TouchPhase::Move,
                    source: MouseWheelSource::Wheel,
                    modifiers: Modifiers::NONE,
                },
            ],
            Self::Key(modifiers, key) => key_events(modifiers, key, key, ""),
            Self::Type(symbol) => typing(&symbol.to_string()),
            Self::Paste(text) => vec![Event::Paste(text)],
            Self::PastePicture(clues) => {
                let page = Page::newspaper(clues)
                    .written(&gentle_answers()[..clues.len() / 4])
                    .image();
                let size = [page.width() as usize; 2];
                vec![Event::PasteImage(ColorImage::from_rgb(size, &page).into())]
            }
            Self::Resize(size) => {
                window.harness.set_size(size);
                Vec::new()
            }
            Self::EndDialog(reply) => {
                // The window may have stopped listening.
                drop(window.dialog.take().unwrap().send(reply));
                Vec::new()
            }
        };
        // The next move is chosen by what this one has done, so none of it may still wait.
        window.harness.input_mut().events.extend(events);
        window.harness.input_mut().time = Some(window.harness.ctx.time() + 0.5);
        window.harness.step();
        while Pacing::has_input_waiting(&window.harness.ctx) {
            window.harness.step();
        }
    }
}

/// The middle of a button or an item of a menu, which a click at random would seldom hit.
fn any_control(dice: &mut Rng, window: &Window) -> Option<Pos2> {
    let nodes = window.harness.root().children_recursive();
    let is_control = |node: &Node| {
        let node = node.accesskit_node();
        node.role() != Role::GridCell
            && node.data().supports_action(Action::Click)
            && node.has_bounds()
    };
    let controls: Vec<Node> = nodes.filter(is_control).collect();
    // What has just opened comes last.
    let first = if dice.bool() {
        controls.len().saturating_sub(8)
    } else {
        0
    };
    Some(dice.choice(&controls[first..])?.rect().center())
}

/// Puzzles of every size and state, collections of them, and things that are neither.
fn any_text(dice: &mut Rng) -> String {
    match dice.u8(..6) {
        0 => return pick(dice, &[KILLER, JIGSAW, SAMURAI]).to_owned(),
        1 | 2 => return file_of_any_variant(std::array::from_fn(|_| dice.u8(..))),
        _ => {}
    }
    let line = |dice: &mut Rng| match dice.u8(..12) {
        0..3 => GENTLE.to_owned(),
        3..5 => STUCK.to_owned(),
        5 => gentle_miscopied().to_string(),
        6 => GENTLE.replacen(
            dice.digit(10),
            &dice.digit(10).to_string(),
            dice.usize(1..9),
        ),
        7 => GENTLE_SOLVED.to_owned(),
        8 => GENTLE[..dice.usize(..81)].to_owned(),
        // No control character: it shows as a glyph from the system's fonts, which tests lack.
        9 => "Saturday’s «puzzle» 42".to_owned(),
        _ => {
            let cells = pick(dice, &Layout::SIZES).pow(2);
            let symbols = format!("1234{}", ".".repeat(60));
            (0..cells).map(|_| any_of(dice, &symbols)).collect()
        }
    };
    let lines = if dice.u8(..4) == 0 {
        dice.usize(2..20)
    } else {
        1
    };
    let lines: Vec<String> = (0..lines).map(|_| line(dice)).collect();
    lines.join("\n")
}
