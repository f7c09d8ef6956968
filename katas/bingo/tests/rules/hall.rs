//! The hall, with and without vector instructions, against `Pattern::standing`.

use bingo::{Award, Card, Deck, Draw, Hall, Pattern, Standing, Variant};

use crate::{card, draw, pattern, seeded, variants};

/// The call, and the numbers of the cards.
fn summary(win: Option<&Award>) -> Option<(usize, Vec<usize>)> {
    win.map(|win| (win.call(), win.indices().iter().map(|index| index + 1).collect()))
}

fn assert_agrees(halls: &[Hall], cards: &[Card], pattern: &Pattern, draw: &Draw) {
    let standings: Vec<Standing> =
        cards.iter().map(|card| pattern.standing(card, draw).unwrap()).collect();
    let won_at: Vec<Option<usize>> = standings.iter().map(Standing::won_at).collect();
    let needs: Vec<usize> = standings.iter().map(|standing| standing.needs().len()).collect();
    let first = won_at.iter().flatten().min().map(|&call| {
        (call, (1..=cards.len()).filter(|number| won_at[number - 1] == Some(call)).collect())
    });
    for hall in halls {
        let race = hall.race(pattern).unwrap();
        assert_eq!(race.won_at(draw).collect::<Vec<_>>(), won_at, "{pattern}");
        assert_eq!(race.needs(draw).collect::<Vec<_>>(), needs, "{pattern}");
        assert_eq!(race.one_away(draw), needs.iter().filter(|&&count| count == 1).count());
        assert_eq!(summary(race.first_win(draw).as_ref()), first, "{pattern}");
    }
}

fn halls(variant: &Variant, count: usize) -> (Vec<Hall>, Vec<Card>) {
    let deck = Deck::deal(variant, count, &mut seeded(count as u64)).unwrap();
    let cards: Vec<Card> = deck.cards().collect();
    (vec![Hall::from(&deck), Hall::new(variant, &cards).unwrap().without_vectors()], cards)
}

#[test]
fn both_paths_agree_with_the_plain_rule_for_every_variant_and_pattern() {
    let mut rng = seeded(2);
    for variant in variants() {
        let (halls, cards) = halls(&variant, 290);
        for pattern in Pattern::names().filter_map(|name| Pattern::new(&variant, name).ok()) {
            let whole = Draw::random(&variant, &mut rng);
            for fifths in [0, 1, 3, 5] {
                let calls = whole.calls()[..whole.calls().len() * fifths / 5].iter().copied();
                assert_agrees(&halls, &cards, &pattern, &Draw::new(&variant, calls).unwrap());
            }
        }
    }
}

#[test]
fn a_hall_of_any_size_counts_no_card_that_it_does_not_have() {
    let variant = Variant::us75();
    let mut rng = seeded(2);
    for count in [0, 1, 2, 31, 32, 33, 64, 65, 128, 129, 255, 256, 257, 512, 1024, 1025, 2100] {
        let (halls, cards) = halls(&variant, count);
        assert_eq!(halls[0].len(), count);
        for _ in 0..10 {
            assert_agrees(
                &halls,
                &cards,
                &pattern(&variant, "line"),
                &Draw::random(&variant, &mut rng),
            );
        }
    }
}

#[test]
fn ties_are_found_all_through_a_large_hall() {
    let cards: Vec<Card> =
        (1..=1000).map(|number| card(i32::from(number % 250 != 7) * 5)).collect();
    let hall = Hall::new(&Variant::us75(), cards).unwrap();
    let race = hall.race(&pattern(&Variant::us75(), "line")).unwrap();
    let win = race.first_win(&draw(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
    assert_eq!(summary(win.as_ref()), Some((5, vec![7, 257, 507, 757])));
}

#[test]
fn a_hall_too_large_for_the_caches_agrees_too() {
    let variant = Variant::us75();
    let (halls, cards) = halls(&variant, 17_000);
    for name in ["line", "postage-stamp"] {
        assert_agrees(
            &halls,
            &cards,
            &pattern(&variant, name),
            &Draw::random(&variant, &mut seeded(2)),
        );
    }
}

#[test]
fn each_line_wins_in_a_hall_and_ties_with_a_row() {
    let us75 = Variant::us75();
    let cards = [card(5), card(0), card(10)];
    let line = pattern(&us75, "line");
    let hall = Hall::new(&us75, &cards).unwrap();
    let halls = [hall.clone(), hall.without_vectors()];
    for shape in line.shapes() {
        let calls = shape.cells().filter_map(|cell| cards[1].number(cell));
        assert_agrees(&halls, &cards, &line, &Draw::new(&us75, calls).unwrap());
    }
    let cards = [card(0), card(4)];
    let halls = [Hall::new(&us75, &cards).unwrap()];
    assert_agrees(&halls, &cards, &line, &draw(&[6, 7, 8, 9, 20, 35, 50, 65, 5]));
}

#[test]
fn prizes_are_won_in_order_and_one_ball_can_win_several() {
    let us75 = Variant::us75();
    let hall = Hall::new(&us75, [card(5), card(0)]).unwrap();
    let wins = |names: &[&str], calls: &[i32]| -> Vec<_> {
        let prizes: Vec<Pattern> = names.iter().map(|name| pattern(&us75, name)).collect();
        hall.award(&prizes, &draw(calls))
            .unwrap()
            .iter()
            .map(|win| summary(Some(win)).unwrap())
            .collect()
    };
    let cross = [2, 3, 4, 5, 16, 31, 46, 61, 1];
    assert_eq!(wins(&["line", "two-lines", "blackout"], &cross), [(9, vec![2]), (9, vec![2])]);
    // A prize is not open until the one before is won. By then both cards have a line.
    let late = [6, 7, 8, 9, 10, 1, 2, 3, 4, 5, 61, 65];
    assert_eq!(wins(&["four-corners", "line"], &late), [(12, vec![2]), (12, vec![1, 2])]);
    assert_eq!(wins(&["blackout", "line"], &late), []);
}

#[test]
fn a_hall_refuses_cards_and_patterns_of_another_variant() {
    assert!(Hall::new(&Variant::uk90(), [card(0)]).is_err());
    let hall = Hall::new(&Variant::us75(), [card(0)]).unwrap();
    assert!(hall.race(&pattern(&Variant::ball80(), "line")).is_err());
}

#[test]
fn a_built_in_card_takes_at_most_64_bytes() {
    for name in Variant::NAMES {
        let (halls, _) = halls(&Variant::named(name).unwrap(), 4096);
        assert!((9 * 4096..=64 * 4096).contains(&halls[0].size_in_bytes()));
    }
}

#[test]
fn the_first_line_is_found_on_every_variant_whichever_line_it_is() {
    let mut rng = seeded(3);
    for variant in variants() {
        let Ok(line) = Pattern::new(&variant, "line") else { continue };
        let (halls, cards) = halls(&variant, 50);
        for _ in 0..60 {
            assert_agrees(&halls, &cards, &line, &Draw::random(&variant, &mut rng));
        }
    }
}

#[test]
fn a_hall_tells_its_size_without_listing_its_cards() {
    let halls = [vec![], vec![card(0)]].map(|cards| Hall::new(&Variant::us75(), cards).unwrap());
    assert_eq!(halls.each_ref().map(Hall::is_empty), [true, false]);
    assert_eq!(format!("{:?}", halls[1]), r#"Hall { variant: Variant("us75"), len: 1, .. }"#);
    assert_eq!(format!("{:?}", draw(&[7, 3])), "[7, 3]");
}
