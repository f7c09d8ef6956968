//! The US card: its balls, its columns and its free space.
//!
//! ```text
//!  B   I   N   G   O
//!  3  22  41  50  68
//! 15  16  31  60  75
//!  7  29  **  46  61
//!  1  30  45  55  72
//! 11  19  38  52  64
//! ```

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::cell::Cell;
use super::layout::Layout;
use super::variant::Variant;

/// The numbers that can be called.
const BALLS: RangeInclusive<u8> = 1..=75;

const ROWS: usize = 5;

/// The numbers that each column may hold, from the left.
const COLUMN_RANGES: [RangeInclusive<u8>; 5] = [
    1..=15,  // B
    16..=30, // I
    31..=45, // N
    46..=60, // G
    61..=75, // O
];

/// The centre holds no number, and is marked from the start.
const FREE_SPACE: Cell = Cell { row: 2, column: 2 };

static US75: LazyLock<Variant> = LazyLock::new(|| {
    let layout = Layout::new(BALLS, ROWS, &COLUMN_RANGES).with_free_spaces(&[FREE_SPACE]);
    Variant::new(Some("us75"), layout, &["line"], None)
});

impl Variant {
    /// US bingo: 75 balls, and a 5×5 card with a free space in its centre.
    pub fn us75() -> Self {
        US75.clone()
    }
}
