//! A hall that the release of each format served.

use serde_json::json;

use crate::served::{Person, Served};
use crate::support::Desk;

#[test]
fn a_hall_of_version_1_keeps_its_link_its_phones_their_marks_its_codes_and_its_answers() {
    let hall = Served::start(Desk::with_night("v1/mid-game.db"), "--port 0");
    assert_eq!(hall.host.secret, "a704745b82f4a5109c045bd819fcbdfd");
    assert_eq!(hall.host.view()["host"]["codes"], json!(["K3ZW-MM9F"]));

    let mut phone: Person = hall.stranger("");
    "phone-of-the-first-format-0123456789".clone_into(&mut phone.secret);
    kata_testing::assert_has(&phone.view()["me"], &json!({ "id": "11", "name": "Zoë" }));
    assert_eq!(phone.ask("GET /api/marks").ok(), json!({ "game": 2, "numbers": [3, 28] }));

    let prize = json!({ "action": "prize", "prize": 2, "item": "A large hamper" });
    let retry = hall.host.send_once("POST /api/host/act", "new-prize", &prize).ok();
    assert_eq!(retry["events"][0]["at"], "2026-12-29T20:48:32+00:00");
}
