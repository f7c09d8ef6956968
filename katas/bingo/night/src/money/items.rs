//! Deciding whether a prize that is given in words is money or an item.

use super::{Currency, words};
use crate::error::require;
use crate::names::{LONGEST, tidy};
use crate::{NeedsConfirmation, Reward, RuleError};

impl Currency {
    /// Reads a prize that was typed as an item. An amount in this currency becomes money, so that
    /// it can be shared and paid. Text that might be money is refused, unless `as_item` is set.
    pub fn read_item(&self, typed: &str, as_item: bool) -> Result<Reward, RuleError> {
        let name = tidy("the item's name", typed, LONGEST)?;
        if as_item {
            return Ok(Reward::Item(name));
        }
        // A number alone may be the number of a thing on the prize table.
        let is_only_a_number = name.chars().all(|c| c.is_ascii_digit() || ".,".contains(c));
        if !is_only_a_number && let Ok(amount) = self.read(&name) {
            return Ok(Reward::Money(amount));
        }
        let question =
            NeedsConfirmation::MaybeMoney { typed: name.clone(), example: self.example() };
        require(!self.might_be_money(&name), question)?;
        Ok(Reward::Item(name))
    }

    /// Whether some part of a prize, such as the first of `£10 and a hamper`, might be money.
    fn might_be_money(&self, text: &str) -> bool {
        let mut text = text.to_lowercase();
        if !self.symbol.contains(char::is_alphabetic) && !self.symbol.is_empty() {
            text = text.replace(&self.symbol, "$");
        }
        for conjunction in [" and ", " & ", " plus ", " or "] {
            text = text.replace(conjunction, "+");
        }
        text.split('+').any(|part| self.part_might_be_money(part))
    }

    fn part_might_be_money(&self, part: &str) -> bool {
        let symbol = self.symbol.to_lowercase();
        let is_money = |word: &str| word == symbol.trim_end_matches('.') || words::is_money(word);
        let has_digit = part.contains(char::is_numeric);
        let has_sign = part.chars().any(|c| !c.is_alphabetic() && is_money(&c.to_string()));

        let words: Vec<&str> =
            part.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_part_of_an_amount = |word: &&str| {
            let is_typo = words::is_misspelt_money(word, &symbol) || looks_like_digits(word);
            is_money(word)
                || words::may_stand_beside_an_amount(word)
                || ((has_digit || has_sign) && is_typo)
        };
        let mentions_money = has_digit || has_sign || words.iter().any(|word| is_money(word));
        let is_only_an_amount = mentions_money && words.iter().all(is_part_of_an_amount);

        // One letter, such as the p of pence, is too weak a sign among other words.
        let has_name = words.iter().any(|word| word.chars().count() > 1 && is_money(word));
        let has_amount = has_digit && (has_sign || has_name);
        is_only_an_amount || (has_amount && !words.iter().any(|word| words::makes_a_thing(word)))
    }
}

/// Whether letters may have been typed for digits, as in `£2O`. One stray letter of any kind counts too.
fn looks_like_digits(word: &str) -> bool {
    word.chars().count() == 1 || word.chars().all(|c| "oil".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(symbol: &str, typed: &str) -> Result<Reward, RuleError> {
        Currency { symbol: symbol.to_owned(), decimals: 2 }.read_item(typed, false)
    }

    #[test]
    fn an_amount_in_the_nights_currency_is_money_however_it_is_named() {
        for (symbol, typed, amount) in [
            ("£", "25 pounds", 2500),
            ("£", "GBP 25", 2500),
            ("£", "25gbp", 2500),
            ("£", "£25", 2500),
            ("£", "1 Pound", 100),
            ("£", "10 quid", 1000),
            ("£", "50p", 50),
            ("£", "50 pence", 50),
            ("€", "12,50 Euro", 1250),
            ("EUR", "€5", 500),
            ("$", "75¢", 75),
            ("CHF", "20 Fr.", 2000),
            ("kr", "25 kroner", 2500),
            ("Ft", "500 ft", 50000),
        ] {
            assert_eq!(read(symbol, typed).unwrap(), Reward::Money(amount), "{typed}");
        }
    }

    #[test]
    fn what_might_be_money_is_asked_about() {
        for typed in [
            "£2O",
            "£1OO",
            "£lO",
            "2O pounds",
            "25 punds",
            "25 GPB",
            "25 quids",
            "£2.505",
            "£25 cash",
            "£2.50p",
            "1.5p",
            "twenty pounds",
            "a tenner",
            "$25",
            "25 euros",
            "25",
            "£1k",
            "£10 and a hamper",
            "half the takings",
            "£50 snowball",
            "1st prize: £50",
            "25 pounds in an envelope",
        ] {
            let error = read("£", typed).expect_err(typed);
            assert!(
                matches!(error, RuleError::NeedsConfirmation(NeedsConfirmation::MaybeMoney { .. })),
                "{typed}"
            );
        }
        assert!(read("", "25 pounds").is_err());
        assert!(read("Ft", "5OO Ft").is_err());
    }

    #[test]
    fn a_thing_stays_an_item() {
        for typed in [
            "2 bottles of wine",
            "£20 voucher",
            "£20 M&S gift card",
            "2 pounds of sausages",
            "A pound cake",
            "Dinner for 2",
            "7up",
            "PS5",
            "Oil",
            "A pot",
            "Bread and butter",
            "🍷",
        ] {
            assert_eq!(read("£", typed).unwrap(), Reward::Item(typed.to_owned()));
        }
    }
}
