//! Drawing the setters' rules, the setter's tools, and puzzles that may have a rule which was not read.

use super::*;
use crate::rules::Constraint;
use crate::testing::variants::drawn;
use crate::testing::{GENTLE_SOLVED, grid};

impl Person {
    fn chooses_rule(&mut self, name: &str) {
        if !matches!(self.editor.panel(), Panel::Drawing(_)) {
            self.does(DrawCommand::Open(DrawTool::Rules));
        }
        let (rank, _) = Constraint::tools()
            .find(|(_, tool)| tool.name == name)
            .unwrap();
        self.does(DrawCommand::ChooseRule(Some(rank)));
    }

    #[track_caller]
    fn has_rules(&self, rules: &str) {
        assert_eq!(self.editor.game().layout(), drawn("", rules).layout());
    }

    /// A file of f-puzzles with these clues.
    fn with_setter_s_file(clues: &str, fields: &str) -> Self {
        let cell = |clue: char| {
            clue.to_digit(10).map_or("{}".into(), |clue| {
                format!(r#"{{"value":{clue},"given":true}}"#)
            })
        };
        let cells: Vec<String> = clues.chars().map(cell).collect();
        let rows: Vec<String> = cells.chunks(9).map(|row| row.join(",")).collect();
        let mut person = Self::with_text(&format!(
            r#"{{"size":9,"grid":[[{}]],{fields}}}"#,
            rows.join("],[")
        ));
        person.settle();
        person
    }
}

#[test]
fn a_line_follows_the_drag_and_is_one_step_of_undo() {
    let mut person = Person::new();
    person.chooses_rule("Thermometer");
    person.drags("r1c1 r2c2 r2c3 r3c3 r2c3");
    person.has_rules(r#"Thermo(cells: "r1c1 r2c2 r2c3")"#);
    person.chooses_rule("Arrow");
    person.drags("r5c2 r5c1 r6c1 r7c1");
    person.types("2");
    person.has_rules(
        r#"Thermo(cells: "r1c1 r2c2 r2c3"), Arrow(circle: "r5c1 r5c2", shaft: "r6c1 r7c1")"#,
    );
    person.board(BoardCommand::Undo);
    person.input([InputCommand::RightClick(cell(2, 2))]);
    person.has_rules("");
}

#[test]
fn rules_are_drawn_by_keys_alone_and_outlast_a_restart() {
    use InputCommand::{EndRow, Extend, Move, Space};
    let mut person = Person::new();
    person.chooses_rule("Little killer");
    person.input([
        Move(Motion::Right),
        Space,
        Move(Motion::Right),
        Move(Motion::Down),
        Space,
    ]);
    person.types("40");
    person.input([EndRow]);
    person.chooses_rule("Black dot");
    person.input([Extend(Motion::Down)]);
    person.chooses_rule("Anti-king");
    let rules = r#"LittleKiller(total: 40, start: "r1c2", direction: DownRight), BlackDot(cells: "r2c3 r3c3"), AntiKing()"#;
    person.has_rules(rules);
    person.board(BoardCommand::SetSetter("Jo".into(), "Be careful.".into()));
    let mut person = person.restarted();
    person.has_rules(rules);

    assert_eq!(person.editor.game().about().setter(), "Jo");
    (0..4).for_each(|_| person.board(BoardCommand::Undo));
    assert!(person.editor.game().is_blank() && person.editor.game().about().text().is_empty());
}

#[test]
fn a_sign_takes_the_place_of_its_kind_and_a_bad_one_is_refused() {
    let mut person = Person::new();
    for name in ["White dot", "Black dot"] {
        person.chooses_rule(name);
        person.drags("r1c1 r1c2");
    }
    person.drags("r5c5 r6c6");
    assert_eq!(
        person.detail(),
        "This rule stands between two cells that share an edge."
    );
    person.has_rules(r#"BlackDot(cells: "r1c1 r1c2")"#);
}

#[test]
fn the_setter_s_tools_follow_each_clue() {
    let mut person = Person::with_text(&GENTLE_SOLVED.replace(['1', '2'], "."));
    person.does(Command::UseSetterTools(true));
    person.settle();
    let count = crate::solve::count(&person.editor.game().clues(), 1000);
    assert_eq!(person.headline(), format!("{count} solutions"));
    let open = grid(GENTLE_SOLVED)
        .filled()
        .find(|(_, digit)| digit.value() == 1)
        .unwrap()
        .0;
    assert_eq!(person.editor.scene().game.at(open).notes.to_string(), "12");
    assert!(
        !person.editor.game().has_notes(),
        "they only stand in for notes"
    );
    person.does(InputCommand::GoTo(open, EntryKind::Clues));
    person.types("1");
    person.settle();
    assert_eq!(
        person.editor.scene().cells_flagged(Flag::Spare).len(),
        63,
        "all but the new one"
    );
}

#[test]
fn a_rules_text_is_no_cause_for_a_warning_unless_there_is_no_single_solution() {
    let text = r#""author":"Jo","ruleset":"The knights have diagonals.""#;
    let person = Person::with_setter_s_file(GENTLE, text);
    let view = person.editor.rules_view().unwrap();
    assert!(view.warning.is_none() && view.setter == "Jo" && view.sentences.len() == 1);
    let person = Person::with_setter_s_file(&GENTLE.replace(['1', '2'], "."), text);
    assert_eq!(person.headline(), "A rule may be missing");
}

#[test]
fn answers_are_judged_by_the_file_s_solution() {
    // The rules as they were read allow the 1s and the 2s to change places.
    let (clues, solution) = (
        GENTLE_SOLVED.replace(['1', '2'], "."),
        format!(r#""solution":"{GENTLE_SOLVED}""#),
    );
    let mut person = Person::with_setter_s_file(&clues, &solution);
    for (cell, digit) in grid(GENTLE_SOLVED)
        .filled()
        .filter(|(_, digit)| digit.value() <= 2)
    {
        person.types_at(
            cell.row() + 1,
            cell.column() + 1,
            &(3 - digit.value()).to_string(),
        );
    }
    let mut person = person.restarted();
    assert!(!person.editor.document().is_finished());
    person.ask(CheckAction::Check);
    assert_eq!(person.headline(), "18 mistakes");
    assert!(person.detail().starts_with("This puzzle may have a rule"));
    person.solve();
    assert_eq!(person.digits(), GENTLE_SOLVED);
}
