//! Cutting text or JSON into values, before it is known what card they make.

pub mod field;
pub mod header;
pub mod json;
pub mod piece;
pub mod separator;
pub mod source;
pub mod table;
