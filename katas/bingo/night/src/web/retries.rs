//! Actions that come over a network, and so may come twice or late.

use anyhow::{Result, ensure};
use rusqlite::OptionalExtension;
use serde_json::{Value, json};

use super::snapshot::moment;
use crate::store::Change;
use crate::{Action, Night};

/// Does an action unless its `id` has been answered, or the game has moved on from what was `seen`.
///
/// The answer is kept in the same write as the action, so a retry gets it even after a restart.
pub fn act_once(
    night: &mut Night,
    action: &Action,
    id: Option<&str>,
    seen: Option<&str>,
) -> Result<Value> {
    let asked = serde_json::to_string(action)?;
    let (mut answer, ended): (Value, _) = night.change(|Change { db, state, at }| {
        let earlier = "SELECT action, answer FROM requests WHERE id = ?";
        let earlier = db.query_one(earlier, [id], |row| <(String, String)>::try_from(row));
        if let Some((action, answer)) = earlier.optional()? {
            ensure!(action == asked, "that Idempotency-Key was used for another action");
            return Ok((serde_json::from_str(&answer)?, None));
        }
        let before = moment(state);
        let is_informed = seen.is_none_or(|seen| seen == before);
        ensure!(
            is_informed,
            "a claim has just come in or the game has moved on, so nothing was done"
        );
        let done = state.act(action, at)?;
        let mut answer = json!(done);
        // A page's next action then need not wait for the view that shows this one.
        answer["moments"] = json!({ "before": before, "after": moment(state) });
        if let Some(id) = id {
            db.execute("INSERT INTO requests VALUES (?, ?, ?)", [id, &asked, &answer.to_string()])?;
        }
        Ok((answer, done.ended()))
    })?;
    if let (Some(Err(error)), Some(said)) =
        (ended.map(|game| night.export(game)), answer["said"].as_array_mut())
    {
        said.push(json!(format!("Its transcript is safe in the night, but bingo {error:#}.")));
    }
    Ok(answer)
}
