//! Singles: a cell with one digit left, or a digit with one cell left.

use super::prelude::*;

pub(in crate::logic) const FULL_HOUSE: Technique = Technique {
    name: TechniqueName {
        id: "full-house",
        title: || text!(technique_full_house),
        idea: || text!(technique_full_house_idea),
    },
    score: Score(10),
    find: find_full_houses,
};

const HIDDEN: TechniqueName = TechniqueName {
    id: "hidden-single",
    title: || text!(technique_hidden_single),
    idea: || text!(technique_hidden_single_idea),
};

pub(super) const HIDDEN_IN_A_BOX: Technique = Technique {
    name: HIDDEN,
    score: Score::WITHIN_A_BOX,
    find: |position, collector| find_hidden(position, collector, &[HouseKind::Box]),
};

pub(super) const HIDDEN_IN_A_LINE: Technique = Technique {
    name: HIDDEN,
    score: Score(15),
    find: |position, collector| find_hidden(position, collector, &HouseKind::NOT_BOXES),
};

pub(super) const NAKED_SINGLE: Technique = Technique {
    name: TechniqueName {
        id: "naked-single",
        title: || text!(technique_naked_single),
        idea: || text!(technique_naked_single_idea),
    },
    score: Score(23),
    find: find_naked,
};

fn find_full_houses(position: &Position, collector: &mut Collector<'_>) -> Flow {
    for house in position.houses() {
        if let Some(slot) = position.vacancies(house).single()
            && let cell = position.layout()[house].cells[slot]
            && let held = position.layout()[house]
                .cells
                .iter()
                .filter_map(|&cell| position.board().get(cell))
            && let Some(digit) = (position.layout().digits() - held.collect()).single()
            && position.candidates(cell).contains(digit)
        {
            collector.place((cell, digit), FullHouse(house, (cell, digit)))?;
        }
    }
    GO_ON
}

fn find_hidden(position: &Position, collector: &mut Collector<'_>, kinds: &[HouseKind]) -> Flow {
    let layout = position.layout();
    for house in kinds.iter().flat_map(|&kind| layout.houses_of_kind(kind)) {
        for digit in position.digits() {
            if let Some(slot) = position.places(house, digit).single() {
                let placement = (layout[house].cells[slot], digit);
                collector.place(placement, HiddenSingle(house, placement))?;
            }
        }
    }
    GO_ON
}

fn find_naked(position: &Position, collector: &mut Collector<'_>) -> Flow {
    for cell in position.layout().cells() {
        if let Some(digit) = position.candidates(cell).single() {
            collector.place((cell, digit), NakedSingle((cell, digit)))?;
        }
    }
    GO_ON
}

#[derive(Debug)]
struct FullHouse(HouseIndex, Placement);

impl Reason for FullHouse {
    fn explain_plainly(&self, lesson: &mut LessonWriter<'_>) {
        let Self(house, placement @ (_, digit)) = *self;
        let kind = look_at(house, lesson);
        lesson.ask(text!(plain_which_is_missing));
        lesson.say(text!(plain_full_house, kind, digit));
        end_plainly(placement, lesson);
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (house, (cell, digit)) = (lesson.house(self.0), self.1);
        lesson.say(text!(lesson_full_house, house, digit));
        lesson.candidate(self.1, Role::Placed);
        lesson.say(text!(lesson_so_is, cell, digit));
    }
}

#[derive(Clone, Copy, Debug)]
struct HiddenSingle(HouseIndex, Placement);

impl Reason for HiddenSingle {
    fn explain_plainly(&self, lesson: &mut LessonWriter<'_>) {
        let (position, Self(house, (cell, digit))) = (lesson.position, *self);
        let (blocks, unexplained) = self.blocks(position);
        if !unexplained.is_empty() {
            return;
        }
        let kind = look_at(house, lesson);
        lesson.ask(text!(plain_where, digit));
        for &(source, blocked) in &blocks {
            mark_block(source, blocked, lesson);
        }
        lesson.say(text!(
            plain_hidden_single,
            kind,
            digit,
            count = blocks.len()
        ));
        end_plainly((cell, digit), lesson);
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (position, Self(index, (cell, digit))) = (lesson.position, *self);
        let house = &lesson.house(index);
        lesson.say(text!(
            lesson_house_needs,
            house,
            digit,
            value = digit.value()
        ));

        let (blocks, mut others) = self.blocks(position);
        for (source, blocked) in blocks {
            mark_block(source, blocked, lesson);
            lesson.say(blocking(position, (source, digit), blocked));
        }
        for other in others {
            if let Some(rule) = position.layout().rule_against(other, digit.into()) {
                others.remove(other);
                lesson.candidate((other, digit), Role::Removed);
                lesson.say(text!(lesson_rule_forbids, rule, digits = digit));
            }
        }
        if !others.is_empty() {
            for other in others {
                lesson.candidate((other, digit), Role::Removed);
            }
            lesson.say(text!(lesson_places_ruled_out, cells = Text::all_of(others)));
        }
        lesson.candidate((cell, digit), Role::Placed);
        lesson.say(text!(lesson_one_place_left, house, cell, digit));
    }
}

