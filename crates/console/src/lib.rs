//! What the programs have in common: output, errors, files and seeds. None of it is public API.
#![doc(hidden)]

pub mod args;
pub mod document;
pub mod files;
pub mod markup;
pub mod output;
#[cfg(feature = "games")]
pub mod seed;
pub mod suggest;
pub mod terminal;
#[cfg(feature = "games")]
pub mod threads;
pub mod words;
