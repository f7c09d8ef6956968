//! Playing a transcript again, by the same code that played the game.

use anyhow::{Context, Result, ensure};
use bingo::Card;
use serde::Serialize;

use super::{Played, Received, Transcript};
use crate::game::Source;
use crate::sales::Sale;
use crate::setup::Secret;
use crate::{Books, Entry, Event, GamePlan, PrizePlan, PrizeStatus, Programme, Setup, State};

/// The hashes that the room was shown, where the user has them.
#[derive(Debug, Default)]
pub struct Hashes {
    pub commitment: Option<String>,
    pub closing: Option<String>,
}

/// A game that replays as its transcript says.
#[derive(Debug, Serialize)]
pub struct Verified {
    pub title: String,
    pub game: usize,
    pub name: Option<String>,
    pub cards: usize,
    pub source: Option<Source>,
    pub calls: Vec<u8>,
    pub phrase: Option<String>,
    pub prizes: Vec<PrizeStatus>,
    /// What the host did that the room may want to ask about.
    pub remarks: Vec<String>,
    pub commitment: String,
    pub closing: String,
}

/// A hash as it was copied down, in any case and with any spacing.
pub fn read_hash(typed: &str) -> Result<String> {
    let hash = typed.replace(|c: char| c.is_whitespace() || c == '-', "").to_lowercase();
    if let Some(stray) = hash.chars().find(|c| !c.is_ascii_hexdigit()) {
        anyhow::bail!("a hash has only the digits 0 to 9 and a to f, not {stray:?}");
    }
    ensure!(hash.len() == 64, "a hash has 64 digits, not {}", hash.len());
    Ok(hash)
}

impl Received {
    /// An error is the reason why the transcript is not to be trusted.
    pub fn verify(&self, shown: &Hashes) -> Result<Verified> {
        let Self { transcript, commitment, closing } = self;
        ensure!(
            *commitment == transcript.played.commitment,
            "the seed, the cards or the patterns have been altered"
        );
        ensure!(
            *closing == transcript.closing,
            "the calls, the sales, the awards or the names have been altered"
        );
        let is_shown =
            |own: &str, shown: &Option<String>| shown.as_deref().is_none_or(|shown| shown == own);
        ensure!(
            is_shown(commitment, &shown.commitment),
            "its commitment is {commitment}, not the one that was shown"
        );
        ensure!(
            is_shown(closing, &shown.closing),
            "its closing hash is {closing}, not the one that was shown"
        );
        self.replay()
    }

    /// Checks that the events could have happened and give these calls and awards, whatever the hashes.
    pub fn must_replay(&self) -> Result<()> {
        self.replay().map(drop)
    }

    fn replay(&self) -> Result<Verified> {
        let transcript = &self.transcript;
        let commitment = self.commitment.clone();
        let closing = self.closing.clone();
        let mut state = transcript.opening()?;
        let mut remarks = Vec::new();
        for (place, entry) in (1..).zip(&transcript.played.events) {
            let is_own = entry.game == transcript.committed.game
                && !matches!(entry.event, Event::Ended { .. });
            ensure!(is_own, "event {place} is no part of this game");
            let entry = Entry { game: 1, ..entry.clone() };
            let remark = remark(&state, &entry.event)?;
            state
                .apply(entry.clone())
                .with_context(|| format!("event {place} could not have happened"))?;
            remarks.extend(remark.map(|remark| state.describe(&entry) + &remark));
        }
        let replayed = Played::new(&state, 0);
        ensure!(
            replayed.calls == transcript.played.calls,
            "the calls are not those that its events give"
        );
        ensure!(
            replayed.prizes == transcript.played.prizes,
            "the awards are not those that its events give"
        );
        state.apply(Entry {
            at: String::new(),
            game: 1,
            event: Event::Ended { closing: closing.clone() },
        })?;
        Ok(Verified {
            title: replayed.title,
            game: transcript.committed.game,
            name: replayed.name,
            cards: state.books().count(),
            source: state.game().source,
            calls: replayed.calls.0,
            phrase: state.game().phrase.clone(),
            prizes: state.prizes(0),
            remarks,
            commitment,
            closing,
        })
    }
}

impl Transcript {
    /// A night of only this game, as it started.
    fn opening(&self) -> Result<State> {
        let committed = &self.committed;
        let played = &self.played;
        let variant = committed.variant.variant()?;
        let patterns = committed.patterns.iter().map(|name| bingo::Pattern::new(&variant, name));
        let patterns: Vec<_> = patterns.collect::<Result<_, _>>()?;
        let cards = committed.cards.iter().map(|listed| {
            let rows =
                listed.grid.iter().map(|row| row.iter().map(|cell| cell.map(i32::from)).collect());
            let card = Card::as_printed(&variant, &rows.collect::<Vec<Vec<_>>>());
            let card = card.with_context(|| format!("card {} is not legal", listed.id))?;
            ensure!(
                patterns.iter().all(|pattern| pattern.needs_a_call(&card)),
                "card {} would win before the first ball",
                listed.id
            );
            Ok((listed.id.clone(), card))
        });
        let books = Books::of(&variant, cards.collect::<Result<Vec<_>>>()?)?;

        let mut sales = vec![Sale::Unsold; books.count()];
        for (&sale, ids) in &played.opening {
            for id in ids.iter() {
                sales[books.ids.find(id)?] = sale;
            }
        }
        ensure!(
            committed.patterns.len() == played.prizes.len(),
            "it has not one prize for each pattern"
        );
        let prizes = committed.patterns.iter().zip(played.prizes.iter());
        let prizes = prizes.map(|(pattern, prize)| PrizePlan {
            pattern: pattern.clone(),
            reward: prize.reward.clone(),
        });
        let game =
            GamePlan { name: played.name.clone(), rule: committed.rule, prizes: prizes.collect() };
        let programme = Programme {
            title: played.title.clone(),
            currency: played.currency.clone(),
            price: None,
            cage: false,
            games: vec![game],
        };
        programme.check()?;
        let setup = Setup {
            programme,
            variant_name: variant.name().unwrap_or("custom").to_owned(),
            variant: committed.variant.clone(),
            starts_sold: false,
            secrets: vec![Secret {
                seed: committed.seed.clone(),
                commitment: played.commitment.clone(),
            }],
        };
        Ok(State::with_sales(setup.into(), books.into(), sales)?)
    }
}

/// If the room should hear of an event that is about to happen, what to add to its description.
fn remark(state: &State, event: &Event) -> Result<Option<String>> {
    // From then on, whoever has the night's file can know the order of the balls.
    let is_order_settled = state.game().phrase.is_some() || state.game().has_begun();
    Ok(match event {
        Event::Phrase { .. } => {
            state.game().phrase.as_ref().map(|earlier| format!(" It replaced \"{earlier}\"."))
        }
        Event::Refused { card, .. } => {
            state.check(card)?.good.then(|| " That claim was good.".to_owned())
        }
        Event::Sold { .. } => (is_order_settled && !state.game().has_begun()).then(String::new),
        Event::Admitted { .. } | Event::Returned { .. } | Event::Voided { .. } => {
            is_order_settled.then(String::new)
        }
        _ => event.is_correction().then(String::new),
    })
}
