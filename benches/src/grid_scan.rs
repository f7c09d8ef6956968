//! The bingo kata's usual solution: 25 numbers, 25 booleans, and loops over them.

use std::array;

use bingo::{Card, Cell, WinPattern};

/// A card as two grids.
#[derive(Clone, Debug)]
pub struct GridCard {
    numbers: [[u8; 5]; 5],
    marked: [[bool; 5]; 5],
}

impl From<&Card> for GridCard {
    fn from(card: &Card) -> Self {
        fn grid<T>(read: impl Fn(Cell) -> T) -> [[T; 5]; 5] {
            array::from_fn(|row| array::from_fn(|column| read(Cell::new(row, column))))
        }
        Self {
            numbers: grid(|cell| card.number(cell).map_or(0, bingo::Ball::number)),
            marked: grid(|cell| card.is_marked(cell)),
        }
    }
}

impl GridCard {
    /// Looks through the cells for the number, and says whether it was there.
    #[inline]
    pub fn mark(&mut self, number: u8) -> bool {
        let found = self.numbers.as_flattened().iter().position(|&held| held == number);
        if let Some(index) = found {
            self.marked.as_flattened_mut()[index] = true;
        }
        found.is_some()
    }

    /// Tests each shape cell by cell, leaving at the first unmarked one.
    #[inline]
    pub fn has_any(&self, shapes: &[Vec<usize>]) -> bool {
        shapes.iter().any(|cells| cells.iter().all(|&index| self.marked.as_flattened()[index]))
    }

    /// Tests each line cell by cell, leaving at the first unmarked one.
    #[inline]
    pub fn win(&self) -> Option<WinPattern> {
        let marked = &self.marked;
        ((0..5).find(|&row| (0..5).all(|i| marked[row][i])).map(WinPattern::Row))
            .or_else(|| {
                (0..5).find(|&column| (0..5).all(|i| marked[i][column])).map(WinPattern::Column)
            })
            .or_else(|| (0..5).all(|i| marked[i][i]).then_some(WinPattern::DiagonalMain))
            .or_else(|| (0..5).all(|i| marked[i][4 - i]).then_some(WinPattern::DiagonalAnti))
    }
}

/// Marks every card after each call, and tests those that had the number. Returns the first winning
/// call, and the indices of the cards that win on it.
pub fn first_win(
    cards: &mut [GridCard],
    calls: &[u8],
    has_won: impl Fn(&GridCard) -> bool,
) -> (usize, Vec<usize>) {
    let mut winners = Vec::new();
    for (call, &number) in (1..).zip(calls) {
        for (index, card) in cards.iter_mut().enumerate() {
            if card.mark(number) && has_won(card) {
                winners.push(index);
            }
        }
        if !winners.is_empty() {
            return (call, winners);
        }
    }
    (calls.len(), winners)
}
