//! Checking one card against the calls, without making a claim.

use std::collections::BTreeSet;

use bingo::{Card, Refusal, Shape, Win};
use serde::Serialize;

use crate::{RuleError, State, grid, names};

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub id: String,
    /// The deck's four-character mark, which should be printed on the card.
    pub deck: String,
    /// Whether a claim would be good.
    pub good: bool,
    /// If not, why not: as a word for scripts, and as a clause for people.
    pub reason: Option<&'static str>,
    pub why: Option<String>,
    /// The number and the pattern of the prize that the card was checked for.
    pub prize: usize,
    pub pattern: String,
    /// The call that completed the `cells`.
    pub won_at: Option<usize>,
    /// For a claim that is too late for the last ball, the latest call that the host can backdate it to.
    pub in_time_on: Option<usize>,
    pub cells: BTreeSet<[usize; 2]>,
    pub needs: Vec<u8>,
    pub grid: Vec<Vec<Option<u8>>>,
    /// All of that as a sentence.
    pub verdict: String,
    /// Something else that the host should not miss.
    pub note: Option<String>,
    #[serde(skip)]
    pub card: Card,
    #[serde(skip)]
    pub shapes: Vec<Shape>,
}

impl State {
    /// What would come of a claim by the card with this id.
    pub fn check(&self, typed: &str) -> Result<Check, RuleError> {
        self.check_book(self.books().ids.find(typed)?)
    }

    pub(crate) fn check_book(&self, book: usize) -> Result<Check, RuleError> {
        let books = self.books();
        let referee = &self.game().referee;
        let id = books.ids.name(book).to_owned();
        let card = books.card(self.current(), book)?;
        let closed_on = || self.game().last_won_by(book).unwrap_or(referee.prizes().len() - 1);
        let index = referee.open_prize().unwrap_or_else(closed_on);
        let prize = &referee.prizes()[index];
        let pattern = referee.prizes()[index].pattern();

        let earlier = prize.wins().iter().find(|win| win.id() == book);
        let judged = referee.judge(book, &card, self.sales()[book].admission());
        let standing = pattern.standing(&card, referee.draw())?;
        let win = judged.as_ref().ok().or(earlier);
        let shapes = win.map_or(standing.shapes(), Win::shapes).to_vec();
        let completed = |win: &Win| {
            let ball = names::ball(&books.variant, self.game().calls()[win.call() - 1]);
            format!(
                "{pattern} on call {} (ball {ball}){}",
                win.call(),
                names::with_lines(&books.variant, &shapes)
            )
        };
        let verdict = match (&judged, earlier) {
            (Ok(win), _) => format!("Card {id} has {}.", completed(win)),
            (_, Some(win)) => format!("Card {id} has won {}.", completed(win)),
            (Err(refusal), _) => format!("Card {id} does not win {pattern}: {refusal}."),
        };
        let is_late = matches!(judged, Err(Refusal::TooLate { .. }));
        let in_time_on = is_late.then(|| self.latest_call_in_time(book, &card)).flatten();
        let note = match (win, in_time_on) {
            (Some(_), _) => self.next_prize_note(book, &card),
            (None, Some(call)) => Some(format!(
                "If it was shouted on call {call}, before the next ball, backdate the claim."
            )),
            (None, None) => self.missed_prize_note(book, &card, index),
        };
        Ok(Check {
            deck: books.mark(self.current()),
            good: judged.is_ok(),
            reason: earlier.map(|_| "already-won").or(judged.as_ref().err().map(reason)),
            why: judged.as_ref().err().map(Refusal::to_string),
            prize: index + 1,
            pattern: pattern.to_string(),
            won_at: win.map(Win::call).or(standing.won_at()),
            cells: shapes
                .iter()
                .flat_map(Shape::cells)
                .map(|cell| [cell.row, cell.column])
                .collect(),
            needs: standing.needs().iter().map(|ball| ball.number()).collect(),
            grid: grid(&card),
            in_time_on,
            note,
            verdict,
            id,
            card,
            shapes,
        })
    }

    fn latest_call_in_time(&self, book: usize, card: &Card) -> Option<usize> {
        let mut referee = self.game().referee.clone();
        let mut earlier_calls = 1..self.draw().calls().len();
        earlier_calls.rfind(|&call| {
            referee.backdate(book, card, self.admission_on(call, book), call).is_ok()
        })
    }

    /// A note if the card has the next prize's pattern too. Under the last-ball rule, it must claim that before the next ball.
    fn next_prize_note(&self, book: usize, card: &Card) -> Option<String> {
        let mut referee = self.game().referee.clone();
        referee.close().ok()?;
        referee.judge(book, card, self.sales()[book].admission()).ok()?;
        let next = referee.prizes()[referee.open_prize()?].pattern();
        Some(format!("It has {next} too, which it can claim once this prize is closed."))
    }

    fn missed_prize_note(&self, book: usize, card: &Card, open: usize) -> Option<String> {
        let referee = &self.game().referee;
        let index =
            open.checked_sub(1).filter(|&index| self.game().last_won_by(book) != Some(index))?;
        let pattern = referee.prizes()[index].pattern();
        let call = pattern.standing(card, referee.draw()).ok()?.won_at()?;
        Some(format!("It had {pattern} on call {call}, but is too late: that prize is closed."))
    }
}

fn reason(refusal: &Refusal) -> &'static str {
    match refusal {
        Refusal::NotSold => "not-sold",
        Refusal::Void => "void",
        Refusal::NextGame => "next-game",
        Refusal::AlreadyWon => "already-won",
        Refusal::NoPrizeOpen | Refusal::TooLate { .. } | Refusal::Overtaken { .. } => "too-late",
        Refusal::Needs { .. } => "not-complete",
        _ => "refused",
    }
}
