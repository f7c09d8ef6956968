//! Codes that work once: to join at the door, or to move a card to another phone.

use anyhow::{Context, Result, ensure};

use crate::store::{Change, HallTables};
use crate::{Night, draw, names};

/// What a code was for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Code {
    Door,
    /// To move this book to another phone.
    Restore(usize),
}

/// Uses a code up, if one was typed. It may be in any case, and have O for 0 or I for 1.
pub fn spend(hall: HallTables, typed: &str) -> Result<Option<Code>> {
    let code = typed.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    let code = code.replace('O', "0").replace(['I', 'L'], "1");
    if code.is_empty() {
        return Ok(None);
    }
    let spent = hall.remove_code(&code)?.context("that code is wrong, or has been used")?;
    Ok(Some(spent.book.map_or(Code::Door, Code::Restore)))
}

/// The door codes that have not been used, as people see them.
pub fn unused(hall: HallTables) -> Result<Vec<String>> {
    Ok(hall.door_codes()?.iter().map(|code| with_dash(code)).collect())
}

/// A code has forty random bits, so a whole night of guesses at the permitted rate finds none.
fn new_code() -> Result<String> {
    Ok(names::base32_code(&draw::random::<8>()?))
}

fn with_dash(code: &str) -> String {
    code.split_at_checked(4)
        .map_or_else(|| code.to_owned(), |(start, end)| format!("{start}-{end}"))
}

impl Night {
    /// Makes door codes, or cancels the newest, until `count` are unused.
    pub(crate) fn set_door_codes(&mut self, count: usize) -> Result<Vec<String>> {
        self.change(|Change { hall, state, .. }| {
            let free = state.free_phone_books().len();
            ensure!(
                count <= free,
                "there can be one code for each free phone card, which is {free}"
            );
            let codes = hall.door_codes()?;
            for surplus in codes.iter().skip(count) {
                hall.remove_code(surplus)?;
            }
            for _ in codes.len()..count {
                hall.add_door_code(&new_code()?)?;
            }
            unused(hall)
        })
    }

    /// A code that moves this card to whichever phone gives it, in place of any earlier such code.
    pub(crate) fn restore_code(&mut self, id: &str) -> Result<String> {
        self.change(|Change { hall, state, .. }| {
            let book = state.books().ids.find(id)?;
            let code = new_code()?;
            let is_on_a_phone = hall.set_restore_code(book, &code)?;
            ensure!(is_on_a_phone, "no phone has card {}", state.books().ids.name(book));
            Ok(with_dash(&code))
        })
    }
}
