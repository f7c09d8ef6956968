//! The hall's tables: the host's link, the players, their codes and marks, and answers to retry.
//!
//! Unlike the night's events, these rows may change.

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension};

/// The tables, inside one of the night's transactions.
#[derive(Clone, Copy)]
pub struct HallTables<'a>(pub(super) &'a Connection);

pub struct PlayerRow {
    pub book: usize,
    pub name: String,
    /// The hash of the phone's secret.
    pub key: [u8; 32],
}

/// A code that has not been used.
pub struct CodeRow {
    /// The book that it moves to another phone. A door code has none.
    pub book: Option<usize>,
}

/// An action that has been done, and its answer, both as JSON.
pub struct RequestRow {
    pub action: String,
    pub answer: String,
}

impl HallTables<'_> {
    /// Makes the hall's one row, unless an earlier server has.
    pub fn set_up(self, host_secret: &str, joining: &str) -> Result<()> {
        let sql = "INSERT INTO hall SELECT ?, ? WHERE NOT EXISTS (SELECT * FROM hall)";
        self.0.execute(sql, [host_secret, joining])?;
        Ok(())
    }

    pub fn host_secret(self) -> Result<String> {
        Ok(self.0.query_one("SELECT host FROM hall", [], |row| row.get(0))?)
    }

    pub fn set_host_secret(self, secret: &str) -> Result<()> {
        self.0.execute("UPDATE hall SET host = ?", [secret])?;
        Ok(())
    }

    pub fn joining(self) -> Result<String> {
        Ok(self.0.query_one("SELECT joining FROM hall", [], |row| row.get(0))?)
    }

    pub fn set_joining(self, joining: &str) -> Result<()> {
        self.0.execute("UPDATE hall SET joining = ?", [joining])?;
        Ok(())
    }

    pub fn players(self) -> Result<Vec<PlayerRow>> {
        let mut query = self.0.prepare("SELECT book, name, key FROM players")?;
        let players = query.query_map([], |row| {
            Ok(PlayerRow { book: row.get(0)?, name: row.get(1)?, key: row.get(2)? })
        })?;
        Ok(players.collect::<Result<_, _>>()?)
    }

    pub fn book_of(self, key: [u8; 32]) -> Result<Option<usize>> {
        let book =
            self.0.query_one("SELECT book FROM players WHERE key = ?", [key], |row| row.get(0));
        Ok(book.optional()?)
    }

    /// Gives a book to a new player, and forgets whoever had it before.
    pub fn add_player(self, player: &PlayerRow) -> Result<()> {
        self.0.execute("DELETE FROM marks WHERE book = ?", [player.book])?;
        self.0.execute("DELETE FROM codes WHERE book = ?", [player.book])?;
        self.0.execute(
            "REPLACE INTO players VALUES (?, ?, ?)",
            (player.book, &player.name, player.key),
        )?;
        Ok(())
    }

    pub fn move_to_phone(self, book: usize, key: [u8; 32]) -> Result<()> {
        self.0.execute("UPDATE players SET key = ? WHERE book = ?", (key, book))?;
        Ok(())
    }

    /// Oldest first.
    pub fn door_codes(self) -> Result<Vec<String>> {
        let mut query =
            self.0.prepare("SELECT code FROM codes WHERE book IS NULL ORDER BY rowid")?;
        let codes = query.query_map([], |row| row.get(0))?;
        Ok(codes.collect::<Result<_, _>>()?)
    }

    pub fn add_door_code(self, code: &str) -> Result<()> {
        self.0.execute("INSERT OR IGNORE INTO codes (code) VALUES (?)", [code])?;
        Ok(())
    }

    /// Replaces any earlier such code for the book. Says whether a phone has that book.
    pub fn set_restore_code(self, book: usize, code: &str) -> Result<bool> {
        let sql = "REPLACE INTO codes SELECT ?, book FROM players WHERE book = ?";
        Ok(self.0.execute(sql, (code, book))? > 0)
    }

    pub fn remove_code(self, code: &str) -> Result<Option<CodeRow>> {
        let sql = "DELETE FROM codes WHERE code = ? RETURNING book";
        Ok(self.0.query_one(sql, [code], |row| Ok(CodeRow { book: row.get(0)? })).optional()?)
    }

    /// The numbers that a book has marked in the game with this number.
    pub fn marks(self, book: usize, game: usize) -> Result<Vec<u8>> {
        let sql = "SELECT numbers FROM marks WHERE book = ? AND game = ?";
        let numbers = self.0.query_one(sql, [book, game], |row| row.get(0));
        Ok(numbers.optional()?.unwrap_or_default())
    }

    pub fn set_marks(self, book: usize, game: usize, numbers: &[u8]) -> Result<()> {
        self.0.execute("REPLACE INTO marks VALUES (?, ?, ?)", (book, game, numbers))?;
        Ok(())
    }

    pub fn request(self, id: &str) -> Result<Option<RequestRow>> {
        let sql = "SELECT action, answer FROM requests WHERE id = ?";
        let request = self.0.query_one(sql, [id], |row| {
            Ok(RequestRow { action: row.get(0)?, answer: row.get(1)? })
        });
        Ok(request.optional()?)
    }

    pub fn add_request(self, id: &str, request: &RequestRow) -> Result<()> {
        self.0.execute(
            "INSERT INTO requests VALUES (?, ?, ?)",
            [id, &request.action, &request.answer],
        )?;
        Ok(())
    }
}
