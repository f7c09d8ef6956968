//! Every set of dice that can be held, and how worth flows between them.
//!
//! Without their order there are 462 holds, of which 252 are whole hands. A hold is worth the mean of
//! the six that have one more die, and a hand with a reroll left is worth its best part. Taken one die
//! at a time, each of those is 1,260 steps for all the holds together.

use std::array;

use crate::{Face, Hand};

pub(crate) const HOLDS: usize = 462;

/// Smaller holds come first, so the hands start here.
pub(crate) const FIRST_HAND: usize = HOLDS - 252;

/// What a hold is worth: a chance, some damage, or several of those at once.
pub(crate) trait Worth: Copy {
    fn mean(six: [&Self; 6]) -> Self;

    /// Becomes `other`, if that is better.
    fn raise(&mut self, other: &Self);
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
        let (mut keys, mut level) = (vec![(0, 0)], vec![(0, 0)]);
        for _ in 0..Hand::DICE {
            level = level
                .iter()
                .flat_map(|&key| Face::ALL.map(|face| with_one_more(key, face)))
                .collect();
            level.sort_unstable();
            level.dedup();
            keys.extend(&level);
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
    pub(crate) fn parts(&self, hand: Hand) -> Vec<(usize, Vec<usize>)> {
        let part = |thrown: u8| {
            let is_thrown = |position: &usize| thrown >> position & 1 == 1;
            let kept = (0..Hand::DICE).filter(|position| !is_thrown(position));
            (
                self.index(kept.map(|position| hand.faces()[position])),
                (0..Hand::DICE).filter(is_thrown).collect(),
            )
        };
        let mut parts: Vec<(usize, Vec<usize>)> = (0..1 << Hand::DICE).map(part).collect();
        parts.sort_by_key(|&(hold, _)| std::cmp::Reverse(hold));
        parts.dedup_by_key(|&mut (hold, _)| hold);
        parts
    }

    /// From the hands' worth, works out that of holding fewer dice and throwing the rest.
    #[inline]
    pub(crate) fn throw<W: Worth>(&self, worth: &mut [W; HOLDS]) {
        for (hold, larger) in self.larger.iter().enumerate().rev() {
            worth[hold] = W::mean(larger.map(|larger| &worth[larger]));
        }
    }

    /// Gives each hand the worth of its best part.
    #[inline]
    pub(crate) fn choose<W: Worth>(&self, worth: &mut [W; HOLDS]) {
        for (hold, larger) in self.larger.iter().enumerate() {
            let part = worth[hold];
            for &larger in larger {
                worth[larger].raise(&part);
            }
        }
    }

    /// What each hold is worth with 0, 1 and 2 rerolls left, given what each hand is worth at the end.
    ///
    /// To hold all five is to stop. So with no reroll left, only the hands' entries have a meaning.
    pub(crate) fn by_rerolls<W: Worth>(&self, hands: &[W]) -> [Box<[W; HOLDS]>; 3] {
        let mut none = Box::new([hands[0]; HOLDS]);
        none[FIRST_HAND..].copy_from_slice(hands);
        let mut one = none.clone();
        self.throw(&mut one);
        let mut two = one.clone();
        self.choose(&mut two);
        self.throw(&mut two);
        two[FIRST_HAND..].copy_from_slice(hands);
        [none, one, two]
    }

    /// What the turn is worth before its roll, given the holds' worth with two rerolls left.
    #[inline]
    pub(crate) fn before_the_roll<W: Worth>(&self, worth: &mut [W; HOLDS]) -> W {
        self.choose(worth);
        self.throw(worth);
        worth[0]
    }
}
