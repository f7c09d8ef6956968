// The rules of Jelly vs Tower, in the order of the kata's steps.

// Steps 1 to 9: towers, jellies, the damage table and the arena.

const TOP_LEVEL = 4;

/** The lowest and the highest damage, at levels 1 to 4. */
// prettier-ignore
const DAMAGE = {
  againstOwnColor:   [[2, 5], [5, 9], [9, 12], [12, 15]],
  againstOtherColor: [[0, 0], [1, 1], [2, 2],  [3, 3]],
  fromBlueRedTower:  [[2, 2], [2, 4], [4, 6],  [6, 8]],
};

export type Color = "blue" | "red" | "blue-red";
export type Jelly = { id: string; color: Color; health: number };
export type Tower = { id: string; color: Color; level: number; health: number };
export type Hit = { round: number; tower: string; jelly: string; damage: number; killed: boolean };
export type Roll = "min" | "max";

/** Draws from low to high, both included. The one source of chance, so a test can replace it. */
export type Dice = (low: number, high: number) => number;

const realDice: Dice = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

/** Gives the low or the high end of each range, by a script that repeats. */
export function scriptedDice(script: Roll[]): Dice {
  let drawn = 0;
  return (low, high) => {
    const roll = script[drawn % script.length];
    drawn += 1;
    return roll === "min" ? low : high;
  };
}

function tableRow(tower: Color, target: Color): number[][] {
  if (tower === "blue-red") return DAMAGE.fromBlueRedTower;
  return tower === target ? DAMAGE.againstOwnColor : DAMAGE.againstOtherColor;
}

function rollDamage(tower: Tower, target: Color, dice: Dice): number {
  if (target === "blue-red") {
    return Math.max(rollDamage(tower, "blue", dice), rollDamage(tower, "red", dice));
  }
  const [low, high] = tableRow(tower.color, target)[tower.level - 1];
  // A fixed value takes no draw.
  return low === high ? low : dice(low, high);
}

function attack(tower: Tower, jelly: Jelly, dice: Dice, round: number): Hit {
  const damage = rollDamage(tower, jelly.color, dice);
  jelly.health -= damage;
  return { round, tower: tower.id, jelly: jelly.id, damage, killed: jelly.health <= 0 };
}

type ErrorCode = "invalid-level" | "invalid-health" | "duplicate-id" | "top-level";

export class BrokenRule extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, value: string | number) {
    super(`${code}: ${value}`);
    this.code = code;
  }
}

function checkSetup(towers: Tower[], jellies: Jelly[]): void {
  for (const { level } of towers) {
    if (level < 1 || level > TOP_LEVEL) throw new BrokenRule("invalid-level", level);
  }
  const seen = new Set<string>();
  for (const { id, health } of [...towers, ...jellies]) {
    if (health <= 0) throw new BrokenRule("invalid-health", health);
    if (seen.has(id)) throw new BrokenRule("duplicate-id", id);
    seen.add(id);
  }
}

export class Arena {
  dice = realDice;
  readonly alive: Jelly[];
  readonly #towers: Tower[];
  #round = 0;

  constructor(towers: Tower[], jellies: Jelly[]) {
    checkSetup(towers, jellies);
    this.#towers = towers;
    this.alive = structuredClone(jellies);
  }

