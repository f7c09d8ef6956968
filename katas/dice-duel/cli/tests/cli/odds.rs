use serde_json::json;

use crate::{MOTH, duel, piped};

#[test]
fn the_known_answers_come_as_fractions() {
    for (goal, fraction) in [
        ("alike:5", "347897/7558272"),
        ("straight:5", "319695199/1224440064"),
        ("full-house", "5485535/15116544"),
        ("alike:1", "1/1"),
    ] {
        let odds = duel(&format!("odds --goal {goal} --format json")).json();
        assert_eq!((&odds["fraction"], odds.get("keep")), (&json!(fraction), None));
    }
    let odds = duel("odds --goal straight:5 --dice 3,1,3,2,3 --rerolls 2 --format json").json();
    assert_eq!((&odds["fraction"], &odds["keep"]), (&json!("179/972"), &json!([2, 3])));
    duel("odds --goal straight:5 --dice 12333").says("18.4% (179/972), if you keep 2 3");
    duel("odds --goal alike:5 --dice 12333 --rerolls 0").says("0% (0/1)");
}

#[test]
fn each_ability_and_tier_has_its_own_hold() {
    let odds = piped("odds --hero - --dice 1,2,4,4,4 --rerolls 1 --format json", MOTH).json();
    let tiers = &odds["abilities"][0]["tiers"];
    let found = [0, 1].map(|tier| [&tiers[tier]["fraction"], &tiers[tier]["keep"]]);
    assert_eq!(json!(found), json!([["7/8", [1, 2]], ["11/36", [4, 4, 4]]]));
    piped("odds --hero -", MOTH)
        .says(&format!("{}/{}", 91_u64.pow(5), 216_u64.pow(5)))
        .says("flutter: any of those");
}

#[test]
fn bad_questions_are_refused() {
    duel("odds").refuses("--goal");
    duel("odds --goal alike:6").refuses("from 1 to 5");
    duel("odds --goal full-house --dice 1,2,3").refuses("five dice, not 3");
    duel("odds --goal full-house --dice 1,2,3,4,7").refuses("1 to 6");
    duel("odds --goal full-house --rerolls 3").refuses("0..=2");
}
