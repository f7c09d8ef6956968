//! A transcript's game as it stood before its first event.

use std::vec;

use anyhow::{Context, Result, ensure};
use bingo::{Card, Pattern, Variant};

use super::Transcript;
use crate::addition::Addition;
use crate::books::bytes;
use crate::commitment::{AddedCards, Listed};
use crate::names::{LONGEST, tidy};
use crate::sales::Sale;
use crate::setup::Secret;
use crate::{Books, Event, Programme, Setup, State};

impl Transcript {
    fn additions(&self) -> &[AddedCards] {
        self.added.as_deref().unwrap_or_default()
    }

    /// The hash of each addition. Each must follow from the one before.
    pub(super) fn addition_hashes(&self) -> Result<Vec<String>> {
        let mut hashes: Vec<String> = Vec::new();
        for added in self.additions() {
            ensure!(
                added.after == *hashes.last().unwrap_or(&self.played.commitment),
                "the added cards have been altered"
            );
            hashes.push(added.hash()?);
        }
        Ok(hashes)
    }

    /// A night of only this game as it started, and the additions that came during it.
    pub(super) fn opening(&self) -> Result<(State, vec::IntoIter<Addition>)> {
        let Self { committed, played, .. } = self;
        let variant = committed.variant.variant()?;
        let patterns = committed.patterns.iter().map(|name| Pattern::new(&variant, name));
        let patterns: Vec<_> = patterns.collect::<Result<_, _>>()?;
        let cards = |listed: &[Listed]| -> Result<Vec<_>> {
            listed.iter().map(|listed| card(listed, &variant, &patterns)).collect()
        };
        let books =
            Books::of(&variant, cards(&committed.cards)?)?.with_words(committed.words.clone())?;

        let mut additions = Vec::new();
        for (added, hash) in self.additions().iter().zip(self.addition_hashes()?) {
            let (ids, cards): (Vec<String>, Vec<Card>) = cards(&added.cards)?.into_iter().unzip();
            let deck = hex::encode(cards.iter().flat_map(bytes).collect::<Vec<_>>());
            additions.push(Addition::Books {
                ids,
                phones: 0,
                decks: vec![deck],
                commitments: vec![hash],
            });
        }
        let during = played
            .events
            .iter()
            .filter(|entry| matches!(entry.event, Event::BooksAdded { .. }))
            .count();
        let later = additions.split_off(additions.len().saturating_sub(during));

        ensure!(
            committed.patterns.len() == played.prizes.len(),
            "it has not one prize for each pattern"
        );
        let programme = Programme {
            title: played.title.clone(),
            currency: played.currency.clone(),
            ..Programme::plain(vec![self.plan()])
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
        let mut state = State::new(setup, books)?;
        additions.iter().try_for_each(|addition| state.add(addition))?;

        let mut sales = vec![Sale::Unsold; state.books().count()];
        for (&sale, ids) in &played.opening {
            for id in ids.iter() {
                sales[state.books().ids.find(id)?] = sale;
            }
        }
        Ok((state.opened_with(sales), later.into_iter()))
    }
}

fn card(listed: &Listed, variant: &Variant, patterns: &[Pattern]) -> Result<(String, Card)> {
    let rows = listed.grid.iter().map(|row| row.iter().map(|cell| cell.map(i32::from)).collect());
    let card = Card::as_printed(variant, &rows.collect::<Vec<Vec<_>>>());
    let card = card.with_context(|| format!("card {} is not legal", listed.id))?;
    ensure!(
        patterns.iter().all(|pattern| pattern.needs_a_call(&card)),
        "card {} would win before the first ball",
        listed.id
    );
    Ok((tidy("a card's id", &listed.id, LONGEST)?, card))
}
