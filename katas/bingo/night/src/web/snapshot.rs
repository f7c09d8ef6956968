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
use crate::words::Shown;
use crate::{Check, State, Status};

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
    /// Whether a phone with no door code would find no card.
    is_full: bool,
    /// The cards that have had an award withdrawn since the last ball.
    withdrawn: Vec<&'a String>,
    language: Option<&'a str>,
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
    /// It has no rows for a book that was added after the game had ended.
    grid: Vec<Vec<Option<Shown>>>,
    /// Those that it has won with in this game.
    cells: Vec<[usize; 2]>,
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
        let each = SHAPES.div_ceil(referee.open_prizes().count().max(1));
        let shapes = referee
            .open_prizes()
            .flat_map(|open| referee.prizes()[open].pattern().shapes().iter().take(each));
        let winners = referee.prizes().iter().flat_map(Prize::wins).map(bingo::Win::id);
        let named = |book: usize| Some((books.ids.name(book), roster.names.get(&book)?.as_str()));
        let public = to_raw_value(&Public {
            status: state.status()?,
            layout: &state.setup().variant,
            letters: (0..books.variant.columns())
                .filter_map(|column| books.variant.letter(column))
                .collect(),
            shapes: shapes.take(SHAPES).map(ToString::to_string).collect(),
            check: state.on_show().map(|book| state.check_book(book)).transpose()?,
            names: winners.chain(state.on_show()).filter_map(named).collect(),
            claims: state.record().filter(|entry| entry.event.is_claim()).count(),
            last_closing: state.games()[..state.current()]
                .last()
                .and_then(|game| game.closing.as_deref()),
            moment: moment(&state),
            timer,
            joining: roster.joining,
            is_full: state.free_phone_books().len() <= roster.codes.len(),
            withdrawn: state.just_withdrawn().into_iter().map(|(card, _)| card).collect(),
            language: state.programme().language.as_deref(),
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
        let grid = books
            .card(self.state.current(), book)
            .map(|card| books.words.grid(&card))
            .unwrap_or_default();
        let wins = self
            .state
            .game()
            .referee
            .prizes()
            .iter()
            .flat_map(Prize::wins)
            .filter(|win| win.id() == book);
        let cells = wins.flat_map(bingo::Win::shapes).flat_map(bingo::Shape::cells);
        Some(Me {
            id: books.ids.name(book),
            name: self.roster.names.get(&book)?,
            sale: self.state.sales()[book],
            grid,
            cells: cells.map(|cell| [cell.row, cell.column]).collect(),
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
            "phones": books.on_phones().count(),
            "players": self.roster.names.iter().filter_map(player).collect::<Vec<_>>(),
            "has_paper": books.printed().next().is_some(),
            "codes": self.roster.codes,
            "recent": state.record().rev().take(RECENT).map(|entry| state.describe(entry)).collect::<Vec<_>>(),
            "trouble": self.trouble,
        })
    }
}
