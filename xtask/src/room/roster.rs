//! The learners in a room, and what each has sent.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use kata_console::terminal::one_line;
use serde::{Deserialize, Serialize};

use super::message::{Message, RunSummary, Shared};

const MAX_LEARNERS: usize = 500;

/// A message that the room has taken.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The digest of the sender's token.
    pub learner: String,
    pub received_at: u64,
    pub message: Message,
}

/// The learners, in the order in which they joined.
#[derive(Default)]
pub struct Roster {
    pub learners: Vec<Learner>,
}

/// One attempt, which may be a pair's or a mob's.
#[derive(Default)]
pub struct Learner {
    id: String,
    name_asked_for: String,
    /// No two learners have the same.
    pub name: String,
    pub kata: String,
    /// By the time on the learner's own clock. Each one's `at` is on the room's.
    pub runs: BTreeMap<u64, RunSummary>,
    pub shared: Option<Shared>,
}

impl Roster {
    pub fn learner(&self, id: &str) -> Option<&Learner> {
        self.learners.iter().find(|learner| learner.id == id)
    }

    /// The entry without the runs that the room has already. `None` if it says nothing new.
    pub fn new_part_of(&self, mut entry: Entry) -> Result<Option<Entry>> {
        entry.message.check()?;
        let Some(learner) = self.learner(&entry.learner) else {
            ensure!(
                self.learners.len() < MAX_LEARNERS,
                "the room is full, at {MAX_LEARNERS} learners"
            );
            return Ok(Some(entry));
        };
        let message = &mut entry.message;
        message.runs.retain(|run| !learner.runs.contains_key(&run.at));
        message.shared.take_if(|shared| Some(&*shared) == learner.shared.as_ref());
        let is_new = !message.runs.is_empty()
            || message.shared.is_some()
            || message.name != learner.name_asked_for;
        Ok(is_new.then_some(entry))
    }

    pub fn add(&mut self, Entry { learner: id, received_at, message }: Entry) {
        let seat = self.learners.iter().position(|learner| learner.id == id).unwrap_or_else(|| {
            self.learners.push(Learner { id, ..Learner::default() });
            self.learners.len() - 1
        });
        if self.learners[seat].name_asked_for != message.name {
            self.learners[seat].name.clear();
            self.learners[seat].name = self.free_name(&message.name);
            self.learners[seat].name_asked_for = message.name;
        }
        let learner = &mut self.learners[seat];
        learner.kata = message.kata;
        for run in message.runs {
            let age = message.sent_at.saturating_sub(run.at);
            learner.runs.insert(run.at, RunSummary { at: received_at.saturating_sub(age), ..run });
        }
        learner.shared = message.shared.or(learner.shared.take());
    }

    /// The name, with a number after it if another learner has it.
    fn free_name(&self, wanted: &str) -> String {
        let wanted = one_line(wanted).split_whitespace().collect::<Vec<_>>().join(" ");
        let is_taken = |name: &str| {
            self.learners.iter().any(|other| other.name.to_lowercase() == name.to_lowercase())
        };
        let mut name = wanted.clone();
        let mut number = 1;
        while is_taken(&name) {
            number += 1;
            name = format!("{wanted} ({number})");
        }
        name
    }
}
