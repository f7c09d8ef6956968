//! Styles, and text that is safe to put on a terminal.

use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Color, Style};
use indicatif::{ProgressBar, ProgressStyle};

pub const HEADING: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WAITING: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WHITE_ON_BLACK: Style =
    AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::Black)));

/// The width that prose is wrapped to.
pub const WIDTH: usize = 79;

/// Whether standard output is a terminal that can be drawn on.
pub fn is_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Someone else's text, with its control characters escaped, so that the terminal does not act on them.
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

/// Like `plain`, but it escapes line breaks too, for a name that must stay on its line.
pub fn one_line(text: &str) -> String {
    plain(text).replace('\n', "\\n").replace('\t', " ")
}

/// Prose, wrapped, with every line indented by `indent`.
pub fn paragraph(text: &str, indent: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(indent).subsequent_indent(indent))
}

/// Standard output for a command whose exit status is a verdict. If the reader goes away, the rest
/// is dropped and the command runs on, so that `| head` cannot turn a failure into a success.
pub struct VerdictOutput(anstream::Stdout);

impl Default for VerdictOutput {
    fn default() -> Self {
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

/// Tells the user what is going on, on standard error.
pub fn tell(message: &str) {
    _ = writeln!(anstream::stderr(), "{}", plain(message));
}

/// Tells the user of something doubtful, on standard error.
pub fn warn(message: &str) {
    _ = writeln!(anstream::stderr(), "{WAITING}warning:{WAITING:#} {}", plain(message));
}

/// A bar on standard error, if that is a terminal. It is wiped when it is dropped.
pub fn progress(total: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {percent}% of {human_len} {msg}, {eta} left");
    ProgressBar::new(total).with_style(style.expect("the template is well formed"))
}
