//! Tests of the built program, and of the shape of its source.

#![cfg(test)]

mod algorithms;
mod check;
mod commands;
mod first_release;
mod layers;
mod library;
mod logic;
mod pdfs;
mod pictures;
mod program;
mod solver;
