//! How a person makes a rule: by switching it on, or by picking cells and typing.

use super::ray::Ray;
use super::shape::Shape;
use crate::basics::{Cell, Digit};
use crate::text::Text;

type Make<R> = Box<dyn Fn(&Drawn) -> Vec<R>>;

pub(crate) struct Tool<R> {
    pub name: Text,
    /// How it is used, in sentences. A switch has none.
    pub advice: Text,
    pub typed: Typed,
    make: Make<R>,
}

/// What a person types for a rule, besides picking its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Nothing,
    /// A number of at most so many figures.
    Number(usize),
    /// At most so many of the board's digits.
    Digits(usize),
}

/// What has been picked and typed so far, each in its order.
pub(crate) struct Drawn<'a> {
    pub shape: &'a Shape,
    pub cells: &'a [Cell],
    /// The value of each key that was typed: the figures of a number, or digits of the board.
    pub figures: &'a [u16],
}

impl<R: 'static> Tool<R> {
    /// `make` gives no rule for as long as too little is drawn.
    pub(super) fn new(name: Text, advice: Text, make: impl Fn(&Drawn) -> Vec<R> + 'static) -> Self {
        Self {
            name,
            advice,
            typed: Typed::Nothing,
            make: Box::new(make),
        }
    }

    pub(super) fn switch(name: Text, rule: R) -> Self
    where
        R: Copy,
    {
        Self::new(name, Text::EMPTY, move |_| vec![rule])
    }

    pub(super) fn typing(self, typed: Typed) -> Self {
        Self { typed, ..self }
    }

    /// The same tool, with each rule that it makes converted to `W`.
    pub(super) fn widened<W: From<R>>(self) -> Tool<W> {
        let Self {
            name,
            advice,
            typed,
            make,
        } = self;
        let make = Box::new(move |drawn: &Drawn| make(drawn).into_iter().map(W::from).collect());
        Tool {
            name,
            advice,
            typed,
            make,
        }
    }

    pub fn is_a_switch(&self) -> bool {
        self.advice.is_empty()
    }

    pub fn make(&self, drawn: &Drawn) -> Vec<R> {
        (self.make)(drawn)
    }
}

impl Drawn<'_> {
    pub(super) fn number(&self) -> Option<u16> {
        self.figures
            .iter()
            .copied()
            .reduce(|number, figure| number.saturating_mul(10).saturating_add(figure))
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> {
        self.figures
            .iter()
            .filter_map(|&figure| Digit::new(figure.into()))
    }

    /// One rule for each cell.
    pub(super) fn each_cell<R>(&self, make: impl Fn(Cell) -> R) -> Vec<R> {
        self.cells.iter().copied().map(make).collect()
    }

    /// One rule for each step from a cell to the next.
    pub(super) fn each_step<R>(&self, make: impl Fn([Cell; 2]) -> R) -> Vec<R> {
        self.cells.array_windows().copied().map(make).collect()
    }

    /// One rule for a clue outside the grid, once it has a direction and a total.
    pub(super) fn outside<R>(&self, make: impl Fn(u16, Ray) -> R) -> Vec<R> {
        let clue = self.number().zip(Ray::through(self.cells, self.shape));
        Vec::from_iter(clue.map(|(total, ray)| make(total, ray)))
    }

    /// One rule for all the cells, once there are two.
    pub(super) fn line<R>(&self, make: impl Fn(Vec<Cell>) -> R) -> Vec<R> {
        Vec::from_iter((self.cells.len() >= 2).then(|| make(self.cells.to_vec())))
    }
}
