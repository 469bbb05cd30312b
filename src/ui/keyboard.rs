//! Keys to requests, on any keyboard layout.

use eframe::egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup};

use super::action::Menu;
use super::action_table::{COPY, MENUS};
use super::board;
use super::request::Request;
use crate::editor::{
    Control, DigitPrompt, DrawCommand, DrawTool, Editor, EntryKind, FileCommand, InputCommand,
    Motion, Panel, Pixels, ReviewCommand, ReviewView, WatchCommand,
};
use crate::grid::DigitStyle;

/// Who else wants the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Board,
    /// Keeps the arrows, Space and Enter.
    Button,
    /// Keeps all but the shortcuts.
    Menu,
    /// Keeps Delete and Select all too.
    TextField,
}

/// One press of a key, which egui reports as up to two events.
struct Press<'a> {
    /// What the key means in the layout.
    key: Key,
    /// Which key it is, named as on a US keyboard.
    physical: Key,
    modifiers: Modifiers,
    /// It comes of holding the key down.
    is_repeat: bool,
    text: Option<&'a str>,
}

/// Takes the keys that are ours out of this frame's input, so that no widget acts on them too.
pub(super) fn take_requests(ctx: &Context, editor: &Editor) -> Vec<Request> {
    let mut focus = current_focus(ctx);
    let mut requests = Vec::new();
    let mut events = ctx
        .input_mut(|input| std::mem::take(&mut input.events))
        .into_iter()
        .peekable();
    let mut others = Vec::new();
    while let Some(event) = events.next() {
        let is_press = matches!(event, Event::Key { pressed: true, .. });
        let text = events.next_if(|next| is_press && matches!(next, Event::Text(_)));
        let found = read(&event, text.as_ref(), focus, editor);
        if found.is_empty() {
            others.extend([Some(event), text].into_iter().flatten());
        } else if focus == Focus::Button
            && matches!((&event, &text), (Event::Text(_), _) | (_, Some(_)))
        {
            // Typing goes on on the board, where the next Space must not press the button.
            focus = Focus::Board;
        }
        requests.extend(found);
    }
    ctx.input_mut(|input| input.events = others);

    if focus == Focus::Menu && !requests.is_empty() {
        Popup::close_all(ctx);
    }
    if focus == Focus::Board {
        keep_focus_on_board(ctx, !requests.is_empty());
    }
    requests
}

fn current_focus(ctx: &Context) -> Focus {
    match ctx.memory(eframe::egui::Memory::focused) {
        _ if Popup::is_any_open(ctx) => Focus::Menu,
        _ if ctx.text_edit_focused() => Focus::TextField,
        Some(id) if id != board::id() => Focus::Button,
        _ => Focus::Board,
    }
}

fn keep_focus_on_board(ctx: &Context, took_keys: bool) {
    let is_tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
    ctx.memory_mut(|memory| {
        if !memory.has_focus(board::id()) {
            memory.request_focus(board::id());
        }
        // Otherwise egui would carry the focus off in the direction of an arrow.
        if took_keys && !is_tabbing {
            memory.move_focus(FocusDirection::None);
        }
    });
}

fn read(event: &Event, text: Option<&Event>, focus: Focus, editor: &Editor) -> Vec<Request> {
    match event {
        &Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat,
            modifiers,
        } => {
            let press = Press {
                key,
                physical: physical_key.unwrap_or(key),
                modifiers,
                is_repeat: repeat,
                text: match text {
                    Some(Event::Text(text)) => Some(text),
                    _ => None,
                },
            };
            let request = press.shortcut(focus, editor);
            request
                .or_else(|| press.on_panel(focus, editor))
                .or_else(|| press.on_board(focus, editor))
                .into_iter()
                .collect()
        }
        // The system's shortcuts for these two arrive as events of their own.
        _ if focus == Focus::TextField => Vec::new(),
        Event::Copy => vec![(COPY.request)(editor)],
        Event::Paste(text) => vec![FileCommand::Paste(text.clone()).into()],
        Event::PasteImage(image) => {
            let (size, bytes) = (image.resolution(), image.as_raw().to_vec());
            vec![FileCommand::PastePicture(Pixels { size, bytes }).into()]
        }
        // Text with no key comes from an input method or a key that egui has no name for.
        Event::Text(text) if matches!(focus, Focus::Board | Focus::Button) => text
            .chars()
            .filter_map(|symbol| typed(symbol, false, editor.digit_style()))
            .collect(),
        _ => Vec::new(),
    }
}

