//! Copying a variant in, and playing it.

use super::*;
use crate::rules::Rules;
use crate::testing::variants::{JIGSAW, KILLER, SAMURAI, cells, variant};
use crate::text::Text;

impl Person {
    fn rules(&self) -> &Rules {
        self.editor.game().layout().rules()
    }

    fn switches(&mut self, kind: Kind, is_on: bool) {
        self.does(KindCommand::Switch(kind, is_on));
    }

    pub(super) fn drags(&mut self, names: &str) {
        let mut path = names.split(' ').filter_map(Cell::from_name);
        self.input(
            path.next()
                .map(InputCommand::Click)
                .into_iter()
                .chain(path.map(InputCommand::DragOver)),
        );
    }

    fn cages(&self) -> Vec<String> {
        self.rules()
            .cages()
            .map(|cage| format!("{}: {}", cage.total.unwrap_or(0), cage.cells))
            .collect()
    }

    fn progress(&self) -> Vec<Text> {
        let Panel::Drawing(view) = self.editor.panel() else {
            panic!("nothing is being drawn")
        };
        view.progress
    }
}

#[test]
fn a_killer_is_copied_with_one_drag_and_its_total_for_each_cage() {
    let (mut person, published) = (Person::new(), variant(KILLER));
    person.switches(Kind::Killer, true);
    for cage in published.layout().rules().cages() {
        person.drags(&cage.cells.to_string());
        person.types(&cage.total.unwrap().to_string());
    }
    assert_eq!(
        person.progress(),
        ["Every cell has a cage", "Totals: 405, as they should be"]
    );
    assert_eq!(person.editor.game().clues(), published);
    assert_eq!(
        person.editor.document().targets().count(),
        27,
        "a total is one step of undo"
    );
    person.does(InputCommand::EndRow);
    assert_eq!(
        person.editor.status_line(),
        "Killer · 27 cages · one solution · Medium"
    );
    person.takes_offer("Work it out");
    assert_eq!(person.headline(), "15 in three cells");
}

#[test]
fn cages_are_drawn_changed_and_removed_by_keys_alone() {
    let mut person = Person::new();
    person.does(DrawCommand::Open(DrawTool::Cages));
    person.input([InputCommand::Extend(Motion::Right)]);
    person.types("1");
    assert!(
        person.editor.scene().conflicts.is_empty(),
        "it may become 10"
    );
    person.types("9");
    assert_eq!(
        person.detail(),
        "The cage at r1c1 cannot sum to 19, since two different digits make 3 to 17."
    );
    person.input([InputCommand::Backspace]);
    person.types("0");
    person.input([
        InputCommand::EndRow,
        InputCommand::Extend(Motion::Down),
        InputCommand::EndRow,
    ]);
    assert_eq!(person.cages(), ["10: r1c1 r1c2", "0: r1c3 r2c3"]);
    assert_eq!(
        person.progress(),
        ["77 cells have no cage", "Totals: 10 of 405, 395 short"]
    );

    person.input([InputCommand::Move(Motion::Left)]);
    person.types("7");
    person.drags("r1c2 r2c2");
    person.types("5");
    assert_eq!(person.cages(), ["10: r1c1", "5: r1c2 r2c2", "7: r1c3 r2c3"]);
    person.input([InputCommand::Erase]);
    assert_eq!(person.cages(), ["10: r1c1", "7: r1c3 r2c3"]);
}

