//! Judging claims. In a real game, a card wins a prize only if its player claims it.

mod corrections;
mod split;
mod verdict;

pub use self::corrections::RulingError;
pub use self::split::Split;
pub use self::verdict::{Admission, HouseRule, Refusal, Win};
use crate::{Ball, CallError, Card, Draw, OtherVariantError, Pattern, Variant};

/// Keeps one game's calls, and judges the claims on its prizes.
///
/// Prizes are played in order, one at a time, unless they are [`together`](Self::together). A good
/// claim pauses the calling, and further good claims share the prize until it is
/// [closed](Self::close) or the next ball is [called](Self::call). A card wins each pattern once, so
/// a second full house goes to another card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    variant: Variant,
    rule: HouseRule,
    prizes: Vec<Prize>,
    is_together: bool,
    draw: Draw,
}

/// A pattern that is played for, and who has won it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    pattern: Pattern,
    wins: Vec<Win>,
    is_closed: bool,
    /// If an award has been withdrawn, how many calls it was judged by.
    withdrawn_after: Option<usize>,
    /// How many calls there were when it was closed with no winner.
    given_up_after: Option<usize>,
}

impl Prize {
    /// What a card must fill.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The claims that share it, in the order in which they were made.
    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    /// Whether it takes no more claims.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// How many calls there were when it was won or given up.
    pub fn settled_after(&self) -> Option<usize> {
        self.wins.first().map(Win::claimed_after).or(self.given_up_after)
    }
}

impl Referee {
    /// The referee of a game for these prizes, before its first ball.
    ///
    /// # Errors
    ///
    /// If a prize is for another variant.
    pub fn new(
        variant: &Variant,
        prizes: impl IntoIterator<Item = Pattern>,
        rule: HouseRule,
    ) -> Result<Self, OtherVariantError> {
        let new_prize = |pattern: Pattern| {
            variant.check_same_cards(pattern.variant())?;
            Ok(Prize {
                pattern,
                wins: Vec::new(),
                is_closed: false,
                withdrawn_after: None,
                given_up_after: None,
            })
        };
        let prizes = prizes.into_iter().map(new_prize).collect::<Result<_, _>>()?;
        Ok(Self {
            variant: variant.clone(),
            rule,
            prizes,
            is_together: false,
            draw: Draw::empty(variant),
        })
    }

    /// The same game with its prizes all open at once, as in Tambola. Only a second prize for one
    /// pattern waits, until the first is closed.
    pub fn together(self) -> Self {
        Self { is_together: true, ..self }
    }

    /// When a claim is in time.
    pub fn rule(&self) -> HouseRule {
        self.rule
    }

    /// The calls so far.
    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    /// Every prize, in order.
    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    /// The index of the first open prize. Methods that are given no prize act on this one.
    pub fn open_prize(&self) -> Option<usize> {
        self.prizes.iter().position(|prize| !prize.is_closed)
    }

    /// The indices of the prizes that take claims.
    pub fn open_prizes(&self) -> impl Iterator<Item = usize> {
        (0..self.prizes.len()).filter(|&prize| self.is_open(prize))
    }

    fn is_open(&self, prize: usize) -> bool {
        self.prizes.get(prize).is_some_and(|found| !found.is_closed)
            && self.awaited_by(prize).all(Prize::is_closed)
    }

    /// The prizes that must be closed before this one opens.
    fn awaited_by(&self, prize: usize) -> impl Iterator<Item = &Prize> {
        let pattern = &self.prizes[prize].pattern;
        self.prizes[..prize]
            .iter()
            .filter(|earlier| !self.is_together || earlier.pattern.is_like(pattern))
    }

    /// Whether the card with this id has won another prize for the pattern of the prize with this index.
    pub fn has_won_the_like_of(&self, prize: usize, id: usize) -> bool {
        let Some(wanted) = self.prizes.get(prize) else { return false };
        let has_won = |other: &Prize| other.wins.iter().any(|win| win.id == id);
        !has_won(wanted)
            && self
                .prizes
                .iter()
                .any(|other| has_won(other) && other.pattern.is_like(&wanted.pattern))
    }

    /// Whether an open prize has been won, so that the calling is paused for others to claim a
    /// share.
    pub fn is_held(&self) -> bool {
        self.open_prizes().any(|index| !self.prizes[index].wins.is_empty())
    }

    /// Calls a ball, which closes every prize that has been won.
    ///
    /// # Errors
    ///
    /// If the number is repeated, or the variant has no ball for it. Nothing changes.
    pub fn call(&mut self, number: impl Into<i32>) -> Result<Ball, CallError> {
        let ball = self.draw.call(number)?;
        for prize in &mut self.prizes {
            prize.is_closed |= !prize.wins.is_empty();
        }
        Ok(ball)
    }

