//! Keeping people's text as text in a spreadsheet.

use crate::money::is_amount;

/// Names of months and days, which a spreadsheet reads as dates in its user's language. It also
/// accepts the first three or more letters of a name.
const DATE_WORDS: &str = "\
    january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday \
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre \
    januar jänner februar märz mrz juni juli oktober dezember \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre \
    janeiro fevereiro março maio junho julho setembro outubro novembro dezembro \
    januari februari maart mrt mei augustus augusti maj desember";

/// The other words that a date or a time may have.
const TIME_WORDS: [&str; 8] = ["am", "pm", "st", "nd", "rd", "th", "de", "of"];

const TRUTH_VALUES: [&str; 10] =
    ["true", "false", "vrai", "faux", "wahr", "falsch", "verdadero", "vero", "falso", "waar"];

/// Text with an apostrophe in front, if a spreadsheet would take it for a formula or a value.
pub fn text(text: &str) -> String {
    let is_count = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    if is_count || stays_text(text) { text.to_owned() } else { format!("'{text}") }
}

fn stays_text(text: &str) -> bool {
    let text = text.to_lowercase();
    if !text.contains(char::is_numeric) {
        return text.starts_with(char::is_alphabetic) && !TRUTH_VALUES.contains(&text.as_str());
    }
    let starts_as_words = text.starts_with(char::is_alphabetic)
        || (text.starts_with(char::is_numeric) && text.contains(' '));
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_time_of_day = text.ends_with(" a") || text.ends_with(" p");
    starts_as_words && !is_time_of_day && !words.all(is_date_word) && !is_amount(&text)
}

fn is_date_word(word: &str) -> bool {
    let is_short_for = |known: &str| word.chars().count() >= 3 && known.starts_with(word);
    TIME_WORDS.contains(&word) || DATE_WORDS.split_whitespace().any(is_short_for)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_change_is_marked_as_text() {
        let dates =
            ["1 May", "MAR-1", "Sept2", "May 1, 2026", "1. März", "1 de mayo", "1/2", "1-2"];
        let others = ["7 PM", "7 p", "TRUE", "007", "1e5", "1 1/2", "25 EUR", "=1", "-a", "@a"];
        for typed in dates.iter().chain(&others) {
            assert_eq!(text(typed), format!("'{typed}"));
        }
    }

    #[test]
    fn words_and_counts_are_left_as_they_are() {
        for typed in
            ["17", "A17", "C1", "Table 1", "2 bottles of wine", "May", "Maybe 2", "Marzipan"]
        {
            assert_eq!(text(typed), typed);
        }
    }
}
