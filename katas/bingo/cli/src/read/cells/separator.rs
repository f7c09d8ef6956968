//! What stands between two values of a line. It shows the rows of a card that is on one line.

/// A kind of separator, from the lowest rank to the highest. Where several are adjacent, as in `],
/// [`, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Dash,
    Space,
    Comma,
    Newline,
    /// The end of a CSV field or of a JSON value.
    FieldEnd,
    Semicolon,
    Bar,
    Bracket,
}

impl Separator {
    pub fn of(character: char) -> Self {
        match character {
            ',' | '，' | '、' => Self::Comma,
            '\n' => Self::Newline,
            ';' => Self::Semicolon,
            '|' => Self::Bar,
            ']' => Self::Bracket,
            _ => Self::Space,
        }
    }

    /// Whether this separator is surely intended. The others may come from a typing mistake or from
    /// wrapping a long line.
    pub fn is_deliberate(self) -> bool {
        self > Self::FieldEnd
    }
}
