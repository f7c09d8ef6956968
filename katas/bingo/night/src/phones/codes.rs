//! Codes that work once: to join at the door, or to move a card to another phone.

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OptionalExtension};

use super::free_books;
use crate::store::Change;
use crate::{Night, draw, names};

/// What a code was for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spent {
    /// None was given.
    Nothing,
    Door,
    Restore(usize),
}

/// Uses a code up. It may be typed in any case, and with O for 0 or I for 1.
pub fn spend(db: &Connection, typed: &str) -> Result<Spent> {
    let code = typed.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    let code = code.replace('O', "0").replace(['I', 'L'], "1");
    if code.is_empty() {
        return Ok(Spent::Nothing);
    }
    let spent =
        db.query_one("DELETE FROM codes WHERE code = ? RETURNING book", [code], |row| row.get(0));
    let book: Option<usize> = spent.optional()?.context("that code is wrong, or has been used")?;
    Ok(book.map_or(Spent::Door, Spent::Restore))
}

pub fn unused(db: &Connection) -> Result<Vec<String>> {
    let mut codes = db.prepare("SELECT code FROM codes WHERE book IS NULL ORDER BY rowid")?;
    let codes = codes.query_map([], |row| row.get(0).map(|code: String| shown(&code)))?;
    Ok(codes.collect::<Result<_, _>>()?)
}

/// Forty bits, so that guessing at the permitted rate all night finds nothing.
fn new_code() -> Result<String> {
    Ok(names::spelt(&draw::random::<8>()?))
}

fn shown(code: &str) -> String {
    code.split_at_checked(4)
        .map_or_else(|| code.to_owned(), |(start, end)| format!("{start}-{end}"))
}

impl Night {
    /// Makes door codes, or cancels the newest, until so many are unused.
    pub(crate) fn stock_codes(&mut self, count: usize) -> Result<Vec<String>> {
        self.change(|Change { db, state, .. }| {
            let free = free_books(state).len();
            ensure!(
                count <= free,
                "there can be one code for each free phone card, which is {free}"
            );
            let surplus =
                "SELECT rowid FROM codes WHERE book IS NULL ORDER BY rowid LIMIT -1 OFFSET ?";
            db.execute(&format!("DELETE FROM codes WHERE rowid IN ({surplus})"), [count])?;
            for _ in unused(db)?.len()..count {
                db.execute("INSERT OR IGNORE INTO codes (code) VALUES (?)", [new_code()?])?;
            }
            unused(db)
        })
    }

    /// A code that moves this card to whichever phone gives it, in place of any earlier such code.
    pub(crate) fn restore_code(&mut self, id: &str) -> Result<String> {
        self.change(|Change { db, state, .. }| {
            let (book, code) = (state.books().ids.find(id)?, new_code()?);
            let made = db.execute(
                "REPLACE INTO codes SELECT ?, book FROM players WHERE book = ?",
                (&code, book),
            )?;
            ensure!(made > 0, "no phone has card {}", state.books().ids.name(book));
            Ok(shown(&code))
        })
    }
}
