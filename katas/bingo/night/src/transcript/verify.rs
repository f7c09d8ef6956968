//! Playing a transcript again, by the same code that played the game.

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::{Played, Received};
use crate::addition::Addition;
use crate::game::Source;
use crate::{Entry, Event, PrizeStatus, State};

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
    /// The hash of each addition of cards.
    pub additions: Vec<String>,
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
        // An addition's hash covers the commitment too.
        let additions = transcript.addition_hashes()?;
        ensure!(
            is_shown(commitment, &shown.commitment)
                || additions.iter().any(|hash| is_shown(hash, &shown.commitment)),
            "its commitment is {commitment}, not the one that was shown"
        );
        ensure!(
            is_shown(closing, &shown.closing),
            "its closing hash is {closing}, not the one that was shown"
        );
        let mut verified = self.replay()?;
        let covered = additions
            .iter()
            .position(|hash| Some(hash) == shown.commitment.as_ref())
            .map_or(0, |last| last + 1);
        if covered < additions.len() {
            let last = &additions[additions.len() - 1];
            verified.remarks.push(format!(
                "Cards were added after that commitment. The one that covers them all is {last}."
            ));
        }
        Ok(verified)
    }

    /// Checks that the events could have happened and give these calls and awards, whatever the hashes.
    pub fn must_replay(&self) -> Result<()> {
        self.replay().map(drop)
    }

    fn replay(&self) -> Result<Verified> {
        let transcript = &self.transcript;
        let commitment = self.commitment.clone();
        let closing = self.closing.clone();
        let (mut state, mut additions) = transcript.opening()?;
        let mut remarks = Vec::new();
        for (place, entry) in (1..).zip(&transcript.played.events) {
            let is_own = entry.game == transcript.committed.game
                && !matches!(entry.event, Event::Ended { .. });
            ensure!(is_own, "event {place} is no part of this game");
            let mut entry = Entry { game: 1, ..entry.clone() };
            if let Event::BooksAdded { cards, commitment } = &entry.event {
                let addition = additions.next().filter(|addition| {
                    matches!(addition, Addition::Books { ids, commitments, .. } if ids == cards && commitments[0] == *commitment)
                });
                entry.addition = Some(
                    addition
                        .with_context(|| {
                            format!("event {place} adds other cards than those that are listed")
                        })?
                        .into(),
                );
            }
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
        ensure!(
            replayed.addition == transcript.played.addition,
            "the added cards have been altered"
        );
        state.apply(Entry::new("", 0, Event::Ended { closing: closing.clone() }))?;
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
            additions: state.game().additions.iter().map(|(_, hash)| hash.clone()).collect(),
            closing,
        })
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
            // The claim may have been for another of the open prizes.
            let check = state.check(card, None)?;
            let remark = if state.programme().games[0].together {
                format!(" It was good for {}.", check.pattern)
            } else {
                " That claim was good.".to_owned()
            };
            check.good.then_some(remark)
        }
        Event::Awarded { card, prize } => {
            let is_repeat = state
                .game()
                .referee
                .has_won_the_like_of(state.game().prize(*prize)?, state.books().ids.find(card)?);
            is_repeat.then(|| " It had won that pattern already.".to_owned())
        }
        Event::BooksAdded { .. } => is_order_settled.then(String::new),
        Event::Sold { .. } => (is_order_settled && !state.game().has_begun()).then(String::new),
        Event::Admitted { .. } | Event::Returned { .. } | Event::Voided { .. } => {
            is_order_settled.then(String::new)
        }
        _ => event.is_correction().then(String::new),
    })
}
