//! The numbers printed on the books, and lists of them such as `1-180,201-215`.

use std::collections::{BTreeMap, BTreeSet};

use kata_console::words::shortened;
use unicode_normalization::UnicodeNormalization;

/// An id without its case or leading zeros: any text, then the number that it ends in.
type Key = (String, Option<u64>);

#[derive(Debug, thiserror::Error)]
pub enum IdError {
    #[error("a claim could not tell card {0} from card {1}; give each card an id of its own")]
    Alike(String, String),
    #[error("there is no card {typed:?}; the cards are {all}")]
    Unknown { typed: String, all: String },
    #[error("no card is given; give numbers or ranges, as in 1-180,201")]
    EmptyList,
    #[error("the range {0} does not count up")]
    BackwardRange(String),
}

/// The id of each book. Elsewhere a book is its index here.
#[derive(Clone, Debug)]
pub struct Ids {
    names: Vec<String>,
    books: BTreeMap<Key, usize>,
    /// The numbers alone, if each id is a different number and then some words, as `17 Ann` is.
    numbers: Option<Box<Ids>>,
}

impl Ids {
    pub fn new(names: Vec<String>) -> Result<Self, IdError> {
        let mut books = BTreeMap::new();
        for (book, name) in names.iter().enumerate() {
            if let Some(first) = books.insert(key(name), book) {
                return Err(IdError::Alike(names[first].clone(), name.clone()));
            }
        }
        let leading_number = |name: &String| {
            let (number, _) = name.split_once(' ')?;
            number.parse::<u64>().is_ok().then(|| number.to_owned())
        };
        let numbers: Option<Vec<String>> = names.iter().map(leading_number).collect();
        let numbers = numbers
            .filter(|numbers| !numbers.is_empty())
            .and_then(|numbers| Self::new(numbers).ok());
        Ok(Self { names, books, numbers: numbers.map(Box::new) })
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn name(&self, book: usize) -> &str {
        &self.names[book]
    }

    /// Ids for so many more books. They count on from the highest that is written like the last.
    pub fn following(&self, count: usize) -> Vec<String> {
        let last = self.numbers.as_deref().unwrap_or(self).names.last().map_or("", String::as_str);
        let text = last.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = last.len() - text.len();
        let text = if key(last).1.is_some() { text } else { "" };
        let width = if last[last.len() - digits..].starts_with('0') { digits } else { 0 };
        let name = |number: u64| format!("{text}{number:0width$}");
        let start = key(&name(0)).0;
        let taken =
            self.numbers.as_deref().unwrap_or(self).books.keys().filter(|(text, _)| *text == start);
        let highest = taken.filter_map(|(_, number)| *number).max().unwrap_or(0);
        // Where each id is a number and words, a new one has words too, so that all can be typed as numbers.
        let words = if self.numbers.is_some() { " added" } else { "" };
        (1..).take(count).map(|more| name(highest.saturating_add(more)) + words).collect()
    }

    /// The book with this id, which may be typed as it is printed: `No. 17`.
    pub fn find(&self, typed: &str) -> Result<usize, IdError> {
        self.get(typed).ok_or_else(|| {
            let all = self.list(0..self.names.len());
            IdError::Unknown { typed: shortened(typed), all: shortened(&all) }
        })
    }

    /// Like `find`, without the cost of an error that lists every card.
    pub fn get(&self, typed: &str) -> Option<usize> {
        let (text, number) = key(typed);
        let bare = if matches!(text.trim(), "no." | "no" | "#" | "card") { "" } else { &text };
        let book =
            [&text, bare].iter().find_map(|&text| self.books.get(&(text.to_owned(), number)));
        book.copied().or_else(|| self.numbers.as_ref()?.get(typed))
    }

    /// The books in a list of ids and ranges.
    pub fn select(&self, typed: &str) -> Result<BTreeSet<usize>, IdError> {
        if let Some(book) = self.get(typed) {
            return Ok([book].into());
        }
        if let Some(books) = self.numbers.as_ref().and_then(|numbers| numbers.select(typed).ok()) {
            return Ok(books);
        }
        let mut books = BTreeSet::new();
        for part in typed.split([',', ';', '\n']) {
            if let Some(book) = self.get(part) {
                books.insert(book);
                continue;
            }
            let words =
                part.replace(['–', '—', '−'], "-").split_whitespace().collect::<Vec<_>>().join(" ");
            for word in
                words.replace(" to ", "-").replace(" -", "-").replace("- ", "-").split_whitespace()
            {
                books.extend(self.range(word)?);
            }
        }
        if books.is_empty() { Err(IdError::EmptyList) } else { Ok(books) }
    }

    /// One id, or those from one to another that differ only in their numbers.
    fn range(&self, word: &str) -> Result<Vec<usize>, IdError> {
        let dashes = word.match_indices('-').map(|(dash, _)| (&word[..dash], &word[dash + 1..]));
        let ends = dashes.take(8).filter_map(|(from, to)| Some((self.get(from)?, to))).last();
        let Some((from, to)) = ends.filter(|_| self.get(word).is_none()) else {
            return Ok(vec![self.find(word)?]);
        };
        let first = key(self.name(from));
        // `A1-20` is short for `A1-A20`.
        let to = self.get(&format!("{}{to}", first.0)).map_or_else(|| self.find(to), Ok)?;
        let last = key(self.name(to));
        if first.0 != last.0 || first > last {
            return Err(IdError::BackwardRange(shortened(word)));
        }
        Ok(self.books.range(first..=last).map(|(_, &book)| book).collect())
    }

    /// Books as a list that `select` reads.
    pub fn list(&self, books: impl IntoIterator<Item = usize>) -> String {
        let keyed: BTreeMap<Key, usize> =
            books.into_iter().map(|book| (key(self.name(book)), book)).collect();
        let keyed: Vec<(Key, usize)> = keyed.into_iter().collect();
        let follows = |(one, _): &(Key, usize), (next, _): &(Key, usize)| {
            one.0 == next.0
                && one.1.is_some()
                && one.1 == next.1.and_then(|number| number.checked_sub(1))
        };
        let run = |run: &[(Key, usize)]| match run {
            [(_, first), .., (_, last)] => format!("{}-{}", self.name(*first), self.name(*last)),
            _ => self.name(run[0].1).to_owned(),
        };
        keyed.chunk_by(follows).map(run).collect::<Vec<_>>().join(", ")
    }
}

fn key(id: &str) -> Key {
    let id = id.nfkc().collect::<String>().trim().to_lowercase();
    let text = id.trim_end_matches(|c: char| c.is_ascii_digit());
    match id[text.len()..].parse() {
        Ok(number) => (text.to_owned(), Some(number)),
        Err(_) => (id, None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered() -> Ids {
        Ids::new((1..=300).map(|number| number.to_string()).collect()).unwrap()
    }

    fn named(names: &[&str]) -> Ids {
        Ids::new(names.iter().map(ToString::to_string).collect()).unwrap()
    }

    fn tidied(ids: &Ids, typed: &str) -> String {
        ids.list(ids.select(typed).unwrap())
    }

    #[test]
    fn a_list_is_read_as_people_type_it() {
        for typed in
            ["1-180,201-215", "201 - 215; 1–180,", "1 to 100 90-180 ２０１-215", "001-180\n201-215"]
        {
            assert_eq!(tidied(&numbered(), typed), "1-180, 201-215");
        }
        assert_eq!(tidied(&numbered(), "No. 17, #3, card 5"), "3, 5, 17");
    }

    #[test]
    fn a_list_with_a_slip_in_it_is_refused_whole() {
        for (typed, words) in [
            ("1-301", "there is no card \"301\"; the cards are 1-300"),
            ("0-5", "no card \"0-5\""),
            ("5,20-10", "the range 20-10 does not count up"),
            ("5-", "no card \"\""),
            (" , ", "no card is given"),
        ] {
            let error = numbered().select(typed).unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        }
    }

    #[test]
    fn a_range_goes_by_the_numbers_and_not_by_the_order_of_the_file() {
        let ids = named(&["A-10", "B-1", "A-2", "A-1", "Table 4", "Zoë, Ann"]);
        assert_eq!(tidied(&ids, "a-1-A-10"), "A-1-A-2, A-10");
        assert_eq!(tidied(&ids, "A-2-10, table 4"), "A-2, A-10, Table 4");
        assert_eq!(tidied(&ids, "zoë, ann"), "Zoë, Ann");
        assert!(ids.select("A-1-B-1").is_err());
    }

    #[test]
    fn an_id_with_words_after_its_number_can_be_typed_as_that_number() {
        let ids = named(&["1 Table A", "2 Table C", "3 Table B"]);
        assert_eq!(ids.find("No. 2").unwrap(), 1);
        assert_eq!(ids.select("2-3").unwrap(), [1, 2].into());
        assert_eq!(ids.find("3 table b").unwrap(), 2);
        assert!(named(&["1 Table A", "1 Table B"]).find("1").is_err());
    }

    #[test]
    fn new_ids_follow_the_last() {
        assert_eq!(numbered().following(2), ["301", "302"]);
        assert_eq!(named(&["B7", "A-009", "A-002"]).following(2), ["A-010", "A-011"]);
        assert_eq!(named(&["4", "Ann"]).following(1), ["5"]);
        assert_eq!(named(&["1 Ann", "2 Bob"]).following(1), ["3 added"]);
    }

    #[test]
    fn ids_that_would_be_typed_alike_are_refused() {
        assert!(Ids::new(vec!["a7".to_owned(), "A007".to_owned()]).is_err());
    }

    #[test]
    fn any_list_that_is_read_is_written_so_that_it_reads_back() {
        let ids = numbered();
        kata_testing::check_accepted(
            &"[0-3, –é-]{0,12}",
            |typed| ids.select(typed).ok(),
            |books| assert_eq!(ids.select(&ids.list(books.clone())).unwrap(), books),
        );
    }
}
