//! Checking one card against the calls, without making a claim.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use bingo::{Card, Pattern, Prize, Refusal, Shape, Win};
use serde::Serialize;

use crate::words::Shown;
use crate::{RuleError, State, names};

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub id: String,
    /// The deck's four-character mark, which should be printed on the card.
    pub deck: String,
    /// Whether a claim would be good.
    pub good: bool,
    /// The number of each prize that it would win.
    pub good_for: Vec<usize>,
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
    pub grid: Vec<Vec<Option<Shown>>>,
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
    /// What would come of a claim by the card with this id: for the prize with this number, or else for
    /// each that is open.
    pub fn check(&self, typed: &str, prize: Option<usize>) -> Result<Check, RuleError> {
        let book = self.books().ids.find(typed)?;
        match prize {
            Some(number) => self.check_prize(book, self.game().prize(number)?),
            None => self.check_book(book),
        }
    }

    /// Of several open prizes, it tells of those that the card wins, or else of the one that it is nearest.
    pub(crate) fn check_book(&self, book: usize) -> Result<Check, RuleError> {
        let referee = &self.game().referee;
        let checks = referee.open_prizes().map(|index| self.check_prize(book, index));
        let mut checks: Vec<Check> = checks.collect::<Result<_, _>>()?;
        checks.sort_by_key(|check| {
            (
                !check.good,
                check.reason != Some("already-won"),
                check.reason == Some("won-the-pattern"),
                Reverse(check.in_time_on),
                check.needs.len(),
            )
        });
        let mut checks = checks.into_iter();
        let Some(mut first) = checks.next() else {
            return self.check_prize(
                book,
                self.game().last_won_by(book).unwrap_or(referee.prizes().len() - 1),
            );
        };
        for other in checks {
            if other.good || !first.good && other.reason == Some("already-won") {
                first.verdict = format!("{} {}", first.verdict, other.verdict);
                first.good_for.extend(other.good_for);
                first.cells.extend(other.cells);
                first.shapes.extend(other.shapes);
            } else if first.in_time_on.is_none() && other.in_time_on.is_some() {
                first.note = Some(format!(
                    "It is late for prize {} ({}), which can be backdated.",
                    other.prize, other.pattern
                ));
            }
        }
        Ok(first)
    }

    fn check_prize(&self, book: usize, index: usize) -> Result<Check, RuleError> {
        let books = self.books();
        let referee = &self.game().referee;
        let id = books.ids.name(book).to_owned();
        let card = books.card(self.current(), book)?;
        let prize = &referee.prizes()[index];
        let pattern = referee.prizes()[index].pattern();

        let earlier = prize.wins().iter().find(|win| win.id() == book);
        let judged = referee.judge_prize(index, book, &card, self.sales()[book].admission());
        let why = judged.as_ref().err().map(|refusal| self.why(refusal, pattern));
        let standing = pattern.standing(&card, referee.draw())?;
        let win = judged.as_ref().ok().or(earlier);
        let shapes = win.map_or(standing.shapes(), Win::shapes).to_vec();
        let completed = |win: &Win| {
            let ball = books.called(self.game().calls()[win.call() - 1]);
            let ball = if books.words.is_empty() { format!("ball {ball}") } else { ball };
            format!(
                "{pattern} on call {} ({ball}){}",
                win.call(),
                names::with_lines(&books.variant, &shapes)
            )
        };
        let verdict = match (&judged, earlier) {
            (Ok(win), _) => format!("Card {id} has {}.", completed(win)),
            (_, Some(win)) => format!("Card {id} has won {}.", completed(win)),
            (Err(refusal), _) => {
                format!("Card {id} does not win {pattern}: {}.", self.why(refusal, pattern))
            }
        };
        let is_late = matches!(judged, Err(Refusal::TooLate { .. }));
        let in_time_on = is_late.then(|| self.latest_call_in_time(index, book, &card)).flatten();
        let note = match (win, in_time_on) {
            (Some(_), _) => self.next_prize_note(index, book, &card),
            (None, Some(call)) => Some(format!(
                "If it was shouted on call {call}, before the next ball, backdate the claim."
            )),
            (None, None) => self.missed_prize_note(book, &card, index),
        };
        Ok(Check {
            deck: books.mark(self.current()),
            good: judged.is_ok(),
            reason: earlier.map(|_| "already-won").or(judged.as_ref().err().map(reason)),
            why,
            good_for: judged.iter().map(|_| index + 1).collect(),
            prize: index + 1,
            pattern: pattern.to_string(),
            won_at: win.map(Win::call).or(standing.won_at()),
            cells: shapes
                .iter()
                .flat_map(Shape::cells)
                .map(|cell| [cell.row, cell.column])
                .collect(),
            needs: standing.needs().iter().map(|ball| ball.number()).collect(),
            grid: books.words.grid(&card),
            in_time_on,
            note,
            verdict,
            id,
            card,
            shapes,
        })
    }

    fn why(&self, refusal: &Refusal, pattern: &Pattern) -> String {
        let words = &self.books().words;
        match refusal {
            Refusal::Needs { numbers, .. } if pattern.takes_any_numbers() => {
                format!("it still needs any {} more", numbers.len())
            }
            Refusal::Needs { numbers, .. } if !words.is_empty() => {
                let quoted: Vec<String> =
                    numbers.iter().map(|&ball| format!("“{}”", words.in_cell(ball))).collect();
                format!("it still needs {}", quoted.join(", "))
            }
            _ => refusal.to_string(),
        }
    }

    /// The number of the first open prize that a claim on this earlier call would have won.
    pub(crate) fn prize_in_time_on(&self, call: usize, book: usize) -> Option<usize> {
        let card = self.books().card(self.current(), book).ok()?;
        let mut referee = self.game().referee.clone();
        let mut open = self.game().referee.open_prizes();
        open.find(|&prize| {
            referee.backdate_prize(prize, book, &card, self.admission_on(call, book), call).is_ok()
        })
        .map(|index| index + 1)
    }

    fn latest_call_in_time(&self, prize: usize, book: usize, card: &Card) -> Option<usize> {
        let mut referee = self.game().referee.clone();
        let mut earlier_calls = 1..self.draw().calls().len();
        earlier_calls.rfind(|&call| {
            referee.backdate_prize(prize, book, card, self.admission_on(call, book), call).is_ok()
        })
    }

    /// A note if the card has the next prize's pattern too. Under the last-ball rule, it must claim that before the next ball.
    fn next_prize_note(&self, prize: usize, book: usize, card: &Card) -> Option<String> {
        let mut referee = self.game().referee.clone();
        referee.close_prize(prize).ok().filter(|()| !self.is_together())?;
        referee.judge(book, card, self.sales()[book].admission()).ok()?;
        let next = referee.prizes()[referee.open_prize()?].pattern();
        Some(format!("It has {next} too, which it can claim once this prize is closed."))
    }

    fn missed_prize_note(&self, book: usize, card: &Card, open: usize) -> Option<String> {
        let referee = &self.game().referee;
        let is_together = self.is_together();
        let earlier =
            if is_together { 0..referee.prizes().len() } else { open.saturating_sub(1)..open };
        let is_missed =
            |prize: &&Prize| prize.is_closed() && prize.wins().iter().all(|win| win.id() != book);
        referee.prizes()[earlier].iter().filter(is_missed).find_map(|prize| {
            let pattern = prize.pattern();
            let call = pattern.standing(card, referee.draw()).ok()?.won_at()?;
            Some(format!("It had {pattern} on call {call}, but is too late: that prize is closed."))
        })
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
        Refusal::NotOpen => "not-open",
        Refusal::WonThePattern => "won-the-pattern",
        _ => "refused",
    }
}
