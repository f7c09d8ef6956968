//! Turning bytes into text. This is the only place that does so for a user's file.

use std::borrow::Cow;

use anyhow::{Result, ensure};

/// The text, and whether any bytes were replaced because they are not text.
fn decode_with_errors(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    (text, has_errors)
}

/// Reads UTF-8, or UTF-16 after its byte order mark. An error names the text as `name`.
pub fn decode<'b>(bytes: &'b [u8], name: &str) -> Result<Cow<'b, str>> {
    let (text, has_errors) = decode_with_errors(bytes);
    ensure!(!has_errors, not_utf8(&text, name));
    Ok(text)
}

fn not_utf8(text: &str, name: &str) -> String {
    let (before, _) = text.split_once(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    let line = with_plain_line_ends(before.into()).matches('\n').count() + 1;
    format!(
        "{name} is not UTF-8, at line {line}; save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\""
    )
}

/// Like `decode`, for text that is never refused. Bytes that are not text become `�`.
pub fn decode_lossily(bytes: &[u8]) -> Cow<'_, str> {
    decode_with_errors(bytes).0
}

/// The text of a file that a user has named, with `\n` for line ends.
pub fn plain_text<'b>(bytes: &'b [u8], name: &str) -> Result<Cow<'b, str>> {
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    ensure!(!is_workbook, "{name} is a spreadsheet or an archive; save it as CSV or plain text");
    ensure!(
        !bytes.starts_with(b"SQLite format"),
        "{name} is a night or another database, not text"
    );
    let (mut text, has_errors) = decode_with_errors(bytes);
    let is_text = !text.starts_with("%PDF") && !text.contains('\0');
    ensure!(is_text, "{name} is not text; save it as plain text in UTF-8");
    ensure!(!has_errors, not_utf8(&text, name));

    // Old programs end a file with Ctrl-Z.
    if text.ends_with('\x1a') {
        text = text.trim_end_matches('\x1a').to_owned().into();
    }
    Ok(with_plain_line_ends(text))
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_the_same_in_utf8_and_utf16_with_their_marks() {
        let marked = "\u{feff}Стол А\r\n1";
        let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 4] =
            ["Стол А\n1".into(), marked.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
        for bytes in saved {
            assert_eq!(plain_text(&bytes, "cards").unwrap(), "Стол А\n1");
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_line_whatever_the_line_ends() {
        for end in ["\n", "\r\n", "\r"] {
            let bytes = [b"id", end.as_bytes(), b"1", end.as_bytes(), b"\xd1\xf2\xee\xeb"].concat();
            let error = plain_text(&bytes, "cards").unwrap_err().to_string();
            assert!(error.starts_with("cards is not UTF-8, at line 3;"), "{error}");
        }
    }

    #[test]
    fn utf16_that_is_cut_short_is_refused() {
        assert!(plain_text(b"\xff\xfe1\x002", "calls").is_err());
    }
}
