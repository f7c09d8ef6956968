//! The habits that the programs share: output, errors, files and seeds. None of it is public API.
#![doc(hidden)]

pub mod files;
pub mod output;
pub mod seed;
pub mod suggest;
pub mod terminal;
pub mod words;
