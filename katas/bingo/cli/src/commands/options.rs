//! The options that several commands take.

use std::slice;

use anyhow::Result;
use bingo::{Pattern, Variant};
use kata_console::args::Offering;

use crate::variant::{NamedVariant, pattern};

#[derive(Debug, clap::Args)]
pub struct VariantArg {
    /// The kind of bingo, or a file that describes one
    #[arg(long, default_value = "us75", value_parser = variants())]
    variant: String,
}

impl VariantArg {
    pub fn load(&self) -> Result<NamedVariant> {
        NamedVariant::load(&self.variant)
    }
}

#[derive(Debug, clap::Args)]
pub struct PatternArg {
    /// What wins: a name from `bingo patterns`, or a picture such as X.X/.../X.X. If it is given
    /// several times, any of them wins [default: the variant's first prize]
    #[arg(long, value_parser = patterns(), hide_possible_values = true, allow_hyphen_values = true)]
    pattern: Vec<String>,
}

impl PatternArg {
    pub fn is_given(&self) -> bool {
        !self.pattern.is_empty()
    }

    pub fn resolve(&self, variant: &Variant) -> Result<Pattern> {
        if self.is_given() {
            pattern(variant, &self.pattern)
        } else {
            Ok(variant.prizes().remove(0))
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct PrizesArg {
    #[command(flatten)]
    pattern: PatternArg,
    /// A pattern to play for. Give it several times for prizes in order [default: the usual ones]
    #[arg(long, value_name = "PATTERN", conflicts_with = "pattern", value_parser = patterns(), hide_possible_values = true)]
    prize: Vec<String>,
}

impl PrizesArg {
    pub fn resolve(&self, variant: &Variant) -> Result<Vec<Pattern>> {
        if self.pattern.is_given() {
            Ok(vec![self.pattern.resolve(variant)?])
        } else if self.prize.is_empty() {
            Ok(variant.prizes())
        } else {
            self.prize.iter().map(|text| pattern(variant, slice::from_ref(text))).collect()
        }
    }
}

pub fn variants() -> Offering {
    Offering(Variant::NAMES.to_vec())
}

pub fn patterns() -> Offering {
    Offering(Pattern::names().collect())
}
