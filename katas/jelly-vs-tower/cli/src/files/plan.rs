//! A plan file. Its slots count from 1.

use anyhow::Result;
use jelly_vs_tower::{Color, Order, Plan, PlanFault, Priority, Stage, Step};
use kata_console::document::{Document, Node};

use super::{Source, VERSION, color};

const VERBS: [&str; 3] = ["build", "upgrade", "aim"];

pub fn read(source: &Source, stage: &Stage) -> Result<Plan> {
    let document = Document::parse(&source.name, &source.text, VERSION)?;
    let mut steps = Vec::new();
    let mut nodes = Vec::new();
    for node in document.root(&["orders"]).each("orders") {
        steps.extend(orders(node).unwrap_or_default());
        nodes.resize(steps.len(), node);
    }
    let plan = Plan::new(stage, steps.iter().copied());
    let mut faults = plan.as_ref().err().map_or(Vec::new(), |error| error.faults().to_vec());
    faults.dedup_by_key(|&mut PlanFault { step, why, .. }| {
        (nodes[step].line(), steps[step].order.slot(), why)
    });
    for PlanFault { step, why, .. } in faults {
        nodes[step].fault(format!("cannot {}: {why}", describe(steps[step].order)));
    }
    document.finish(plan.ok())
}

/// The orders in one entry. A `build` with a priority gives two: to build, and to aim.
fn orders(node: Node<'_>) -> Option<Vec<Step>> {
    let table = node.table(&["build", "upgrade", "aim", "color", "priority", "round"])?;
    let verbs: Vec<&str> = VERBS.into_iter().filter(|verb| table.get(verb).is_some()).collect();
    let [verb] = verbs[..] else {
        node.fault("an order needs just one of build, upgrade and aim, with a slot's number");
        return None;
    };
    let round = table.get("round").and_then(|node| node.whole(0..=Stage::MAX_ROUNDS)).unwrap_or(0);
    let priority = if verb == "aim" { table.need("priority") } else { table.get("priority") };
    let priority = priority.and_then(|node| node.choice("priority", Priority::ALL));
    let color = if verb == "build" {
        color(table).unwrap_or(Color::Blue)
    } else {
        table.get("color").inspect(|node| node.fault("only a build has a color"));
        Color::Blue
    };
    let slot = table.get(verb)?.whole(1..=jelly_vs_tower::Map::MAX_SLOTS)? - 1;
    let first = match verb {
        "build" => Some(Order::Build(slot, color)),
        "upgrade" => Some(Order::Upgrade(slot)),
        _ => None,
    };
    let aim = priority.map(|priority| Order::Aim(slot, priority));
    Some(first.into_iter().chain(aim).map(|order| Step::new(round, order)).collect())
}

/// A file that gives each order before its round.
pub fn write(steps: &[Step]) -> String {
    let line = |&Step { round, order, .. }: &Step| {
        let slot = order.slot() + 1;
        let order = match order {
            Order::Build(_, color) => format!("build = {slot}, color = \"{color}\""),
            Order::Aim(_, priority) => format!("aim = {slot}, priority = \"{priority}\""),
            _ => format!("upgrade = {slot}"),
        };
        format!("  {{ round = {round}, {order} }},\n")
    };
    format!("version = {VERSION}\norders = [\n{}]\n", steps.iter().map(line).collect::<String>())
}

/// An order in words.
pub fn describe(order: Order) -> String {
    let slot = order.slot() + 1;
    match order {
        Order::Build(_, color) => format!("build a {color} tower on slot {slot}"),
        Order::Aim(_, priority) => format!("aim slot {slot} at the {priority}"),
        _ => format!("upgrade slot {slot}"),
    }
}
