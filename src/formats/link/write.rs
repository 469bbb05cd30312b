//! A link that SudokuPad opens: the JSON of f-puzzles, packed.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::formats::cells;
use crate::formats::rule_parts::{negative_ratios, usual_box};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Game, Grid};
use crate::rules::{
    AllV, AllWhiteDots, AllX, BlackDot, Constraint, Diagonal, Direction, Rules, WhiteDot,
};
use crate::text::{Text, one_line};

/// The first rule that f-puzzles has no way to state, by name.
pub(crate) fn unsupported_rule(rules: &Rules) -> Option<Text> {
    if !rules.shape().is_one_grid() || rules.has_unfinished_regions() {
        return Some(rules.kind());
    }
    let mut fields = Fields::default();
    rules
        .constraints()
        .iter()
        .find(|rule| fields.add(rule, rules).is_none())
        .map(|rule| rule.name())
}

/// `clues` are digits of `game`, whose rules have no [`unsupported_rule`].
pub(crate) fn write(clues: &Grid, game: &Game) -> String {
    let (rules, mut fields) = (clues.layout().rules(), Fields::default());
    rules
        .constraints()
        .iter()
        .for_each(|rule| _ = fields.add(rule, rules));
    let regions = rules.regions().cells(rules.shape());
    let region = |cell| regions.iter().position(|region| region.contains(cell));
    let has_usual_boxes = clues
        .layout()
        .cells()
        .all(|cell| region(cell) == Some(usual_box(cell, clues.size())));
    let cell = |cell| {
        let mut own = clues.get(cell).map_or(
            json!({}),
            |clue| json!({"value": clue.value(), "given": true}),
        );
        if !has_usual_boxes {
            own["region"] = json!(region(cell));
        }
        if let Some(digits) = fields.candidates.get(&cell) {
            own["givenPencilMarks"] = values(digits.iter());
        }
        own
    };
    let grid: Vec<Vec<Value>> = cells::rows(clues.layout())
        .map(|row| row.map(cell).collect())
        .collect();
    let mut puzzle = Value::Object(fields.all);
    (puzzle["size"], puzzle["grid"]) = (json!(clues.size()), json!(grid));
    // Nothing but words tells a player of a rule such as anti-knight.
    let text = match game.about().text() {
        "" if !rules.is_classic() => rules.in_words(),
        text => text.to_owned(),
    };
    for (name, words) in [
        ("title", one_line(game.title())),
        ("author", game.about().setter().to_owned()),
        ("ruleset", text),
    ] {
        if !words.is_empty() {
            puzzle[name] = json!(words);
        }
    }
    if let Some(solution) = game.published_solution() {
        puzzle["solution"] = values(solution.digits().flatten());
    }
    let packed = lz_str::compress_to_base64(puzzle.to_string().as_str());
    // Chat programs end a link before its padding, and nothing needs it.
    format!(
        "https://sudokupad.app/fpuzzles{}",
        packed.trim_end_matches('=')
    )
}

#[derive(Default)]
struct Fields {
    all: Map<String, Value>,
    candidates: BTreeMap<Cell, DigitSet>,
}

impl Fields {
    /// `None` if `rule` cannot be stated among these `rules`.
    fn add(&mut self, rule: &Constraint, rules: &Rules) -> Option<()> {
        use Constraint as C;
        let (cells, line) = (
            names(rule.cells(rules.shape())),
            || json!({"lines": [names(rule.line().iter().copied())]}),
        );

        let with_number = |number: u16, usual: Option<u16>| match usual {
            Some(usual) if usual == number => json!({"cells": cells}),
            _ => json!({"cells": cells, "value": number.to_string()}),
        };
        let (field, clue) = match rule {
            C::Windows(_) => {
                rule.houses(rules).into_iter().for_each(|house| {
                    self.push("extraregion", json!({"cells": names(house.cells)}));
                });
                return Some(());
            }
            C::Candidates(given) => {
                for cell in given.cells {
                    let digits = self.candidates.entry(cell).or_insert(given.digits);
                    *digits = Some(*digits & given.digits).filter(|digits| !digits.is_empty())?;
                }
                return Some(());
            }
            C::ExtraRegion(_) => ("extraregion", json!({"cells": cells})),
            C::Cage(cage) => ("killercage", with_number(cage.total.unwrap_or(0), Some(0))),
            C::WhiteDot(dot) => ("difference", with_number(dot.number, Some(WhiteDot::USUAL))),
            C::BlackDot(dot) => ("ratio", with_number(dot.number, Some(BlackDot::USUAL))),
            C::X(_) => ("xv", json!({"cells": cells, "value": "X"})),
            C::V(_) => ("xv", json!({"cells": cells, "value": "V"})),
            C::Odd(_) => ("odd", json!({"cell": cells[0]})),
            C::Even(_) => ("even", json!({"cell": cells[0]})),
            C::Maximum(_) => ("maximum", json!({"cell": cells[0]})),
            C::Minimum(_) => ("minimum", json!({"cell": cells[0]})),
            C::Quadruple(own) => (
                "quadruple",
                json!({"cells": cells, "values": values(own.digits.iter().copied())}),
            ),
            C::GreaterThan(sign) => (
                "thermometer",
                json!({"lines": [names([sign.smaller, sign.greater])]}),
            ),
            C::Thermo(_) => ("thermometer", line()),
            C::Palindrome(_) => ("palindrome", line()),
            C::Between(_) => ("betweenline", line()),
            C::Renban(_) => ("renban", self.with_drawn_line(line(), "Renban", "#C060C0")),
            C::RegionSum(_) => (
                "regionsumline",
                self.with_drawn_line(line(), "Region Sum Line", "#2ECBFF"),
            ),
            C::Whispers(whispers) => {
                let mut clue = self.with_drawn_line(
                    line(),
                    "Whispers",
                    if whispers.is_dutch(rules.shape()) {
                        "#FFA040"
                    } else {
                        "#60C060"
                    },
                );
                clue["value"] = json!(whispers.gap.to_string());
                ("whispers", clue)
            }
            C::Arrow(arrow) if arrow.circle.is_sorted() => (
                "arrow",
                json!({"cells": names(arrow.circle.iter().copied()), "lines": [names(arrow.whole_shaft())]}),
            ),
            C::Sandwich(clue) => (
                "sandwichsum",
                json!({"cell": outside(clue.start, clue.direction), "value": clue.total.to_string()}),
            ),
            C::LittleKiller(clue) => (
                "littlekillersum",
                little_killer(
                    clue.total,
                    clue.start,
                    clue.direction,
                    rule.cells(rules.shape()),
                ),
            ),
            _ => return self.add_flag(rule, rules),
        };
        self.push(field, clue);
        Some(())
    }

