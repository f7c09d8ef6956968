//! A level file.

use std::collections::HashMap;

use anyhow::Result;
use jelly_vs_tower::{
    Color, Group, Health, Map, MapSetup, Part, Point, Stage, StageFault, StageSetup, Warning, Wave,
};
use kata_console::document::{Document, LISTED_FAULTS, Node, Table};
use kata_console::terminal::warn;
use kata_console::words::{first_few, shortened};

use super::{Source, VERSION, color, health, strike};

const KEYS: &[&str] = &[
    "name",
    "about",
    "field",
    "gate",
    "slot_radius",
    "road",
    "slots",
    "lives",
    "gold",
    "costs",
    "ranges",
    "tower_health",
    "waves",
];

/// What a level file holds. Without waves it can be drawn, but not played.
pub struct Level {
    pub name: String,
    pub about: String,
    pub map: Map,
    stage: Option<Stage>,
    pub warnings: Vec<String>,
}

/// Marks the error of a level whose only fault is that the gate has no place.
#[derive(Debug)]
pub struct NoGate(String);

impl std::fmt::Display for NoGate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Level {
    /// The level, after its warnings have been given.
    pub fn load(source: &Source) -> Result<Self> {
        let level = Self::read(source)?;
        for warning in first_few(&level.warnings, LISTED_FAULTS, "warning", String::clone) {
            warn(&warning);
        }
        Ok(level)
    }

    pub fn read(source: &Source) -> Result<Self> {
        let document = Document::parse(&source.name, &source.text, VERSION)?;
        let root = document.root(KEYS);
        let mut reader = Reader::default();
        let name = root.get("name").and_then(Node::text).unwrap_or(&source.name);
        let about = root.get("about").and_then(Node::text).unwrap_or_default().to_owned();
        let setup = reader.stage(root);
        let map = setup.map.clone();
        let shortest_range = setup.ranges.into_iter().fold(f64::MAX, f64::min);
        let stage = Stage::new(setup);

        // A missing or unreadable value has a placeholder, and was reported already if it is a
        // fault.
        let faults = stage.as_ref().err().map_or(&[][..], |error| error.faults());
        let place = |part: Part| reader.places.get(&part).copied();
        let new = faults.iter().filter_map(|fault| Some((place(fault.part())?, fault)));
        let new: Vec<(Node<'_>, &StageFault)> = new.filter(|(node, _)| !node.is_faulty()).collect();
        let has_no_gate = document.faults() == 0 && matches!(new[..], [(_, StageFault::NoGate(_))]);
        for (node, fault) in new {
            node.fault(fault);
        }

        let map = stage.as_ref().map_or_else(|_| Map::new(map), |stage| Ok(stage.map().clone()));
        let map = document.finish(map.ok()).map_err(|error| {
            if has_no_gate { anyhow::Error::msg(NoGate(error.to_string())) } else { error }
        })?;
        let stage = stage.ok();
        let of_the_map = || [map.warnings(), map.slots_out_of_reach(shortest_range)].concat();
        let warnings = stage.as_ref().map_or_else(of_the_map, Stage::warnings);
        let placed = |warning: &Warning| {
            let line = place(warning.part()).map_or(1, Node::line);
            format!("{}, line {line}: {warning}", source.name)
        };
        Ok(Self {
            name: shortened(name),
            about,
            map,
            stage,
            warnings: warnings.iter().map(placed).collect(),
        })
    }

    pub fn stage(&self) -> Result<&Stage> {
        let hint = "`jelly levels meadow --file` prints a level that has some";
        self.stage
            .as_ref()
            .ok_or_else(|| anyhow::anyhow!("{} has no waves to play; {hint}", self.name))
    }
}

/// Reads a description, and remembers where each of its parts stands.
#[derive(Default)]
struct Reader<'d> {
    places: HashMap<Part, Node<'d>>,
}

