//! The kind of bingo that the user asks for: a built-in variant, or one from a file.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use bingo::{Cell, Pattern, PatternError, Variant, VariantBuilder};
use kata_console::document::{self, LISTED_FAULTS};
use kata_console::words::first_few;
use kata_console::{files, suggest};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::de::DeTable;

const VERSION: i64 = 1;

/// A variant, and what to call it.
#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    pub variant: Variant,
}

impl Kind {
    pub fn built_in() -> impl Iterator<Item = Self> {
        Variant::NAMES.iter().filter_map(|&name| {
            Some(Self { name: name.to_owned(), variant: Variant::named(name)? })
        })
    }

    pub fn load(text: &str) -> Result<Self> {
        let path = Path::new(text);
        if let Some(kind) = Self::built_in().find(|kind| kind.name.eq_ignore_ascii_case(text)) {
            return Ok(kind);
        } else if text != "-" && !text.contains(['.', '/', '\\']) && !path.exists() {
            bail!(
                "{}, or a variant file",
                suggest::unknown("variant", text, Variant::NAMES.iter().copied())
            );
        }
        let variant = parse(&document::read(path)?)
            .with_context(|| format!("{} is not a variant file", files::name(path)))?;
        let stem = path.file_stem().filter(|&stem| stem != "-").map(|stem| stem.to_string_lossy());
        Ok(Self { name: stem.as_deref().unwrap_or("custom").to_owned(), variant })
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

#[derive(Deserialize)]
struct Versioned {
    version: Option<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<i64>,
    rows: usize,
    columns: usize,
    balls: Pair<i32>,
    column_ranges: Option<Vec<Pair<i32>>>,
    #[serde(default)]
    free: Vec<Pair<usize>>,
    numbers_per_row: Option<usize>,
    strip: Option<usize>,
    #[serde(default)]
    prizes: Vec<String>,
}

/// Unlike a tuple, it does not overlook a third number.
#[derive(Deserialize)]
#[serde(try_from = "Vec<T>", bound = "T: Copy + DeserializeOwned")]
struct Pair<T>(T, T);

impl<T: Copy> TryFrom<Vec<T>> for Pair<T> {
    type Error = String;

    fn try_from(numbers: Vec<T>) -> Result<Self, String> {
        match numbers[..] {
            [first, second] => Ok(Self(first, second)),
            _ => Err(format!("expected two numbers, not {}", numbers.len())),
        }
    }
}

/// The variant in a file's text.
pub fn parse(text: &str) -> Result<Variant> {
    if let Versioned { version: Some(version) } = toml::from_str(text)?
        && version != VERSION
    {
        bail!("it has version {version}, and this bingo reads version {VERSION}");
    }
    let file: File = toml::from_str(text)?;
    let mut builder = VariantBuilder::new(file.rows, file.columns, file.balls.0..=file.balls.1)
        .free(file.free.iter().map(|cell| Cell::new(cell.0, cell.1)))
        .strip(file.strip.unwrap_or(1))
        .prizes(file.prizes);
    if let Some(ranges) = file.column_ranges {
        builder = builder.column_ranges(ranges.iter().map(|range| range.0..=range.1));
    }
    if let Some(numbers) = file.numbers_per_row {
        builder = builder.numbers_per_row(numbers);
    }

    let table = DeTable::parse(text)?.into_inner();
    let place = |field: &str| match table.get(field) {
        Some(value) => format!("line {}", text[..value.span().start].split('\n').count()),
        None => field.to_owned(),
    };
    builder.build().map_err(|error| {
        let faults = first_few(error.faults(), LISTED_FAULTS, "fault", |fault| {
            format!("{}: {fault}", place(fault.field()))
        });
        anyhow!("\n  {}", faults.join("\n  "))
    })
}
