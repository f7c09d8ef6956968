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

    let mut ids = Vec::with_capacity(cards.len());
    for (index, card) in cards.iter().enumerate() {
        let mut unused = &card.above.texts[usize::from(has_captions && index > 0)..];
        // Over several cards, text is a heading and not the first one's title.
        let is_alone = index + 1 == cards.len() || !below(index).texts.is_empty();
        let title = match unused {
            _ if has_captions => below(index).texts.first(),
            [rest @ .., last] if is_alone && card.label.is_none() => {
                unused = rest;
                Some(last)
            }
            _ => None,
        };
        let is_doubtful = |text: &&Field| {
            (card.is_one_line && index > 0) || title.is_some_and(|title| are_alike(title, text))
        };
        skipped.extend(unused.iter().filter(is_doubtful).cloned());
        let title =
            title.map(|title| title.text.strip_prefix("No. ").unwrap_or(&title.text).to_owned());
        ids.push(card.label.clone().or(title).unwrap_or_else(|| (index + 1).to_string()));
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
