//! Text in HTML and SVG.

use crate::terminal::plain;

/// Someone else's text, safe between tags and in a quoted attribute.
pub fn escaped(text: &str) -> String {
    let text = plain(text).replace(['\u{fffe}', '\u{ffff}'], "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
