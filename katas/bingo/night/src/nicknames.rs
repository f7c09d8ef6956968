//! The organiser's own calls, such as "two little ducks" for 22.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use bingo::Variant;
use serde::{Deserialize, Serialize};

use crate::names::{LONGEST, read_ball, tidy};
use crate::words::{unquoted, without_edges};

/// By the ball's number. A ball need not have one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<(u8, String)>", into = "Vec<(u8, String)>")]
pub struct Nicknames(BTreeMap<u8, String>);

impl From<Vec<(u8, String)>> for Nicknames {
    fn from(pairs: Vec<(u8, String)>) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl From<Nicknames> for Vec<(u8, String)> {
    fn from(nicknames: Nicknames) -> Self {
        nicknames.0.into_iter().collect()
    }
}

impl Nicknames {
    /// Reads a ball and then its nickname from each line. Headings may come first.
    pub fn read(text: &str, variant: &Variant) -> Result<Self> {
        let lines = (1..).zip(text.lines().map(without_edges)).filter(|(_, line)| !line.is_empty());
        let mut nicknames = BTreeMap::new();
        for (number, line) in lines {
            let parts = split_off_ball(line);
            if nicknames.is_empty() && parts.is_none() {
                continue;
            }
            let mut add = || {
                let (ball, rest) = parts.context(
                    "a line has a ball and then its nickname, as in 22 Two little ducks",
                )?;
                let ball = read_ball(variant, ball)?;
                let cell =
                    rest.trim_start_matches(|c: char| c.is_whitespace() || ",;:.=)-–—".contains(c));
                let name = unquoted(cell);
                let has_more_columns = name == cell
                    && [',', ';', '\t']
                        .iter()
                        .any(|&mark| rest.starts_with(mark) && cell.contains(mark));
                ensure!(
                    !has_more_columns,
                    "it may have a third column; take that out, or put the nickname in quotes"
                );
                let name = tidy("the nickname", &name, LONGEST)?;
                let earlier = nicknames.insert(ball.number(), name.clone());
                ensure!(
                    earlier.is_none_or(|earlier| earlier == name),
                    "{ball} has a nickname already"
                );
                Ok(())
            };
            add().with_context(|| format!("line {number}"))?;
        }
        ensure!(
            !nicknames.is_empty(),
            "it has no nickname; a line has a ball and then its nickname"
        );
        Ok(Self(nicknames))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, number: u8) -> Option<&str> {
        self.0.get(&number).map(String::as_str)
    }
}

/// The ball that a line starts with, such as `22`, `B 7` or a spreadsheet's `"1.0"`, and the rest of the line.
fn split_off_ball(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix('"').unwrap_or(line);
    let after_letter = line
        .strip_prefix(|c| "BINGObingo".contains(c))
        .map_or(line, |rest| rest.trim_start_matches([' ', '-']));
    let rest = after_letter.trim_start_matches(char::is_numeric);
    let ball = (rest != after_letter).then(|| &line[..line.len() - rest.len()])?;
    let rest = rest
        .strip_prefix(".0")
        .filter(|rest| rest.starts_with([',', ';', '\t', '"']))
        .unwrap_or(rest);
    Some((ball, rest.strip_prefix('"').unwrap_or(rest)))
}

/// A language's tag, such as `hi` or `en-GB`, by which a browser picks a voice.
pub fn read_language(typed: &str) -> Result<String> {
    let tag = typed.trim().replace('_', "-");
    let mut parts = tag.split('-');
    let is_tag = parts.next().is_some_and(|first| (2..=3).contains(&first.len()))
        && tag.len() <= 35
        && tag.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    ensure!(is_tag, "a language is a tag such as hi, es or en-GB");
    Ok(tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nicknames_are_read_as_people_list_them() {
        for line in [
            "22 दो बत्तख, quack",
            "22: दो बत्तख, quack",
            "22 - दो बत्तख, quack",
            "22-दो बत्तख, quack",
            "sep=;\nOur 90 calls\n\"22\";दो बत्तख, quack",
            "22.0;दो बत्तख, quack",
            "22.\tदो बत्तख, quack",
            "Ball,Call\n22,\"दो बत्तख, quack\",",
        ] {
            assert_eq!(
                Nicknames::read(line, &Variant::uk90()).unwrap().of(22),
                Some("दो बत्तख, quack"),
                "{line}"
            );
        }
    }

    #[test]
    fn a_wrong_line_is_named() {
        for (text, words) in [
            ("1 a\n\n91 b", "line 3: called number"),
            ("1,Kelly,checked", "line 1: it may have a third column"),
            ("1 a\n1 b", "line 2: 1 has"),
            ("1 a\nducks", "line 2: a line has"),
        ] {
            let error = format!("{:#}", Nicknames::read(text, &Variant::uk90()).unwrap_err());
            assert!(error.contains(words), "{error}");
        }
    }
}
