//! The colours of towers and jellies.

/// The colour of a tower or a jelly, which decides how hard one hits the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// As a tower, strong against blue and weak against red.
    Blue,
    /// As a tower, strong against red and weak against blue.
    Red,
    /// As a tower, middling against both. As a jelly, weak against every tower.
    BlueRed,
}

impl Color {
    /// Every colour.
    pub const ALL: [Self; 3] = [Self::Blue, Self::Red, Self::BlueRed];
}