    /// [`Self::add`], for a rule of the whole board.
    fn add_flag(&mut self, rule: &Constraint, rules: &Rules) -> Option<()> {
        use Constraint as C;
        let has = |other: Constraint| rules.constraints().contains(&other);
        let has_dots = || {
            rules
                .constraints()
                .iter()
                .any(|rule| matches!(rule, C::WhiteDot(_) | C::BlackDot(_)))
        };
        let name = match rule {
            C::Diagonal(Diagonal::Rising) => "diagonal+",
            C::Diagonal(Diagonal::Falling) => "diagonal-",
            C::AntiKnight(_) => "antiknight",
            C::AntiKing(_) => "antiking",
            // In f-puzzles the groups always follow the usual boxes.
            C::DisjointGroups(_)
                if rule.houses(rules) == rule.houses(&Rules::plain(rules.shape().clone())) =>
            {
                "disjointgroups"
            }
            // In f-puzzles this flag does not hold across a dot, and our rule does.
            C::NonConsecutive(_) if !has_dots() => "nonconsecutive",
            &C::AllWhiteDots(AllWhiteDots::USUAL) => "nonconsecutive",
            C::AllBlackDots(_)
                if let meant = negative_ratios(rules)
                    && meant.contains(rule)
                    && meant.iter().cloned().all(has) =>
            {
                "ratio"
            }
            C::AllX(_) | C::AllV(_) if has(AllX {}.into()) && has(AllV {}.into()) => "xv",
            _ => return None,
        };
        match name {
            "ratio" | "xv" => self.push("negative", name.into()),
            _ => _ = self.all.insert(name.to_owned(), true.into()),
        }
        Some(())
    }

    fn push(&mut self, name: &str, clue: Value) {
        if let Value::Array(clues) = self.all.entry(name).or_insert(json!([]))
            && clues.last() != Some(&clue)
        {
            clues.push(clue);
        }
    }

    /// f-puzzles and SudokuPad draw nothing for the newer kinds of line, so this adds a drawing of
    /// it. Returns `clue` unchanged.
    fn with_drawn_line(&mut self, clue: Value, name: &str, colour: &str) -> Value {
        self.push("line", json!({"lines": clue["lines"], "outlineC": colour, "width": 0.3, "fromConstraint": name}));
        clue
    }
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells
        .into_iter()
        .map(|cell| cell.to_string().to_uppercase())
        .collect()
}

fn values(digits: impl Iterator<Item = Digit>) -> Value {
    digits.map(Digit::value).collect()
}

/// The place one step before `start`.
fn outside(start: Cell, direction: Direction) -> String {
    let (down, right) = direction.step();
    format!(
        "R{}C{}",
        start.row().cast_signed() + 1 - down,
        start.column().cast_signed() + 1 - right
    )
}

fn little_killer(total: u16, start: Cell, direction: Direction, cells: CellSet) -> Value {
    let ((down, right), mut cells) = (direction.step(), names(cells));
    if down < 0 {
        cells.reverse();
    }
    let way = [
        if down < 0 { "U" } else { "D" },
        if right < 0 { "L" } else { "R" },
    ]
    .concat();
    json!({"cell": outside(start, direction), "cells": cells, "direction": way, "value": total.to_string()})
}