impl HiddenSingle {
    /// Accounts for the other empty cells of the house. Returns the cells that hold the digit, each
    /// with the empty cells that it blocks, and then the empty cells that none of them blocks.
    fn blocks(self, position: &Position) -> (Vec<(Cell, CellSet)>, CellSet) {
        let Self(house, (cell, digit)) = self;
        let mut others: CellSet = position.open_cells(house).map(|(cell, _)| cell).collect();
        others.remove(cell);
        let cells = position.layout().cells();
        let sources: Vec<Cell> = cells
            .filter(|&cell| position.board().holds((cell, digit)))
            .collect();
        let mut blocks = Vec::new();
        while let Some((source, blocked)) = widest_block(position, &sources, others) {
            others = others - blocked;
            blocks.push((source, blocked));
        }
        (blocks, others)
    }
}

fn mark_block(source: Cell, blocked: CellSet, lesson: &mut LessonWriter<'_>) {
    lesson.mark(Mark::Cell(source));
    blocked
        .into_iter()
        .for_each(|cell| lesson.mark(Mark::Blocks(source, cell)));
}

/// Starts a plain lesson by pointing at `house`, and returns its kind.
fn look_at(house: HouseIndex, lesson: &mut LessonWriter<'_>) -> HouseKind {
    let kind = lesson.position.layout()[house].kind;
    lesson.mark(Mark::House(house));
    lesson.say(text!(plain_look_at, kind));
    kind
}

fn end_plainly(placement: Placement, lesson: &mut LessonWriter<'_>) {
    let (_, digit) = lesson.candidate(placement, Role::Placed);
    lesson.say(text!(plain_goes_here, digit));
}

/// Says that the digit in `source` blocks these cells. It names the rule where they share no house.
fn blocking(position: &Position, (source, digit): Placement, blocked: CellSet) -> Text {
    let (cells, layout) = (Text::all_of(blocked), position.layout());
    let beyond = blocked - *position.sets().peers(source);
    let mut rules: Vec<Text> = beyond
        .into_iter()
        .filter_map(|cell| layout.rule_between([source, cell]))
        .collect();
    rules.dedup();
    if rules.is_empty() {
        text!(lesson_digit_blocks, digit, source, cells)
    } else {
        text!(
            lesson_digit_blocks_by_rule,
            digit,
            source,
            cells,
            rules = Text::all_of(rules)
        )
    }
}

/// The one of `sources` that sees the most of `cells`, and the cells that it sees.
fn widest_block(position: &Position, sources: &[Cell], cells: CellSet) -> Option<(Cell, CellSet)> {
    let sight = position.layout().peer_sets();
    let blocks = sources
        .iter()
        .map(|&source| (source, cells & sight[source]));
    blocks
        .filter(|block| !block.1.is_empty())
        .max_by_key(|block| block.1.len())
}

#[derive(Debug)]
struct NakedSingle(Placement);

impl Reason for NakedSingle {
    fn explain_plainly(&self, lesson: &mut LessonWriter<'_>) {
        let (position, (cell, digit)) = (lesson.position, self.0);
        let (others, peers) = (
            position.layout().digits().without(digit),
            *position.sets().peers(cell),
        );
        let holder = |digit| {
            peers
                .into_iter()
                .find(|&peer| position.board().holds((peer, digit)))
        };
        let Some(holders) = others.iter().map(holder).collect::<Option<CellSet>>() else {
            return;
        };
        lesson.ask(text!(plain_which_fits));
        lesson.mark(Mark::Cell(cell));
        lesson.say(text!(plain_look_at_cell));
        lesson.mark_cells(holders);
        position
            .layout()
            .houses_of(cell)
            .iter()
            .for_each(|&house| lesson.mark(Mark::House(house)));
        lesson.say(text!(
            plain_naked_single,
            digits = Text::all_of(others.iter())
        ));
        end_plainly(self.0, lesson);
    }

    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (position, (cell, digit)) = (lesson.position, self.0);
        let (layout, board) = (position.layout(), position.board());
        lesson.mark(Mark::Cell(cell));
        lesson.say(if layout.is_classic() {
            text!(lesson_cell_cannot_repeat, cell)
        } else {
            text!(lesson_cell_cannot_repeat_in_variant, cell)
        });

        let mut others = layout.digits().without(digit);
        for &house in layout.houses_of(cell) {
            let filled = layout[house]
                .cells
                .iter()
                .filter_map(|&c| Some((c, board.get(c)?)));
            let (cells, digits): (Vec<Cell>, Vec<Digit>) =
                filled.filter(|&(_, held)| others.contains(held)).unzip();
            let digits = DigitSet::from_iter(digits);
            if !digits.is_empty() {
                others = others - digits;
                lesson.mark_cells(cells);
                let (house, digits) = (lesson.house(house), Text::all_of(digits.iter()));
                lesson.say(text!(lesson_house_has, house, digits));
            }
        }
        for &peer in layout.peers(cell) {
            if let Some(digit) = board.get(peer).filter(|&held| others.contains(held)) {
                others.remove(digit);
                lesson.mark_cells([peer]);
                lesson.say(blocking(position, (peer, digit), cell.into()));
            }
        }
        if let Some(rule) = layout.rule_against(cell, others) {
            let digits = Text::one_of((others - layout.allowed(cell)).iter());
            others = others & layout.allowed(cell);
            lesson.say(text!(lesson_rule_forbids, rule, digits));
        }
        if !others.is_empty() {
            for other in others.iter() {
                lesson.candidate((cell, other), Role::Removed);
            }
            let digits = Text::one_of(others.iter());
            lesson.say(text!(lesson_digits_ruled_out, digits));
        }
        lesson.candidate(self.0, Role::Placed);
        lesson.say(text!(lesson_one_digit_left, cell, digit));
    }
}
