//! Wording that messages share.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

/// "1 clue", "30 clues", "12,500 guesses".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or_default();
    format!("{} {}", grouped(count), inflected(count, noun))
}

/// The form of `noun` that goes with `count`.
pub(crate) fn inflected(count: impl TryInto<u64>, noun: &str) -> String {
    let ending = match count.try_into() {
        Ok(1) => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{noun}{ending}")
}

/// "r1c1", "r1c1 and r1c2", "r1c1, r1c2 and r1c3".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "and")
}

/// "4", "4 or 5", "4, 5 or 6".
pub(crate) fn either(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    format!("{} {conjunction} {last}", items.join(", "))
}

/// A small count in a word, so that nobody takes it for a digit on the board.
pub(crate) fn spelled(count: usize) -> String {
    let mut words = "no one two three four five six seven eight nine".split(' ');
    words
        .nth(count)
        .map_or_else(|| grouped(count), str::to_owned)
}

pub(crate) fn grouped(number: impl TryInto<u64>) -> String {
    let number = number.try_into().unwrap_or_default();
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A count that fits a narrow column: "950,200", "12.3 M", "4.5 G".
pub(crate) fn abridged(count: u64) -> String {
    match count {
        ..1_000_000 => grouped(count),
        1_000_000..999_950_000 => format!("{:.1} M", count as f64 / 1e6),
        _ => format!("{:.1} G", count as f64 / 1e9),
    }
}

/// "0.4 µs", "35 µs", "1.2 ms", "250 ms", "2.0 s".
pub(crate) fn duration(time: Duration) -> String {
    match time.as_micros() {
        ..10 => format!("{:.1} µs", time.as_secs_f64() * 1e6),
        micros @ 10..1000 => format!("{micros} µs"),
        1000..9950 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        9950..999_500 => format!("{:.0} ms", time.as_secs_f64() * 1e3),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

/// "4:05", "1:04:05".
pub(crate) fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Sets each power, such as `9^47`, as it would be in print.
pub(crate) fn raised(text: impl Display) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (mut result, mut is_in_power) = (String::new(), false);
    for character in text.to_string().chars() {
        match character.to_digit(10) {
            Some(digit) if is_in_power => result.push(RAISED[digit as usize]),
            _ => {
                is_in_power = character == '^';
                result.extend((!is_in_power).then_some(character));
            }
        }
    }
    result
}

/// Replaces control characters, which would act on a terminal or a title bar and not show in it.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

/// A title fit for a format that gives it one line, and takes no control characters.
pub(crate) fn one_line(text: &str) -> String {
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    // The first two are invisible, and XML cannot hold the others.
    let text = text.replace(['\u{200B}', '\u{FEFF}', '\u{FFFE}', '\u{FFFF}'], "");
    text.replace(is_break, " ").trim().to_owned()
}

pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Why a file operation failed, without the error number that means nothing to most people.
pub(crate) fn reason(error: &std::io::Error) -> String {
    let text = error.to_string();
    lowercase_first(text.split(" (os error").next().unwrap_or_default())
}

/// Fits a library's message into one of our sentences.
pub(crate) fn lowercase_first(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(characters).collect()
}

/// Makes a phrase fit to start a sentence.
pub(crate) fn capitalised(phrase: impl Display) -> String {
    let phrase = phrase.to_string();
    let mut characters = phrase.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_agree_with_their_nouns() {
        assert_eq!(counted(0, "clue"), "0 clues");
        assert_eq!(counted(1, "guess"), "1 guess");
        assert_eq!(counted(1_002_030, "guess"), "1,002,030 guesses");
        assert_eq!(counted(2, "box"), "2 boxes");
    }

    #[test]
    fn figures_change_unit_where_they_would_round_up_to_it() {
        let counts = [999_999, 1_000_000, 999_949_999, 999_950_000].map(abridged);
        assert_eq!(counts, ["999,999", "1.0 M", "999.9 M", "1.0 G"]);
        let times = [999, 1000, 9960, 999_600].map(|t| duration(Duration::from_micros(t)));
        assert_eq!(times, ["999 µs", "1.0 ms", "10 ms", "1.0 s"]);
        assert_eq!(duration(Duration::from_nanos(400)), "0.4 µs");
        assert_eq!(raised("9^47 is 7 × 10^44."), "9⁴⁷ is 7 × 10⁴⁴.");
    }

    #[test]
    fn lists_end_in_and() {
        let lists = [0, 1, 2, 3].map(|length| listed(1..=length));
        assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
    }
}
