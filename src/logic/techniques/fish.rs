//! Fish: in N rows, a digit fits only in N columns, or the other way round.
//!
//! Those rows are the *base*, and the columns the *cover*. A *fin* is a place in the base that the
//! cover misses. A finned fish is *sashimi* if some base line has only one place besides its fins.

use super::prelude::*;

pub(super) const X_WING: Technique = Technique {
    name: TechniqueName {
        id: "x-wing",
        title: || text!(technique_x_wing),
        idea: || text!(technique_x_wing_idea),
    },
    score: Score(32),
    find: |position, collector| find_plain(position, collector, 2),
};

pub(super) const FINNED_X_WING: Technique = Technique {
    name: TechniqueName {
        id: "finned-x-wing",
        title: || text!(technique_finned_x_wing),
        idea: || text!(technique_finned_fish_idea),
    },
    score: Score(43),
    find: |position, collector| find_finned(position, collector, 2, FinnedKind::Whole),
};

pub(super) const SASHIMI_X_WING: Technique = Technique {
    name: TechniqueName {
        id: "sashimi-x-wing",
        title: || text!(technique_sashimi_x_wing),
        idea: || text!(technique_finned_fish_idea),
    },
    score: Score(43),
    find: |position, collector| find_finned(position, collector, 2, FinnedKind::Sashimi),
};

pub(super) const SWORDFISH: Technique = Technique {
    name: TechniqueName {
        id: "swordfish",
        title: || text!(technique_swordfish),
        idea: || text!(technique_swordfish_idea),
    },
    score: Score(38),
    find: |position, collector| find_plain(position, collector, 3),
};

pub(super) const FINNED_SWORDFISH: Technique = Technique {
    name: TechniqueName {
        id: "finned-swordfish",
        title: || text!(technique_finned_swordfish),
        idea: || text!(technique_finned_fish_idea),
    },
    score: Score(55),
    find: |position, collector| find_finned(position, collector, 3, FinnedKind::Whole),
};

pub(super) const SASHIMI_SWORDFISH: Technique = Technique {
    name: TechniqueName {
        id: "sashimi-swordfish",
        title: || text!(technique_sashimi_swordfish),
        idea: || text!(technique_finned_fish_idea),
    },
    score: Score(55),
    find: |position, collector| find_finned(position, collector, 3, FinnedKind::Sashimi),
};

pub(super) const JELLYFISH: Technique = Technique {
    name: TechniqueName {
        id: "jellyfish",
        title: || text!(technique_jellyfish),
        idea: || text!(technique_jellyfish_idea),
    },
    score: Score(52),
    find: |position, collector| find_plain(position, collector, 4),
};

pub(super) const FINNED_JELLYFISH: Technique = Technique {
    name: TechniqueName {
        id: "finned-jellyfish",
        title: || text!(technique_finned_jellyfish),
        idea: || text!(technique_finned_fish_idea),
    },
    score: Score(58),
    find: |position, collector| find_finned(position, collector, 4, FinnedKind::Whole),
};

