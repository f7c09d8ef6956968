//! Which text names which card.

use std::ptr;

use super::cells::field::Field;
use super::layouts::contents::{Contents, TextBetween};
use super::settings::Side;

/// The text on one side of each card that would be its name.
struct Titles<'a> {
    texts: Vec<Option<&'a Field>>,
    /// Whether they run `Card 1`, `Card 2` and so on.
    are_serial: bool,
    /// How many cards have one.
    count: usize,
    /// How many of those have no blank line on that side.
    touching: usize,
}

/// Which side of the cards their names stand on, or the line of a name that could be on either.
pub fn side(contents: &Contents) -> Result<Side, usize> {
    let above = titles(contents, Side::Above);
    let below = titles(contents, Side::Below);
    let Some(first_below) = below.texts.iter().flatten().next() else { return Ok(Side::Above) };
    let cards = contents.cards.len();
    let fits_better = |one: &Titles, other: &Titles| {
        let is_no_worse = one.count >= other.count && one.touching >= other.touching;
        is_no_worse && (one.count > other.count || one.touching > other.touching)
    };
    // Each card has text of its own on both sides, so neither side can name a wrong card.
    let has_both = above.touching == cards
        && below.touching == cards
        && contents.cards[1..].iter().all(|card| card.above.is_split);

    if above.are_serial != below.are_serial {
        Ok(if above.are_serial { Side::Above } else { Side::Below })
    } else if fits_better(&below, &above) && below.count == cards {
        Ok(Side::Below)
    } else if fits_better(&above, &below) || cards == 1 {
        Ok(Side::Above)
    } else if has_both {
        let mut texts = above.texts.iter().flatten().map(|title| &title.text);
        let first = texts.next();
        Ok(if texts.all(|text| Some(text) == first) { Side::Below } else { Side::Above })
    } else {
        Err(first_below.line)
    }
}

/// Labels each card that has no label with its title. Text that is left over, and may have been
/// meant for a card, joins the skipped.
pub fn label_cards(contents: &mut Contents, side: Side) {
    let titles = titles(contents, side).texts;
    let mut skipped = Vec::new();
    for index in 0..=contents.cards.len() {
        let title = titles.get(index).copied().flatten();
        let titles_around = [title, index.checked_sub(1).and_then(|last| titles[last])];
        let is_title = |text: &Field| titles_around.iter().flatten().any(|&own| ptr::eq(own, text));
        let may_be_for_a_card = |text: &Field| {
            contents.cards.get(index).is_none_or(|card| card.is_one_line && index > 0)
                || title.is_some_and(|title| are_alike(title, text))
        };
        let texts = before(contents, index).texts.iter();
        skipped.extend(texts.filter(|text| !is_title(text) && may_be_for_a_card(text)).cloned());
    }
    let ids: Vec<Option<String>> = titles.iter().map(|title| title.map(id_in)).collect();

    let has_one_label = has_one_label(contents);
    for (card, id) in contents.cards.iter_mut().zip(ids) {
        card.label = card.label.take().filter(|_| !has_one_label).or(id);
    }
    contents.skipped.append(&mut skipped);
}

/// Whether every card has the same label and also some text above it. That text is then the better
/// name.
fn has_one_label(contents: &Contents) -> bool {
    let cards = &contents.cards;
    cards.len() > 1
        && cards.iter().all(|card| card.label == cards[0].label && !card.above.texts.is_empty())
}

/// The text before a card. Past the last card, it is the text that ends the file.
fn before(contents: &Contents, index: usize) -> &TextBetween {
    contents.cards.get(index).map_or(&contents.end, |card| &card.above)
}

fn titles(contents: &Contents, side: Side) -> Titles<'_> {
    let serials = serials(contents, side);
    let has_one_label = has_one_label(contents);
    let have_subtitle = have_subtitle(contents);
    let cards = contents.cards.len();
    let mut texts = Vec::with_capacity(cards);
    let mut touching = 0;
    for (index, card) in contents.cards.iter().enumerate() {
        let above = &card.above;
        let below = before(contents, index + 1);
        let is_like_next = |text: &&Field| {
            below.texts.last().is_some_and(|next| differ_only_in_numbers(text, next))
        };
        let title = match (&serials, side) {
            (Some(serials), _) => Some(serials[index]),
            _ if card.label.is_some() && !has_one_label => None,
            // Text over or under several cards belongs to them all, and names none.
            (None, Side::Above) if below.texts.is_empty() && index + 1 < cards => None,
            (None, Side::Below) if above.texts.is_empty() && index > 0 => None,
            (None, Side::Above) if have_subtitle => above.texts.iter().nth_back(1),
            (None, Side::Above) => above.texts.iter().rfind(is_like_next).or(above.texts.last()),
            (None, Side::Below) => below.texts.first(),
        };
        let touches = if side == Side::Above { above.touches_next } else { below.touches_last };
        touching += usize::from(title.is_some() && touches);
        texts.push(title);
    }
    let count = texts.iter().flatten().count();
    Titles { texts, are_serial: serials.is_some(), count, touching }
}

/// Whether every card has the same line above it, under a name of its own.
fn have_subtitle(contents: &Contents) -> bool {
    let cards = &contents.cards;
    let are_same = |place: usize| {
        let texts = cards.iter().map(|card| card.above.texts.iter().nth_back(place));
        texts.is_sorted_by(|a, b| a.map(|a| &a.text) == b.map(|b| &b.text))
    };
    let has_two_lines = cards.iter().all(|card| card.above.texts.len() > 1);
    has_two_lines
        && !cards.iter().any(|card| card.above.touches_last)
        && are_same(0)
        && !are_same(1)
}

/// Texts such as `Card 1`, `Card 2` and so on, if each card has one at the same place on this side.
fn serials(contents: &Contents, side: Side) -> Option<Vec<&Field>> {
    let at = |place: usize| -> Option<Vec<&Field>> {
        let text = |index| match side {
            Side::Above => before(contents, index).texts.iter().nth_back(place),
            Side::Below => before(contents, index + 1).texts.get(place),
        };
        (0..contents.cards.len()).map(text).collect()
    };
    (0..3)
        .filter_map(at)
        .find(|texts| texts.len() > 1 && texts.is_sorted_by(|a, b| differ_only_in_numbers(a, b)))
}

/// Whether two titles are different, but only in their numbers.
fn differ_only_in_numbers(one: &Field, next: &Field) -> bool {
    one.text != next.text && are_alike(one, next)
}

/// A title without the `## ` of Markdown, or the `No. ` that `bingo cards` writes.
fn id_in(title: &Field) -> String {
    let heading = title.text.rsplit_once("# ").filter(|(marks, _)| marks.chars().all(|c| c == '#'));
    let text = heading.map_or(&*title.text, |(_, rest)| rest);
    text.strip_prefix("No. ").unwrap_or(text).to_owned()
}

/// What to call a card in a sentence.
pub fn name(id: &str) -> String {
    if id.chars().count() <= 2 || !id.contains(char::is_alphabetic) {
        format!("card {id}")
    } else {
        id.to_owned()
    }
}

/// Whether two titles are the same apart from their digits.
fn are_alike(one: &Field, other: &Field) -> bool {
    let is_kept = |c: &char| !c.is_ascii_digit();
    one.text.chars().filter(is_kept).eq(other.text.chars().filter(is_kept))
}
