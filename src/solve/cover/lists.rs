//! Many short lists in one allocation.

use std::ops::Index;

use super::fact::{Choice, Need};

pub(super) struct Lists<T> {
    items: Vec<T>,
    /// Where each list starts, and then where the last one ends.
    bounds: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            bounds: vec![0],
        }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn push(&mut self, list: impl Iterator<Item = T>) {
        list.for_each(|item| self.items.push(item));
        self.bounds.push(self.items.len() as u32);
    }
}

impl Lists<Need> {
    /// For each need, the choices whose lists hold it.
    pub fn inverted(&self, needs: usize) -> Lists<Choice> {
        let mut bounds = vec![0; needs + 1];
        for need in &self.items {
            bounds[need.index()] += 1;
        }
        for need in 1..=needs {
            bounds[need] += bounds[need - 1];
        }
        // Filling each list from its end leaves its bound at its start.
        let mut items = vec![Choice::default(); self.items.len()];
        for choice in (0..self.len()).rev() {
            for need in &self[choice] {
                bounds[need.index()] -= 1;
                items[bounds[need.index()] as usize] = Choice(choice as u16);
            }
        }
        Lists { items, bounds }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