#[test]
fn half_drawn_regions_are_saved_resumed_and_undone() {
    let mut person = Person::new();
    person.file(FileCommand::New(Layout::with_boxes(2, 2).unwrap()));
    person.switches(Kind::Jigsaw, true);
    person.drags("r1c1 r1c2 r1c3 r2c1");
    person.drags("r1c4 r2c4 r2c3 r2c2 r3c2");
    assert_eq!(person.detail(), "Region 2, at r1c4, has 5 cells, not 4.");
    let (drawn, path) = (person.rules().clone(), person.save_as("half.ron"));
    assert_eq!(
        *variant(&std::fs::read_to_string(path).unwrap())
            .layout()
            .rules(),
        drawn
    );

    let mut person = person.restarted();
    assert_eq!(*person.rules(), drawn);
    person.board(BoardCommand::Undo);
    person.takes_offer("Paint regions");
    person.input([InputCommand::Move(Motion::FirstCell)]);
    person.types("1112122233443344");
    assert_eq!(
        person.rules().regions().drawn()[1],
        cells("r1c4 r2c2 r2c3 r2c4")
    );
    assert_eq!(person.progress(), ["Every cell has a region"]);
}

#[test]
fn a_look_at_the_region_tool_keeps_the_boxes() {
    let mut person = Person::with_text(GENTLE);
    person.does(DrawCommand::Open(DrawTool::Regions));
    assert!(person.rules().is_jigsaw());
    person.does(DrawCommand::Close);
    assert!(person.editor.game().layout().is_classic());
}

#[test]
fn the_cage_tool_brings_back_cages_that_were_switched_off() {
    let mut person = Person::with_text(KILLER);
    person.switches(Kind::Killer, false);
    person.does(DrawCommand::Open(DrawTool::Cages));
    assert_eq!(person.editor.game().clues(), variant(KILLER));
}

#[test]
fn a_cage_that_is_cut_in_two_keeps_its_first_part() {
    let mut person = Person::new();
    person.does(DrawCommand::Open(DrawTool::Cages));
    for (path, total) in [("r5c5 r5c6 r5c7", "9"), ("r5c6 r6c6", "4")] {
        person.drags(path);
        person.types(total);
    }
    assert_eq!(person.cages(), ["9: r5c5", "4: r5c6 r6c6"]);
}

#[test]
fn classic_takes_one_grid_of_a_samurai_and_refuses_a_size_with_no_boxes() {
    let mut person = Person::with_text(SAMURAI);
    person.does(KindCommand::MakeClassic);
    assert!(person.editor.game().layout().is_classic());

    let five = Layout::new(Rules::plain(crate::rules::Shape::square(5).unwrap()));
    person.file(FileCommand::New(five));
    person.does(DrawCommand::Open(DrawTool::Regions));
    person.drags("r1c1 r1c2 r1c3 r1c4 r1c5");
    let drawn = person.rules().clone();
    assert_eq!(drawn.regions().drawn()[0].len(), 5);
    person.does(KindCommand::MakeClassic);
    assert_eq!(*person.rules(), drawn);
}

#[test]
fn changing_the_kind_loses_nothing() {
    for (file, kind) in [(KILLER, Kind::Killer), (JIGSAW, Kind::Jigsaw)] {
        let mut person = Person::with_text(file);
        person.types_at(1, 2, "7");
        let before = person.editor.game().clone();
        person.switches(Kind::Diagonal, true);
        person.does(KindCommand::MakeClassic);
        assert!(person.editor.game().layout().is_classic());
        let mut person = person.restarted();
        person.switches(kind, true);
        assert_eq!(*person.editor.game(), before);
        person.switches(Kind::Samurai, true);
        assert_eq!(person.editor.game().answers(), before.answers());
        person.board(BoardCommand::Undo);
        assert_eq!(*person.editor.game(), before);
    }
}

#[test]
fn a_samurai_is_typed_grid_by_grid_or_row_by_row() {
    let published = variant(SAMURAI);
    let shape = published.layout().shape();
    let by_grids: Vec<_> = shape
        .corners()
        .into_iter()
        .flat_map(|corner| shape.grid(corner))
        .collect();
    for (by_rows, order) in [
        (false, by_grids),
        (true, published.layout().cells().collect()),
    ] {
        let mut person = Person::new();
        person.switches(Kind::Samurai, true);
        person.input([InputCommand::TypeByRows(by_rows)]);
        for cell in order {
            person.editor.apply(
                published
                    .get(cell)
                    .map_or(InputCommand::Space, InputCommand::Type)
                    .into(),
            );
        }
        assert_eq!(person.editor.game().clues(), published);
        person.input([
            InputCommand::Click(cell(1, 9)),
            InputCommand::Move(Motion::Right),
        ]);
        assert_eq!(person.editor.input().selection().cursor(), cell(1, 13));
    }
}

