//! Styled lines, which the full screen and the plain mode both show.

use anstyle::Style;
use kata_console::terminal;

pub const PLAIN: Style = Style::new();

/// A line with no control characters in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub style: Style,
    pub text: String,
}

pub fn lines(style: Style, text: &str) -> Vec<Line> {
    terminal::plain(text)
        .split('\n')
        .map(|text| Line { style, text: text.replace('\t', "    ") })
        .collect()
}

pub fn prose(style: Style, text: &str) -> Vec<Line> {
    lines(style, &terminal::paragraph(text, ""))
}

pub fn code(text: &str) -> Vec<Line> {
    lines(PLAIN, textwrap::indent(text, "    ").trim_end())
}

pub fn gap() -> Vec<Line> {
    vec![Line::default()]
}
