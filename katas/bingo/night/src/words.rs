//! Word bingo. The words are only names for a variant's balls, which the rules know by number.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Ball, Card, Cell, Variant, VariantBuilder};
use kata_console::words::{counted, grouped, shortened};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::bounded::Bounded;
use crate::names::{self, LONGEST, TextError, tidy};

/// A word or phrase for each ball, from ball 1. There are none in a game of numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Words(Bounded<String, { Words::MOST }>);

/// A cell as JSON has it.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Shown {
    Number(u8),
    Word(String),
}

impl Default for Words {
    fn default() -> Self {
        Self(Bounded(Vec::new()))
    }
}

impl Words {
    pub const MOST: usize = 250;
    pub const USUAL_SIZE: usize = 5;

    /// Reads a list as people type it. Blank lines and repeats are left out.
    pub fn read(text: &str) -> Result<Self> {
        let mut lines: Vec<(usize, &str)> = (1..)
            .zip(text.lines().map(without_edges))
            .filter(|(_, line)| !line.is_empty())
            .collect();
        // One phrase makes no game, so a single line is a list with commas.
        if let [(number, line)] = lines[..] {
            lines = line
                .split([',', ';'])
                .map(|word| (number, word.trim()))
                .filter(|(_, word)| !word.is_empty())
                .collect();
        }
        let has_bullets = lines.iter().all(|(_, line)| without_bullet(line).is_some());
        let mut seen = HashSet::new();
        let mut words = Vec::new();
        for (number, line) in lines {
            let line = without_bullet(line).filter(|_| has_bullets).unwrap_or(line);
            let word = tidy(&format!("the phrase on line {number}"), &unquoted(line), LONGEST)?;
            if seen.insert(key(&word)) {
                words.push(word);
            }
            ensure!(
                words.len() <= Self::MOST,
                "a list has up to {} words, and line {number} is one more",
                Self::MOST
            );
        }
        ensure!(!words.is_empty(), "the list has no words; give one on each line");
        Ok(Self(Bounded(words)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }

    /// The variant whose balls these words name: square, and of this `size`. It must have so many
    /// different `cards`.
    pub fn variant(&self, size: usize, cards: usize) -> Result<Variant> {
        ensure!((3..=5).contains(&size), "a card of words is 3, 4 or 5 cells across, not {size}");
        let has_enough = |words: &usize| {
            square(size, *words).is_ok_and(|variant| {
                variant.number_sets() >= f64::from(u32::try_from(cards).unwrap_or(u32::MAX))
            })
        };
        let needed =
            (1..=Self::MOST).find(has_enough).context("there are not so many different cards")?;
        let found = self.0.len();
        if found < needed {
            let purpose = if cards == 1 {
                format!("a {size}×{size} card needs")
            } else {
                format!("{} different {size}×{size} cards need", grouped(cards))
            };
            let smaller = if size > 3 { ", or choose a smaller size" } else { "" };
            bail!(
                "the list has {}, and {purpose} {needed}; add {} more{smaller}",
                counted(found, "different word"),
                needed - found
            );
        }
        square(size, found)
    }

    /// Refuses words that do not name each ball of the variant once.
    pub fn check(&self, variant: &Variant) -> Result<()> {
        let different: HashSet<String> = self.0.iter().map(|word| key(word)).collect();
        let name_the_balls =
            variant.balls().map(|ball| usize::from(ball.number())).eq(1..=self.0.len());
        ensure!(
            self.is_empty() || name_the_balls && different.len() == self.0.len(),
            "the words do not name each ball once"
        );
        Ok(())
    }

    pub fn word(&self, number: u8) -> Option<&str> {
        self.0.get(usize::from(number).checked_sub(1)?).map(String::as_str)
    }

    /// A ball as it stands on a card.
    pub fn in_cell(&self, ball: Ball) -> String {
        self.word(ball.number()).map_or_else(|| ball.to_string(), str::to_owned)
    }

    /// A ball as it is called.
    pub fn called(&self, variant: &Variant, number: u8) -> String {
        self.word(number).map_or_else(|| names::ball(variant, number), str::to_owned)
    }

    /// The ball that was typed. A word may itself be a number, so it is never read as a ball's.
    pub(crate) fn read_ball(&self, variant: &Variant, typed: &str) -> Result<Ball, TextError> {
        if self.is_empty() {
            return names::read_ball(variant, typed);
        }
        let typed_key = key(typed);
        let found = variant.balls().zip(self.0.iter()).find(|(_, word)| key(word) == typed_key);
        // Accents are hard to type, so they may be left out where that fits only one word.
        let bare = |word: &str| {
            key(word).nfd().filter(|&c| !('\u{300}'..='\u{36f}').contains(&c)).collect::<String>()
        };
        let mut alike =
            variant.balls().zip(self.0.iter()).filter(|(_, word)| bare(word) == bare(typed));
        let found = found.or_else(|| alike.next().filter(|_| alike.next().is_none()));
        found.map(|(ball, _)| ball).ok_or_else(|| TextError::NotAWord(shortened(typed)))
    }

    /// A card's rows as JSON has them.
    pub fn grid(&self, card: &Card) -> Vec<Vec<Option<Shown>>> {
        let shown = |ball: Ball| {
            self.word(ball.number())
                .map_or(Shown::Number(ball.number()), |word| Shown::Word(word.to_owned()))
        };
        card.rows().map(|row| row.iter().map(|cell| cell.map(shown)).collect()).collect()
    }
}

/// The largest size has a free centre, as the US card has.
pub(crate) fn square(size: usize, words: usize) -> Result<Variant> {
    let free = (size == 5).then_some(Cell::new(2, 2));
    Ok(VariantBuilder::new(size, size, 1..=i32::try_from(words)?).free(free).build()?)
}

/// The same for words that would be called alike.
fn key(word: &str) -> String {
    let word = word.nfkc().collect::<String>().to_lowercase().replace('’', "'");
    word.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A spreadsheet's empty columns leave separators at the end of a line.
pub(crate) fn without_edges(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || ",;\u{feff}\u{200b}".contains(c))
}

/// The rest of a line that starts with `- `, `• `, `3. ` or the like.
fn without_bullet(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(char::is_whitespace)?;
    let is_count =
        mark.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    (is_count || ["-", "*", "•", "–"].contains(&mark)).then(|| rest.trim_start())
}

/// A spreadsheet puts a cell in quotes if it has a comma or a quote.
pub(crate) fn unquoted(line: &str) -> String {
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_cell = |inside: &&str| !inside.replace("\"\"", "").contains('"');
    inside.filter(is_cell).map_or_else(|| line.to_owned(), |inside| inside.replace("\"\"", "\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        Words::read(text).unwrap().all().to_vec()
    }

    #[test]
    fn a_list_reads_alike_however_it_was_typed() {
        for typed in [
            "café\nSorry, go on\n12",
            "\u{feff}cafe\u{301} \r\n\r\n  Sorry,  go on,\r\nCAFÉ\r\n12\r\n",
            "café,,\n\"Sorry, go on\",,\n12,,\n,,",
            "1. café\n2. Sorry, go on\n3. 12",
            "• café\n• Sorry, go on\n- 12",
        ] {
            assert_eq!(read(typed), ["café", "Sorry, go on", "12"], "{typed:?}");
        }
        assert_eq!(read("cat, dog;cow,"), ["cat", "dog", "cow"]);
        assert_eq!(read("1. Mai\ncafe\ncafé"), ["1. Mai", "cafe", "café"]);
    }

    #[test]
    fn a_short_list_is_told_how_many_more_it_needs() {
        let ten = Words::read("a,b,c,d,e,f,g,h,i,j").unwrap();
        let error = |size, cards| ten.variant(size, cards).unwrap_err().to_string();
        assert!(error(5, 1).contains("a 5×5 card needs 24; add 14 more"));
        assert!(error(4, 1).contains("add 6 more"));
        assert!(error(3, 56).contains("56 different 3×3 cards need 12; add 2 more"));
        assert!(ten.variant(3, 10).is_ok());
    }
}
