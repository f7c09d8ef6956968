//! The options of the commands that print.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bingo_night::print::{Binding, CallerSheets, Options, Paper, Printed};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kata_console::files::{self, Output};
use kata_console::words::counted;

/// The largest fonts, for Chinese, Japanese and Korean together, are under half of this.
const FONT_MEGABYTES: u64 = 250;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Printing")]
pub struct PaperArgs {
    /// The paper's size [default: a4]
    #[arg(long, value_parser = paper(), ignore_case = true)]
    paper: Option<Paper>,
    /// Cards to a page [default: a strip, or up to 4]
    #[arg(long, value_name = "CARDS", value_parser = per_page())]
    per_page: Option<usize>,
    /// Where the caller's sheet goes [default: last; none when only some of a night's books are printed]
    #[arg(long, value_parser = caller_sheets(), value_name = "WHERE")]
    caller_sheet: Option<CallerSheets>,
    /// A TrueType or OpenType font to print in. Words that it lacks are in the built-in one
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

pub fn read_font(path: Option<&Path>) -> Result<Option<Vec<u8>>> {
    path.map(|path| files::read(path, FONT_MEGABYTES)).transpose()
}

fn paper() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}

fn caller_sheets() -> impl TypedValueParser<Value = CallerSheets> {
    let names = [
        PossibleValue::new("last").help("After the cards"),
        PossibleValue::new("only").help("Without the cards"),
        PossibleValue::new("none").help("Leave them out"),
    ];
    PossibleValuesParser::new(names).map(|name| match name.as_str() {
        "last" => CallerSheets::Last,
        "only" => CallerSheets::Only,
        _ => CallerSheets::None,
    })
}

pub fn binding() -> impl TypedValueParser<Value = Binding> {
    let names = [
        PossibleValue::new("pages").help("Each book has pages of its own, and needs no cutting"),
        PossibleValue::new("stacks").help("Each page has one game of several books: staple a page for each game, then cut them apart"),
    ];
    PossibleValuesParser::new(names)
        .map(|name| if name == "pages" { Binding::Pages } else { Binding::Stacks })
}

fn per_page() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse())
}

impl PaperArgs {
    pub fn are_given(&self) -> bool {
        self.paper.is_some()
            || self.per_page.is_some()
            || self.caller_sheet.is_some()
            || self.font.is_some()
    }

    /// Has `make` print with these options, and writes the PDF.
    pub fn print(
        &self,
        output: &Output,
        make: impl FnOnce(&Options) -> Result<Printed>,
    ) -> Result<()> {
        ensure!(
            !(output.is_standard() && io::stdout().is_terminal()),
            "a PDF needs a file; add -o cards.pdf"
        );
        let printed = make(&Options {
            paper: self.paper.unwrap_or_default(),
            per_page: self.per_page,
            caller_sheets: self.caller_sheet,
            font: read_font(self.font.as_deref())?,
        })?;
        output.write(&counted(printed.pages, "page"), printed.pdf)
    }
}
