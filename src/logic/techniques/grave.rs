//! BUG+1: one candidate short of a *bivalue universal grave*, where every choice comes in pairs.

use super::prelude::*;

pub(super) const BUG_PLUS_ONE: Technique = Technique {
    name: Name {
        id: "bug-plus-one",
        title: "BUG+1",
        idea: "Every empty cell but one has two digits left. Only that one stands in the way of a second solution.",
    },
    score: Score(56),
    find,
};

fn find(position: &Position, finds: &mut Finds<'_>) -> Flow {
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
            finds.eliminate(
                position.candidates_in([cell], digits.without(extra)),
                Grave((cell, extra)),
            )?;
        }
    }
    GO_ON
}

#[derive(Debug)]
struct Grave(Placement);

impl Reason for Grave {
    fn tell(&self, story: &mut Story<'_>) {
        let (cell, digit) = self.0;
        let options = story.options(cell, Role::Foil);
        story.say(format!(
            "{options}. Every other empty cell has just two digits left."
        ));
        let houses = story.position.layout().houses_of(cell);
        for &house in houses {
            story.holders(story.position.holders_in(house, digit), digit, Role::Lead);
        }
        let houses = story.houses(houses);
        story.say(format!(
            "{digit} has three places in each of {houses}. Apart from that, every missing digit \
             has two places in each row, column and box."
        ));
        story.say(format!(
            "Without the {digit} of {cell}, everything would come in twos. From any solution, \
             giving each of these cells its other digit would then make a second one."
        ));
        let removals = story.removals();
        story.say(format!(
            "This puzzle has only one solution, so {cell} is {digit}. That is, {removals}."
        ));
    }
}
