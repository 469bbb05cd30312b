//! BUG+1: one candidate short of a *bivalue universal grave*, where every choice comes in pairs.

use super::prelude::*;

pub(super) const BUG_PLUS_ONE: Technique = Technique {
    name: TechniqueName {
        id: "bug-plus-one",
        title: || text!(technique_bug_plus_one),
        idea: || text!(technique_bug_plus_one_idea),
    },
    score: Score(56),
    find,
};

fn find(position: &Position, collector: &mut Collector<'_>) -> Flow {
    let (layout, board) = (position.layout(), position.board());
    let open = board.empty_cells();
    let mut odd = open.filter(|&cell| position.candidates(cell).len() != 2);
    let (Some(cell), None, Some(_)) = (odd.next(), odd.next(), position.solution()) else {
        return GO_ON;
    };
    let digits = position.candidates(cell);
    for extra in digits.iter().filter(|_| digits.len() == 3) {
        let is_paired = |house, digit| {
            let is_extra = digit == extra && layout.houses_of(cell).contains(&house);
            matches!(
                position.places(house, digit).len() - usize::from(is_extra),
                0 | 2
            )
        };
        if (position.houses()).all(|house| position.digits().all(|digit| is_paired(house, digit))) {
            collector.eliminate(
                position.candidates_in([cell], digits.without(extra)),
                BugPlusOne((cell, extra)),
            )?;
        }
    }
    GO_ON
}

#[derive(Debug)]
struct BugPlusOne(Placement);

impl Reason for BugPlusOne {
    fn explain(&self, lesson: &mut LessonWriter<'_>) {
        let (position, (cell, digit)) = (lesson.position, self.0);
        let digits = lesson.options(cell, Role::Secondary);
        lesson.say(text!(lesson_bug_odd_cell, cell, digits));
        let houses = position.layout().houses_of(cell);
        for &house in houses {
            lesson.mark_holders(position.holders_in(house, digit), digit, Role::Primary);
        }
        let houses = lesson.houses(houses);
        lesson.say(text!(lesson_bug_odd_digit, digit, houses));
        lesson.say(text!(lesson_bug_second_solution, digit, cell));
        let removals = lesson.removals();
        lesson.say(text!(lesson_bug_result, cell, digit, removals));
    }
}
