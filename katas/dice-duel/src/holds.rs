//! Every set of dice that a player can hold, and how to work out the value of holding each.
//!
//! Ignoring order, there are 462 holds, of which 252 are whole hands of five. The value of a
//! smaller hold is the mean over the six holds that have one more die. With a reroll left, the
//! value of a hand is that of the best hold within it. Working one die at a time, each of these two
//! rules takes 1,260 steps for all the holds together.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use std::array;

use crate::{Face, Hand};

pub(crate) const HOLDS: usize = 462;

/// Smaller holds come first, so the hands start here.
pub(crate) const FIRST_HAND: usize = HOLDS - 252;

/// The value of a hold: a chance, some damage, or several of those at once.
pub(crate) trait HoldValue: Copy {
    /// The mean over the six faces of one more die.
    fn mean(six: [&Self; 6]) -> Self;

    /// Becomes `other`, if that is better.
    fn keep_better(&mut self, other: &Self);
}

/// The holds, ordered by their number of dice and then by their highest dice.
#[derive(Clone, Debug)]
pub(crate) struct Holds {
    /// Each hold's size, and its counts of each face as the digits of a number in base 6.
    keys: Vec<(usize, u32)>,
    /// For each hold but the hands, those with one more die.
    larger: Vec<[usize; 6]>,
}

fn with_one_more((size, counts): (usize, u32), face: Face) -> (usize, u32) {
    (size + 1, counts + 6_u32.pow(u32::from(face.number()) - 1))
}

impl Holds {
    pub(crate) fn new() -> Self {
        let mut keys = vec![(0, 0)];
        let mut same_size = vec![(0, 0)];
        for _ in 0..Hand::DICE {
            same_size = same_size
                .iter()
                .flat_map(|&key| Face::ALL.map(|face| with_one_more(key, face)))
                .collect();
            same_size.sort_unstable();
            same_size.dedup();
            keys.extend(&same_size);
        }
        let find = |key| keys.partition_point(|&other| other < key);
        let larger = keys[..FIRST_HAND]
            .iter()
            .map(|&key| Face::ALL.map(|face| find(with_one_more(key, face))));
        Self { larger: larger.collect(), keys }
    }

    /// The index of the hold of up to five dice.
    pub(crate) fn index(&self, faces: impl IntoIterator<Item = Face>) -> usize {
        faces.into_iter().fold(0, |hold, face| self.larger[hold][face.index()])
    }

    /// A hold's dice, from the lowest.
    pub(crate) fn faces(&self, hold: usize) -> impl Iterator<Item = Face> + use<> {
        let counts = self.keys[hold].1;
        (0..)
            .zip(Face::ALL)
            .flat_map(move |(digit, face)| (0..counts / 6_u32.pow(digit) % 6).map(move |_| face))
    }

    /// The hands, in order.
    pub(crate) fn hands(&self) -> impl Iterator<Item = Hand> {
        (FIRST_HAND..HOLDS).map(|hold| {
            let mut faces = self.faces(hold);
            Hand::new(array::from_fn(|_| faces.next().expect("a hand has five dice")))
        })
    }

    /// Each different hold of a hand, with the positions that it throws again. The most dice come
    /// first, and then the highest.
    pub(crate) fn possible_holds(&self, hand: Hand) -> Vec<(usize, Vec<usize>)> {
        let hold_for = |thrown: u8| {
            let is_thrown = |position: &usize| thrown >> position & 1 == 1;
            let kept = (0..Hand::DICE).filter(|position| !is_thrown(position));
            (
                self.index(kept.map(|position| hand.faces()[position])),
                (0..Hand::DICE).filter(is_thrown).collect(),
            )
        };
        let mut holds: Vec<(usize, Vec<usize>)> = (0..1 << Hand::DICE).map(hold_for).collect();
        holds.sort_by_key(|&(hold, _)| std::cmp::Reverse(hold));
        holds.dedup_by_key(|&mut (hold, _)| hold);
        holds
    }

    /// Given the value of each hand, fills in the value of holding fewer dice and throwing the
    /// rest.
    #[inline(always)]
    pub(crate) fn average_over_throws<V: HoldValue>(&self, values: &mut [V; HOLDS]) {
        for (hold, larger) in self.larger.iter().enumerate().rev() {
            values[hold] = V::mean(larger.map(|larger| &values[larger]));
        }
    }

    /// Gives each hand the value of the best hold within it.
    #[inline(always)]
    pub(crate) fn choose_best_holds<V: HoldValue>(&self, values: &mut [V; HOLDS]) {
        for (hold, larger) in self.larger.iter().enumerate() {
            let smaller = values[hold];
            for &larger in larger {
                values[larger].keep_better(&smaller);
            }
        }
    }

    /// The value of each hold with 0, 1 and 2 rerolls left, given the value of ending with each
    /// hand.
    ///
    /// Holding all five dice ends the throwing. With no reroll left, only the hands' entries have a
    /// meaning.
    pub(crate) fn by_rerolls<V: HoldValue>(&self, hands: &[V]) -> [Box<[V; HOLDS]>; 3] {
        let mut none = Box::new([hands[0]; HOLDS]);
        none[FIRST_HAND..].copy_from_slice(hands);
        let mut one = none.clone();
        self.average_over_throws(&mut one);
        let mut two = one.clone();
        self.choose_best_holds(&mut two);
        self.average_over_throws(&mut two);
        two[FIRST_HAND..].copy_from_slice(hands);
        [none, one, two]
    }

    /// The value of a turn before its roll, given each hold's value with two rerolls left.
    #[inline(always)]
    pub(crate) fn before_the_roll<V: HoldValue>(&self, values: &mut [V; HOLDS]) -> V {
        self.choose_best_holds(values);
        self.average_over_throws(values);
        values[0]
    }
}