  /** Each tower in turn attacks the first living jelly. */
  playRound(): Hit[] {
    this.#round += 1;
    const hits = [];
    for (const tower of this.#towers) {
      if (this.alive.length === 0) break;
      const hit = attack(tower, this.alive[0], this.dice, this.#round);
      if (hit.killed) this.alive.shift();
      hits.push(hit);
    }
    return hits;
  }
}

// Step 10: choosing a target. The kata's core ends above; this and the rest are bonus steps.

export type Priority = "first" | "closest" | "weakest" | "strongest";

/** What a tower knows of a jelly. */
export type Candidate = { id: string; progress: number; distance: number; health: number };

/** Each sorts the jelly that it prefers to the front. */
const ORDERS: Record<Priority, (a: Candidate, b: Candidate) => number> = {
  first: (a, b) => b.progress - a.progress,
  closest: (a, b) => a.distance - b.distance,
  weakest: (a, b) => a.health - b.health,
  strongest: (a, b) => b.health - a.health,
};

/** A tie goes to the most progress, and then to the earliest in the list. */
export function pickTarget(priority: Priority, candidates: Candidate[]): string | null {
  const sorted = [...candidates].sort((a, b) => ORDERS[priority](a, b) || ORDERS.first(a, b));
  return sorted.at(0)?.id ?? null;
}

// Step 11: jellies walk a road, and towers shoot what is in range.

export type Point = [x: number, y: number];

/** The points that it runs through. There is at least one. */
export type Road = Point[];

/** A straight part of a road. */
type Leg = { start: Point; direction: Point; length: number };

function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

function legsOf(road: Road): Leg[] {
  const legs: Leg[] = [];
  for (const [index, end] of road.slice(1).entries()) {
    const start = road[index];
    const length = distance(start, end);
    if (length === 0) continue;
    const direction: Point = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
    legs.push({ start, direction, length });
  }
  return legs;
}

function pointAt(road: Road, progress: number): Point {
  let left = progress;
  for (const { start, direction, length } of legsOf(road)) {
    if (left < length) return [start[0] + direction[0] * left, start[1] + direction[1] * left];
    left -= length;
  }
  return road[road.length - 1];
}

export type PlacedTower = Tower & { at: Point; priority: Priority };

/** It will enter the road in round `enters`. */
export type DueJelly = Jelly & { speed: number; enters: number };
type MovingJelly = DueJelly & { progress: number };

export class Field {
  readonly towers: PlacedTower[] = [];
  readonly leaked: string[] = [];
  readonly #jellies: DueJelly[] = [];
  readonly #road: Road;
  readonly #ranges: number[];
  readonly #dice: Dice;
  #walking: MovingJelly[] = [];
  #round = 0;

  /** `ranges` is a tower's range at levels 1 to 4. */
  constructor(road: Road, ranges: number[], dice: Dice) {
    this.#road = road;
    this.#ranges = ranges;
    this.#dice = dice;
  }

  addTower(tower: PlacedTower): void {
    this.towers.push({ ...tower });
  }

  addJelly(jelly: DueJelly): void {
    this.#jellies.push(jelly);
  }