#[test]
fn notes_and_the_card_follow_the_cages() {
    let mut person = Person::with_text(KILLER);
    person.types_at(1, 4, "2");
    person.board(BoardCommand::FillCandidates);
    let notes = |person: &Person| {
        [(1, 5), (2, 4)]
            .map(|(row, column)| person.editor.game().at(cell(row, column)).notes.to_string())
    };
    assert_eq!(notes(&person), ["89", "4"]);
    assert_eq!(
        [person.headline(), person.detail()],
        ["6 in two cells", "2+4"]
    );
    person.input([InputCommand::Erase]);
    assert_eq!(notes(&person), ["89", "1245"]);

    person.types("1");
    person.drags("r1c4 r1c5 r1c6");
    assert_eq!(person.headline(), "These 3 cells sum to 18");
}

#[test]
fn a_wrong_total_is_repaired_and_undone() {
    let mut person = Person::with_text(&KILLER.replacen("total: 15", "total: 16", 1));
    person.ask(CheckAction::Check);
    assert!(
        person
            .detail()
            .starts_with("The totals sum to 406, and should sum to 405.")
    );
    person.check(CheckCommand::Repair(0));
    assert_eq!(person.editor.game().clues(), variant(KILLER));
    person.board(BoardCommand::Undo);
    assert_eq!(person.cages()[0], "16: r1c1 r2c1 r2c2");
}

#[test]
fn hints_finish_each_example() {
    for example in Example::ALL[5..9].iter().chain(Example::ALL.last()) {
        let mut person = Person::new();
        person.file(FileCommand::OpenExample(*example));
        for _ in 0..1000 {
            if !person.editor.game().is_full() {
                person.does(LessonCommand::Hint);
            }
        }
        assert!(person.editor.game().is_solved(), "{}", example.label());
    }
}

#[test]
fn watch_takes_a_jigsaw_and_says_why_it_takes_no_killer() {
    let open = WatchCommand::Open(Tab::Watch);
    let [mut jigsaw, mut killer] = [JIGSAW, KILLER].map(Person::with_text);
    jigsaw.does(open);
    killer.does(open);
    assert!(matches!(jigsaw.editor.panel(), Panel::Watch(_)));
    assert!(killer.detail().contains("further rules (killer)"));
}

#[test]
fn candidates_that_decide_a_puzzle_become_rules_in_one_click() {
    let mut person = Person::with_text(
        r#"Ninefold(version: 1, layout: Classic(box_rows: 2, box_columns: 2),
            clues: ["1234", "3412", "2.4.", "4.2."], notes: ["....", "....", ". 13 . 13", ". 3 . 13"])"#,
    );
    assert_eq!(person.headline(), "Its candidates would decide it");
    assert!(
        person
            .editor
            .status_line()
            .to_string()
            .contains("several solutions")
    );
    person.takes_offer("Make the notes rules");
    assert!(
        person
            .editor
            .status_line()
            .to_string()
            .contains("one solution")
    );
}

#[test]
fn my_puzzles_tells_two_killers_apart_and_finds_them_by_kind() {
    let mut person = Person::with_text(KILLER);
    person.types("1");
    person.file(FileCommand::Paste(KILLER.replacen(
        "total: 15",
        "total: 16",
        1,
    )));
    assert!(person.editor.game().answers().is_empty());
    person.file(FileCommand::Paste(JIGSAW.into()));
    person.types_at(1, 2, "1");
    let mut person = person.restarted();
    person.my_puzzles();
    person.does(ListCommand::Filter("killer".into()));
    assert!(person.rows().iter().all(|row| row.contains("Killer · ")) && !person.rows().is_empty());
}
