//! Kinds of bingo beyond the US game: three more that are built in, and custom ones.

mod builder;
mod built_in;
mod properties;

pub use self::builder::{InvalidVariantError, VariantBuilder, VariantFault};
pub use self::properties::OtherVariantError;
