//! The steps: each one's rule, hints and scenarios.
//!
//! A check of something random could fail a correct solution. Its comment gives an upper bound on
//! that chance, as "False failure". The bounds add up to less than one in a billion.

pub(crate) mod calling;
pub(crate) mod dealing;
mod favourites;
pub(crate) mod hall;
pub(crate) mod marking;
pub(crate) mod patterns;
pub(crate) mod tickets;
pub(crate) mod winning;
