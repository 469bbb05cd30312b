//! The checker's own version of the setters' rules: each is a test of the numbers in a few places.

use crate::grid::{Cell, CellSet};
use crate::rules::{Constraint as C, Direction, Regions, Rules};

type Place = (usize, usize);
pub type Test = (Vec<Place>, Box<dyn Fn(&[usize]) -> bool>);

fn test(
    cells: impl IntoIterator<Item = Cell>,
    holds: impl Fn(&[usize]) -> bool + 'static,
) -> Vec<Test> {
    vec![(
        cells
            .into_iter()
            .map(|cell| (cell.row(), cell.column()))
            .collect(),
        Box::new(holds),
    )]
}

/// A test for each two cells, either way round, that are `chosen`.
fn each_pair(
    rules: &Rules,
    chosen: impl Fn(Cell, Cell) -> bool,
    holds: impl Fn(usize, usize) -> bool + Copy + 'static,
) -> Vec<Test> {
    let all = *rules.shape().cells();
    let pairs = all
        .into_iter()
        .flat_map(|one| all.into_iter().map(move |other| [one, other]));
    pairs
        .filter(|&[one, other]| chosen(one, other))
        .flat_map(|pair| test(pair, move |n| holds(n[0], n[1])))
        .collect()
}

fn each_step(line: &[Cell], holds: impl Fn(usize, usize) -> bool + Copy + 'static) -> Vec<Test> {
    line.windows(2)
        .flat_map(|step| test(step.to_vec(), move |n| holds(n[0], n[1])))
        .collect()
}

fn ray(start: Cell, direction: Direction, rules: &Rules) -> Vec<Cell> {
    let name = format!("{direction:?}");
    let way = |less, more| isize::from(name.contains(more)) - isize::from(name.contains(less));
    let cells = (0..25)
        .filter_map(|steps| start.moved(steps * way("Up", "Down"), steps * way("Left", "Right")));
    cells
        .filter(|&cell| rules.shape().cells().contains(cell))
        .collect()
}

fn sum(numbers: &[usize]) -> usize {
    numbers.iter().sum()
}

pub fn tests(rule: &C, rules: &Rules) -> Vec<Test> {
    let highest = rules.shape().digit_count();
    match rule.clone() {
        C::Odd(own) => test([own.cell], |n| n[0] % 2 == 1),
        C::Even(own) => test([own.cell], |n| n[0] % 2 == 0),
        C::GreaterThan(own) => test([own.greater, own.smaller], |n| n[0] > n[1]),
        C::WhiteDot(own) => test(own.cells, move |n| {
            n[0].abs_diff(n[1]) == usize::from(own.number)
        }),
        C::BlackDot(own) => test(own.cells, move |n| {
            [
                n[0] * usize::from(own.number) == n[1],
                n[1] * usize::from(own.number) == n[0],
            ]
            .contains(&true)
        }),
        C::X(own) => test(own.cells, |n| sum(n) == 10),
        C::V(own) => test(own.cells, |n| sum(n) == 5),
        C::SumCage(own) => test(own.cells, move |n| sum(n) == usize::from(own.total)),
        C::Thermo(own) => each_step(&own.cells, |one, next| one < next),
        C::Whispers(own) => each_step(&own.cells, move |one, next| {
            one.abs_diff(next) >= own.gap.into()
        }),
        C::Palindrome(own) => test(own.cells, |n| n.iter().eq(n.iter().rev())),
        C::Renban(own) => test(CellSet::from(&own.cells[..]), |n| {
            let least = *n.iter().min().unwrap();
            (least..least + n.len()).all(|number| n.contains(&number))
        }),
        C::Between(own) => test(own.cells, |n| {
            let (one, other) = (n[0], n[n.len() - 1]);
            n[1..n.len() - 1]
                .iter()
                .all(|&inner| one.min(other) < inner && inner < one.max(other))
        }),
        C::RegionSum(own) => region_sum(&own.cells, rules),
        C::Arrow(own) => test([&own.circle[..], &own.shaft].concat(), move |n| {
            let (circle, shaft) = n.split_at(own.circle.len());
            circle.iter().fold(0, |number, figure| 10 * number + figure) == sum(shaft)
        }),
        C::LittleKiller(own) => test(ray(own.start, own.direction, rules), move |n| {
            sum(n) == usize::from(own.total)
        }),
        C::Sandwich(own) => test(ray(own.start, own.direction, rules), move |n| {
            n.split(|&number| number == 1 || number == highest)
                .nth(1)
                .map(sum)
                == Some(own.total.into())
        }),
        C::Quadruple(own) => test(
            [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| own.cell.moved(down, right).unwrap()),
            move |n| {
                let listed: Vec<usize> = own.digits.iter().map(|digit| digit.value()).collect();
                let count =
                    |all: &[usize], wanted| all.iter().filter(|&number| number == wanted).count();
                listed
                    .iter()
                    .all(|number| count(n, number) >= count(&listed, number))
            },
        ),
        _ => pair_tests(rule, rules),
    }
}