    /// What a claim would win, without making it. The `id` is any number that only this card has.
    ///
    /// A card is judged by the calls alone, and never by its marks. A prize that has a winner is
    /// judged by the calls that the winner had, even if it has been reopened since. Where the award
    /// has been withdrawn, a claim is good if it would have been then, or if it is now.
    ///
    /// # Errors
    ///
    /// Why the claim would be refused.
    pub fn judge(&self, id: usize, card: &Card, admission: Admission) -> Result<Win, Refusal> {
        self.judge_prize(self.open_prize().unwrap_or(0), id, card, admission)
    }

    /// Like [`judge`](Self::judge), for the prize with this index.
    ///
    /// # Errors
    ///
    /// Why the claim would be refused.
    pub fn judge_prize(
        &self,
        prize: usize,
        id: usize,
        card: &Card,
        admission: Admission,
    ) -> Result<Win, Refusal> {
        self.must_take_claim(prize, id, admission)?;
        if self.has_won_the_like_of(prize, id) {
            return Err(Refusal::WonThePattern);
        }
        self.judge_calls(&self.prizes[prize], id, card)
    }

    fn must_take_claim(
        &self,
        prize: usize,
        id: usize,
        admission: Admission,
    ) -> Result<(), Refusal> {
        admission.allows_a_claim()?;
        self.open_prize().ok_or(Refusal::NoPrizeOpen)?;
        if !self.is_open(prize) {
            Err(Refusal::NotOpen)
        } else if self.prizes[prize].wins.iter().any(|win| win.id == id) {
            Err(Refusal::AlreadyWon)
        } else {
            Ok(())
        }
    }

    fn judge_calls(&self, prize: &Prize, id: usize, card: &Card) -> Result<Win, Refusal> {
        let judge_after = |calls: usize| {
            self.rule.judge(id, card, &prize.pattern, &self.draw_of(&self.draw.calls()[..calls]))
        };
        let now = self.draw.calls().len();
        let Some(won_after) = prize.wins.first().map(Win::claimed_after) else {
            return judge_after(prize.withdrawn_after.unwrap_or(now)).or_else(|_| judge_after(now));
        };
        judge_after(won_after).map_err(|refusal| match refusal {
            Refusal::Needs { .. } if won_after < now => Refusal::Overtaken { won_after },
            refusal => refusal,
        })
    }

    /// Gives the card the open prize, or a share of it, if its claim is [good](Self::judge).
    ///
    /// # Errors
    ///
    /// Why the claim is refused. Nothing changes.
    pub fn claim(&mut self, id: usize, card: &Card, admission: Admission) -> Result<&Win, Refusal> {
        self.claim_prize(self.open_prize().unwrap_or(0), id, card, admission)
    }

    /// Like [`claim`](Self::claim), for the prize with this index.
    ///
    /// # Errors
    ///
    /// Why the claim is refused. Nothing changes.
    pub fn claim_prize(
        &mut self,
        prize: usize,
        id: usize,
        card: &Card,
        admission: Admission,
    ) -> Result<&Win, Refusal> {
        let win = self.judge_prize(prize, id, card, admission)?;
        Ok(self.prizes[prize].wins.push_mut(win))
    }

    /// Like [`claim_prize`](Self::claim_prize), in a house where a card may win a pattern twice.
    ///
    /// # Errors
    ///
    /// Why the claim is refused. Nothing changes.
    pub fn claim_again(
        &mut self,
        prize: usize,
        id: usize,
        card: &Card,
        admission: Admission,
    ) -> Result<&Win, Refusal> {
        self.must_take_claim(prize, id, admission)?;
        let win = self.judge_calls(&self.prizes[prize], id, card)?;
        Ok(self.prizes[prize].wins.push_mut(win))
    }

    /// Closes the open prize, won or not, and returns its index. The next can be claimed at once.
    ///
    /// # Errors
    ///
    /// If every prize is closed.
    pub fn close(&mut self) -> Result<usize, RulingError> {
        let open = self.open_prize().ok_or(RulingError::NoPrizeOpen)?;
        self.close_prize(open).map(|()| open)
    }

    /// Like [`close`](Self::close), for the prize with this index.
    ///
    /// # Errors
    ///
    /// If it is not open.
    pub fn close_prize(&mut self, prize: usize) -> Result<(), RulingError> {
        if !self.is_open(prize) {
            return Err(RulingError::NotOpen { prize });
        }
        let prize = &mut self.prizes[prize];
        prize.is_closed = true;
        prize.given_up_after = prize.wins.is_empty().then_some(self.draw.calls().len());
        Ok(())
    }

    fn draw_of(&self, calls: &[Ball]) -> Draw {
        Draw::new(&self.variant, calls.iter().copied()).expect("they are part of a draw")
    }
}
