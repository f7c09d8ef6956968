//! Styles, and text that is safe to put on a terminal.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use kata_harness::Verdict;

pub const HEADING: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WAITING: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// The width that prose is wrapped to.
pub const WIDTH: usize = 79;

pub fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::NotYet => WAITING,
        Verdict::Fail | Verdict::Timeout | Verdict::Crash => BAD,
    }
}

/// Someone else's text, with whatever could steer the terminal written out as an escape.
pub fn plain(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (c.is_control() && !matches!(c, '\n' | '\t')) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Prose, wrapped, with every line indented by `indent`.
pub fn paragraph(text: &str, indent: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(indent).subsequent_indent(indent))
}

/// How the user starts this program, for advice on what to type next.
pub fn program() -> &'static str {
    let through_cargo =
        std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    if through_cargo { "cargo xtask" } else { "dojo" }
}

/// Standard output for a command whose exit status is a verdict. If the reader goes away, the rest
/// is dropped and the command runs on, so that `| head` cannot turn a failure into a success.
pub struct VerdictOutput(anstream::Stdout);

impl VerdictOutput {
    pub fn new() -> Self {
        Self(anstream::stdout())
    }
}

impl Write for VerdictOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// A length of time, as in `42 s`, `3 min 05 s` and `1 h 20 min`.
pub fn duration(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 0..60 => format!("{seconds} s"),
        seconds @ 60..3600 if seconds % 60 == 0 => format!("{} min", seconds / 60),
        seconds @ 60..3600 => format!("{} min {:02} s", seconds / 60, seconds % 60),
        seconds @ 3600..172_800 => format!("{} h {:02} min", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{} days", seconds / 86_400),
    }
}

/// Tells the user what is going on, on standard error.
pub fn tell(message: &str) {
    _ = writeln!(anstream::stderr(), "{}", plain(message));
}
