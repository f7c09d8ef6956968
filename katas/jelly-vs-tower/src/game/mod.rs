//! The whole game: the arena's combat, on a road, for gold and lives.

mod order;
mod plan;
mod post;
mod queue;
mod stage;
mod tally;
mod target;
mod walker;
mod wave;

pub use self::order::{FinishedError, Order, OrderError};
pub use self::plan::{InvalidPlanError, Plan, PlanFault, PlannedGame, Step};
pub use self::post::{Post, Shot};
use self::queue::Queue;
pub use self::stage::{Stage, StageSetup};
pub use self::tally::Tally;
pub use self::target::Sighting;
pub use self::walker::Walker;
pub use self::wave::{Group, Wave};
use crate::RandomSource;
use crate::map::geometry::TOLERANCE;

/// A game on a [`Stage`]. Give it orders and play it a round at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    stage: Stage,
    rounds_played: u32,
    gold: u64,
    lives: u32,
    /// For each slot, its tower if it has one.
    posts: Vec<Option<Post>>,
    /// The jellies on the road, in the order in which they entered.
    walkers: Vec<Walker>,
    /// The towers that have been sold or destroyed.
    former_posts: Vec<Post>,
    queue: Queue,
    /// For each wave, how many of its jellies have reached the gate.
    leaks: Vec<u32>,
}

/// What happened in a round.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// The jellies that reached the gate, in the order of entry.
    pub leaks: Vec<Walker>,
    /// The attacks, in the order of the towers' slots.
    pub shots: Vec<Shot>,
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Every wave is over, and a life is left.
    Won,
    /// No life is left.
    Lost,
}

impl Game {
    /// A game before its first round, with no towers.
    pub fn new(stage: &Stage) -> Self {
        Self {
            stage: stage.clone(),
            rounds_played: 0,
            gold: stage.gold().into(),
            lives: stage.lives(),
            posts: vec![None; stage.map().slots().len()],
            walkers: Vec::new(),
            former_posts: Vec::new(),
            queue: Queue::new(stage),
            leaks: vec![0; stage.waves().len()],
        }
    }

    /// Carries out an order, and pays for it.
    ///
    /// # Errors
    ///
    /// If the slot is not ready for it, gold is short or the game is over. Nothing changes then.
    pub fn obey(&mut self, order: Order) -> Result<(), OrderError> {
        let (post, gold) = self.outcome(order)?;
        self.gold = gold;
        let before = std::mem::replace(&mut self.posts[order.slot()], post);
        if let (Order::Sell(_), Some(sold)) = (order, before) {
            self.gold += self.stage.refund(sold.tower.level());
            self.former_posts.push(sold);
        }
        Ok(())
    }

    /// Whether [`obey`](Self::obey) would carry out this order.
    pub fn allows(&self, order: Order) -> bool {
        self.outcome(order).is_ok()
    }

    /// What would stand on the order's slot, and the gold that would be left after paying for it.
    fn outcome(&self, order: Order) -> Result<(Option<Post>, u64), OrderError> {
        self.check_not_over()?;
        let (post, cost) = order.outcome(&self.stage, &self.posts)?;
        let too_dear = OrderError::TooDear { cost, gold: self.gold };
        Ok((post, self.gold.checked_sub(cost.into()).ok_or(too_dear)?))
    }

    /// Has the next wave begin in the next round. The later waves come as much sooner.
    ///
    /// # Errors
    ///
    /// If no wave is left, one is still entering the road or the game is over.
    pub fn send_wave(&mut self) -> Result<(), OrderError> {
        self.check_not_over()?;
        self.queue.send_wave(self.rounds_played + 1)
    }

    /// Whether [`send_wave`](Self::send_wave) would send one.
    pub fn can_send_wave(&self) -> bool {
        self.ending().is_none() && self.queue.clone().send_wave(self.rounds_played + 1).is_ok()
    }

