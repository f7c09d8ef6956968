//! The hall's method for 1,024 `us75` cards and nothing else, with the twelve lines written out.

use std::array;

const WORDS: usize = 16;

type Set = [u64; WORDS];

/// For each ball and row, the cards that hold the ball there.
pub struct TwelveLines(Vec<[Set; 5]>);

impl TwelveLines {
    /// Takes each card's numbers in reading order, with 0 for the free space.
    pub fn new(cards: &[[u8; 25]]) -> Self {
        let mut holders = vec![[[0; WORDS]; 5]; 76];
        for (card, numbers) in cards.iter().enumerate() {
            for (cell, &number) in numbers.iter().enumerate() {
                holders[usize::from(number)][cell / 5][card / 64] |= 1 << (card % 64);
            }
        }
        Self(holders)
    }

    /// The first call on which a card has a line, and the indices of the cards that do.
    pub fn first_win(&self, calls: &[u8]) -> (usize, Vec<usize>) {
        let mut marks = [[[0; WORDS]; 5]; 5];
        marks[2][2] = [u64::MAX; WORDS];
        let mut counts = [0, 0, 1, 0, 0];
        for (call, &number) in (1..).zip(calls) {
            let column = usize::from(number - 1) / 15;
            counts[column] += 1;
            for (marked, holders) in marks[column].iter_mut().zip(&self.0[usize::from(number)]) {
                *marked = array::from_fn(|word| marked[word] | holders[word]);
            }

            let mut winners = [0; WORDS];
            let mut test = |cell: &dyn Fn(usize) -> (usize, usize)| {
                let line: [&Set; 5] = array::from_fn(|i| &marks[cell(i).0][cell(i).1]);
                for (word, winners) in winners.iter_mut().enumerate() {
                    *winners |= line.iter().fold(u64::MAX, |all, set| all & set[word]);
                }
            };
            if counts[column] >= 5 {
                test(&|i| (column, i));
            }
            if !counts.contains(&0) {
                (0..5).for_each(|row| test(&|i| (i, row)));
                test(&|i| (i, i));
                test(&|i| (i, 4 - i));
            }
            if winners != [0; WORDS] {
                let words = (0..).step_by(64).zip(winners).filter(|&(_, word)| word != 0);
                let cards = words.flat_map(|(first, word)| {
                    (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| first + bit)
                });
                return (call, cards.collect());
            }
        }
        (calls.len(), Vec::new())
    }
}
