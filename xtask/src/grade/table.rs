//! The table of changes, which is the same for every language.

use super::grammar::Grammar;

/// Each operator, and those that are tried in its place.
const OPERATORS: &[(&str, &[&str])] = &[
    // Comparisons.
    ("==", &["!="]),
    ("!=", &["=="]),
    ("===", &["!=="]),
    ("!==", &["==="]),
    ("is", &["is not"]),
    ("is not", &["is"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    // Boundaries. The first change moves one, and the second turns it round.
    ("<", &["<=", ">="]),
    ("<=", &["<", ">"]),
    (">", &[">=", "<="]),
    (">=", &[">", "<"]),
    ("..", &["..="]),
    ("..=", &[".."]),
    // Arithmetic.
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["/"]),
    ("/", &["*"]),
    ("//", &["*"]),
    ("%", &["*"]),
    ("**", &["*"]),
    ("+=", &["-="]),
    ("-=", &["+="]),
    ("*=", &["/="]),
    ("/=", &["*="]),
    ("//=", &["*="]),
    ("%=", &["*="]),
    ("++", &["--"]),
    ("--", &["++"]),
    // Logic and bits.
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("??", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&", &["|"]),
    ("|", &["&"]),
    ("^", &["&"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    (">>>", &["<<"]),
    ("&=", &["|="]),
    ("|=", &["&="]),
    ("^=", &["&="]),
    ("<<=", &[">>="]),
    (">>=", &["<<="]),
];

const BOOLEAN_TYPES: &str = "bool boolean Boolean";
const TEXT_TYPES: &str = "str string String &str";

/// Without their sizes, so that `u` stands for `u8` and `int` for `int64`.
const NUMBER_TYPES: &str =
    "u i f usize isize int uint long ulong short byte float double decimal number Integer Long";

pub fn for_operator(operator: &str) -> Vec<String> {
    // Python's `not in` may have any space inside it.
    let operator = operator.split_whitespace().collect::<Vec<_>>().join(" ");
    let row = OPERATORS.iter().find(|(known, _)| *known == operator);
    row.map(|(_, others)| owned(others)).unwrap_or_default()
}

/// A whole number goes one up and one down, and a fraction one up. A suffix such as `u8` stays.
pub fn for_number(literal: &str) -> Vec<String> {
    let literal = literal.replace('_', "");
    let (radix, rest) = match literal.split_at_checked(2) {
        Some(("0x" | "0X", rest)) => (16, rest),
        Some(("0o" | "0O", rest)) => (8, rest),
        Some(("0b" | "0B", rest)) => (2, rest),
        _ => (10, &*literal),
    };
    let (digits, suffix) = split_where_not(rest, |character| character.is_digit(radix));
    if suffix.starts_with(['.', 'e', 'E']) {
        let is_in_fraction = |character: char| "0123456789.eE+-".contains(character);
        let (fraction, suffix) = split_where_not(rest, is_in_fraction);
        let higher = fraction.parse::<f64>().map(|value| format!("{:?}{suffix}", value + 1.0));
        return higher.into_iter().collect();
    }
    let Ok(value) = u128::from_str_radix(digits, radix) else { return Vec::new() };
    let neighbours = [value.checked_add(1), value.checked_sub(1)];
    neighbours.into_iter().flatten().map(|value| format!("{value}{suffix}")).collect()
}

fn split_where_not(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !belongs(character)).unwrap_or(text.len()))
}

/// Text becomes empty, and empty text gets a letter.
pub fn for_text(literal: &str) -> Vec<String> {
    let is_empty = ["\"\"", "''", "``"].contains(&literal);
    owned(&[if is_empty { "\"x\"" } else { "\"\"" }])
}

pub fn for_condition(grammar: &Grammar) -> Vec<String> {
    owned(&grammar.booleans)
}

/// Plain values for a function to return, by the type that it declares.
pub fn for_returned_value(grammar: &Grammar, declared: Option<&str>) -> Vec<String> {
    let Some(declared) = declared else { return owned(&[grammar.nothing]) };
    let without_size = declared.trim_end_matches(|character: char| character.is_ascii_digit());
    let is_one_of = |types: &str| types.split(' ').any(|name| name == without_size);
    if declared == "void" {
        Vec::new()
    } else if is_one_of(BOOLEAN_TYPES) {
        owned(&grammar.booleans)
    } else if is_one_of(TEXT_TYPES) {
        owned(&[grammar.empty_text])
    } else if is_one_of(NUMBER_TYPES) {
        let is_rusts_float = without_size == "f";
        owned(if is_rusts_float { &["0.0", "1.0"] } else { &["0", "1"] })
    } else {
        let empty = grammar.empty_values.iter().find(|(start, _)| declared.starts_with(start));
        owned(&[empty.map_or(grammar.nothing, |(_, value)| value)])
    }
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(ToString::to_string).collect()
}
