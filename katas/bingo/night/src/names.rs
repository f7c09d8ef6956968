//! Reading and writing the names of balls, lines and other things that users see. In these names,
//! rows and columns count from 1.

use bingo::{Ball, NumberOutOfRangeError, Shape, Variant, WinPattern};
use kata_console::terminal::plain;
use kata_console::words::shortened;
use unicode_normalization::UnicodeNormalization;

/// The most characters in a title, or in the name of a game, a prize or a card.
pub const LONGEST: usize = 80;

/// The most characters in a phrase, or in the reason for a withdrawal.
pub(crate) const LONGEST_REMARK: usize = 200;

/// What is wrong with a name, a phrase or a ball that someone has typed.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("{what} is empty")]
    Empty { what: String },
    #[error("{what} has {length} characters, and may have up to {longest}")]
    TooLong { what: String, length: usize, longest: usize },
    #[error("{what} has a control character: {text}")]
    ControlCharacter { what: String, text: String },
    #[error("a phrase has only the letters a to z and digits, not {0:?}")]
    LetterInPhrase(char),
    #[error("{0:?} is not a ball's number")]
    NotABall(String),
    #[error("{0:?} is not one of the night's words")]
    NotAWord(String),
    #[error("there is no ball {typed}; {ball} is called as {name}")]
    WrongLetter { typed: String, ball: Ball, name: String },
    #[error(transparent)]
    OutOfRange(#[from] NumberOutOfRangeError),
}

/// Someone's text on one line, with single spaces and its accents composed.
pub fn tidy(what: &str, text: &str, longest: usize) -> Result<String, TextError> {
    let text: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let what = what.to_owned();
    match text.chars().count() {
        0 => Err(TextError::Empty { what }),
        length if length > longest => Err(TextError::TooLong { what, length, longest }),
        _ if plain(&text) != text => Err(TextError::ControlCharacter { what, text: plain(&text) }),
        _ => Ok(text),
    }
}

pub fn column(variant: &Variant, column: usize) -> String {
    variant
        .letter(column)
        .map_or_else(|| format!("column {}", column + 1), |letter| format!("column {letter}"))
}

/// A line's name, or any other shape's picture.
pub fn shape(variant: &Variant, shape: &Shape) -> String {
    match shape.line() {
        Some(WinPattern::Row(row)) => format!("row {}", row + 1),
        Some(WinPattern::Column(index)) => column(variant, index),
        Some(WinPattern::DiagonalMain) => "the diagonal from the top left".to_owned(),
        Some(WinPattern::DiagonalAnti) => "the diagonal from the top right".to_owned(),
        None => shape.to_string(),
    }
}

/// Which lines a card won with, as the end of a sentence.
pub fn with_lines(variant: &Variant, shapes: &[Shape]) -> String {
    let lines = shapes.iter().filter(|shape| shape.line().is_some());
    let names: Vec<String> = lines.map(|line| shape(variant, line)).collect();
    if names.is_empty() { String::new() } else { format!(", with {}", names.join(" and ")) }
}

/// A ball as it is called: `B7` where the cards have letters, and otherwise `7`.
pub fn ball(variant: &Variant, number: u8) -> String {
    let column = variant.column_ranges().iter().position(|range| range.contains(&number));
    match column.and_then(|column| variant.letter(column)) {
        Some(letter) => format!("{letter}{number}"),
        None => number.to_string(),
    }
}

/// The ball that was typed as `7`, `B7` or `b-7`. A wrong letter is refused, because either the
/// letter or the number was misread.
pub fn read_ball(variant: &Variant, text: &str) -> Result<Ball, TextError> {
    let typed = text.nfkc().collect::<String>().trim().to_uppercase();
    let lettered = typed.strip_prefix(['B', 'I', 'N', 'G', 'O']);
    let digits = lettered.map_or(&*typed, |rest| rest.trim_start_matches([' ', '-']));
    let number = digits.parse().map_err(|_| TextError::NotABall(shortened(text)))?;
    let found = variant.ball(number)?;
    let name = ball(variant, found.number());
    if lettered.is_some() && name[..1] != typed[..1] {
        return Err(TextError::WrongLetter { typed, ball: found, name });
    }
    Ok(found)
}

/// A pattern's text as a heading. A picture is drawn beside it, so it is not spelt out.
pub(crate) fn pattern(text: &str) -> String {
    let name = |part: &str| match (part.contains('/'), part.starts_with("crazy-"), part) {
        (true, true, _) => "this shape any way up".to_owned(),
        (true, false, _) => "this shape".to_owned(),
        (_, _, "early-five") => "any five numbers".to_owned(),
        (_, _, "corners") => "corner numbers".to_owned(),
        (_, _, "l" | "t" | "x") => format!("letter {}", part.to_uppercase()),
        (_, _, "line" | "row" | "column" | "diagonal" | "two-lines") => {
            format!("any {part}").replace('-', " ")
        }
        _ => part.replace('-', " "),
    };
    let mut names: Vec<String> = text.split(" or ").map(name).collect();
    names.dedup();
    let heading = if text.contains(" or ") && names == ["this shape"] {
        "any of these".to_owned()
    } else {
        names.join(" or ")
    };
    heading[..1].to_uppercase() + &heading[1..]
}

/// A hash in groups of eight digits, which are easier to read out and compare.
pub fn spaced(hash: &str) -> String {
    let digits: Vec<char> = hash.chars().collect();
    digits.chunks(8).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Five bits of each byte, in Crockford's alphabet, which has no I, L, O or U to be misread.
pub(crate) fn base32_code(bytes: &[u8]) -> String {
    const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    bytes.iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}