  playRound(): Hit[] {
    this.#round += 1;
    this.#moveJellies();
    const hits = [];
    for (const tower of this.towers) {
      const target = pickTarget(tower.priority, this.#inRange(tower));
      const jelly = this.#walking.find(({ id }) => id === target);
      if (!jelly) continue;
      hits.push(attack(tower, jelly, this.#dice, this.#round));
      this.#walking = this.#walking.filter(({ health }) => health > 0);
    }
    return hits;
  }

  positions(): { id: string; at: Point }[] {
    return this.#walking.map(({ id, progress }) => ({ id, at: pointAt(this.#road, progress) }));
  }

  #moveJellies(): void {
    for (const jelly of this.#jellies) {
      if (jelly.enters === this.#round) this.#walking.push({ ...jelly, progress: 0 });
    }
    const end = legsOf(this.#road).reduce((sum, leg) => sum + leg.length, 0);
    for (const jelly of this.#walking) {
      jelly.progress += jelly.speed;
      if (jelly.progress >= end) this.leaked.push(jelly.id);
    }
    this.#walking = this.#walking.filter(({ progress }) => progress < end);
  }

  #inRange(tower: PlacedTower): Candidate[] {
    const candidates = this.#walking.map(({ id, progress, health }) => {
      return { id, progress, health, distance: distance(tower.at, pointAt(this.#road, progress)) };
    });
    return candidates.filter(({ distance }) => distance <= this.#ranges[tower.level - 1]);
  }
}

// Step 12: upgrades.

export function upgrade(field: Field, towerId: string): void {
  const tower = field.towers.find(({ id }) => id === towerId);
  if (!tower) throw new Error(`no tower is ${towerId}`);
  if (tower.level === TOP_LEVEL) throw new BrokenRule("top-level", towerId);
  tower.level += 1;
}

// Step 13: kills. They are counted from the hits, so an upgrade cannot lose them.

export function countKills(hits: Hit[], towerId: string): number {
  return hits.filter((hit) => hit.killed && hit.tower === towerId).length;
}

// Step 14: the gate.

/** Touching is allowed, so a test of a place must allow for rounding. */
const TOLERANCE = 1e-6;
const AXES = [0, 1];

type Size = [width: number, height: number];
export type GameMap = { field: Size; gate: Size; road: Road; slots: Point[]; slotRadius: number };

/**
 * The furthest distance along the road at which the gate fits.
 *
 * That is at an end of a leg, or where the gate just touches something, so only those places are
 * tried.
 */
export function placeGate(map: GameMap): number | null {
  const places = [0];
  let walked = 0;
  for (const leg of legsOf(map.road)) {
    for (const touch of [...sideTouches(map, leg), ...cornerTouches(map, leg)]) {
      if (touch >= 0 && touch < leg.length) places.push(walked + touch);
    }
    walked += leg.length;
    places.push(walked);
  }
  const goodPlaces = places.filter((place) => fits(map, pointAt(map.road, place)));
  return goodPlaces.length > 0 ? Math.max(...goodPlaces) : null;
}

function fits(map: GameMap, centre: Point): boolean {
  const half = map.gate.map((side) => side / 2);
  const isInside = AXES.every((axis) => {
    const toNearestEdge = Math.min(centre[axis], map.field[axis] - centre[axis]);
    return toNearestEdge >= half[axis] - TOLERANCE;
  });
  const isClear = map.slots.every((slot) => {
    const gaps = AXES.map((axis) => Math.max(Math.abs(slot[axis] - centre[axis]) - half[axis], 0));
    return Math.hypot(...gaps) >= map.slotRadius - TOLERANCE;
  });
  return isInside && isClear;
}

/** How far along a leg a side of the gate is level with an edge of the field or of a ring. */
function sideTouches(map: GameMap, { start, direction }: Leg): number[] {
  return AXES.filter((axis) => direction[axis] !== 0).flatMap((axis) => {
    const half = map.gate[axis] / 2;
    const reach = half + map.slotRadius;
    const centres = [half, map.field[axis] - half];
    for (const slot of map.slots) centres.push(slot[axis] - reach, slot[axis] + reach);
    return centres.map((centre) => (centre - start[axis]) / direction[axis]);
  });
}

/** How far along a leg a corner of the gate runs into a ring. */
function cornerTouches(map: GameMap, { start, direction }: Leg): number[] {
  const [halfWidth, halfHeight] = map.gate.map((side) => side / 2);
  const corners = [-halfWidth, halfWidth].flatMap((x) =>
    [-halfHeight, halfHeight].map((y) => [x, y]),
  );
  const touches = [];
  for (const corner of corners) {
    for (const slot of map.slots) {
      const toSlot = AXES.map((axis) => slot[axis] - (start[axis] + corner[axis]));
      const ahead = toSlot[0] * direction[0] + toSlot[1] * direction[1];
      const aside = toSlot[0] * direction[1] - toSlot[1] * direction[0];
      if (Math.abs(aside) > map.slotRadius) continue;
      // By Pythagoras, the corner meets the ring this far before it passes the slot.
      const halfChord = Math.sqrt(map.slotRadius ** 2 - aside ** 2);
      touches.push(ahead - halfChord);
    }
  }
  return touches;
}
