//! All that a person reads.
//!
//! The sentences are in `assets/text`, in [Fluent](https://projectfluent.org). Code names one
//! with [`text!`], and gets a [`Text`]: plain data, which becomes words only when it is displayed.
//! So an engine never writes or reads a sentence, and a text that nobody sees costs almost nothing.

mod board;
mod figures;
mod foreign;
mod language;
mod locale;
#[cfg(test)]
mod pseudo;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use foreign::{one_line, printable};
pub(crate) use language::Language;
pub(crate) use locale::write_digits_as;
#[cfg(test)]
pub(crate) use pseudo::PseudoLocale;
pub(crate) use value::{Count, Message, Text};

/// The build script writes this: each language's Fluent files, and for each message a struct with a field for each
/// argument, and a constant that tells which file it is in.
#[allow(
    non_camel_case_types,
    non_upper_case_globals,
    reason = "a search for an id finds it everywhere"
)]
#[cfg_attr(all(feature = "gui", target_os = "linux"), deny(dead_code))]
#[cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "some messages are for Linux alone")
)]
pub(crate) mod catalog {
    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
}

/// The message with this id, and its arguments by name: `text!(house_row, number = 4)`.
///
/// As in a struct, `number` is short for `number = number`.
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(clippy::useless_conversion, reason = "some arguments are texts already")]
        let $crate::text::catalog::$id { $($name),* } = $crate::text::catalog::$id {
            $($name: Into::into($crate::text::text!(@value $name $($value)?))),*
        };
        $crate::text::Text::Message(
            &$crate::text::Message {
                id: stringify!($id),
                file: $crate::text::catalog::$id,
                names: &[$(stringify!($name)),*],
            },
            Vec::from([$($crate::text::Text::from($name)),*]),
        )
    }};
}
pub(crate) use text;
