// Connects the steps to your library. Keep it thin: the rules belong in jelly_vs_tower.ts.
//
// Return an answer's fields, or throw new Refusal("error-code"). BRIEF.md lists the codes.

import * as game from "./jelly_vs_tower.ts";
import { NotYet, Refusal, serve } from "./protocol.ts";

type Color = "blue" | "red" | "blue-red";
type FightRequest = {
  towers: { id: string; color: Color; level: number; health: number }[];
  jellies: { id: string; color: Color; health: number }[];
  rounds: number;
  rolls?: ("min" | "max")[];
  seed?: number;
};
type FightAnswer = {
  log?: { round: number; tower: string; jelly: string; damage: number }[];
  alive?: { id: string; health: number }[];
};

function fight(request: FightRequest): FightAnswer {
  throw new NotYet();
}

// The bonus steps.

type Point = [number, number];
type Priority = "first" | "closest" | "weakest" | "strongest";
type TargetRequest = {
  priority: Priority;
  jellies: { id: string; progress: number; distance: number; health: number }[];
};
type DefendRequest = {
  rounds: number;
  rolls: ("min" | "max")[];
  road: Point[];
  ranges: number[];
  towers: { id: string; color: Color; level: number; at: Point; priority: Priority }[];
  jellies: { id: string; color: Color; health: number; speed: number; enters: number }[];
  upgrades: { round: number; tower: string }[];
};
type DefendAnswer = {
  log?: FightAnswer["log"];
  walking?: { id: string; at: Point }[];
  leaked?: string[];
  kills?: number[];
};
type GateRequest = { field: Point; gate: Point; slot_radius: number; road: Point[]; slots: Point[] };

function target(request: TargetRequest): { target?: string | null } {
  throw new NotYet();
}

function defend(request: DefendRequest): DefendAnswer {
  throw new NotYet();
}

function gate(request: GateRequest): { distance?: number } {
  throw new NotYet();
}

await serve({ fight, target, defend, gate });
