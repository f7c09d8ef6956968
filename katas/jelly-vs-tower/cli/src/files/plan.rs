//! A plan file. Its slots count from 1.

use anyhow::Result;
use jelly_vs_tower::{Color, Order, Plan, PlanFault, Priority, Stage, Step};
use kata_console::document::{Document, Node};
use kata_console::output::compact_json;
use kata_console::seed::Seed;

use super::{Source, color};

/// Version 2 added `seed`, `early_waves` and `sell`.
const VERSION: i64 = 2;

const VERBS: [&str; 4] = ["build", "upgrade", "aim", "sell"];

pub struct PlanFile {
    pub plan: Plan,
    /// The seed of the game that it was saved from.
    pub seed: Option<Seed>,
}

pub fn read(source: &Source, stage: &Stage) -> Result<PlanFile> {
    let document = Document::parse(&source.name, &source.text, VERSION)?;
    let root = document.root(&["orders", "early_waves", "seed"]);
    let seed = root.get("seed").and_then(Node::text).map(Seed::new);
    let mut steps = Vec::new();
    let mut nodes = Vec::new();
    for node in root.each("orders") {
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
    // The waves are checked even if the orders are faulty, so that every fault comes at once.
    let plan = plan.or_else(|_| Plan::new(stage, []))?;
    let plan = with_early_waves(plan, &root.each("early_waves"));
    document.finish(plan.map(|plan| PlanFile { plan, seed }))
}

fn with_early_waves(plan: Plan, nodes: &[Node<'_>]) -> Option<Plan> {
    let read = |&node| Some((node, Node::whole(node, 1..=Stage::MAX_ROUNDS)?));
    let (nodes, rounds): (Vec<Node<'_>>, Vec<u32>) = nodes.iter().filter_map(read).unzip();
    let plan = plan.with_early_waves(rounds.iter().copied());
    for &PlanFault { step, why, .. } in plan.as_ref().err().map_or(&[][..], |error| error.faults())
    {
        nodes[step].fault(format!("cannot send a wave before round {}: {why}", rounds[step]));
    }
    plan.ok()
}

/// The orders in one entry. A `build` with a priority gives two: to build, and to aim.
fn orders(node: Node<'_>) -> Option<Vec<Step>> {
    let table = node.table(&["build", "upgrade", "aim", "sell", "color", "priority", "round"])?;
    let verbs: Vec<&str> = VERBS.into_iter().filter(|verb| table.get(verb).is_some()).collect();
    let [verb] = verbs[..] else {
        node.fault("an order needs just one of build, upgrade, aim and sell, with a slot's number");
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
        "sell" => Some(Order::Sell(slot)),
        _ => None,
    };
    let aim = priority.map(|priority| Order::Aim(slot, priority));
    Some(first.into_iter().chain(aim).map(|order| Step::new(round, order)).collect())
}

/// A file that gives each order before its round.
pub fn write(steps: &[Step], early_waves: &[u32], seed: Option<&Seed>) -> Result<String> {
    let sells = steps.iter().any(|step| matches!(step.order, Order::Sell(_)));
    let version = if sells || seed.is_some() || !early_waves.is_empty() { VERSION } else { 1 };
    let mut lines = vec![format!("version = {version}")];
    if let Some(seed) = seed {
        // JSON's strings are TOML's too. A bare no-break space would be read back as a space.
        lines.push(format!("seed = {}", compact_json(&seed.text())?.replace('\u{a0}', "\\u00a0")));
    }
    if !early_waves.is_empty() {
        lines.push(format!("early_waves = {early_waves:?}"));
    }
    let orders: String = steps.iter().map(line).collect();
    Ok(format!("{}\norders = [\n{orders}]\n", lines.join("\n")))
}

fn line(&Step { round, order, .. }: &Step) -> String {
    let slot = order.slot() + 1;
    let order = match order {
        Order::Build(_, color) => format!("build = {slot}, color = \"{color}\""),
        Order::Aim(_, priority) => format!("aim = {slot}, priority = \"{priority}\""),
        Order::Sell(_) => format!("sell = {slot}"),
        _ => format!("upgrade = {slot}"),
    };
    let round = if round > 0 { format!("round = {round}, ") } else { String::new() };
    format!("  {{ {round}{order} }},\n")
}

/// An order in words.
pub fn describe(order: Order) -> String {
    let slot = order.slot() + 1;
    match order {
        Order::Build(_, color) => format!("build a {color} tower on slot {slot}"),
        Order::Aim(_, priority) => format!("aim slot {slot} at the {priority}"),
        Order::Sell(_) => format!("sell the tower on slot {slot}"),
        _ => format!("upgrade slot {slot}"),
    }
}
