//! The four priorities, and their ties.

use kata_harness::{Check, Step, require};

use crate::contract::Priority::{self, Closest, First, Strongest, Weakest};
use crate::contract::{Request, Sighting, TargetRequest};
use crate::drawing;

const ALL: [Priority; 4] = [First, Closest, Weakest, Strongest];

/// An id, progress, distance and health.
type JellyInRange = (&'static str, f64, f64, i32);

/// Four jellies. Each is the target of one priority, in the order of [`ALL`].
const CROWD: [JellyInRange; 4] =
    [("a", 100.5, 30.0, 20), ("b", 20.0, 9.5, 21), ("c", 100.25, 9.75, 9), ("d", 9.0, 100.0, 100)];

pub(crate) fn targeting() -> Step {
    let in_any_order =
        |priority: Priority, jellies: &[JellyInRange], target: &'static str| -> Vec<Check> {
            let rotated = |by: usize| [&jellies[by..], &jellies[..by]].concat();
            (0..jellies.len()).map(|by| picks(priority, &rotated(by), Some(target))).collect()
        };
    let tie = [("a", 10.0, 5.0, 7), ("b", 30.0, 5.0, 7), ("c", 20.0, 5.0, 7)];
    let twins = [("m", 10.0, 5.0, 7), ("z", 10.0, 5.0, 7), ("a", 10.0, 5.0, 7)];
    Step::new(
        "targeting",
        "Choose a target",
        "A tower picks among the jellies in its range by its priority: `first` is the one with the \
         most `progress` along the road, `closest` the one at the least `distance`, and `weakest` and \
         `strongest` go by `health`. A tie goes to the one with the most progress, and then to the \
         earliest in the list.\n\
         `target` gives you a `priority` and `jellies`. Answer `target`: an id, or null if there are \
         no jellies.",
    )
    .bonus()
    .hint("Each priority is only a way to put jellies in order. Write the ties once.")
    .hint("Give each jelly a key such as (what the priority wants, progress), and keep the first best.")
    .scenario("with no jellies there is no target", ALL.map(|priority| picks(priority, &[], None)))
    .scenario("a lone jelly is the target", ALL.map(|priority| picks(priority, &CROWD[..1], Some("a"))))
    .scenario("first picks the one furthest along the road", in_any_order(First, &CROWD, "a"))
    .scenario("closest picks the one nearest to the tower", in_any_order(Closest, &CROWD, "b"))
    .scenario("weakest picks the one with the least health", in_any_order(Weakest, &CROWD, "c"))
    .scenario("strongest picks the one with the most health", in_any_order(Strongest, &CROWD, "d"))
    .scenario(
        "a tie goes to the one furthest along",
        ALL[1..].iter().flat_map(|&priority| in_any_order(priority, &tie, "b")),
    )
    .scenario("a tie in that too goes to the earliest", ALL.map(|priority| picks(priority, &twins, Some("m"))))
    .scenario(
        "nothing else breaks a tie",
        [
            picks(First, &[("m", 10.0, 5.0, 7), ("a", 10.0, 1.0, 1), ("z", 10.0, 9.0, 9)], Some("m")),
            picks(Weakest, &[("m", 10.0, 5.0, 7), ("a", 10.0, 1.0, 7)], Some("m")),
            picks(Closest, &[("m", 10.0, 5.0, 7), ("a", 10.0, 5.0, 1)], Some("m")),
        ],
    )
}

fn picks(priority: Priority, jellies: &[JellyInRange], target: Option<&'static str>) -> Check {
    let line = |(id, progress, distance, health): &JellyInRange| {
        format!("\njelly {id}: progress {progress}, distance {distance}, health {health}")
    };
    let given = format!(
        "priority: {}{}",
        drawing::priority(priority),
        jellies.iter().map(line).collect::<String>()
    );
    let sighting = |&(id, progress, distance, health): &JellyInRange| Sighting {
        id: id.to_owned(),
        progress,
        distance,
        health,
    };
    let request = TargetRequest { priority, jellies: jellies.iter().map(sighting).collect() };
    let describe = |target: Option<&str>| {
        target.map_or("no target".to_owned(), |id| format!("jelly {id:.40}"))
    };
    Check::new(given, describe(target), &Request::Target(request), move |answer| {
        let actual: Option<String> = answer.field("target")?;
        require(actual.as_deref() == target, || describe(actual.as_deref()))
    })
}
