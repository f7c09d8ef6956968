// The tests, in the order in which they were written.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as game from "./jelly_vs_tower.ts";

// Step 1: a tower hits a jelly.

function duel(towerColor: game.Color, level: number, jellyColor: game.Color): game.Arena {
  const tower = { id: "t", color: towerColor, level, health: 10 };
  return new game.Arena([tower], [{ id: "j", color: jellyColor, health: 20 }]);
}

test("a level 1 blue-red tower hits for 2", () => {
  const hits = duel("blue-red", 1, "blue").playRound();
  assert.equal(hits.length, 1);
  assert.equal(hits[0].damage, 2);
});

test("a hit names its round, its tower and its jelly", () => {
  const arena = duel("blue-red", 1, "red");
  arena.playRound();
  const hit = { round: 2, tower: "t", jelly: "j", damage: 2, killed: false };
  assert.deepEqual(arena.playRound(), [hit]);
});

// Step 2: jellies die.

test("a jelly is gone when its health is", () => {
  const arena = duel("blue-red", 1, "blue");
  for (let round = 1; round <= 9; round++) arena.playRound();
  assert.equal(arena.alive[0].health, 2);
  arena.playRound();
  assert.deepEqual(arena.alive, []);
  assert.deepEqual(arena.playRound(), []);
});

// Step 3: hit the other colour.

test("a tower barely hurts the other colour", () => {
  for (const [index, expected] of [0, 1, 2, 3].entries()) {
    assert.equal(duel("blue", index + 1, "red").playRound()[0].damage, expected);
    assert.equal(duel("red", index + 1, "blue").playRound()[0].damage, expected);
  }
});

// Step 4: roll for damage.

function damage(arena: game.Arena, ...script: game.Roll[]): number {
  arena.dice = game.scriptedDice(script);
  return arena.playRound()[0].damage;
}

function damageByLevel(tower: game.Color, jelly: game.Color, roll: game.Roll): number[] {
  return [1, 2, 3, 4].map((level) => damage(duel(tower, level, jelly), roll));
}

test("a tower draws from a range against its own colour", () => {
  assert.deepEqual(damageByLevel("red", "red", "min"), [2, 5, 9, 12]);
  assert.deepEqual(damageByLevel("red", "red", "max"), [5, 9, 12, 15]);
});

test("a script starts again when it runs out", () => {
  const dice = game.scriptedDice(["min", "max"]);
  assert.deepEqual([dice(2, 5), dice(2, 5), dice(2, 5)], [2, 5, 2]);
});

// Step 5: the blue-red tower.

test("a blue-red tower does the same to both colours", () => {
  for (const jelly of ["blue", "red"] as const) {
    assert.deepEqual(damageByLevel("blue-red", jelly, "min"), [2, 2, 4, 6]);
    assert.deepEqual(damageByLevel("blue-red", jelly, "max"), [2, 4, 6, 8]);
  }
});

// Step 6: the blue-red jelly.

test("the higher of two draws is kept", () => {
  assert.equal(damage(duel("blue-red", 2, "blue-red"), "min", "max"), 4);
  assert.equal(damage(duel("blue-red", 2, "blue-red"), "max", "min"), 4);
});

test("a fixed value takes no draw", () => {
  assert.equal(damage(duel("red", 1, "blue-red"), "max", "min"), 5);
});

// Step 7: a crowded arena.

const TOWER: game.Tower = { id: "t", color: "blue-red", level: 1, health: 10 };
const JELLY: game.Jelly = { id: "j", color: "red", health: 2 };

test("a dead jelly is not attacked", () => {
  const arena = new game.Arena([TOWER, { ...TOWER, id: "u" }], [JELLY, { ...JELLY, id: "a" }]);
  const targets = arena.playRound().map((hit) => hit.jelly);
  assert.deepEqual(targets, ["j", "a"]);
});

// Step 8: real dice.

test("real dice roll the whole range and nothing else", () => {
  const damages = Array.from({ length: 200 }, () => duel("red", 1, "red").playRound()[0].damage);
  assert.deepEqual(new Set(damages), new Set([2, 3, 4, 5]));
});

// Step 9: refuse the impossible.

test("the levels are 1 to 4", () => {
  assert.throws(() => duel("red", 0, "red"), { code: "invalid-level" });
  assert.throws(() => duel("red", 5, "red"), { code: "invalid-level" });
});

