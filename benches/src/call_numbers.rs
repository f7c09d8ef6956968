//! Scalar call numbers: a card wins at the earliest, over its lines, of the latest call in the line.

use std::array;

use bingo::{Ball, Card, Cell};

/// A card's numbers in reading order, with 0 for the free space.
pub fn numbers(card: &Card) -> [u8; 25] {
    array::from_fn(|index| card.number(Cell::new(index / 5, index % 5)).map_or(0, Ball::number))
}

/// The first call on which a card has a line, and the indices of the cards that do.
pub fn first_win(cards: &[[u8; 25]], calls: &[u8]) -> (usize, Vec<usize>) {
    let mut call_of = [u32::MAX; 256];
    for (call, &number) in (1..).zip(calls) {
        call_of[usize::from(number)] = call;
    }
    let mut first = u32::MAX;
    let mut winners = Vec::new();
    for (index, card) in cards.iter().enumerate() {
        let call = won_at(card, &call_of);
        if call < first {
            first = call;
            winners.clear();
        }
        if call == first {
            winners.push(index);
        }
    }
    (first as usize, winners)
}

#[inline]
fn won_at(card: &[u8; 25], call_of: &[u32; 256]) -> u32 {
    let at = |index: usize| call_of[usize::from(card[index])];
    let four = |[a, b, c, d]: [usize; 4]| at(a).max(at(b)).max(at(c).max(at(d)));
    let five = |[a, b, c, d, e]: [usize; 5]| four([a, b, c, d]).max(at(e));
    let rows = five([0, 1, 2, 3, 4])
        .min(five([5, 6, 7, 8, 9]))
        .min(four([10, 11, 13, 14]))
        .min(five([15, 16, 17, 18, 19]))
        .min(five([20, 21, 22, 23, 24]));
    let columns = five([0, 5, 10, 15, 20])
        .min(five([1, 6, 11, 16, 21]))
        .min(four([2, 7, 17, 22]))
        .min(five([3, 8, 13, 18, 23]))
        .min(five([4, 9, 14, 19, 24]));
    rows.min(columns).min(four([0, 6, 18, 24]).min(four([4, 8, 16, 20])))
}
