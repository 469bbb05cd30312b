//! Fish: in so many rows, a digit fits only in as many columns, or the other way round.
//!
//! Those rows are the *base*, and the columns the *cover*. A *fin* is a place in the base that the
//! cover misses. A finned fish is *sashimi* if some base line has only one place besides its fins.

use super::prelude::*;

const FINNED_IDEA: &str = "In a few rows, a digit fits only in as many columns, or the other way \
    round, but for some extra places in one box.";

pub(super) const X_WING: Technique = Technique {
    name: Name {
        id: "x-wing",
        title: "X-wing",
        idea: "In two rows, a digit fits only in the same two columns, or the other way round.",
    },
    score: Score(32),
    find: |position, finds| find_plain(position, finds, 2),
};

pub(super) const FINNED_X_WING: Technique = Technique {
    name: Name {
        id: "finned-x-wing",
        title: "finned X-wing",
        idea: FINNED_IDEA,
    },
    score: Score(43),
    find: |position, finds| find_finned(position, finds, 2, Body::Whole),
};

pub(super) const SASHIMI_X_WING: Technique = Technique {
    name: Name {
        id: "sashimi-x-wing",
        title: "sashimi X-wing",
        idea: FINNED_IDEA,
    },
    score: Score(43),
    find: |position, finds| find_finned(position, finds, 2, Body::Sashimi),
};

pub(super) const SWORDFISH: Technique = Technique {
    name: Name {
        id: "swordfish",
        title: "swordfish",
        idea: "In three rows, a digit fits only in the same three columns, or the other way round.",
    },
    score: Score(38),
    find: |position, finds| find_plain(position, finds, 3),
};

pub(super) const FINNED_SWORDFISH: Technique = Technique {
    name: Name {
        id: "finned-swordfish",
        title: "finned swordfish",
        idea: FINNED_IDEA,
    },
    score: Score(55),
    find: |position, finds| find_finned(position, finds, 3, Body::Whole),
};

pub(super) const SASHIMI_SWORDFISH: Technique = Technique {
    name: Name {
        id: "sashimi-swordfish",
        title: "sashimi swordfish",
        idea: FINNED_IDEA,
    },
    score: Score(55),
    find: |position, finds| find_finned(position, finds, 3, Body::Sashimi),
};

pub(super) const JELLYFISH: Technique = Technique {
    name: Name {
        id: "jellyfish",
        title: "jellyfish",
        idea: "In four rows, a digit fits only in the same four columns, or the other way round.",
    },
    score: Score(52),
    find: |position, finds| find_plain(position, finds, 4),
};

pub(super) const FINNED_JELLYFISH: Technique = Technique {
    name: Name {
        id: "finned-jellyfish",
        title: "finned jellyfish",
        idea: FINNED_IDEA,
    },
    score: Score(58),
    find: |position, finds| find_finned(position, finds, 4, Body::Whole),
};

