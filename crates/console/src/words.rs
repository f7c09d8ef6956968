//! Counts and times, as people say them.

use std::fmt::Display;
use std::time::Duration;

/// A count with its noun, as in `1 step` and `2,000 steps`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A whole number with its thousands set apart, as in `12,000`.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// Someone else's text, cut short if it is too long for a message.
pub fn shortened(text: &str) -> String {
    text.char_indices()
        .nth(60)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// A line for each of the first items, and then a count of the rest, as in `and 2,000 more faults`.
pub fn first_few<T>(
    items: impl IntoIterator<Item = T>,
    most: usize,
    noun: &str,
    line: impl Fn(T) -> String,
) -> Vec<String> {
    let mut items = items.into_iter();
    let mut lines: Vec<String> = items.by_ref().take(most).map(line).collect();
    let rest = items.count();
    if rest > 0 {
        lines.push(format!("and {}", counted(rest, &format!("more {noun}"))));
    }
    lines
}

/// A chance as a percentage, which is never rounded to 0 or 100.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".to_owned(),
        ..0.000_01 => "<0.00001%".to_owned(),
        small @ ..0.001 => format!("{small:.5}%"),
        small @ ..0.1 => format!("{small:.3}%"),
        small @ ..10.0 => format!("{small:.2}%"),
        percent @ ..99.95 => format!("{percent:.1}%"),
        ..100.0 => ">99.9%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// A length of time, as in `42 s`, `3 min 05 s` and `1 h 20 min`.
pub fn duration(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 0..60 => format!("{seconds} s"),
        seconds @ 60..3600 if seconds % 60 == 0 => format!("{} min", seconds / 60),
        seconds @ 60..3600 => format!("{} min {:02} s", seconds / 60, seconds % 60),
        seconds @ 3600..172_800 => format!("{} h {:02} min", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{} days", seconds / 86_400),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        let counts = [0, 1, 999, 1000, 123_456, 1_234_567].map(|count| counted(count, "card"));
        assert_eq!(
            counts.join("; "),
            "0 cards; 1 card; 999 cards; 1,000 cards; 123,456 cards; 1,234,567 cards"
        );
    }
}
