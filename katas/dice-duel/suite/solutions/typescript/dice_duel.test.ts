// The tests, in the order in which they were written.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as game from "./dice_duel.ts";

// Step 1: take turns, and keep health in bounds.

test("health stops at 0, and that side loses", () => {
  const battle = new game.Battle();
  battle.playTurn(53, 0);
  assert.deepEqual(battle.health, [50, 0]);
  assert.equal(battle.outcome, "first-wins");
});

test("the sides take turns, and heal no higher than 50", () => {
  const battle = new game.Battle();
  battle.playTurn(3, 0);
  assert.equal(battle.mover, 1);
  battle.playTurn(5, 10);
  assert.equal(battle.mover, 0);
  assert.deepEqual(battle.health, [45, 50]);
});

test("a battle ends in a draw after 200 turns", () => {
  const battle = new game.Battle();
  for (let turn = 1; turn <= 200; turn++) battle.playTurn(0, 0);
  assert.equal(battle.outcome, "draw");
  assert.throws(() => battle.playTurn(0, 0), /battle-over/);
});

// Step 2: roll, and reroll twice.

const ONES = [1, 1, 1, 1, 1];

function rolled(dice: game.Dice): game.Duel {
  const duel = new game.Duel("knight", "troll");
  duel.roll(dice);
  return duel;
}

test("there is no fourth throw", () => {
  const duel = rolled(ONES);
  duel.reroll([0], [2]);
  duel.reroll([4, 1], [3, 5]);
  assert.throws(() => duel.reroll([2], [4]), /no-throws-left/);
  assert.deepEqual(duel.dice, [2, 5, 1, 1, 3]);
});

test("each turn starts with one roll", () => {
  const duel = rolled(ONES);
  assert.throws(() => duel.roll(ONES), /already-rolled/);
  duel.pass();
  assert.throws(() => duel.pass(), /not-rolled/);
  assert.throws(() => duel.reroll([0], [2]), /not-rolled/);
});

test("a bad reroll changes nothing", () => {
  const duel = rolled(ONES);
  assert.throws(() => duel.reroll([], []), /bad-positions/);
  assert.throws(() => duel.reroll([0, 0], [2, 2]), /bad-positions/);
  assert.throws(() => duel.reroll([0, 5], [2, 2]), /bad-positions/);
  assert.throws(() => duel.reroll([0, 1], [2]), /wrong-face-count/);
  assert.deepEqual(duel.dice, [1, 1, 1, 1, 1]);
});

// Step 3: meet an ability.

function hero(id: string, ...tiers: game.Tier[]): game.Hero {
  const symbols = ["fist", "fist", "leaf", "wall", "wall", "star"];
  return { id, symbols, abilities: [{ id: "jab", tiers }] };
}

test("the last tier that is met applies", () => {
  const knight = hero("knight", { symbols: { fist: 2 } }, { alike: 4 });
  assert.deepEqual(game.offers(knight, [1, 3, 4, 5, 6]), {});
  assert.deepEqual(game.offers(knight, [1, 2, 4, 4, 4]), { jab: 0 });
  assert.deepEqual(game.offers(knight, [1, 1, 1, 1, 4]), { jab: 1 });
});

test("a straight may be in any order, but has no gap", () => {
  const knight = hero("knight", { straight: 4 });
  assert.deepEqual(game.offers(knight, [5, 3, 3, 2, 4]), { jab: 0 });
  assert.deepEqual(game.offers(knight, [1, 2, 3, 5, 6]), {});
});

test("only the mover's offered abilities can be used", () => {
  const knight = hero("knight", { alike: 5 });
  const troll = hero("troll", { alike: 2 });
  const duel = rolled([1, 1, 2, 3, 4]);
  assert.throws(() => duel.useAbility(troll, "jab", knight, []), /wrong-hero/);
  assert.throws(() => duel.useAbility(knight, "jab", troll, []), /not-offered/);
});

// Step 4: deal damage, and heal.

test("an ability damages the opponent and heals its user", () => {
  const knight = hero("knight", { damage: 5 });
  const troll = hero("troll", { damage: 7, heal: 3 });
  const duel = rolled(ONES);
  duel.useAbility(knight, "jab", troll, []);
  assert.deepEqual(duel.battle.health, [50, 45]);
  duel.roll(ONES);
  duel.useAbility(troll, "jab", knight, []);
  assert.deepEqual(duel.battle.health, [43, 48]);
});

// Step 5: defend.

const LEAF = 3;
const WALL = 4;
const STAR = 6;

const DEFENDER: game.Hero = {
  ...hero("troll"),
  defence: { dice: 2, prevent: { wall: 2 }, heal: { leaf: 3 }, hitBack: { star: 1 } },
};

function healthAfter(attack: game.Tier, faces: game.Dice): number[] {
  const duel = rolled(ONES);
  duel.useAbility(hero("knight", attack), "jab", DEFENDER, faces);
  return duel.battle.health;
}

test("a wall prevents and a star hits back", () => {
  assert.deepEqual(healthAfter({ damage: 5 }, [WALL, STAR]), [49, 47]);
});

test("the exchange is summed before health is kept in bounds", () => {
  assert.deepEqual(healthAfter({ damage: 52 }, [LEAF, LEAF]), [50, 4]);
});

test("spare prevention does not heal", () => {
  const duel = rolled(ONES);
  duel.useAbility(hero("knight", { damage: 10 }), "jab", DEFENDER, [1, 1]);
  duel.roll(ONES);
  duel.pass();
  duel.roll(ONES);
  duel.useAbility(hero("knight", { damage: 1 }), "jab", DEFENDER, [WALL, WALL]);
  assert.deepEqual(duel.battle.health, [50, 40]);
});

test("the defence dice are thrown only against damage", () => {
  assert.throws(() => healthAfter({ damage: 5 }, [WALL]), /wrong-face-count/);
  assert.deepEqual(healthAfter({ damage: 0 }, []), [50, 50]);
});

// Step 6: break through.

test("five sixes allow no defence", () => {
  const knight = { ...hero("knight"), abilities: [game.ultimate("nova", 20)] };
  assert.deepEqual(game.offers(knight, [6, 6, 6, 6, 5]), {});
  const duel = rolled([6, 6, 6, 6, 6]);
  duel.useAbility(knight, "nova", DEFENDER, []);
  assert.deepEqual(duel.battle.health, [50, 30]);
});

test("undefendable damage lands in full", () => {
  assert.deepEqual(healthAfter({ damage: 9, undefendable: true }, []), [50, 41]);
});

// Step 7: load, apply a command, and save.

test("a command changes the stored battle only if it is saved", () => {
  const repository = new game.MemoryRepository();
  const pass = (): void => game.handle(repository, "final", (duel) => duel.pass());
  assert.throws(pass, /no-battle/);
  repository.save("final", rolled(ONES));
  repository.saveFails = true;
  assert.throws(pass, /not-saved/);
  repository.saveFails = false;
  pass();
  assert.equal(game.load(repository, "final").battle.mover, 1);
});