pub(super) const SASHIMI_JELLYFISH: Technique = Technique {
    name: Name {
        id: "sashimi-jellyfish",
        title: "sashimi jellyfish",
        idea: FINNED_IDEA,
    },
    score: Score(58),
    find: |position, finds| find_finned(position, finds, 4, Body::Sashimi),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Body {
    Whole,
    Sashimi,
}

fn find_plain(position: &Position, finds: &mut Finds<'_>, count: usize) -> Flow {
    for (digit, kind) in digits_and_directions(position, count, finds) {
        let lines = position.layout().houses_of_kind(kind);
        let lines = lines.map(|line| (line, position.places(line, digit)));
        choices(lines, count..=count, count, |base, cover| {
            Fish::new(position, digit, base, cover).report(position, finds)
        })?;
    }
    GO_ON
}

fn find_finned(position: &Position, finds: &mut Finds<'_>, count: usize, body: Body) -> Flow {
    let (layout, atlas) = (position.layout(), position.atlas());
    for (digit, kind) in digits_and_directions(position, count, finds) {
        // The box holds a fin and a target, which are not in line.
        let is_spread = |&fin_box: &HouseIndex| {
            let places = position.places(fin_box, digit);
            let first = position.cells_at(fin_box, places).next();
            first.is_some_and(|first| {
                let lines = HouseKind::LINES.map(|kind| layout.house_of(first, kind));
                lines
                    .iter()
                    .all(|&line| !(places - atlas.crossing(fin_box, line)).is_empty())
            })
        };
        let boxes = layout.houses_of_kind(HouseKind::Box);
        for fin_box in boxes.filter(is_spread) {
            let outside = |line| position.places(line, digit) - atlas.crossing(line, fin_box);
            let lines = layout
                .houses_of_kind(kind)
                .map(|line| (line, outside(line)));
            choices(lines, count..=count, count, |base, cover| {
                let places = || base.iter().map(|&line| position.places(line, digit));
                let has_fins = places().any(|places| !(places - cover).is_empty());
                let is_whole = places().all(|places| (places & cover).len() > 1);
                if !has_fins || cover.len() < count || is_whole != (body == Body::Whole) {
                    return GO_ON;
                }
                Fish::new(position, digit, base, cover).report(position, finds)
            })?;
        }
    }
    GO_ON
}

/// The lines that a fish leaves form another that removes the same. So a fish of more than half
/// the open lines is never the easiest step, and is sought only if all are wanted.
fn digits_and_directions<'a>(
    position: &'a Position,
    count: usize,
    finds: &Finds<'_>,
) -> impl Iterator<Item = (Digit, HouseKind)> + use<'a> {
    let fewest_lines = if finds.wants_all() {
        count + 1
    } else {
        2 * count
    };
    let digits = finds.fresh_digits().filter(move |&digit| {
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
    /// Parallel lines cross the others in the same order, so `seats` of one name the cover of all.
    fn new(position: &Position, digit: Digit, base: &[HouseIndex], seats: Seats) -> Self {
        let layout = position.layout();
        let across = layout[base[0]].kind.across();
        let crossings = position.cells_at(base[0], seats);
        let cover: Vec<_> = crossings
            .map(|cell| layout.house_of(cell, across))
            .collect();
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

    fn report(self, position: &Position, finds: &mut Finds<'_>) -> Flow {
        finds.eliminate(position.candidates_in(self.targets, self.digit), self)
    }
}

impl Reason for Fish {
    fn tell(&self, story: &mut Story<'_>) {
        let (digit, count) = (self.digit, spelled(self.base.len()));
        let layout = story.position.layout();
        let [along, across] = [&self.base, &self.cover].map(|lines| layout[lines[0]].kind.name());
        let (base, cover) = (story.houses(&self.base), layout.named(&self.cover));
        story.holders(self.body, digit, Role::Lead);
        if self.fins.is_empty() {
            story.say(format!(
                "In {base}, the only places for {digit} are where they cross {cover}."
            ));
            story.cells(self.body);
            story.say(format!(
                "Each of the {count} {along}s needs its {digit}, in a different {across}. \
                 So between them they supply the {digit}s of {cover}."
            ));
            let removals = story.removals();
            return story.say(format!(
                "No other cell of those {across}s gets one: {removals}."
            ));
        }

        let (fins, targets) = (either(self.fins), either(self.targets));
        story.holders(self.fins, digit, Role::Foil);
        story.say(format!(
            "In {base}, the only places for {digit} are where they cross {cover}, and {}.",
            listed(self.fins)
        ));
        let shared = story.common_house(self.fins | self.targets);
        story.cells(self.fins);
        story.say(format!(
            "If {fins} is {digit}, that is the {digit} of {shared}, so it is not in {targets}."
        ));
        story.cells(self.body);
        story.say(format!(
            "If not, the {count} {along}s need {count} different {across}s. They then supply the \
             {digit}s of {cover}, which again leaves none for {targets}."
        ));
        let removals = story.removals();
        story.say(format!("Either way, {removals}."));
    }
}
