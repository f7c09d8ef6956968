//! How much a file may hold, and how much is said about it.

/// The largest file of cards. A million cards as indented JSON take about half of this.
pub const MEGABYTES: u64 = 1000;

/// The longest line of a file that is not JSON.
pub const LINE_BYTES: usize = 100_000;

/// The longest list of cells in JSON. A whole deck may be one list, and it is held in memory.
pub const MOST_CELLS: usize = 100_000;

/// How deep a card may lie in JSON.
pub const DEPTH: usize = 16;

/// No card has more rows or columns.
pub const LONGEST_SIDE: usize = 64;

/// How many cards may stand side by side. The file is read once for each.
pub const MOST_ACROSS: usize = 100;

/// How many faults, or warnings of one kind, are listed. The rest are counted.
pub const LISTED: usize = 100;
