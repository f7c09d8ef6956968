//! How a game stands. Anyone may see all of it.

use std::collections::BTreeSet;

use bingo::{Hall, Split};
use kata_console::words::counted;
use serde::Serialize;

use crate::game::Source;
use crate::sales::Sale;
use crate::{Reward, RuleError, State, Words};

#[derive(Debug, Serialize)]
pub struct Status {
    pub title: String,
    pub variant: String,
    /// Its number, of so many `games`.
    pub game: usize,
    pub games: usize,
    pub label: String,
    pub deck: String,
    pub rule: String,
    pub source: Option<Source>,
    pub calls: Vec<u8>,
    pub prizes: Vec<PrizeStatus>,
    /// The numbers of the prizes that claims are for, and the first of them.
    pub open_prizes: Vec<usize>,
    pub open_prize: Option<usize>,
    pub together: bool,
    /// Whether one has been won, and waits for any who share it.
    pub held: bool,
    pub in_play: usize,
    pub one_away: usize,
    pub commitment: String,
    /// The hash that commits to the cards that were added too, if any were.
    pub addition: Option<String>,
    /// The balls that this game's draw leaves out.
    pub skipped: Vec<u8>,
    #[serde(skip_serializing_if = "Words::is_empty")]
    pub words: Words,
    /// The last ball's.
    pub nickname: Option<String>,
    pub phrase: Option<String>,
    pub closing: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct PrizeStatus {
    pub pattern: String,
    pub reward: Option<Reward>,
    /// The reward in words.
    pub worth: Option<String>,
    /// The pattern and the reward together.
    pub title: String,
    pub closed: bool,
    pub winners: Vec<Winner>,
    /// Of money, what each winner gets and what is left over.
    pub each: Option<u64>,
    pub remainder: Option<u64>,
    /// What each winner gets, in words.
    pub share: Option<String>,
    /// Who won what, in words, once there is anything to say.
    pub outcome: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Winner {
    pub id: String,
    pub won_at: usize,
}

impl State {
    /// The current game.
    pub fn status(&self) -> Result<Status, RuleError> {
        let index = self.current();
        let game = self.game();
        let books = self.books();
        let in_play: Vec<usize> = self.books_that(|sale| sale == Sale::Sold).collect();
        let referee = &game.referee;
        Ok(Status {
            title: self.programme().title.clone(),
            variant: self.setup().variant_name.clone(),
            game: index + 1,
            games: self.games().len(),
            label: self.label(index),
            deck: books.mark(index),
            rule: referee.rule().to_string(),
            source: self.source(),
            calls: game.calls(),
            prizes: self.prizes(index),
            open_prize: referee.open_prize().map(|open| open + 1),
            open_prizes: referee.open_prizes().map(|open| open + 1).collect(),
            together: self.programme().games[index].together,
            addition: game.additions.last().map(|(_, hash)| hash.clone()),
            skipped: game.skipped.clone(),
            words: books.words.clone(),
            nickname: game
                .calls()
                .last()
                .and_then(|&last| self.programme().nicknames.of(last))
                .map(str::to_owned),
            held: referee.is_held(),
            in_play: in_play.len(),
            one_away: self.one_away(&in_play)?,
            commitment: self.setup().secrets[index].commitment.clone(),
            phrase: game.phrase.clone(),
            closing: game.closing.clone(),
        })
    }

    /// How many of these books need one number for some open prize.
    fn one_away(&self, books: &[usize]) -> Result<usize, RuleError> {
        let referee = &self.game().referee;
        if referee.open_prizes().next().is_none() {
            return Ok(0);
        }
        let cards: Vec<_> = books
            .iter()
            .map(|&book| self.books().card(self.current(), book))
            .collect::<Result<_, _>>()?;
        let hall = Hall::new(&self.books().variant, cards)?;
        let mut near = BTreeSet::new();
        for open in referee.open_prizes() {
            let needs = hall.race(referee.prizes()[open].pattern())?.needs(referee.draw());
            near.extend(
                books.iter().zip(needs).filter(|&(_, needs)| needs == 1).map(|(&book, _)| book),
            );
        }
        Ok(near.len())
    }

    /// The prizes of the game with this index.
    pub fn prizes(&self, game: usize) -> Vec<PrizeStatus> {
        (0..self.games()[game].rewards.len()).map(|index| self.prize_status(game, index)).collect()
    }

    pub(crate) fn prize_status(&self, game: usize, index: usize) -> PrizeStatus {
        let game = &self.games()[game];
        let ids = &self.books().ids;
        let currency = &self.programme().currency;
        let prize = &game.referee.prizes()[index];
        let reward = game.rewards[index].clone();
        let winner =
            |win: &bingo::Win| Winner { id: ids.name(win.id()).to_owned(), won_at: win.call() };
        let winners: Vec<Winner> = prize.wins().iter().map(winner).collect();
        let split = match reward {
            Some(Reward::Money(amount)) if prize.is_closed() || !winners.is_empty() => {
                Some(Split::new(amount, winners.len()))
            }
            _ => None,
        };
        let outcome = match &winners[..] {
            [] => prize.is_closed().then(|| "not won".to_owned()),
            [winner] => Some(format!("won by card {}", winner.id)),
            _ => {
                let names: Vec<&str> = winners.iter().map(|winner| &*winner.id).collect();
                let shares = split.map(|split| match split.remainder() {
                    0 => format!(", {} each", currency.show(split.each())),
                    left => format!(
                        ", {} each and {} left over",
                        currency.show(split.each()),
                        currency.show(left)
                    ),
                });
                Some(format!(
                    "shared by {} ({}){}",
                    counted(names.len(), "card"),
                    names.join(", "),
                    shares.unwrap_or_default()
                ))
            }
        };
        let pattern = prize.pattern().to_string();
        let worth = reward.as_ref().map(|reward| reward.show(currency));
        let each = split.filter(|_| !winners.is_empty()).map(Split::each);
        PrizeStatus {
            title: worth
                .as_ref()
                .map_or_else(|| pattern.clone(), |worth| format!("{pattern} ({worth})")),
            closed: prize.is_closed(),
            each,
            share: each.map(|amount| currency.show(amount)),
            remainder: split.map(Split::remainder),
            pattern,
            reward,
            worth,
            winners,
            outcome,
        }
    }
}
