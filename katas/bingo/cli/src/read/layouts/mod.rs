//! Putting a file's values on the cards of one variant.
//!
//! `lines` tells rows of numbers from other text, and `blocks` gathers the rows of each card.
//! `arrange` then tries the layouts that those rows may have, and returns the best `Candidate`.

mod arrange;
pub mod blocks;
mod candidate;
pub mod contents;
mod deck;
pub mod fault;
pub mod grid;
mod lines;
mod side_by_side;
mod ticket;
