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

await serve({ fight });
