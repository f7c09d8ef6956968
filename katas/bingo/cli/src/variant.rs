//! The kind of bingo that the user asks for: a built-in variant, or one from a file.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use bingo::{Cell, Pattern, PatternError, Variant, VariantBuilder};
use kata_console::document::{self, Document, Node, Table};
use kata_console::{files, suggest};

const VERSION: i64 = 1;
const KEYS: [&str; 8] =
    ["rows", "columns", "balls", "column_ranges", "free", "numbers_per_row", "strip", "prizes"];

/// The largest number that is read. The rules have tighter limits, and explain them.
const LARGEST: u16 = 10_000;

/// A variant, and what to call it.
#[derive(Clone, Debug)]
pub struct NamedVariant {
    pub name: String,
    pub variant: Variant,
}

impl NamedVariant {
    pub fn built_in() -> impl Iterator<Item = Self> {
        Variant::NAMES.iter().filter_map(|&name| {
            Some(Self { name: name.to_owned(), variant: Variant::named(name)? })
        })
    }

    pub fn load(text: &str) -> Result<Self> {
        let path = Path::new(text);
        if let Some(named_variant) =
            Self::built_in().find(|named_variant| named_variant.name.eq_ignore_ascii_case(text))
        {
            return Ok(named_variant);
        } else if text != "-" && !text.contains(['.', '/', '\\']) && !path.exists() {
            bail!(
                "{}, or a variant file",
                suggest::unknown("variant", text, Variant::NAMES.iter().copied())
            );
        }
        let variant = parse(&files::name(path), &document::read(path)?)?;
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

/// The variant in the text of the file called `name`.
pub fn parse(name: &str, text: &str) -> Result<Variant> {
    let document = Document::parse(name, text, VERSION)?;
    let root = document.root(&KEYS);
    let builder = read_builder(root);
    let built = document.finish(builder)?.build();
    let variant = built.inspect_err(|error| {
        for fault in error.faults() {
            root.get(fault.field()).unwrap_or(root.node()).fault(fault);
        }
    });
    document.finish(variant.ok())
}

fn read_builder(root: Table) -> Option<VariantBuilder> {
    let rows = root.need("rows").and_then(count);
    let columns = root.need("columns").and_then(count);
    let balls = root.need("balls").and_then(range);
    let column_ranges = root.get("column_ranges").and_then(Node::list);
    let column_ranges: Option<Vec<_>> =
        column_ranges.map(|ranges| ranges.into_iter().filter_map(range).collect());
    let free: Vec<Cell> = root.each("free").into_iter().map_while(cell).collect();
    let numbers_per_row = root.get("numbers_per_row").and_then(count);
    let strip = root.get("strip").and_then(count).unwrap_or(1);
    let prizes: Vec<&str> = root.each("prizes").into_iter().filter_map(Node::text).collect();

    let mut builder = VariantBuilder::new(rows?, columns?, balls?);
    builder = builder.free(free).strip(strip).prizes(prizes);
    if let Some(ranges) = column_ranges {
        builder = builder.column_ranges(ranges);
    }
    if let Some(numbers) = numbers_per_row {
        builder = builder.numbers_per_row(numbers);
    }
    Some(builder)
}

fn count(node: Node) -> Option<usize> {
    node.whole(0..=LARGEST.into())
}

fn range(node: Node) -> Option<RangeInclusive<i32>> {
    let ends = node.tuple("two numbers, as in [1, 75]")?;
    let [first, last] = ends.map(|end| end.whole(0..=i32::from(LARGEST)));
    Some(first?..=last?)
}

fn cell(node: Node) -> Option<Cell> {
    let [row, column] = node.tuple("a list of rows and columns, as in [[2, 2]]")?.map(count);
    Some(Cell::new(row?, column?))
}
