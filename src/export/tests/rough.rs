//! What the writers give, read back when it is very long or has been damaged.

use super::*;

#[test]
fn a_long_collection_is_read_a_window_at_a_time() {
    let other: String = GENTLE.chars().rev().collect();
    let puzzles = [GENTLE, &other].map(|line| Game::from_clues(&grid(line)));
    let write = |format: Format, index: usize| {
        super::text(&puzzles[index], Options::new(format, Part::Clues), true).unwrap()
    };
    let formats = [
        Format::Line,
        Format::Grid,
        Format::Sdk,
        Format::Csv,
        Format::OpenSudoku,
        Format::Ron,
    ];
    let framed = formats.map(|format| {
        let frame = format.frame(true);
        (
            frame.before,
            [0, 1].map(|index| write(format, index) + frame.ending),
            frame.between,
            frame.after,
        )
    });
    let others = [
        (
            "puzzle,id\n",
            [GENTLE, &other].map(|line| format!("{line},1")),
            "\n",
            "",
        ),
        ("", [0, 1].map(|index| write(Format::Sdk, index)), "\n", ""),
        ("", [0, 1].map(|index| write(Format::Csv, index)), "\n", ""),
        (
            "",
            [0, 1].map(|index| write(Format::Csv, index)),
            "\n,,,,,,,,\n",
            "",
        ),
        (
            "[",
            [GENTLE, &other].map(|line| format!("{line:?}")),
            ",",
            "]",
        ),
    ];
    for (before, pair, between, after) in framed.into_iter().chain(others) {
        let pair = pair.join(between);
        let pairs = (5 << 19) / pair.len();
        let text = format!("{before}{}{after}", vec![pair; pairs].join(between));
        let mut reader = Reader::new(Cursor::new(text.replace('\n', "\r\n")));
        assert_eq!(reader.next().unwrap().unwrap().game.clues(), grid(GENTLE));
        assert!(reader.bytes_read() < text.len() as u64);
        let mut count = 1;
        for (entry, expected) in reader.zip(puzzles.iter().cycle().skip(1)) {
            assert_eq!(entry.unwrap().game.clues(), expected.clues(), "{text:.200}");
            count += 1;
        }
        assert_eq!(count, 2 * pairs, "{text:.200}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_text_opens_soundly_or_names_a_place(
        game in any_puzzle(),
        format in prop::sample::select(text_formats()),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[\\[\\](){}<>\"',;:|#/\n\t .0-9A-Pux+é…４-]{0,3}"), 1..5),
    ) {
        let format = if format.holds(&game) { format } else { Format::Grid };
        let (frame, text) = (format.frame(false), super::text(&game, Options::new(format, Part::Clues), false).unwrap());
        let mut pieces: Vec<String> = [frame.before, &text, frame.ending, frame.after].concat().chars().map(String::from).collect();
        for (place, replacement) in damage {
            *place.get_mut(&mut pieces) = replacement;
        }
        for entry in Reader::new(Cursor::new(pieces.concat())) {
            match entry {
                Ok(entry) => prop_assert_eq!(read_back(text_of(&entry.game, Format::Ron).into()), [entry.game]),
                Err(failure) => prop_assert!(matches!(failure, crate::formats::Failure::Entry(_))),
            }
        }
    }
}
