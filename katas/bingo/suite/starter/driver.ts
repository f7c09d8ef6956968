// Connects the steps to your library. Keep it thin: the rules belong in bingo.ts.
//
// Return an answer's fields, or throw new Refusal("error-code"). BRIEF.md lists the codes.

import * as game from "./bingo.ts";
import { NotYet, Refusal, serve } from "./protocol.ts";

type Grid = (number | null)[][];
type PlayRequest = { card: Grid; calls: number[] };
type PlayAnswer = { marked?: boolean[][]; win?: string | null };

function play(request: PlayRequest): PlayAnswer {
  throw new NotYet();
}

function call(request: { count: number; seed?: number }): { calls?: number[] } {
  throw new NotYet();
}

function card(request: { seed?: number }): { card?: Grid } {
  throw new NotYet();
}

// The bonus steps.

type HallRequest = { cards: Grid[]; calls: number[] };

function hall(request: HallRequest): { called?: number; winners?: number[] } {
  throw new NotYet();
}

function pattern(request: PlayRequest & { pattern: string }): { won?: boolean } {
  throw new NotYet();
}

function ticket(request: { seed?: number }): { ticket?: Grid } {
  throw new NotYet();
}

function strip(request: { seed?: number }): { tickets?: Grid[] } {
  throw new NotYet();
}

await serve({ play, call, card, hall, pattern, ticket, strip });
