//! A thermometer, whose digits rise from its bulb. One that branches is several with one bulb.

use crate::rules::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Thermo {
    /// The bulb comes first.
    #[serde(with = "crate::rules::written::names")]
    pub cells: Vec<Cell>,
}

impl Rule for Thermo {
    fn kind(&self) -> Text {
        text!(kind_thermo)
    }

    fn name(&self) -> Text {
        text!(thermo_name, extent = lines::extent(&self.cells))
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(thermo_sentence)
    }

    fn line(&self) -> &[Cell] {
        &self.cells
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        lines::check_simple(&self.cells)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        let rising = Pairing::new(board.shape().digits(), |digit, next| digit < next);
        vec![Primitive::Chain(self.cells.clone(), rising)]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let (count, limit) = (self.cells.len(), board.shape().digit_count());
        let filled = self
            .cells
            .iter()
            .enumerate()
            .filter_map(|(place, &cell)| Some((place, cell, digit_at(cell)?)));
        let filled: Vec<_> = filled.collect();
        let too_close =
            filled
                .array_windows()
                .filter_map(|&[(place, cell, low), (later, next, high)]| {
                    let clause = || {
                        let one = text!(rules_digit_in, digit = low, cell);
                        let other = text!(rules_digit_in, digit = high, cell = next);
                        text!(
                            thermo_broken,
                            is_falling = high <= low,
                            rule = self.name(),
                            one,
                            other
                        )
                    };
                    (high.value() < low.value() + later - place)
                        .then(|| ([cell, next][..].into(), clause()))
                });
        let out_of_reach = filled.iter().filter_map(|&(place, cell, digit)| {
            let is_low = digit.value() <= place;
            (is_low || digit.value() + count - place - 1 > limit).then(|| {
                (
                    cell.into(),
                    text!(thermo_no_room, is_low, rule = self.name(), digit, cell),
                )
            })
        });
        let scope = self.cells(board.shape());
        let too_long = (count > limit).then(|| {
            (
                scope,
                text!(rules_too_long, rule = self.name(), count, limit),
            )
        });
        let first = too_long
            .into_iter()
            .chain(too_close)
            .chain(out_of_reach)
            .next();
        Vec::from_iter(first.map(|(cells, text)| Violation { cells, scope, text }))
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        let mut figures = artwork::thick_line(&self.cells, 0.3, Paint::Grey);
        figures.push(artwork::disc(
            artwork::centre(lines::ends(&self.cells)[0]),
            0.39,
            Paint::Grey,
        ));
        figures
    }

    fn tool() -> Option<Tool<Self>> {
        Some(Tool::new(
            text!(thermo_tool),
            text!(thermo_advice),
            |drawn| drawn.line(|cells| Self { cells }),
        ))
    }
}
