//! The report as one table, in which each column of money can be summed.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::cells::text;
use super::{GameReport, Report};
use crate::{PrizeStatus, Reward};

/// Where a spreadsheet has decimal commas, it takes semicolons between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DecimalMark {
    #[default]
    Point,
    Comma,
}

#[derive(Clone, Default, Serialize)]
struct Row {
    entry: &'static str,
    game: Option<usize>,
    name: String,
    prize: Option<usize>,
    pattern: String,
    item: String,
    card: String,
    call: Option<usize>,
    count: Option<usize>,
    takings: Option<String>,
    payout: Option<String>,
    remainder: Option<String>,
    detail: String,
}

impl Report {
    pub fn csv(&self, mark: DecimalMark) -> Result<Vec<u8>> {
        let separator = if mark == DecimalMark::Comma { b';' } else { b',' };
        let mut table = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        let is_listed = |entry: &str| entry != "too-late" || self.too_late.count > 0;
        for (entry, stock) in self.stocks().into_iter().filter(|(entry, _)| is_listed(entry)) {
            let takings =
                self.takings.filter(|_| entry == "sold").map(|amount| self.figure(amount, mark));
            let detail =
                if stock.count == 0 { String::new() } else { format!("cards {}", stock.listed) };
            table.serialize(Row {
                entry,
                count: Some(stock.count),
                takings,
                detail,
                ..Row::default()
            })?;
        }
        if self.lost.count > 0 {
            let detail = format!("sold, and then voided: {}", self.lost.listed);
            table.serialize(Row { entry: "note", detail, ..Row::default() })?;
        }
        for game in &self.games {
            let about = Row { game: Some(game.game), name: game.label.clone(), ..Row::default() };
            for (number, prize) in (1..).zip(&game.prizes) {
                let about = Row { prize: Some(number), ..about.clone() };
                self.prize_rows(about, game, prize, mark)
                    .into_iter()
                    .try_for_each(|row| table.serialize(row))?;
            }
            for detail in game.corrections.iter().cloned() {
                table.serialize(Row { entry: "correction", detail, ..about.clone() })?;
            }
        }
        let bytes = table.into_inner()?;
        // Without a byte order mark, Excel garbles accents.
        Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
    }

    fn figure(&self, amount: u64, mark: DecimalMark) -> String {
        let figure = self.currency.figure(amount);
        if mark == DecimalMark::Comma { figure.replace('.', ",") } else { figure }
    }

    fn prize_rows(
        &self,
        about: Row,
        game: &GameReport,
        prize: &PrizeStatus,
        mark: DecimalMark,
    ) -> Vec<Row> {
        let figure = |amount: Option<u64>| amount.map(|amount| self.figure(amount, mark));
        let item =
            if let Some(Reward::Item(name)) = &prize.reward { text(name) } else { String::new() };
        let about = Row { pattern: text(&prize.pattern), item, ..about };
        let winners = prize.winners.iter().map(|winner| Row {
            entry: "winner",
            card: text(&winner.id),
            call: Some(winner.won_at),
            payout: figure(prize.each),
            ..about.clone()
        });
        let mut rows: Vec<Row> = winners.collect();
        if rows.is_empty() || prize.remainder > Some(0) {
            let entry = match (&rows[..], prize.closed) {
                ([], true) => "not-won",
                ([], false) => game.state,
                _ => "remainder",
            };
            rows.push(Row { entry, remainder: figure(prize.remainder), ..about });
        }
        rows
    }
}
