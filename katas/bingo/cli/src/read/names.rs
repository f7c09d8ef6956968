//! Which text names which card.

use super::blocks::{Above, Findings};
use super::field::Field;

/// Each card's id: its label, else its caption or title, else its place in the file. Text that is
/// left over, and may have been meant for a card, joins the skipped.
pub fn ids(findings: &mut Findings) -> Vec<String> {
    let Findings { cards, end, skipped, .. } = findings;
    let below = |index: usize| -> &Above { cards.get(index + 1).map_or(end, |next| &next.above) };
    let has_captions = cards.first().is_some_and(|first| !first.above.touches_next)
        && (0..cards.len()).all(|index| cards[index].label.is_none() && below(index).touches_last);

    // A label that all the cards share tells less than their titles do.
    let has_one_label = cards.len() > 1
        && cards.iter().all(|card| card.label == cards[0].label && !card.above.texts.is_empty());

    let mut ids = Vec::with_capacity(cards.len());
    for (index, card) in cards.iter().enumerate() {
        let label = card.label.clone().filter(|_| !has_one_label);
        let (above, below) =
            (&card.above.texts[usize::from(has_captions && index > 0)..], &below(index).texts);
        let title = if has_captions {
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
        skipped.extend(unused.filter(is_doubtful).cloned());
        let title =
            title.map(|title| title.text.strip_prefix("No. ").unwrap_or(&title.text).to_owned());
        ids.push(label.or(title).unwrap_or_else(|| (index + 1).to_string()));
    }
    skipped.extend(end.texts.iter().skip(has_captions.into()).cloned());
    ids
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
