//! Putting a [`Text`] into words, in the thread's [`Language`].

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::fmt::{self, Write as _};
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::catalog::{FILE_COUNT, FILES, LANGUAGES};
use super::language::Language;
use super::text;
use super::value::{Message, Text};
use crate::basics::DigitStyle;

type Bundle = FluentBundle<&'static FluentResource>;

/// Room for most sentences, so that writing one seldom allocates twice.
const USUAL_LENGTH: usize = 128;

/// Changes the words of a message, and leaves its arguments alone.
type Transform = fn(&str) -> Cow<'_, str>;

/// One for each file of each language.
type PerFile<T> = [[T; FILE_COUNT]; LANGUAGES.len()];

/// Each file is parsed when one of its messages is first shown, so that a short command pays for few.
static RESOURCES: PerFile<OnceLock<FluentResource>> = [const { [const { OnceLock::new() }; _] }; _];

thread_local! {
    static LOCALE: RefCell<Locale> = const { RefCell::new(Locale::new(None)) };
    static DIGITS: Cell<DigitStyle> = const { Cell::new(DigitStyle::Usual) };
}

/// Chooses how this thread writes digits, so that its messages match the board that it shows.
pub(crate) fn write_digits_as(style: DigitStyle) {
    DIGITS.set(style);
}

struct Locale {
    /// Boxed, since every thread has this table and most never use it.
    bundles: PerFile<OnceCell<Box<Bundle>>>,
    transform: Option<Transform>,
}

impl Locale {
    const fn new(transform: Option<Transform>) -> Self {
        let bundles = [const { [const { OnceCell::new() }; _] }; _];
        Self { bundles, transform }
    }

    fn bundle(&self, language: Language, file: usize) -> &Bundle {
        self.bundles[language.0][file].get_or_init(|| load(language, file, self.transform).into())
    }
}

fn load(language: Language, file: usize, transform: Option<Transform>) -> Bundle {
    let source = FILES[language.0][file];
    // The build script has refused any error in it.
    let parse = || FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read);
    let mut bundle = Bundle::new(Vec::from_iter(language.code().parse()));
    // The marks that isolate an argument would end up in files and terminals.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| with_thousands_marked(value)));
    bundle.set_transform(transform);
    bundle.add_resource_overriding(RESOURCES[language.0][file].get_or_init(parse));
    // These fail only where a name is taken.
    let _ = bundle.add_builtins();
    let _ = bundle.add_function("CAPITAL", |arguments, _| capital(arguments));
    let _ = bundle.add_function("SPELLED", |arguments, _| spelled(arguments));
    bundle
}

/// Passes this thread's words through `transform`.
#[cfg(test)]
pub(super) fn transform_with(transform: Option<Transform>) {
    LOCALE.set(Locale::new(transform));
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LOCALE.with_borrow(|locale| f.pad(&words(locale, self)?))
    }
}

fn words<'a>(locale: &Locale, text: &'a Text) -> Result<Cow<'a, str>, fmt::Error> {
    Ok(match text {
        Text::Variant(name) => (*name).into(),
        Text::Verbatim(text) => text.into(),
        Text::Digit(digit) => DIGITS.get().write(*digit).into(),
        _ => {
            let mut out = String::with_capacity(USUAL_LENGTH);
            write(locale, text, &mut out)?;
            out.into()
        }
    })
}

fn write(locale: &Locale, text: &Text, out: &mut String) -> fmt::Result {
    match text {
        Text::Message(message, arguments) => write_message(locale, message, arguments, out),
        Text::Number(number @ ..1000) => write!(out, "{number}"),
        Text::Number(number) => {
            let units = Text::Verbatim(format!("{:03}", number % 1000));
            let whole = text!(figure_thousands, thousands = number / 1000, units);
            write(locale, &whole, out)
        }
        Text::Variant(name) => out.write_str(name),
        Text::Cell(cell) => write!(out, "{cell}"),
        Text::Digit(digit) => out.write_str(&DIGITS.get().write(*digit)),
        Text::Verbatim(text) => out.write_str(text),
        Text::Joined(separator, parts) => {
            for (index, part) in parts.iter().enumerate() {
                if index > 0 {
                    out.push_str(separator);
                }
                write(locale, part, out)?;
            }
            Ok(())
        }
    }
}

fn write_message(
    locale: &Locale,
    message: &Message,
    values: &[Text],
    out: &mut String,
) -> fmt::Result {
    let find = |language| {
        let bundle = locale.bundle(language, message.file);
        Some((bundle, bundle.get_message(message.id)?.value()?))
    };
    let Some((bundle, pattern)) = find(Language::current()).or_else(|| find(Language::ENGLISH))
    else {
        return out.write_str(message.id);
    };
    let mut arguments = FluentArgs::with_capacity(values.len());
    for (&name, value) in message.names.iter().zip(values) {
        match value {
            Text::Number(number) => arguments.set(name, number),
            _ => arguments.set(name, words(locale, value)?),
        }
    }
    let mut errors = Vec::new();
    bundle.write_pattern(out, pattern, Some(&arguments), &mut errors)?;
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    Ok(())
}

/// Fluent leaves this to the program. `NUMBER($line, useGrouping: "false")` turns it off.
fn with_thousands_marked(value: &FluentValue<'_>) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let text = Text::Number(number.into());
    number.options.use_grouping.then(|| text.to_string())
}

/// `CAPITAL($house)` makes an argument fit to start a sentence.
fn capital<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(phrase)] = arguments else {
        return FluentValue::Error;
    };
    let mut characters = phrase.chars();
    let mut result = String::with_capacity(phrase.len());
    result.extend(characters.next().into_iter().flat_map(char::to_uppercase));
    (result + characters.as_str()).into()
}

/// `SPELLED($count)` writes a small count as a word, so that nobody takes it for a digit.
fn spelled<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = arguments else {
        return FluentValue::Error;
    };
    let count = u64::from(number);
    text!(figure_spelled, count).to_string().into()
}
