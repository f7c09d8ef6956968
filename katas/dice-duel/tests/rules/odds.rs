use dice_duel::{Face, Hand, Odds, Roll};

use crate::{hand, throws};

#[test]
fn three_throws_give_the_known_fractions() {
    let chance = |goal: fn(Hand) -> bool| Odds::new(goal).before_the_roll().to_string();
    assert_eq!(chance(|hand| hand.most_alike() == 5), "347897/7558272");
    assert_eq!(chance(|hand| hand.longest_straight() == 5), "319695199/1224440064");
    assert_eq!(chance(Hand::is_full_house), "5485535/15116544");
    assert_eq!(
        chance(|hand| hand.count(Face::Six) == 5),
        format!("{}/{}", 91_u64.pow(5), 216_u64.pow(5))
    );
    assert_eq!([chance(|_| true), chance(|_| false)], ["1/1", "0/1"]);
}

#[test]
fn fewer_rerolls_give_less() {
    let sixes = Odds::new(|hand| hand.count(Face::Six) == 5);
    assert_eq!(
        [1, 2].map(|throws| sixes.within_throws(throws).unwrap().fraction()),
        [(1, 7776), (11_u64.pow(5), 36_u64.pow(5))]
    );
    assert_eq!(format!("{:.6}", sixes.before_the_roll().to_f64()), "0.013272");
    assert_eq!(sixes.within_throws(3), Ok(sixes.before_the_roll()));
    assert_eq!([0, 4].map(|throws| sixes.within_throws(throws).unwrap_err().throws()), [0, 4]);
}

#[test]
fn among_equal_holds_the_most_dice_and_then_the_highest_are_kept() {
    let alike = Odds::new(|hand| hand.most_alike() == 5);
    let keep = |numbers, throws| {
        let hold = alike.best_hold(Roll::new(hand(numbers), throws).unwrap());
        let numbers: Vec<u8> = hold.faces().iter().map(|face| face.number()).collect();
        format!("{numbers:?} {}", hold.chance())
    };
    assert_eq!(keep([5, 1, 2, 4, 3], 2), "[5] 1/1296");
    assert_eq!(keep([2, 4, 2, 4, 6], 2), "[4, 4] 1/216");
    assert_eq!(keep([2, 4, 2, 4, 6], 3), "[2, 2, 4, 4, 6] 0/1");
    assert_eq!(keep([3; 5], 1), "[3, 3, 3, 3, 3] 1/1");
}

#[test]
fn with_one_reroll_every_hand_agrees_with_counting_the_throws() {
    let odds = Odds::new(Hand::is_full_house);
    let falls = [0, 1, 2, 3, 4, 5].map(throws);
    for faces in falls[5].iter().filter(|faces| faces.is_sorted()) {
        let hits_in_7776 = |kept: u32| {
            let held: Vec<Face> =
                (0..5).filter(|die| kept >> die & 1 == 1).map(|die| faces[die]).collect();
            let ends = falls[5 - held.len()]
                .iter()
                .map(|rest| Hand::new([&held[..], rest].concat().try_into().unwrap()));
            ends.filter(|end| end.is_full_house()).count() as u64 * 6_u64.pow(kept.count_ones())
        };
        let roll = Roll::new(Hand::new(faces[..].try_into().unwrap()), 2).unwrap();
        let (hits, ways) = odds.best_hold(roll).chance().fraction();
        assert_eq!(Some(hits * 7776 / ways), (0..32).map(hits_in_7776).max());
    }
}
