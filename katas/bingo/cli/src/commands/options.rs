//! The options that several commands take.

use std::ffi::OsStr;

use anyhow::{Result, anyhow};
use bingo::{Pattern, PatternError, Variant};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use kata_console::suggest;

use crate::kind::Kind;

#[derive(Debug, clap::Args)]
pub struct VariantArg {
    /// The kind of bingo, or a file that describes one
    #[arg(long, default_value = "us75", value_parser = Offering::variants())]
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
    #[arg(long, value_parser = Offering::patterns(), hide_possible_values = true, allow_hyphen_values = true)]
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

/// The pattern that wins with any of these.
pub fn pattern(variant: &Variant, texts: &[String]) -> Result<Pattern> {
    Pattern::any(variant, texts).map_err(|error| match error {
        PatternError::Unknown { name, .. } => {
            let fitting = Pattern::names().filter(|name| Pattern::new(variant, name).is_ok());
            suggest::unknown("pattern", &name, fitting)
        }
        _ => anyhow!(error),
    })
}

/// Takes any text, and offers some names in help and completions.
#[derive(Clone)]
pub struct Offering(Vec<&'static str>);

impl Offering {
    pub fn variants() -> Self {
        Self(Variant::NAMES.to_vec())
    }

    pub fn patterns() -> Self {
        Self(Pattern::names().collect())
    }
}

impl TypedValueParser for Offering {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// A count from 1 up, which may have its thousands set apart.
pub fn count<T: TryFrom<u64>>(text: &str) -> Result<T, &'static str> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let number =
        groups.concat().parse().ok().filter(|_| groups[1..].iter().all(|group| group.len() == 3));
    number
        .filter(|&number: &u64| number > 0)
        .and_then(|number| number.try_into().ok())
        .ok_or("expected a whole number from 1 up")
}
