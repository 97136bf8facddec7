//! Each public function takes two u64 and gives one, and would go wrong in a naive translation.
// The odd forms are the point.
#![allow(
    clippy::needless_range_loop,
    clippy::mut_range_bound,
    clippy::precedence,
    clippy::nonminimal_bool
)]

pub mod arithmetic;
pub mod prelude;
pub mod storage;
