//! The colours of towers and jellies.

use std::fmt;

/// The colour of a tower or a jelly, which decides how hard one hits the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// A blue tower hits blue jellies hard, and red ones hardly at all.
    Blue,
    /// A red tower hits red jellies hard, and blue ones hardly at all.
    Red,
    /// A blue-red tower hits both alike. A blue-red jelly is hit as whichever hurts it more.
    BlueRed,
}

impl Color {
    /// Every colour.
    pub const ALL: [Self; 3] = [Self::Blue, Self::Red, Self::BlueRed];
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blue => "blue",
            Self::Red => "red",
            Self::BlueRed => "blue-red",
        })
    }
}
