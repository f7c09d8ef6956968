//! The options that put words on the cards.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bingo::Variant;
use bingo_night::{Nicknames, Words};
use kata_console::files;

use crate::variant::NamedVariant;

#[derive(Debug, clap::Args)]
pub struct WordsArgs {
    /// A list of words or phrases, one on each line, to stand in place of the numbers
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// How many words across and down: 3, 4, or 5 with a free centre [default: 5]
    #[arg(long, requires = "words", conflicts_with = "variant", value_parser = clap::value_parser!(u8).range(3..=5))]
    size: Option<u8>,
}

/// A list, before it is known how many cards it must make.
pub struct WordList {
    pub words: Words,
    name: String,
    size: usize,
}

impl WordsArgs {
    pub fn read(&self) -> Result<Option<WordList>> {
        let Some(path) = &self.words else { return Ok(None) };
        let name = files::name(path);
        let words = Words::read(&files::text(path, 1)?)
            .with_context(|| format!("cannot take the words in {name}"))?;
        Ok(Some(WordList { words, name, size: self.size.map_or(Words::USUAL_SIZE, usize::from) }))
    }
}

impl WordList {
    /// The variant whose balls the words name: the one that is `given`, or else a square one with so many
    /// different `cards`.
    pub fn variant(&self, given: Option<NamedVariant>, cards: usize) -> Result<NamedVariant> {
        let Some(given) = given else {
            let variant = self
                .words
                .variant(self.size, cards)
                .with_context(|| format!("{} is too short", self.name))?;
            return Ok(NamedVariant { name: "words".to_owned(), variant });
        };
        let (words, balls) = (self.words.all().len(), given.variant.balls().count());
        let advice = if words < balls {
            format!("add {} more", balls - words)
        } else {
            format!("take out {}", words - balls)
        };
        ensure!(
            words == balls,
            "{} has {words} different words, and {} has {balls} balls; {advice}",
            self.name,
            given.name
        );
        self.words.check(&given.variant).context("words name balls that count from 1")?;
        Ok(given)
    }
}

pub fn read_nicknames(path: &Path, variant: &Variant) -> Result<Nicknames> {
    Nicknames::read(&files::text(path, 1)?, variant)
        .with_context(|| format!("cannot take the nicknames in {}", files::name(path)))
}