impl<'d> Reader<'d> {
    fn at(&mut self, part: Part, node: Option<Node<'d>>) -> Option<Node<'d>> {
        self.places.insert(part, node?);
        node
    }

    fn map(&mut self, root: Table<'d>) -> MapSetup {
        let mut map = MapSetup::default();
        let size = |node| pair(node, "[width, height]").into();
        if let Some(node) = self.at(Part::Field, root.get("field")) {
            map.sizes.field = size(node);
        }
        if let Some(node) = self.at(Part::Gate, root.get("gate")) {
            map.sizes.gate = size(node);
        }
        if let Some(node) = self.at(Part::SlotRadius, root.get("slot_radius")) {
            map.sizes.slot_radius = number(node);
        }
        let road = self.at(Part::Road, root.need("road"));
        let slots = self.at(Part::Slots, root.get("slots"));
        map.road = self.points(road, Part::RoadPoint);
        map.slots = self.points(slots, Part::Slot);
        map
    }

    fn points(&mut self, list: Option<Node<'d>>, part: fn(usize) -> Part) -> Vec<Point> {
        let nodes = list.and_then(Node::list).unwrap_or_default();
        self.places.extend((0..).map(part).zip(nodes.iter().copied()));
        nodes
            .into_iter()
            .map(|node| pair(node, "a list of points, each as [x, y]").into())
            .collect()
    }

    fn stage(&mut self, root: Table<'d>) -> StageSetup {
        let mut stage = StageSetup::default();
        stage.map = self.map(root);
        stage.lives = whole(self.at(Part::Lives, root.get("lives"))).unwrap_or(stage.lives);
        stage.gold = whole(root.get("gold")).unwrap_or(stage.gold);
        stage.tower_health = health(root.get("tower_health")).unwrap_or(stage.tower_health);
        let by_level = |key| root.get(key)?.tuple::<4>("four numbers, one for each tower level");
        if let Some(costs) = by_level("costs") {
            stage.costs = costs.map(|node| whole(Some(node)).unwrap_or(0));
        }
        if let Some(ranges) = by_level("ranges") {
            self.places.extend((0..).map(Part::Range).zip(ranges));
            stage.ranges = ranges.map(number);
        }
        self.at(Part::Waves, root.get("waves"));
        self.at(Part::Jellies, root.get("waves"));
        stage.waves =
            (0..).zip(root.each("waves")).map(|(index, node)| self.wave(index, node)).collect();
        stage
    }

    fn wave(&mut self, index: usize, node: Node<'d>) -> Wave {
        let mut wave = Wave::new([]);
        let Some(table) = node.table(&["jellies", "delay", "gap"]) else { return wave };
        wave.delay = whole(table.get("delay")).unwrap_or(wave.delay);
        wave.gap = whole(table.get("gap")).unwrap_or(wave.gap);
        let groups = self.at(Part::Wave(index), table.need("jellies")).and_then(Node::list);
        for node in groups.unwrap_or_default() {
            let Some(table) =
                node.table(&["color", "count", "health", "speed", "reward", "strike"])
            else {
                continue;
            };
            let color = color(table).unwrap_or(Color::Blue);
            let health = health(table.need("health")).unwrap_or(Health::ONE);
            let speed =
                self.at(Part::Speed { wave: index, group: wave.groups.len() }, table.need("speed"));
            let mut group = Group::new(color, health, speed.map_or(f64::NAN, number));
            group.count = whole(table.get("count")).unwrap_or(group.count);
            group.reward = whole(table.get("reward")).unwrap_or(group.reward);
            group.strike = strike(table);
            wave.groups.push(group);
        }
        wave
    }
}

fn whole(node: Option<Node<'_>>) -> Option<u32> {
    node?.whole(0..=1_000_000_000)
}

/// A number, or NaN if it cannot be read. The rules refuse NaN, and skip the checks that depend on
/// it.
fn number(node: Node<'_>) -> f64 {
    node.number().unwrap_or(f64::NAN)
}

fn pair(node: Node<'_>, described: &str) -> [f64; 2] {
    node.tuple(described).map_or([f64::NAN; 2], |nodes| nodes.map(number))
}
