//! Putting a [`Text`] into words.
//!
//! The language belongs to the thread, and is English unless that thread chooses another. So what
//! the window chooses never reaches a command, or a program that uses the library.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::{self, Write as _};
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::text;
use super::value::{Message, Text};

type Bundle = FluentBundle<&'static FluentResource>;

/// Room for most sentences, so that writing one seldom allocates twice.
const USUAL_LENGTH: usize = 128;

/// It is parsed when the first text is shown. `build.rs` has refused any error in it.
static ENGLISH: LazyLock<FluentResource> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(resource, _)| resource)
});

thread_local! {
    static BUNDLE: RefCell<Bundle> = RefCell::new(english());
}

fn english() -> Bundle {
    let mut bundle = Bundle::new(Vec::from_iter("en".parse()));
    // The marks that isolate an argument would end up in files and terminals.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| with_thousands_marked(value)));
    bundle.add_resource_overriding(&ENGLISH);
    // These fail only where a name is taken.
    let _ = bundle.add_builtins();
    let _ = bundle.add_function("CAPITAL", |arguments, _| capital(arguments));
    let _ = bundle.add_function("SPELLED", |arguments, _| spelled(arguments));
    bundle
}

/// Passes this thread's words through `change`, which leaves the arguments alone.
#[cfg(test)]
pub(super) fn transform_with(change: Option<fn(&str) -> Cow<'_, str>>) {
    BUNDLE.with_borrow_mut(|bundle| bundle.set_transform(change));
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BUNDLE.with_borrow(|bundle| f.pad(&words(bundle, self)?))
    }
}

fn words<'a>(bundle: &Bundle, text: &'a Text) -> Result<Cow<'a, str>, fmt::Error> {
    Ok(match text {
        Text::Variant(name) => (*name).into(),
        Text::Verbatim(text) => text.into(),
        _ => {
            let mut out = String::with_capacity(USUAL_LENGTH);
            write(bundle, text, &mut out)?;
            out.into()
        }
    })
}

fn write(bundle: &Bundle, text: &Text, out: &mut String) -> fmt::Result {
    match text {
        Text::Message(message, arguments) => write_message(bundle, message, arguments, out),
        Text::Number(number @ ..1000) => write!(out, "{number}"),
        Text::Number(number) => {
            let units = Text::Verbatim(format!("{:03}", number % 1000));
            let whole = text!(figure_thousands, thousands = number / 1000, units);
            write(bundle, &whole, out)
        }
        Text::Variant(name) => out.write_str(name),
        Text::Verbatim(text) => out.write_str(text),
        Text::Joined(separator, parts) => {
            for (index, part) in parts.iter().enumerate() {
                if index > 0 {
                    out.push_str(separator);
                }
                write(bundle, part, out)?;
            }
            Ok(())
        }
    }
}

fn write_message(
    bundle: &Bundle,
    message: &Message,
    values: &[Text],
    out: &mut String,
) -> fmt::Result {
    let Some(pattern) = bundle.get_message(message.id).and_then(|m| m.value()) else {
        return out.write_str(message.id);
    };
    let mut arguments = FluentArgs::with_capacity(values.len());
    for (&name, value) in message.names.iter().zip(values) {
        match value {
            Text::Number(number) => arguments.set(name, number),
            _ => arguments.set(name, words(bundle, value)?),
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
