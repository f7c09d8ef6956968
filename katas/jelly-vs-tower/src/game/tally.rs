//! Totals and averages over many games.

#![expect(clippy::cast_precision_loss, reason = "averages are in floating point")]

use std::collections::BTreeSet;

use kata_estimate::Estimate;

use crate::{Ending, Game, Post};

/// The results of many games on one stage. It sums integers, so the order of the games changes
/// nothing.
///
/// With no games, every average is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    games: u64,
    wins: u64,
    lives: u128,
    leaks: Vec<u128>,
    played_out: Vec<u128>,
    built: Vec<u128>,
    damage: Vec<u128>,
    kills: Vec<u128>,
}

impl Tally {
    /// Counts a game, if it has ended.
    pub fn add(&mut self, game: &Game) {
        let Some(ending) = game.ending() else { return };
        self.games += 1;
        self.wins += u64::from(ending == Ending::Won);
        self.lives += u128::from(game.lives());
        add_each(&mut self.leaks, game.leaks().iter().map(|&leaks| leaks.into()).enumerate());
        add_each(
            &mut self.played_out,
            (0..game.waves_begun()).map(|wave| (wave, game.is_wave_over(wave).into())),
        );
        let posts = || game.posts().chain(game.former_posts());
        let slots: BTreeSet<usize> = posts().map(Post::slot).collect();
        add_each(&mut self.built, slots.into_iter().map(|slot| (slot, 1)));
        add_each(&mut self.damage, posts().map(|post| (post.slot(), post.damage().into())));
        add_each(&mut self.kills, posts().map(|post| (post.slot(), post.kills().into())));
    }

    /// The tally of both sets of games.
    pub fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.wins += other.wins;
        self.lives += other.lives;
        add_each(&mut self.leaks, other.leaks.into_iter().enumerate());
        add_each(&mut self.played_out, other.played_out.into_iter().enumerate());
        add_each(&mut self.built, other.built.into_iter().enumerate());
        add_each(&mut self.damage, other.damage.into_iter().enumerate());
        add_each(&mut self.kills, other.kills.into_iter().enumerate());
        self
    }

    /// How many games there were.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many were won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The share of games that were won.
    pub fn win_rate(&self) -> Estimate {
        kata_estimate::share(self.mean(Some(&self.wins.into())), self.games as f64)
    }

    /// The lives left at the end, on average.
    pub fn mean_lives(&self) -> f64 {
        self.mean(Some(&self.lives))
    }

    /// The leaks in a game from the wave with this index, on average.
    pub fn mean_leaks(&self, wave: usize) -> f64 {
        self.mean(self.leaks.get(wave))
    }

    /// The share of games in which that wave was over by the end. In the others, more may have
    /// leaked.
    pub fn played_out(&self, wave: usize) -> f64 {
        self.mean(self.played_out.get(wave))
    }

    /// The share of games in which a tower was built on this slot.
    pub fn built(&self, slot: usize) -> f64 {
        self.mean(self.built.get(slot))
    }

    /// The health taken in a game by the towers on this slot, on average.
    pub fn mean_damage(&self, slot: usize) -> f64 {
        self.mean(self.damage.get(slot))
    }

    /// The kills in a game by the towers on this slot, on average.
    pub fn mean_kills(&self, slot: usize) -> f64 {
        self.mean(self.kills.get(slot))
    }

    fn mean(&self, sum: Option<&u128>) -> f64 {
        sum.map_or(0.0, |&sum| sum as f64 / self.games.max(1) as f64)
    }
}

fn add_each(sums: &mut Vec<u128>, amounts: impl Iterator<Item = (usize, u128)>) {
    for (index, amount) in amounts {
        sums.resize(sums.len().max(index + 1), 0);
        sums[index] += amount;
    }
}
