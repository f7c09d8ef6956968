//! A file of cards as a source of pieces, whether it is JSON or lines of text.

use std::borrow::Cow;

use anyhow::{Result, ensure};
use bingo::Variant;

use super::piece::{Piece, TakePiece};
use super::{json, table};
use crate::read::settings::Settings;

/// How many pieces of a file decide how it is read.
const SAMPLE: usize = 600;

pub enum Source<'a> {
    Json(Cow<'a, str>),
    /// `card_size` is how many numbers a card has, if the user gave the variant.
    Table {
        text: &'a str,
        card_size: Option<usize>,
    },
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, variant: Option<&Variant>) -> Self {
        match json::plain(text) {
            Some(json) => Self::Json(json),
            None => Self::Table { text, card_size: variant.map(Variant::numbers) },
        }
    }

    pub fn is_json(&self) -> bool {
        matches!(self, Self::Json(_))
    }

    /// The variant's name, if `bingo cards` wrote this file as JSON.
    pub fn dealt_for(&self) -> Result<Option<String>> {
        match self {
            Self::Json(json) => json::dealt_for(json),
            Self::Table { .. } => Ok(None),
        }
    }

    /// Hands over each piece, from the start of the file.
    pub fn read(&self, settings: Settings, take: TakePiece) -> Result<()> {
        match self {
            Self::Json(json) => json::read(json, settings.ids.unwrap_or_default(), take),
            Self::Table { text, card_size } => table::read_cards(text, *card_size, take),
        }
    }

    /// The first pieces of the file.
    pub fn sample(&self, settings: Settings) -> Result<Vec<Piece>> {
        let mut sample = Vec::new();
        // Only an error stops the reading, so a full sample raises one, which is then ignored.
        let result = self.read(settings, &mut |piece| {
            sample.push(piece);
            ensure!(sample.len() < SAMPLE);
            Ok(())
        });
        if sample.len() < SAMPLE {
            result?;
        }
        Ok(sample)
    }
}
