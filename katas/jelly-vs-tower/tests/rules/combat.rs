use jelly_vs_tower::{AttackError, Color, Damage, Health, Level};

use crate::{highest, jelly, tower};

#[test]
fn a_level_is_one_to_four() {
    assert_eq!([1, 2, 3, 4].map(Level::new), Level::ALL.map(Ok));
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4]);
    for number in [i32::MIN, -1, 0, 5, 257, i32::MAX] {
        let error = Level::new(number).unwrap_err();
        assert_eq!(error.number(), number);
        assert_eq!(error.to_string(), format!("level must be between 1 and 4, not {number}"));
    }
}

#[test]
fn health_starts_above_zero() {
    assert_eq!(Health::new(1).map(Health::points), Ok(1));
    for points in [i32::MIN, -1, 0] {
        let error = Health::new(points).unwrap_err();
        assert_eq!(error.points(), points);
        assert_eq!(error.to_string(), format!("health must start above 0, not {points}"));
    }
}

#[test]
fn an_attack_hurts_the_jelly_and_returns_the_damage() {
    let mut jelly = jelly("j", Color::Blue, 12);
    assert_eq!(tower("t", Color::Blue, 1).attack(&mut jelly, &mut highest()), Ok(Damage::new(5)));
    assert_eq!(jelly.health(), 7);
}

#[test]
fn a_dead_jelly_is_not_attacked() {
    let mut jelly = jelly("j", Color::Blue, 5);
    jelly.take_damage(Damage::new(5));
    let error = tower("t", Color::Blue, 1).attack(&mut jelly, &mut highest()).unwrap_err();
    assert_eq!(error, AttackError::DeadJelly("j".into()));
    assert_eq!(error.to_string(), r#"jelly "j" is already dead"#);
}

#[test]
fn a_tower_can_be_damaged_and_fires_until_it_is_dead() {
    let mut tower = tower("t", Color::Blue, 1);
    let mut jelly = jelly("j", Color::Blue, 12);
    tower.take_damage(Damage::new(9));
    assert_eq!((tower.health(), tower.is_alive()), (1, true));
    assert!(tower.attack(&mut jelly, &mut highest()).is_ok());

    tower.take_damage(Damage::new(u32::MAX));
    assert_eq!((tower.health(), tower.is_alive()), (0, false));
    assert_eq!(tower.attack(&mut jelly, &mut highest()), Err(AttackError::DeadTower("t".into())));
    assert_eq!(jelly.health(), 7);
}

#[test]
fn colours_display_as_their_names() {
    assert_eq!(format!("{} {} {}", Color::Blue, Color::Red, Color::BlueRed), "blue red blue-red");
}
