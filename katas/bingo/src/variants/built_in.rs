//! The 90, 80 and 30-ball games, and finding a built-in variant by its name.

use std::sync::LazyLock;

use crate::Variant;
use crate::kata::layout::Layout;
use crate::ticket::TicketRules;

static UK90: LazyLock<Variant> = LazyLock::new(|| {
    let ranges = [1..=9, 10..=19, 20..=29, 30..=39, 40..=49, 50..=59, 60..=69, 70..=79, 80..=90];
    let layout = Layout { numbers_per_row: Some(5), strip: 6, ..Layout::new(1..=90, 3, &ranges) };
    let rules = TicketRules::for_layout(&layout);
    Variant::new(Some("uk90"), layout, &["line", "two-lines", "full-house"], rules)
});

static BALL80: LazyLock<Variant> = LazyLock::new(|| {
    let layout = Layout::new(1..=80, 4, &[1..=20, 21..=40, 41..=60, 61..=80]);
    Variant::new(Some("80"), layout, &["line", "full-house"], None)
});

static BALL30: LazyLock<Variant> = LazyLock::new(|| {
    let layout = Layout::new(1..=30, 3, &[1..=10, 11..=20, 21..=30]);
    Variant::new(Some("30"), layout, &["full-house"], None)
});

pub(super) fn all() -> impl Iterator<Item = Variant> {
    [Variant::us75(), Variant::uk90(), Variant::ball80(), Variant::ball30()].into_iter()
}

impl Variant {
    /// The names of the built-in variants.
    pub const NAMES: &[&str] = &["us75", "uk90", "80", "30"];

    /// UK bingo: 90 balls, and tickets of three rows of five numbers, in strips of six.
    pub fn uk90() -> Self {
        UK90.clone()
    }

    /// 80 balls, and a 4×4 card.
    pub fn ball80() -> Self {
        BALL80.clone()
    }

    /// Speed bingo: 30 balls, and a 3×3 card.
    pub fn ball30() -> Self {
        BALL30.clone()
    }

    /// The built-in variant with one of the [`NAMES`](Self::NAMES).
    pub fn named(name: &str) -> Option<Self> {
        all().find(|variant| variant.name() == Some(name))
    }
}
