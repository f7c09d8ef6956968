//! How a game will go, whether that was worked out or simulated.

pub mod json;
pub mod svg;
pub mod text;

use std::ops::RangeInclusive;

use bingo::{CardOdds, Deck, Estimate, HallOdds, Pattern, Shape, Tally};
use kata_console::terminal::one_line;
use kata_console::words::{counted, grouped, percent};

/// What the organiser asks.
pub struct Question {
    pub variant: String,
    pub pattern: Pattern,
    pub cards: u64,
    /// Percentages of games in which a jackpot may be won.
    pub jackpots: Vec<f64>,
}

pub struct OddsReport<'a> {
    question: &'a Question,
    method: Method,
    mean_calls: Figure,
    /// The chance that some card has won, by the number of calls from 0.
    within: Vec<Figure>,
    shared: Figure,
    mean_winners: Figure,
}

enum Method {
    OneCard(CardOdds),
    IndependentCards,
    Simulated { tally: Box<Tally>, seed: String, why: Option<String> },
}

/// A value and, if it was simulated, its 95% confidence interval.
#[derive(Clone, Copy)]
struct Figure {
    value: f64,
    interval: Option<[f64; 2]>,
}

impl From<f64> for Figure {
    fn from(value: f64) -> Self {
        Self { value, interval: None }
    }
}

impl From<Estimate> for Figure {
    fn from(estimate: Estimate) -> Self {
        Self { value: estimate.value(), interval: Some([estimate.low(), estimate.high()]) }
    }
}

impl Question {
    /// Whether the cards are over a hundredth of all that exist, so that a deck of them is far from
    /// independent.
    fn is_crowded(&self) -> bool {
        let cards = f64::from(u32::try_from(self.cards).unwrap_or(u32::MAX));
        self.cards > 1 && cards > self.pattern.variant().number_sets() / 100.0
    }

    /// Whether the odds for independent cards would mislead, and such a deck can be dealt.
    pub fn needs_a_real_deck(&self) -> bool {
        let cards = u32::try_from(self.cards).unwrap_or(u32::MAX);
        let can_be_dealt = cards as usize <= Deck::MAX_CARDS
            && f64::from(cards) <= self.pattern.variant().number_sets();
        self.is_crowded() && can_be_dealt
    }

    fn by_calls<T: Into<Figure>>(&self, figure: impl Fn(usize) -> T) -> Vec<Figure> {
        (0..=self.pattern.variant().balls().count()).map(|calls| figure(calls).into()).collect()
    }
}

impl<'a> OddsReport<'a> {
    pub fn of_card(question: &'a Question, odds: &CardOdds) -> Self {
        Self {
            question,
            method: Method::OneCard(odds.clone()),
            mean_calls: odds.mean_calls().to_f64().into(),
            within: question.by_calls(|calls| odds.within(calls).to_f64()),
            shared: 0.0.into(),
            mean_winners: 1.0.into(),
        }
    }

    pub fn of_hall(question: &'a Question, odds: &HallOdds) -> Self {
        Self {
            question,
            method: Method::IndependentCards,
            mean_calls: odds.mean_calls().into(),
            within: question.by_calls(|calls| odds.within(calls)),
            shared: odds.shared().into(),
            mean_winners: odds.mean_winners().into(),
        }
    }

    pub fn of_games(question: &'a Question, tally: Tally, seed: &str, why: Option<String>) -> Self {
        Self {
            question,
            mean_calls: tally.mean_calls().into(),
            within: question.by_calls(|calls| tally.within(calls)),
            shared: tally.shared_by_at_least(2).into(),
            mean_winners: tally.mean_winners().into(),
            method: Method::Simulated { tally: Box::new(tally), seed: seed.to_owned(), why },
        }
    }

    fn title(&self) -> String {
        let Question { variant, pattern, cards, .. } = self.question;
        format!("{pattern} with {} ({})", counted(cards, "card"), one_line(variant))
    }

    /// Where the figures come from.
    fn source(&self) -> String {
        match &self.method {
            Method::OneCard(_) => "These odds are exact.".to_owned(),
            Method::IndependentCards => "These odds are exact for independent cards.".to_owned(),
            Method::Simulated { tally, why, .. } => {
                let because =
                    why.as_ref().map(|why| format!(", because {why}")).unwrap_or_default();
                format!("From {}{because}.", counted(tally.games(), "simulated game"))
            }
        }
    }

    /// The chance that the game ends on exactly this call.
    fn on(&self, call: usize) -> f64 {
        (self.within[call].value - self.within[call - 1].value).max(0.0)
    }

    /// The first call by which this share of games is over.
    fn call_for(&self, share: f64) -> usize {
        self.within.iter().position(|chance| chance.value >= share).unwrap_or(self.within.len() - 1)
    }

    /// The calls that are worth showing.
    fn likely_calls(&self) -> RangeInclusive<usize> {
        self.call_for(0.0001)..=self.call_for(0.999)
    }

    /// The most calls within which at most this percentage of games is won, if any is.
    fn jackpot(&self, percent: f64) -> Option<usize> {
        self.within.iter().rposition(|chance| 0.0 < chance.value && chance.value <= percent / 100.0)
    }

    /// Whether a call that could win, and won none of the simulated games, may be what is wanted.
    fn may_hide_jackpot(&self, percent: f64) -> bool {
        let Method::Simulated { .. } = self.method else { return false };
        let pattern = &self.question.pattern;
        let variant = pattern.variant();
        let numbers = |shape: &Shape| {
            let cells = shape.cells().filter(|&cell| !variant.is_free(cell)).count();
            cells * variant.numbers_per_row().unwrap_or(variant.columns()) / variant.columns()
        };
        let soonest = pattern.shapes().iter().map(numbers).min();
        let first = self.call_for(f64::MIN_POSITIVE);
        soonest < Some(first)
            || self.within[first].interval.is_some_and(|[low, _]| low <= percent / 100.0)
    }
}

/// A chance above 0, as in `1 in 1,520`.
fn one_in(chance: f64) -> String {
    let games = 1.0 / chance;
    if games < 9.95 {
        format!("1 in {games:.1}")
    } else {
        format!("1 in {}", grouped(format!("{games:.0}")))
    }
}
