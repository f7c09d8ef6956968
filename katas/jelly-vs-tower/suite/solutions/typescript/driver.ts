// Connects the steps to the library. It converts values, and decides no rule.

import * as game from "./jelly_vs_tower.ts";
import { Refusal, serve } from "./protocol.ts";

type FightRequest = {
  towers: game.Tower[];
  jellies: game.Jelly[];
  rounds: number;
  rolls?: game.Roll[];
};
type FightAnswer = { log?: Omit<game.Hit, "killed">[]; alive?: { id: string; health: number }[] };
type TargetRequest = { priority: game.Priority; jellies: game.Candidate[] };
type DefendRequest = {
  rounds: number;
  rolls: game.Roll[];
  road: game.Road;
  ranges: number[];
  towers: Omit<game.PlacedTower, "health">[];
  jellies: game.DueJelly[];
  upgrades: { round: number; tower: string }[];
};
type DefendAnswer = {
  log?: FightAnswer["log"];
  walking?: { id: string; at: game.Point }[];
  leaked?: string[];
  kills?: number[];
};
type GateRequest = Omit<game.GameMap, "slotRadius"> & { slot_radius: number };

// Step 1: play a fight.
function fight(request: FightRequest): FightAnswer {
  const arena = orRefuse(() => new game.Arena(request.towers, request.jellies));
  // Step 4: script the dice.
  if (request.rolls) arena.dice = game.scriptedDice(request.rolls);

  const hits = [];
  for (let round = 1; round <= request.rounds; round++) hits.push(...arena.playRound());
  const answer: FightAnswer = { log: log(hits) };
  // Step 2: list the jellies that are left.
  answer.alive = arena.alive.map(({ id, health }) => ({ id, health }));

  return answer;
}

// Step 1: convert hits.
function log(hits: game.Hit[]): FightAnswer["log"] {
  return hits.map(({ round, tower, jelly, damage }) => ({ round, tower, jelly, damage }));
}

// Step 1: convert an error.
function orRefuse<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof game.BrokenRule ? new Refusal(error.code) : error;
  }
}

// Step 10: pick a target.
function target(request: TargetRequest): { target: string | null } {
  return { target: game.pickTarget(request.priority, request.jellies) };
}

// Step 11: defend a road.
function defend(request: DefendRequest): DefendAnswer {
  const field = new game.Field(request.road, request.ranges, game.scriptedDice(request.rolls));
  // The request gives a tower no health, because nothing on the road attacks it.
  for (const tower of request.towers) field.addTower({ ...tower, health: 1 });
  for (const jelly of request.jellies) field.addJelly(jelly);
  const hits: game.Hit[] = [];
  for (let round = 1; round <= request.rounds; round++) {
    // Step 12: make the upgrades that are due.
    for (const upgrade of request.upgrades) {
      if (upgrade.round === round) orRefuse(() => game.upgrade(field, upgrade.tower));
    }

    hits.push(...field.playRound());
  }
  const answer: DefendAnswer = { log: log(hits), walking: field.positions(), leaked: field.leaked };
  // Step 13: count the kills.
  answer.kills = request.towers.map(({ id }) => game.countKills(hits, id));

  return answer;
}

// Step 14: place the gate.
function gate(request: GateRequest): { distance: number } {
  const distance = game.placeGate({ ...request, slotRadius: request.slot_radius });
  if (distance === null) throw new Refusal("no-place");
  return { distance };
}

await serve({ fight, target, defend, gate });