impl Press<'_> {
    fn shortcut(&self, focus: Focus, editor: &Editor) -> Option<Request> {
        let is = |key, keys: &KeyboardShortcut| {
            keys.logical_key == key && self.modifiers.matches_exact(keys.modifiers)
        };
        let menu = if self.modifiers.matches_exact(Modifiers::ALT) {
            Menu::keys(&MENUS)
                .into_iter()
                .position(|key| key == Some(self.key))
        } else {
            (self.key == Key::F10).then_some(0)
        };
        if let Some(index) = menu {
            return Some(Request::OpenMenu(index));
        }
        let action_for = |key| {
            let mut actions = MENUS.iter().flat_map(Menu::actions);
            actions.find(|action| action.keys.iter().any(|keys| is(key, keys)))
        };
        // A digit in a shortcut means its key, whatever the layout prints there.
        let by_place = || digit_key(self.physical).and(action_for(self.physical));
        let action = action_for(self.key).or_else(by_place)?;
        let is_ours = !(action.yields_to_text && focus == Focus::TextField);
        (is_ours && (action.is_enabled)(editor)).then(|| (action.request)(editor))
    }

    /// The keys that a panel takes for itself.
    fn on_panel(&self, focus: Focus, editor: &Editor) -> Option<Request> {
        match &editor.panel() {
            // While a tool is in use, its keys come first.
            panel @ Panel::Review(ReviewView {
                drawing: Some(drawing),
                ..
            }) => match (self.key, drawing.tool) {
                (Key::Tab, _) => self.on_review(panel, focus, editor),
                (_, DrawTool::Cages | DrawTool::Rules) => self.on_cages(focus),
                (_, DrawTool::Regions) => None,
            },
            panel @ (Panel::Review(_) | Panel::Corners(_)) => self.on_review(panel, focus, editor),
            Panel::Watch(_) | Panel::Compare(_) | Panel::Replay(_) => self.on_watch(focus),
            Panel::Drawing(drawing) if drawing.tool != DrawTool::Regions => self.on_cages(focus),
            _ => None,
        }
    }

    fn on_review(&self, panel: &Panel, focus: Focus, editor: &Editor) -> Option<Request> {
        // On a large board, C is a digit.
        let is_free = |letter| {
            editor
                .digit_style()
                .read(letter)
                .is_none_or(|digit| !editor.game().layout().digits().contains(digit))
        };
        let command = match (self.key, panel) {
            _ if self.modifiers.command || self.modifiers.alt => return None,
            _ if matches!(focus, Focus::Menu | Focus::TextField) => return None,
            (Key::C, Panel::Review(_)) if is_free('c') => ReviewCommand::Frame,
            (Key::S, Panel::Review(_)) => ReviewCommand::SwitchAll,
            _ if focus != Focus::Board => return None,
            // With no marks to visit, Tab goes on to Accept.
            (Key::Tab, Panel::Review(review)) if review.marked.is_empty() => return None,
            (Key::Tab, _) => ReviewCommand::Step(if self.modifiers.shift { -1 } else { 1 }),
            (Key::Space, Panel::Review(_)) => ReviewCommand::Switch,

            // A held Enter would run through the review unseen.
            (Key::Enter, _) if self.is_repeat => return None,
            (Key::Enter, Panel::Review(_)) => ReviewCommand::Accept,
            (Key::Enter, _) => ReviewCommand::Read,
            _ => return None,
        };
        Some(command.into())
    }

    /// A total is typed in plain figures, however the board's digits are written. Shift may still be
    /// down from selecting.
    fn on_cages(&self, focus: Focus) -> Option<Request> {
        let is_typing = matches!(focus, Focus::Board | Focus::Button)
            && !self.modifiers.command
            && !self.modifiers.alt;
        let printed = self.text.filter(|_| is_typing)?.chars().next()?;
        let figure = printed
            .to_digit(10)
            .or_else(|| digit_key(self.physical)?.to_digit(10))?;
        Some(DrawCommand::Figure(figure as u16).into())
    }

    fn on_watch(&self, focus: Focus) -> Option<Request> {
        Some(match self.key {
            _ if focus != Focus::Board || self.modifiers.any() => return None,
            Key::Space => Control::PlayOrPause.into(),
            Key::ArrowLeft => Control::StepBack.into(),
            Key::ArrowRight => Control::StepForward.into(),
            Key::ArrowUp => WatchCommand::ShiftSpeed(1).into(),
            Key::ArrowDown => WatchCommand::ShiftSpeed(-1).into(),
            Key::Home => Control::ToStart.into(),
            Key::End => Control::ToEnd.into(),
            Key::Enter => Control::NextSolution.into(),
            _ => return None,
        })
    }

    fn on_board(&self, focus: Focus, editor: &Editor) -> Option<Request> {
        let has_board = focus == Focus::Board;
        let command = match (self.key, self.motion()) {
            _ if matches!(focus, Focus::Menu | Focus::TextField) => return None,
            (Key::Escape, _) => return Some(Request::Escape),
            (Key::Space | Key::Enter, _) | (_, Some(_)) if !has_board => return None,
            (_, Some(motion)) if self.modifiers.shift => InputCommand::Extend(motion),
            (_, Some(motion)) => InputCommand::Move(motion),
            _ if self.modifiers.command || self.modifiers.alt => return None,
            (Key::Space, _) => InputCommand::Space,
            (Key::Enter, _) => InputCommand::EndRow,
            (Key::Backspace, _) => InputCommand::Backspace,
            _ => return self.entry(editor),
        };
        Some(command.into())
    }

    /// With Num Lock off, the keypad's digits arrive as these keys too.
    fn motion(&self) -> Option<Motion> {
        Some(match self.key {
            Key::ArrowUp => Motion::Up,
            Key::ArrowDown => Motion::Down,
            Key::ArrowLeft => Motion::Left,
            Key::ArrowRight => Motion::Right,
            Key::Home if self.modifiers.command => Motion::FirstCell,
            Key::End if self.modifiers.command => Motion::LastCell,
            Key::Home => Motion::RowStart,
            Key::End => Motion::RowEnd,
            // With Ctrl they turn to another puzzle, or at the last one do nothing.
            _ if self.modifiers.command => return None,
            Key::PageUp => Motion::ColumnTop,
            Key::PageDown => Motion::ColumnBottom,
            _ => return None,
        })
    }

    /// What the key prints comes first. Failing that, the top row is digits on every layout, and
    /// the letters of another alphabet are the Latin ones on the same keys.
    fn entry(&self, editor: &Editor) -> Option<Request> {
        let (style, printed) = (
            editor.digit_style(),
            self.text.and_then(|text| text.chars().next()),
        );
        let has_shift = |symbol: char| {
            // Clues are printed as capitals, and so are typed that way.
            let is_capital_clue =
                symbol.is_alphabetic() && editor.input().entry() == EntryKind::Clues;
            self.modifiers.shift && !is_capital_clue
        };
        // Some layouts need Shift to print a figure.
        let by_print =
            |symbol: char| typed(symbol, symbol.is_alphabetic() && has_shift(symbol), style);
        let by_place = || {
            let is_foreign =
                printed.is_some_and(|symbol| symbol.is_alphabetic() && !symbol.is_ascii());
            let letter = self.physical.name().parse().ok().filter(|_| is_foreign);
            let symbol = digit_key(self.physical)
                .or(letter)
                .filter(|_| self.key != Key::Insert)?;
            typed(symbol, has_shift(symbol), style)
        };
        let minus = || {
            (printed == Some('-')).then(|| InputCommand::Ask(Some(DigitPrompt::RemoveNote)).into())
        };
        printed.and_then(by_print).or_else(by_place).or_else(minus)
    }
}

fn digit_key(key: Key) -> Option<char> {
    key.name().parse().ok().filter(char::is_ascii_digit)
}

fn typed(symbol: char, is_note: bool, style: DigitStyle) -> Option<Request> {
    if let (DigitStyle::Numbers, Some(value)) = (style, symbol.to_digit(10)) {
        return Some(Request::Figure {
            value: value as usize,
            is_note,
        });
    }
    let command = match (style.read(symbol), symbol) {
        (Some(digit), _) if is_note => InputCommand::TypeNote(digit),
        (Some(digit), _) => InputCommand::Type(digit),
        // Many keypads print a comma where others print a full stop.
        (None, '0' | '.' | ',') => InputCommand::TypeBlank,
        (None, ' ') => InputCommand::Space,
        (None, _) => return None,
    };
    Some(command.into())
}