    /// Plays a round, in this order:
    ///
    /// 1. Jellies that are due enter the road, and all of them walk.
    /// 2. Those at the gate leak: they leave the road, and each costs a life.
    /// 3. Each tower fires once. A jelly that survives a hit may strike back.
    /// 4. Dead jellies and towers are removed, and the jellies' rewards are paid.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn round(
        &mut self,
        source: &mut (impl RandomSource + ?Sized),
    ) -> Result<Round, FinishedError> {
        self.check_not_over()?;
        self.rounds_played += 1;
        self.spawn();
        for walker in &mut self.walkers {
            walker.walk(self.stage.map().road(), self.rounds_played);
        }
        let leaks = self.leak();
        let posts = self.posts.iter_mut().flatten();
        let shots =
            posts.filter_map(|post| post.fire(&self.stage, &mut self.walkers, source)).collect();
        for dead in self.walkers.extract_if(.., |walker| !walker.jelly.is_alive()) {
            self.gold += u64::from(dead.group().reward);
        }
        for slot in &mut self.posts {
            self.former_posts.extend(slot.take_if(|post| !post.tower.is_alive()));
        }
        Ok(Round { leaks, shots })
    }

    fn spawn(&mut self) {
        while let Some((index, arrival)) = self.queue.take_due(self.rounds_played) {
            self.walkers.push(Walker::new(index, arrival, self.stage.map().road()));
        }
    }

    fn leak(&mut self) -> Vec<Walker> {
        let gate = self.stage.map().gate().distance - TOLERANCE;
        let leaks: Vec<Walker> =
            self.walkers.extract_if(.., |walker| walker.progress() >= gate).collect();
        for walker in &leaks {
            self.leaks[walker.wave()] += 1;
            self.lives = self.lives.saturating_sub(1);
        }
        leaks
    }

    fn check_not_over(&self) -> Result<(), FinishedError> {
        self.ending().map_or(Ok(()), |_| Err(FinishedError))
    }

    /// How the game has ended, if it has. If the last jelly takes the last life, the game is lost.
    pub fn ending(&self) -> Option<Ending> {
        if self.lives == 0 {
            return Some(Ending::Lost);
        }
        (self.walkers.is_empty() && self.queue.front().is_none()).then_some(Ending::Won)
    }

    /// What the game is played on.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// How many rounds have been played.
    pub fn rounds_played(&self) -> u32 {
        self.rounds_played
    }

    /// How many waves have begun.
    pub fn waves_begun(&self) -> usize {
        self.queue.waves_begun()
    }

    /// Whether every jelly of the wave with this index has died or leaked.
    pub fn is_wave_over(&self, wave: usize) -> bool {
        let next = self.queue.front().map_or(self.leaks.len(), |arrival| arrival.wave);
        wave < next && self.walkers.iter().all(|walker| walker.wave() != wave)
    }

    /// The round in which the next wave begins, if there is one.
    pub fn next_wave_round(&self) -> Option<u32> {
        self.queue.next_wave().map(|arrival| arrival.round)
    }

    /// The gold in hand.
    pub fn gold(&self) -> u64 {
        self.gold
    }

    /// The lives that are left.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The towers, in the order of their slots.
    pub fn posts(&self) -> impl Iterator<Item = &Post> {
        self.posts.iter().flatten()
    }

    /// The towers that have gone, in the order in which they went. A dead one was destroyed, and a
    /// living one was sold.
    pub fn former_posts(&self) -> &[Post] {
        &self.former_posts
    }

    /// The tower on this slot, if there is one.
    pub fn post(&self, slot: usize) -> Option<&Post> {
        self.posts.get(slot)?.as_ref()
    }

    /// The jellies on the road, in the order of entry.
    pub fn walkers(&self) -> &[Walker] {
        &self.walkers
    }

    /// For each wave, how many of its jellies have leaked.
    pub fn leaks(&self) -> &[u32] {
        &self.leaks
    }
}
