//! Making boards: dealing a layout, and mending or hardening a board by swaps.

pub(crate) mod deal;
mod redeal;
pub(crate) mod repair;
mod stretch;
mod swapping;

pub use deal::{DealError, Shortfall, deal, deal_puzzle, deal_unproved, shortfalls};
pub use redeal::{Dealer, deal_again};
pub use repair::{
    Explanation, Fix, FixError, HardenError, OutOfReach, explain, fix, fix_around, give_more_moves, harden,
};
