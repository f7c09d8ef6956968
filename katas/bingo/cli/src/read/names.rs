//! Which text names which card.

use super::blocks::{Above, Findings, Found};
use super::field::Field;

/// Each card's id: its label, else its caption or title, else its place in the file. Text that is
/// left over, and may have been meant for a card, joins the skipped.
pub fn ids(findings: &mut Findings) -> Vec<String> {
    let Findings { cards, end, skipped, doubts, .. } = findings;
    let below = |index: usize| -> &Above { cards.get(index + 1).map_or(end, |next| &next.above) };
    let stands_apart = |card: &Found| !card.above.touches_next;
    let has_captions = (stands_apart(&cards[0])
        || cards.len() > 1 && cards[1..].iter().all(stands_apart))
        && (0..cards.len()).all(|index| cards[index].label.is_none() && below(index).touches_last);
    let serials = serials(cards, end);
    if let Some(last) =
        end.texts.first().filter(|_| end.touches_last && !has_captions && serials.is_none())
        && cards.iter().all(|card| card.label.is_none() && !card.above.texts.is_empty())
    {
        doubts.push(format!(
            "each card was named by the text above it; if line {} names the card above, put a blank line after each name",
            last.line
        ));
    }

    // A label that all the cards share tells less than their titles do.
    let has_one_label = cards.len() > 1
        && cards.iter().all(|card| card.label == cards[0].label && !card.above.texts.is_empty());

    let mut ids = Vec::with_capacity(cards.len());
    for (index, card) in cards.iter().enumerate() {
        let label = card.label.clone().filter(|_| !has_one_label);
        let (above, below) =
            (&card.above.texts[usize::from(has_captions && index > 0)..], &below(index).texts);
        let title = if let Some(serials) = &serials {
            Some(serials[index])
        } else if has_captions {
            below.first()
        } else if label.is_some() || (below.is_empty() && index + 1 < cards.len()) {
            // Over several cards, text is a heading and not the first one's title.
            None
        } else {
            let is_like_next =
                |text: &&Field| below.last().is_some_and(|next| are_alike(text, next));
            above.iter().rfind(is_like_next).or(above.last())
        };
        let unused = above.iter().filter(|text| title.is_none_or(|title| title.line != text.line));
        let is_doubtful = |text: &&Field| {
            (card.is_one_line && index > 0) || title.is_some_and(|title| are_alike(title, text))
        };
        let names_last = |text: &&Field| {
            serials
                .as_ref()
                .is_some_and(|serials| index > 0 && serials[index - 1].line == text.line)
        };
        skipped.extend(unused.filter(|text| is_doubtful(text) && !names_last(text)).cloned());
        let title = title.map(|title| {
            let text = title
                .text
                .rsplit_once("# ")
                .filter(|(marks, _)| marks.chars().all(|c| c == '#'))
                .map_or(&*title.text, |(_, rest)| rest);
            text.strip_prefix("No. ").unwrap_or(text).to_owned()
        });
        ids.push(label.or(title).unwrap_or_else(|| (index + 1).to_string()));
    }
    let is_serial = |text: &Field| {
        serials
            .as_ref()
            .and_then(|serials| serials.last())
            .is_some_and(|last| last.line == text.line)
    };
    skipped.extend(
        end.texts.iter().skip(has_captions.into()).filter(|text| !is_serial(text)).cloned(),
    );
    ids
}

/// Texts such as `Card 1`, `Card 2` and so on, if each card has one at the same place above or below.
fn serials<'a>(cards: &'a [Found], end: &'a Above) -> Option<Vec<&'a Field>> {
    let above = |place: usize| -> Option<Vec<&Field>> {
        cards.iter().map(|card| card.above.texts.iter().nth_back(place)).collect()
    };
    let below = |place: usize| {
        let gaps = cards[1..].iter().map(|next| &next.above).chain([end]);
        gaps.map(|gap| gap.texts.get(place)).collect()
    };
    let count_on = |texts: &Vec<&Field>| {
        texts.len() > 1 && texts.is_sorted_by(|a, b| a.text != b.text && are_alike(a, b))
    };
    (0..3).map(above).chain((0..3).map(below)).flatten().find(count_on)
}

/// What to call a card in a sentence.
pub fn name(id: &str) -> String {
    if id.chars().count() <= 2 || !id.contains(char::is_alphabetic) {
        format!("card {id}")
    } else {
        id.to_owned()
    }
}

/// Whether two titles differ only in their numbers.
fn are_alike(one: &Field, other: &Field) -> bool {
    let letters = |field: &Field| field.text.replace(|c: char| c.is_ascii_digit(), "");
    letters(one) == letters(other)
}
