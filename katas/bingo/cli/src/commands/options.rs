//! The options that several commands take.

use anyhow::Result;
use bingo::{Pattern, Variant};
use kata_console::args::Offering;

use crate::kind::{Kind, pattern};

#[derive(Debug, clap::Args)]
pub struct VariantArg {
    /// The kind of bingo, or a file that describes one
    #[arg(long, default_value = "us75", value_parser = variants())]
    variant: String,
}

impl VariantArg {
    pub fn load(&self) -> Result<Kind> {
        Kind::load(&self.variant)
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

pub fn variants() -> Offering {
    Offering(Variant::NAMES.to_vec())
}

pub fn patterns() -> Offering {
    Offering(Pattern::names().collect())
}
