//! Amounts of money, which are always whole minor units.

mod items;
mod words;

use std::cmp::Reverse;

use kata_console::words::{grouped, shortened};
use serde::{Deserialize, Serialize};

use crate::error::AmountError;

/// The largest amount, in minor units. A night's totals then fit the numbers of any JSON reader.
pub(crate) const MOST: u64 = 10_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Currency {
    /// What stands before an amount. It may be empty.
    pub symbol: String,
    /// How many digits the minor unit has.
    pub decimals: u8,
}

impl Default for Currency {
    fn default() -> Self {
        Self { symbol: String::new(), decimals: 2 }
    }
}

impl Currency {
    pub const MOST_DECIMALS: u8 = 3;
    /// In characters.
    pub const LONGEST_SYMBOL: usize = 8;

    /// The amount that was typed as `25`, `£25.50`, `25,50`, `1,000`, `25 pounds`, `GBP 25` or `50p`.
    pub fn read(&self, text: &str) -> Result<u64, AmountError> {
        let typed = shortened(text);
        let places = usize::from(self.decimals);
        let text = text.trim().to_lowercase();
        if let Some(amount) = self.read_minor_units(&text) {
            return Ok(amount);
        }
        let bare = self.without_name(&text);
        let ungrouped = |whole: &str| {
            let groups: Vec<&str> = whole.split(',').collect();
            groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat())
        };
        let (whole, part) = match (bare.split_once('.'), bare.split_once(',')) {
            (Some(parts), _) => parts,
            (None, Some((whole, part))) if part.len() < 3 => (whole, part),
            _ => (bare, ""),
        };
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let whole = ungrouped(whole)
            .filter(|whole| !whole.is_empty() && is_digits(whole) && is_digits(part));
        let Some(whole) = whole else {
            return Err(AmountError::NotAnAmount { typed, example: self.example() });
        };
        // Three digits after a mark are thousands in one country and thousandths in another.
        if places == 3 && part.is_empty() && bare.contains(',') {
            return Err(AmountError::AmbiguousComma { typed });
        }
        let is_only_zeros = part.len() < 3 && part.bytes().all(|byte| byte == b'0');
        if part.len() > places && !is_only_zeros {
            return Err(AmountError::TooManyDecimals { typed, places });
        }
        match format!("{whole}{part:0<places$.places$}").parse() {
            Ok(amount) if amount <= MOST => Ok(amount),
            _ => Err(AmountError::TooLarge { typed, most: self.show(MOST) }),
        }
    }

    /// A whole number of hundredths with their name, such as `50p`.
    fn read_minor_units(&self, text: &str) -> Option<u64> {
        let names = words::names_of(&self.symbol.to_lowercase()).filter(|_| self.decimals == 2)?;
        let amount = |name: &str| text.strip_suffix(name)?.trim_end().parse().ok();
        names.minor.split_whitespace().find_map(amount).filter(|&amount| amount <= MOST)
    }

    /// The text without this currency's symbol or name, which may stand before it or after it.
    fn without_name<'t>(&self, text: &'t str) -> &'t str {
        let symbol = self.symbol.to_lowercase();
        let known = words::names_of(&symbol).map_or("", |names| names.major);
        let mut names: Vec<&str> = known.split_whitespace().chain([&*symbol]).collect();
        // `euros` is tried before `eur`.
        names.sort_by_key(|name| Reverse(name.len()));
        let text = names.iter().find_map(|name| text.strip_prefix(name)).unwrap_or(text);
        names.iter().find_map(|name| text.strip_suffix(name)).unwrap_or(text).trim()
    }

    fn example(&self) -> String {
        self.show(25 * self.unit())
    }

    /// An amount for people, such as `£1,250.00` or `CHF 5.50`.
    pub fn show(&self, amount: u64) -> String {
        let gap = if self.symbol.ends_with(char::is_alphabetic) { " " } else { "" };
        format!("{}{gap}{}{}", self.symbol, grouped(amount / self.unit()), self.fraction(amount))
    }

    /// An amount for a spreadsheet, such as `1250.00`.
    pub fn figure(&self, amount: u64) -> String {
        format!("{}{}", amount / self.unit(), self.fraction(amount))
    }

    fn fraction(&self, amount: u64) -> String {
        match usize::from(self.decimals) {
            0 => String::new(),
            places => format!(".{:0places$}", amount % self.unit()),
        }
    }

    fn unit(&self) -> u64 {
        10_u64.pow(self.decimals.into())
    }
}

/// Whether text in lower case is only a number and the name of some currency.
pub(crate) fn is_amount(text: &str) -> bool {
    let name = text.trim_matches(|c: char| c.is_ascii_digit() || " .,".contains(c));
    // One letter and a number, such as C1, is far more often a card's id.
    name.len() > 1 && words::is_money(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn currency(symbol: &str, decimals: u8) -> Currency {
        Currency { symbol: symbol.to_owned(), decimals }
    }

    #[test]
    fn amounts_are_read_as_people_write_them() {
        let typed = ["25", "25.5", " £25.50", "25,50 £", "0.07", "1,000", "£1,250.25", "100000000"];
        let amounts = typed.map(|text| currency("£", 2).read(text).unwrap());
        assert_eq!(amounts, [2500, 2550, 2550, 2550, 7, 100_000, 125_025, MOST]);
        assert_eq!(currency("¥", 0).read("500.0").unwrap(), 500);
    }

    #[test]
    fn an_amount_that_is_doubtful_or_too_large_is_refused() {
        for text in ["", "-5", "$5", "1.000", "1.005", "1,00,0", "1e3", "1.2.3", "100000000.01"] {
            assert!(currency("£", 2).read(text).is_err(), "{text}");
        }
        assert!(currency("", 3).read("1,000").is_err());
        assert!(currency("", 0).read("1.5").is_err());
    }

    #[test]
    fn amounts_are_shown_with_their_symbol_and_decimals() {
        assert_eq!(currency("£", 2).show(125_005), "£1,250.05");
        assert_eq!(currency("CHF", 2).show(550), "CHF 5.50");
        assert_eq!(currency("¥", 0).show(1500), "¥1,500");
        assert_eq!(currency("£", 2).figure(125_005), "1250.05");
    }
}
