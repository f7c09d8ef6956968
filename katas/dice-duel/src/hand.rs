//! Five dice, and what they make.

use std::fmt;

use crate::Face;

/// Five dice, in their positions from 0 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand([Face; Self::DICE]);

impl Hand {
    /// How many dice there are.
    pub const DICE: usize = 5;

    /// The dice that show these faces.
    pub const fn new(faces: [Face; Self::DICE]) -> Self {
        Self(faces)
    }

    /// The faces, by position.
    pub fn faces(self) -> [Face; Self::DICE] {
        self.0
    }

    /// How many dice show this face.
    pub fn count(self, face: Face) -> usize {
        self.0.into_iter().filter(|&shown| shown == face).count()
    }

    /// The most dice that show one number.
    pub fn most_alike(self) -> usize {
        Face::ALL.into_iter().map(|face| self.count(face)).fold(0, usize::max)
    }

    /// The most numbers in sequence.
    pub fn longest_straight(self) -> usize {
        Face::ALL.split(|&face| self.count(face) == 0).map(<[Face]>::len).fold(0, usize::max)
    }

    /// Whether there are three of one number and two of another.
    pub fn is_full_house(self) -> bool {
        [2, 3].into_iter().all(|dice| Face::ALL.into_iter().any(|face| self.count(face) == dice))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|face| face.to_string()).join(" "))
    }
}
