//! The one random generator. It gives the same numbers on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) type Random = Xoshiro256PlusPlus;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A number from 0 to `count - 1`.
#[inline]
pub(crate) fn below(random: &mut Random, count: usize) -> usize {
    random.random_range(0..count as u32) as usize
}

/// Scrambles a number, so that near inputs give unrelated outputs.
#[inline]
pub(crate) const fn scramble(number: u64) -> u64 {
    let number = (number ^ (number >> 32) ^ 0x2545_f491_4f6c_dd1d).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let number = (number ^ (number >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    number ^ (number >> 32)
}
