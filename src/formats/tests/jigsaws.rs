use super::*;
use crate::grid::Layout;
use crate::rules::{Regions, Rules};
use crate::testing::grid;

/// The boxes, but r1c4 has changed places with r3c3.
const LABELS: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn jigsaw() -> Grid {
    let classic = Layout::default();
    let regions = Regions::from_labels(classic.cells().zip(LABELS.chars()));
    let rules = Rules::new(classic.shape().clone(), regions).unwrap();
    grid(GENTLE).on(&Layout::new(rules))
}

fn labels_from(first: u8) -> String {
    let moved = LABELS.bytes().map(|label| char::from(label - b'1' + first));
    moved.collect()
}

#[test]
fn clues_and_labels_are_one_puzzle() {
    for labels in [b'0', b'1', b'A', b'a'].map(labels_from) {
        let sheet = |line: &str| drawn(line, "", "?,?,?,?,?,?,?,?,?", "");
        let gaps = ["", " ", ",", "\t", ":", "-", "\n", "\n\n", "\nRegions: "];
        all_open_as(&jigsaw(), gaps.map(|gap| format!("{GENTLE}{gap}{labels}")));
        all_open_as(
            &jigsaw(),
            [
                format!("{GENTLE}\t{labels}\t{GENTLE_SOLVED}"),
                format!("{GENTLE}\n{labels}\n{GENTLE_SOLVED}"),
                format!("9 9\n{}{}", ruled(GENTLE), ruled(&labels)),
                format!(
                    "Wednesday\n{}Region map\n{}",
                    compact(GENTLE),
                    compact(&labels)
                ),
                format!("{}\n{}", compact(&labels), compact(GENTLE)),
                format!("{},,,,,,,,\n{}", sheet(GENTLE), sheet(&labels)),
                format!(r#"{{"type": "jigsaw", "puzzle": "{GENTLE}", "regions": "{labels}"}}"#),
            ],
        );
    }
}

#[test]
fn labels_in_another_format_are_no_second_puzzle() {
    let source = format!("grid = {}\nareas = {}", numbers(GENTLE), numbers(LABELS));
    all_open_as(&jigsaw(), [source]);
}

#[test]
fn labels_from_zero_are_found_in_a_long_list() {
    let list = format!("{GENTLE}\n").repeat(30);
    let text = format!("{list}{}\n{list}", labels_from(b'0'));
    let (entries, quick) = super::plain_lines::read_in_runs(&text, 100);
    assert_eq!((entries.len(), quick > 0), (60, true));
    assert_eq!(entries[29].as_ref().unwrap().clues(), jigsaw());
}

#[test]
fn boxes_and_stripes_make_no_jigsaw() {
    let boxes = LABELS.replacen("111122333111222333112222", "111222333111222333111222", 1);
    all_open_as(&grid(GENTLE), [format!("{GENTLE} {boxes}")]);
    let stripes = "123456789".repeat(9);
    all_give(&[GENTLE, &stripes], [format!("{GENTLE}\n{stripes}")]);
}

#[test]
fn sumocue() {
    let cells = GENTLE.replace('.', "0");
    let cells = cells.chars().zip(labels_from(b'0').into_bytes());
    let cells = cells.map(|(clue, label)| format!("={clue}J{}", char::from(label)));
    let code = "SumoCueV1".to_owned() + &cells.collect::<Vec<_>>().concat();
    all_open_as(
        &jigsaw(),
        [code.clone(), format!("{code}\t{GENTLE_SOLVED}")],
    );
    refuses([(
        code.replacen("J0", "K0", 1),
        "column 11: `0K0` is not a clue",
    )]);
}

#[test]
fn a_link_of_sudokuwiki() {
    let link =
        format!("https://www.sudokuwiki.org/Jigsaw.aspx?shape=33&bd={GENTLE}&jigmap={LABELS}");
    all_open_as(&jigsaw(), [link]);
}

#[test]
fn a_size_that_has_no_boxes() {
    let game = read("5 5\n1 - - - -\n- - - - -\n- - 2 - -\n- - - - -\n- - - - 5\nAAABB\nAABBB\nCCCDD\nCCDDD\nEEEEE").unwrap();
    assert_eq!(game.clues().to_string(), "1...........2...........5");
    let last = game.layout().rules().regions().drawn()[3];
    assert_eq!(last.to_string(), "r3c4 r3c5 r4c3 r4c4 r4c5");
}

#[test]
fn bad_regions_get_their_place_and_cause() {
    let ten = LABELS.replacen("22", "12", 1);
    refuses([
        (
            format!("{GENTLE} {ten}"),
            "column 83: the region at r1c1 has 10 cells, not 9",
        ),
        (
            format!("{GENTLE}\n{}", &LABELS[1..]),
            "line 2, column 1: this has 80 cells",
        ),
        (
            compact(GENTLE) + &compact(LABELS)[1..],
            "line 10, column 1: row 1 has 8 cells",
        ),
        (
            format!("{GENTLE}\nRegions:\nsee the picture"),
            "variant (jigsaw)",
        ),
    ]);
}
