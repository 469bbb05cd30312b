//! Tests of the built program, and of the shape of its source.

#![cfg(test)]

mod commands;
mod layers;
