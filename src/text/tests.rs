use std::io;
use std::time::Duration;

use super::catalog::FILES;
use super::{Language, PseudoLocale, Text, text};
use crate::grid::Layout;

/// Lets a test compare a text with the words that it expects.
impl PartialEq<&str> for Text {
    fn eq(&self, words: &&str) -> bool {
        self.to_string().as_str() == *words
    }
}

fn shown<const N: usize>(texts: [Text; N]) -> [String; N] {
    texts.map(|text| text.to_string())
}

#[test]
fn figures_change_unit_where_they_would_round_up_to_it() {
    let counts = [999_999, 1_000_000, 999_949_999, 999_950_000].map(Text::abridged);
    assert_eq!(shown(counts), ["999,999", "1.0 M", "999.9 M", "1.0 G"]);
    let times = [999, 1000, 9960, 999_600].map(|t| Text::duration(Duration::from_micros(t)));
    assert_eq!(shown(times), ["999 µs", "1.0 ms", "10 ms", "1.0 s"]);
    let brief = Text::duration(Duration::from_nanos(400));
    assert_eq!(brief.to_string(), "0.4 µs");
}

#[test]
fn lists_end_in_and() {
    let lists = [0, 1, 2, 3_u32].map(|length| Text::all_of(1..=length));
    assert_eq!(shown(lists), ["", "1", "1 and 2", "1, 2 and 3"]);
}

#[test]
fn houses_of_a_kind_share_their_noun() {
    let houses = Text::houses(Layout::default().houses(), &[19, 0, 18]);
    assert_eq!(houses.to_string(), "row 1 and boxes 1 and 2");
}

#[test]
fn an_argument_is_never_read_as_fluent() {
    let list = Text::all_of(["{ $last }", "\u{202E}"].map(Text::verbatim));
    assert_eq!(list.to_string(), "{ $last } and \u{202E}");
}

#[test]
fn a_text_comes_back_whole_from_an_io_error() {
    let text = text!(figure_spelled, count = 1_002_030_u32);
    assert_eq!(Text::from(&io::Error::other(text.clone())), text);
    assert_eq!(text.to_string(), "1,002,030");
}

#[test]
fn the_made_up_language_is_longer_and_leaves_arguments_and_other_threads_alone() {
    let text = Text::all_of(["salt", "pepper"].map(Text::verbatim));
    let sentence = text!(check_merits_symmetry);
    let english = sentence.to_string();
    let locale = PseudoLocale::start();
    assert_eq!(text, "salt á~ñ~ď pepper");
    let words = sentence.to_string();
    assert!(10 * words.chars().count() >= 14 * english.chars().count());
    assert_eq!(PseudoLocale::to_english(&words), english);
    let elsewhere = std::thread::scope(|scope| scope.spawn(|| text.to_string()).join());
    assert_eq!(elsewhere.unwrap(), "salt and pepper");
    drop(locale);
    assert_eq!(text, "salt and pepper");
}

#[test]
fn the_first_of_the_system_s_languages_that_we_have_is_chosen() {
    let code = |locales: &[&str]| Language::first_known(locales).map(Language::code);
    assert_eq!(code(&["gsw-CH", "de-CH", "fr"]), Some("de"));
    assert_eq!(code(&["es-419"]), Some("es"));
    assert_eq!(code(&["C", "", "fry"]), None);
}

#[test]
fn a_language_has_its_own_figures_and_lasts_only_while_it_is_spoken() {
    let text = Text::all_of([Text::from(12_345_u32), Text::decimal(4.2, 1)]);
    let words = |code| {
        Language::first_known([code])
            .unwrap()
            .speak(|| text.to_string())
    };
    assert_eq!(words("de"), "12.345 und 4,2");
    assert_eq!(words("fr"), "12\u{A0}345 et 4,2");
    assert_eq!(text, "12,345 and 4.2");
}

#[test]
fn a_message_that_is_not_translated_is_in_english() {
    let german = Language::first_known(["de"]).unwrap();
    assert_eq!(
        german.speak(|| text!(library_stopped).to_string()),
        "the search was stopped"
    );
}

/// The build lets a translation lack messages, so that it can be tried before it is finished.
#[test]
fn each_translation_has_every_message_of_the_window() {
    let ids = |source: &str| -> Vec<String> {
        let lines = source
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic));
        lines
            .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
            .collect()
    };
    let is_for_programs = |id: &String| {
        ["command_", "usage_", "library_"]
            .iter()
            .any(|start| id.starts_with(start))
    };
    for language in Language::all() {
        for (english, translated) in FILES[0].iter().zip(FILES[language.0]) {
            let (mut missing, translated) = (ids(english), ids(translated));
            missing.retain(|id| !translated.contains(id) && !is_for_programs(id));
            assert_eq!(missing, [] as [String; 0], "{}", language.code());
        }
    }
}
