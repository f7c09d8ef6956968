//! Best holds the plain way: a recursion over sorted hands, which remembers what it has worked out.

use std::collections::HashMap;

/// The chance of a goal with the best holds, in ways out of 6¹⁵.
pub struct Memoised {
    goal: fn(&[u8]) -> bool,
    hands: HashMap<(Vec<u8>, u8), u64>,
    holds: HashMap<(Vec<u8>, u8), u64>,
}

impl Memoised {
    /// Nothing is worked out yet. The goal is asked about sorted hands.
    pub fn new(goal: fn(&[u8]) -> bool) -> Self {
        Self { goal, hands: HashMap::new(), holds: HashMap::new() }
    }

    /// Keeping these dice and throwing the rest, one at a time, with so many rerolls after that.
    pub fn hold(&mut self, kept: &[u8], rerolls: u8) -> u64 {
        if kept.len() == 5 {
            return self.hand(kept, rerolls);
        }
        let key = (kept.to_vec(), rerolls);
        if let Some(&known) = self.holds.get(&key) {
            return known;
        }
        let with = |face: u8| {
            let mut more = [kept, &[face]].concat();
            more.sort_unstable();
            self.hold(&more, rerolls)
        };
        let ways = (1..=6).map(with).sum::<u64>() / 6;
        self.holds.insert(key, ways);
        ways
    }

    fn hand(&mut self, hand: &[u8], rerolls: u8) -> u64 {
        if rerolls == 0 {
            return u64::from((self.goal)(hand)) * 6_u64.pow(15);
        }
        let key = (hand.to_vec(), rerolls);
        if let Some(&known) = self.hands.get(&key) {
            return known;
        }
        let keeping = |mask: u8| {
            let kept: Vec<u8> =
                (0..5).filter(|die| mask >> die & 1 == 1).map(|die| hand[die]).collect();
            self.hold(&kept, rerolls - 1)
        };
        let ways = (0..32).map(keeping).fold(0, u64::max);
        self.hands.insert(key, ways);
        ways
    }
}
