//! Sixteen numbers at once, in AVX2 or in plain Rust.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod instructions;
mod lanes;
mod portable;

pub(in crate::solve) use self::instructions::Instructions;
pub(super) use self::lanes::{LANES, LaneSet, Lanes, Vector, VectorWork};
