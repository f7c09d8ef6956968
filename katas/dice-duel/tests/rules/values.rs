use dice_duel::{Dice, Face, Hand, Health, Hero, HeroId, ScriptedDice};

use crate::{hand, setup, throws};

#[test]
fn the_hands_of_each_kind_are_as_many_as_they_should_be() {
    let hands: Vec<Hand> =
        throws(5).into_iter().map(|faces| Hand::new(faces.try_into().unwrap())).collect();
    let count = |is: &dyn Fn(Hand) -> bool| hands.iter().filter(|&&hand| is(hand)).count();
    assert_eq!(
        [1, 2, 3, 4, 5].map(|dice| count(&|hand| hand.most_alike() == dice)),
        [720, 5400, 1500, 150, 6]
    );
    assert_eq!([4, 5].map(|length| count(&|hand| hand.longest_straight() == length)), [960, 240]);
    assert_eq!(count(&Hand::is_full_house), 300);
}

#[test]
fn values_display_as_a_player_would_say_them() {
    let health = Health::new(7).unwrap();
    let id = HeroId::new("a-1").unwrap();
    assert_eq!(format!("{}; {health}; {id}", hand([6, 1, 2, 2, 5])), "6 1 2 2 5; 7; a-1");
    assert_eq!((health.points(), id.as_str()), (7, "a-1"));
}

#[test]
fn an_error_carries_the_value_that_was_refused() {
    assert_eq!(Face::new(7).unwrap_err().number(), 7);
    assert_eq!(Health::new(51).unwrap_err().points(), 51);
    assert_eq!(HeroId::new("No good").unwrap_err().text(), "No good");
}

#[test]
fn a_hero_offers_the_last_tier_of_each_ability_that_the_dice_meet() {
    let hero = Hero::new(setup("a")).unwrap();
    let offers = |dice| {
        hero.offers(hand(dice))
            .map(|offer| (&*offer.ability().id, offer.tier()))
            .collect::<Vec<_>>()
    };
    assert_eq!(offers([1, 2, 3, 4, 4]), [("jab", 0), ("mend", 0), ("run", 0)]);
    assert_eq!(offers([1, 1, 2, 2, 3]), [("jab", 1)]);
    assert_eq!(offers([6; 5]), [("finale", 0)]);
    assert_eq!(
        (hero.abilities(), hero.defence()),
        (&setup("a").abilities[..], &setup("a").defence)
    );
    assert_eq!(hero.symbol(Face::Four), "leaf");
}

#[test]
fn dice_can_be_borrowed_or_boxed() {
    fn once(mut dice: impl Dice) -> Face {
        dice.throw()
    }
    let mut dice = ScriptedDice::new([3, 5]).unwrap();
    assert_eq!([once(&mut dice), once(Box::new(dice) as Box<dyn Dice>)], [Face::Three, Face::Five]);
}
