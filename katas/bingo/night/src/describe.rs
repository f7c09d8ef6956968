//! Events as sentences.

use kata_console::words::counted;

use crate::{Entry, Event, State};

impl State {
    /// A sentence about an entry of this night's record.
    pub fn describe(&self, entry: &Entry) -> String {
        let ids = &self.books().ids;
        let game = &self.games()[entry.game - 1];
        let ball = |number: &u8| self.books().called(*number);
        let prize = |number: &usize| {
            format!("prize {number} ({})", game.referee.prizes()[number - 1].pattern())
        };
        let traded = |verb: &str, cards: &[String]| {
            let list = ids.list(cards.iter().filter_map(|id| ids.find(id).ok()));
            format!("{verb} {}: {list}.", counted(cards.len(), "card"))
        };
        match &entry.event {
            Event::Sold { cards } => traded("Sold", cards),
            Event::Returned { cards } => traded("Took back", cards),
            Event::Voided { cards } => traded("Voided", cards),
            Event::Admitted { cards } => traded("Admitted", cards),
            Event::BooksAdded { cards, .. } => traded("Added", cards),
            Event::GameAdded { number, .. } => format!("Added game {number}."),
            Event::Phrase { text } => format!("Mixed in the phrase \"{text}\"."),
            Event::Drawn { number } => format!("Drew {}.", ball(number)),
            Event::Typed { number } => format!("Recorded {}.", ball(number)),
            Event::Corrected { was, number: Some(number) } => {
                format!("Corrected {} to {}.", ball(was), ball(number))
            }
            Event::Corrected { was, number: None } => format!("Struck out {}.", ball(was)),
            Event::Awarded { card, prize: number } => {
                format!("Awarded {} to card {card}.", prize(number))
            }
            Event::Backdated { card, prize: number, call } => format!(
                "Awarded {} to card {card}, by the host's ruling that it was shouted in time, on call {call}.",
                prize(number)
            ),
            Event::Refused { card, why, .. } => format!("Refused card {card}: {why}."),
            Event::Withdrawn { card, prize: number, why } => {
                let why = why.as_ref().map(|why| format!(": {why}")).unwrap_or_default();
                format!("Withdrew {} from card {card}{why}.", prize(number))
            }
            Event::Closed { prize: number } => format!("Closed {}.", prize(number)),
            Event::Reopened { prize: number } => format!("Reopened {}.", prize(number)),
            Event::PrizeSet { prize: number, reward } => {
                let reward = reward.show(&self.programme().currency);
                format!("Set {} of game {} to {reward}.", prize(number), entry.game)
            }
            Event::Ended { .. } => format!("Ended game {}.", entry.game),
            Event::Started => format!("Started game {}.", entry.game),
        }
    }
}
