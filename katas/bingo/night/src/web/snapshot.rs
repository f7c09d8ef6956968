//! The hall at one moment, and the part of it that each person may see.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use bingo::Prize;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use crate::phones::{Joining, Key, Roster};
use crate::sales::Sale;
use crate::variant::Layout;
use crate::{Check, State, Status, grid};

/// How many of a pattern's shapes are shown, and how many lines of the record.
const SHAPES: usize = 16;
const RECENT: usize = 12;

pub struct Snapshot {
    pub state: Arc<State>,
    pub roster: Arc<Roster>,
    /// The players' link.
    pub link: Arc<str>,
    /// What is wrong with the night's file, if anything is.
    pub trouble: Option<String>,
    /// The part of the view that everyone sees, already written as JSON.
    public: Box<RawValue>,
}

#[derive(Serialize)]
struct Public<'a> {
    #[serde(flatten)]
    status: Status,
    layout: &'a Layout,
    letters: String,
    shapes: Vec<String>,
    check: Option<Check>,
    /// Of this game's winners and the card being checked, by id.
    names: BTreeMap<&'a str, &'a str>,
    /// How many claims have been judged tonight, so that a page can tell two claims by the same
    /// card apart.
    claims: usize,
    /// The closing hash of the game before.
    last_closing: Option<&'a str>,
    moment: String,
    timer: Option<u64>,
    joining: Joining,
    link: &'a str,
}

#[derive(Serialize)]
struct View<'a> {
    hall: &'a RawValue,
    me: Option<Me<'a>>,
    host: Option<Value>,
}

#[derive(Serialize)]
struct Me<'a> {
    id: &'a str,
    name: &'a str,
    sale: Sale,
    grid: Vec<Vec<Option<u8>>>,
}

/// A token that changes with each award, and with the open prize or the game. The host's page sends it
/// back with an action, so that the hall can refuse one that was made without knowing of such a change.
pub fn moment(state: &State) -> String {
    let awards = state.record().filter(|entry| entry.event.is_award()).count();
    let prize = state.game().referee.open_prize().map_or(0, |open| open + 1);
    format!("{}-{prize}-{awards}", state.current() + 1)
}

impl Snapshot {
    pub fn new(
        state: Arc<State>,
        roster: Arc<Roster>,
        link: Arc<str>,
        timer: Option<u64>,
    ) -> Result<Self> {
        let books = state.books();
        let referee = &state.game().referee;
        let open = referee.open_prize().map(|open| referee.prizes()[open].pattern().shapes());
        let winners = referee.prizes().iter().flat_map(Prize::wins).map(bingo::Win::id);
        let named = |book: usize| Some((books.ids.name(book), roster.names.get(&book)?.as_str()));
        let public = to_raw_value(&Public {
            status: state.status()?,
            layout: &state.setup().variant,
            letters: (0..books.variant.columns())
                .filter_map(|column| books.variant.letter(column))
                .collect(),
            shapes: open.unwrap_or_default().iter().take(SHAPES).map(ToString::to_string).collect(),
            check: state.on_show().map(|book| state.check_book(book)).transpose()?,
            names: winners.chain(state.on_show()).filter_map(named).collect(),
            claims: state.record().filter(|entry| entry.event.is_claim()).count(),
            last_closing: state.games()[..state.current()]
                .last()
                .and_then(|game| game.closing.as_deref()),
            moment: moment(&state),
            timer,
            joining: roster.joining,
            link: &link,
        })?;
        Ok(Self { state, roster, link, trouble: None, public })
    }

    pub fn book_of(&self, key: Option<Key>) -> Option<usize> {
        self.roster.books.get(&key?).copied().filter(|&book| book < self.state.books().count())
    }

    /// As JSON, for the holder of this key.
    pub fn view(&self, key: Option<Key>) -> String {
        let me = self.book_of(key).and_then(|book| self.me(book));
        let host = (key == Some(self.roster.host)).then(|| self.host());
        serde_json::to_string(&View { hall: &self.public, me, host })
            .expect("a view's keys are text")
    }

    fn me(&self, book: usize) -> Option<Me<'_>> {
        let books = self.state.books();
        let grid = grid(&books.card(self.state.current(), book).ok()?);
        Some(Me {
            id: books.ids.name(book),
            name: self.roster.names.get(&book)?,
            sale: self.state.sales()[book],
            grid,
        })
    }

    fn host(&self) -> Value {
        let state = &self.state;
        let books = self.state.books();
        let list = |sale: Sale| books.ids.list(state.books_that(|other| other == sale));
        let player = |(&book, name): (&usize, &String)| {
            Some(
                json!({ "id": books.ids.names().get(book)?, "name": name, "sale": state.sales()[book] }),
            )
        };
        json!({
            "sold": list(Sale::Sold),
            "late": list(Sale::Late),
            "void": list(Sale::Void),
            "phones": books.phones,
            "players": self.roster.names.iter().filter_map(player).collect::<Vec<_>>(),
            "codes": self.roster.codes,
            "recent": state.record().rev().take(RECENT).map(|entry| state.describe(entry)).collect::<Vec<_>>(),
            "trouble": self.trouble,
        })
    }
}