/// Those that ask the same of many pairs of cells.
fn pair_tests(rule: &C, rules: &Rules) -> Vec<Test> {
    let touch = |one: Cell, other: Cell| matches!(one.distance(other), (0, 1) | (1, 0));
    let has = |is_it: &dyn Fn(&C) -> bool| rules.constraints().iter().any(is_it);
    let lack_dot = |one, other| {
        let edge = CellSet::from_iter([one, other]);
        touch(one, other)
            && !has(&|rule| {
                matches!(rule, C::WhiteDot(dot) if dot.cells == edge)
                    || matches!(rule, C::BlackDot(dot) if dot.cells == edge)
            })
    };
    let lack_letter = |one, other| {
        let edge = CellSet::from_iter([one, other]);
        touch(one, other)
            && !has(&|rule| {
                matches!(rule, C::X(own) if own.cells == edge)
                    || matches!(rule, C::V(own) if own.cells == edge)
            })
    };
    match *rule {
        C::AntiKnight(_) => each_pair(
            rules,
            |one, other| matches!(one.distance(other), (1, 2) | (2, 1)),
            |a, b| a != b,
        ),
        C::AntiKing(_) => each_pair(
            rules,
            |one, other| touch(one, other) || one.distance(other) == (1, 1),
            |a, b| a != b,
        ),
        C::NonConsecutive(_) => each_pair(rules, touch, |a, b| a + 1 != b),
        C::AllWhiteDots(own) => each_pair(rules, lack_dot, move |a, b| {
            a + usize::from(own.number) != b
        }),
        C::AllBlackDots(own) => each_pair(rules, lack_dot, move |a, b| {
            a * usize::from(own.number) != b
        }),
        C::AllX(_) => each_pair(rules, lack_letter, |a, b| a + b != 10),
        C::AllV(_) => each_pair(rules, lack_letter, |a, b| a + b != 5),
        C::Maximum(own) => {
            let is_alike =
                |cell| has(&|rule| matches!(rule, C::Maximum(other) if other.cell == cell));
            each_pair(
                rules,
                |one, other| one == own.cell && touch(one, other) && !is_alike(other),
                |a, b| a > b,
            )
        }
        C::Minimum(own) => {
            let is_alike =
                |cell| has(&|rule| matches!(rule, C::Minimum(other) if other.cell == cell));
            each_pair(
                rules,
                |one, other| one == own.cell && touch(one, other) && !is_alike(other),
                |a, b| a < b,
            )
        }
        C::DisjointGroups(_) => {
            let side = rules.shape().digit_count();
            let (rows, columns) = if let &Regions::Boxes(rows, columns) = rules.regions() {
                (rows, columns)
            } else {
                (2, side / 2)
            };
            let share_grid = |one, other| {
                rules.shape().corners().into_iter().any(|corner| {
                    rules
                        .shape()
                        .grid(corner)
                        .filter(|&cell| cell == one || cell == other)
                        .count()
                        == 2
                })
            };
            let place = |cell: Cell| (cell.row() % rows, cell.column() % columns);
            each_pair(
                rules,
                |one, other| place(one) == place(other) && share_grid(one, other),
                |a, b| a != b,
            )
        }
        _ => Vec::new(),
    }
}

fn region_sum(line: &[Cell], rules: &Rules) -> Vec<Test> {
    let regions = rules.regions().cells(rules.shape());
    let region = |cell: Cell| regions.iter().position(|region| region.contains(cell));
    let (is_closed, mut piece, mut pieces) = (line[0] == line[line.len() - 1], 0, vec![0]);
    for step in line.windows(2) {
        piece += usize::from(region(step[0]) != region(step[1]));
        pieces.push(piece);
    }
    // A closed line's last piece is its first again, and its last cell is too.
    let count = if is_closed { piece.max(1) } else { piece + 1 };
    test(
        line[..line.len() - usize::from(is_closed)].to_vec(),
        move |n| {
            let total = |wanted| {
                n.iter()
                    .zip(&pieces)
                    .filter(|&(_, piece)| piece % count == wanted)
                    .map(|(number, _)| number)
                    .sum::<usize>()
            };
            (0..count).all(|piece| total(piece) == total(0))
        },
    )
}