test("health starts above 0", () => {
  assert.throws(() => new game.Arena([{ ...TOWER, health: 0 }], []), { code: "invalid-health" });
  assert.throws(() => new game.Arena([], [{ ...JELLY, health: 0 }]), { code: "invalid-health" });
});

test("a tower and a jelly cannot share an id", () => {
  assert.throws(() => new game.Arena([TOWER], [{ ...JELLY, id: "t" }]), { code: "duplicate-id" });
});

// Step 10: choose a target.

test("a tie goes to the most progress, and then to the earliest", () => {
  const jellies = [
    { id: "behind", progress: 10, distance: 5, health: 3 },
    { id: "ahead", progress: 20, distance: 5, health: 3 },
    { id: "later", progress: 20, distance: 5, health: 3 },
  ];
  assert.equal(game.pickTarget("weakest", jellies), "ahead");
});

test("each priority picks its own jelly", () => {
  const jellies = [
    { id: "first", progress: 90, distance: 50, health: 5 },
    { id: "closest", progress: 10, distance: 1, health: 5 },
    { id: "weakest", progress: 10, distance: 50, health: 1 },
    { id: "strongest", progress: 10, distance: 50, health: 9 },
  ];
  for (const priority of ["first", "closest", "weakest", "strongest"] as const) {
    assert.equal(game.pickTarget(priority, jellies), priority);
  }
});

// Step 11: walk the road, and shoot what is in range.

/** After one round, the jelly is 20 from the tower. That is just in range from level 2. */
function corner(level: number, health: number): game.Field {
  const road: game.Road = [
    [0, 0],
    [100, 0],
    [100, 80],
  ];
  const field = new game.Field(road, [19, 20, 20, 20], game.scriptedDice(["min"]));
  field.addTower({ ...TOWER, level, at: [60, 20], priority: "first" });
  field.addJelly({ ...JELLY, health, speed: 60, enters: 1 });
  return field;
}

test("a jelly walks round the corner and leaks at the end", () => {
  const field = corner(1, 9);
  field.playRound();
  field.playRound();
  assert.deepEqual(field.positions(), [{ id: "j", at: [100, 20] }]);
  field.playRound();
  assert.deepEqual(field.positions(), []);
  assert.deepEqual(field.leaked, ["j"]);
});

test("a tower reaches the edge of its range and no further", () => {
  assert.equal(corner(1, 9).playRound().length, 0);
  assert.equal(corner(2, 9).playRound().length, 1);
});

test("a jelly waits for its round", () => {
  const field = corner(2, 2);
  field.addJelly({ ...JELLY, id: "late", speed: 10, enters: 2 });
  field.playRound();
  assert.deepEqual(field.positions(), []);
  field.playRound();
  assert.deepEqual(field.positions(), [{ id: "late", at: [10, 0] }]);
});

// Step 12: upgrade a tower.

test("level 4 is the top", () => {
  const field = corner(3, 9);
  game.upgrade(field, "t");
  assert.throws(() => game.upgrade(field, "t"), { code: "top-level" });
});

test("an upgrade counts at once", () => {
  const field = corner(1, 9);
  game.upgrade(field, "t");
  assert.equal(field.playRound().length, 1);
});

// Step 13: count each tower's kills.

test("only the hit that takes the last health is a kill", () => {
  assert.equal(game.countKills(corner(2, 3).playRound(), "t"), 0);
  assert.equal(game.countKills(corner(2, 2).playRound(), "t"), 1);
  assert.equal(game.countKills(corner(2, 2).playRound(), "another"), 0);
});

// Step 14: place the gate.

/** The gate's place on a road from the left edge to `end`, to the nearest tenth. */
function gatePlace(end: game.Point, ...slots: game.Point[]): string | undefined {
  const road: game.Road = [[0, 300], end];
  const place = game.placeGate({ field: [800, 600], gate: [64, 72], road, slots, slotRadius: 24 });
  return place?.toFixed(1);
}

test("the gate steps back from the end to clear a ring", () => {
  assert.equal(gatePlace([700, 300]), "700.0");
  assert.equal(gatePlace([700, 300], [700, 330]), "644.0");
});

test("the gate stays inside the field", () => {
  assert.equal(gatePlace([900, 300]), "768.0");
  assert.equal(gatePlace([20, 300]), undefined);
});

test("a ring is round at the gate's corner", () => {
  assert.equal(gatePlace([700, 300], [700, 350.4]), "648.8");
});

test("a gap of a single point counts", () => {
  assert.equal(gatePlace([700, 300], [560, 330], [672, 330]), "616.0");
});
