//! Actions that come over a network, and so may come twice or late.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::snapshot::moment;
use crate::store::{Change, RequestRow};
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
    let (mut answer, ended): (Value, _) = night.change(|Change { hall, state, at }| {
        if let Some(id) = id
            && let Some(earlier) = hall.request(id)?
        {
            ensure!(earlier.action == asked, "that Idempotency-Key was used for another action");
            return Ok((serde_json::from_str(&earlier.answer)?, None));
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
            hall.add_request(id, &RequestRow { action: asked, answer: answer.to_string() })?;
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
