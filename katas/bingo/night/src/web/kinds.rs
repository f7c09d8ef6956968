//! What a page needs to know of a kind of bingo to offer its patterns.

use bingo::{Pattern, Variant};
use serde::Serialize;

use crate::variant::Layout;

#[derive(Serialize)]
pub struct Kind {
    layout: Layout,
    /// Each named pattern that fits, with the picture of its first shape.
    patterns: Vec<(&'static str, String)>,
    /// The usual ones.
    prizes: Vec<String>,
}

impl Kind {
    pub fn of(variant: &Variant) -> Self {
        let with_picture =
            |name| Some((name, Pattern::new(variant, name).ok()?.shapes()[0].to_string()));
        Self {
            layout: Layout::of(variant),
            patterns: Pattern::names().filter_map(with_picture).collect(),
            prizes: variant.prizes().iter().map(ToString::to_string).collect(),
        }
    }
}