pub(super) const SASHIMI_JELLYFISH: Technique = Technique {
    name: TechniqueName {
        id: "sashimi-jellyfish",
        title: || text!(technique_sashimi_jellyfish),
        idea: || text!(technique_finned_fish_idea),
    },
    score: Score(58),
    find: |position, collector| find_finned(position, collector, 4, FinnedKind::Sashimi),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum FinnedKind {
    Whole,
    Sashimi,
}

fn find_plain(position: &Position, collector: &mut Collector<'_>, count: usize) -> Flow {
    // The rows of one grid do not cross the columns of another.
    if !position.layout().shape().is_one_grid() {
        return GO_ON;
    }
    for (digit, kind) in digits_and_directions(position, count, collector) {
        let lines = position.layout().houses_of_kind(kind);
        let lines = lines.map(|line| (line, position.places(line, digit)));
        choices(lines, count..=count, count, |base, cover| {
            Fish::new(position, digit, base, cover).report(position, collector)
        })?;
    }
    GO_ON
}

fn find_finned(
    position: &Position,
    collector: &mut Collector<'_>,
    count: usize,
    finned_kind: FinnedKind,
) -> Flow {
    let (layout, layout_sets) = (position.layout(), position.sets());
    for (digit, kind) in digits_and_directions(position, count, collector) {
        // The box holds a fin and a target, which are not in line.
        let is_spread = |&fin_box: &HouseIndex| {
            let places = position.places(fin_box, digit);
            let first = position.cells_at(fin_box, places).next();
            first.is_some_and(|first| {
                let lines = HouseKind::LINES.map(|kind| layout.house_of(first, kind));
                lines
                    .iter()
                    .all(|&line| !(places - layout_sets.crossing(fin_box, line)).is_empty())
            })
        };
        let boxes = layout.houses_of_kind(HouseKind::Box);
        for fin_box in boxes.filter(is_spread) {
            let outside = |line| position.places(line, digit) - layout_sets.crossing(line, fin_box);
            let lines = layout
                .houses_of_kind(kind)
                .map(|line| (line, outside(line)));
            choices(lines, count..=count, count, |base, cover| {
                let places = || base.iter().map(|&line| position.places(line, digit));
                let has_fins = places().any(|places| !(places - cover).is_empty());
                let is_whole = places().all(|places| (places & cover).len() > 1);
                if !has_fins
                    || cover.len() < count
                    || is_whole != (finned_kind == FinnedKind::Whole)
                {
                    return GO_ON;
                }
                Fish::new(position, digit, base, cover).report(position, collector)
            })?;
        }
    }
    GO_ON
}

/// The digits worth searching, each with rows and then columns as the base. The open lines outside
/// a fish form a second fish with the same eliminations. So a fish of more than half the open lines
/// is never the easiest step, and is sought only if all steps are wanted.
fn digits_and_directions<'a>(
    position: &'a Position,
    count: usize,
    collector: &Collector<'_>,
) -> impl Iterator<Item = (Digit, HouseKind)> + use<'a> {
    let fewest_lines = if collector.wants_all() {
        count + 1
    } else {
        2 * count
    };
    let digits = collector.changed_digits().filter(move |&digit| {
        let rows = position.layout().houses_of_kind(HouseKind::Row);
        rows.filter(|&row| !position.places(row, digit).is_empty())
            .count()
            >= fewest_lines
    });
    digits.flat_map(|digit| HouseKind::LINES.map(|kind| (digit, kind)))
}

#[derive(Debug)]
struct Fish {
    digit: Digit,
    base: Vec<HouseIndex>,
    cover: Vec<HouseIndex>,
    body: CellSet,
    fins: CellSet,
    targets: CellSet,
}

impl Fish {
    /// `slots` says which lines form the cover. Slot n of any row is in column n, and the other
    /// way round.
    fn new(position: &Position, digit: Digit, base: &[HouseIndex], slots: SlotSet) -> Self {
        let layout = position.layout();
        let across = layout[base[0]].kind.across();
        let first = layout.houses_of_kind(across).start;
        let cover: Vec<_> = slots.iter().map(|slot| first + slot).collect();
        let [in_base, in_cover] = [base, &cover].map(|lines| {
            let holders = lines.iter().map(|&line| position.holders_in(line, digit));
            holders.fold(CellSet::EMPTY, |all, holders| all | holders)
        });
        let fins = in_base - in_cover;
        Self {
            digit,
            base: base.to_vec(),
            cover,
            body: in_base & in_cover,
            fins,
            targets: (in_cover - in_base) & position.seeing(digit, fins),
        }
    }

    fn report(self, position: &Position, collector: &mut Collector<'_>) -> Flow {
        collector.eliminate(position.candidates_in(self.targets, self.digit), self)
    }
}

impl Reason for Fish {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (digit, count, layout) = (self.digit, self.base.len(), lesson.position.layout());
        let kind = layout[self.base[0]].kind;
        let (base, cover) = (
            lesson.houses(&self.base),
            &Text::houses(layout.houses(), &self.cover),
        );
        lesson.mark_holders(self.body, digit, Role::Primary);
        if self.fins.is_empty() {
            lesson.say(text!(lesson_fish_places, base, digit, cover));
            lesson.mark_cells(self.body);
            lesson.say(text!(lesson_fish_supply, kind, count, digit, cover));
            let removals = lesson.removals();
            return lesson.say(text!(lesson_fish_result, kind, removals));
        }

        let fins = lesson.holders(self.fins, digit, Role::Secondary);
        lesson.say(text!(lesson_finned_fish_places, base, digit, cover, fins));
        let (fins, targets) = (Text::one_of(self.fins), &Text::one_of(self.targets));
        let house = lesson.common_house(self.fins | self.targets);
        lesson.mark_cells(self.fins);
        lesson.say(text!(lesson_fin_true, fins, digit, house, targets));
        lesson.mark_cells(self.body);
        lesson.say(text!(lesson_fin_false, kind, count, digit, cover, targets));
        let removals = lesson.removals();
        lesson.say(text!(lesson_either_way, removals));
    }
}
