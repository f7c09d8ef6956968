// Connects the steps to the library. It converts values, and decides no rule.

import * as game from "./bingo.ts";
import { Refusal, serve } from "./protocol.ts";

type Grid = game.Grid;
type PlayRequest = { card: Grid; calls: number[] };
type PlayAnswer = { marked?: boolean[][]; win?: string | null };
type HallRequest = { cards: Grid[]; calls: number[] };

// Step 1: mark the calls on a card.
function play(request: PlayRequest): PlayAnswer {
  const card = new game.Card(request.card);
  try {
    for (const number of request.calls) card.mark(number);
  } catch (error) {
    throw error instanceof RangeError ? new Refusal("number-out-of-range") : error;
  }
  const answer: PlayAnswer = { marked: card.marks() };
  // Step 3: name the winning line.
  answer.win = game.winningLine(card);

  return answer;
}

// Step 7: call numbers.
function call(request: { count: number }): { calls: number[] } {
  const caller = new game.Caller();
  const calls = [];
  while (calls.length < request.count) {
    const number = caller.next();
    if (number === null) throw new Refusal("no-numbers-left");
    calls.push(number);
  }
  return { calls };
}

// Step 8: deal a card.
function card(): { card: Grid } {
  return { card: game.dealCard().rows };
}

// Step 9: play a game.
function hall(request: HallRequest): game.GameResult {
  const cards = request.cards.map((rows) => new game.Card(rows));
  return game.playGame(cards, request.calls);
}

// Step 10: look for a pattern.
function pattern(request: PlayRequest & { pattern: game.Pattern }): { won: boolean } {
  const card = new game.Card(request.card);
  for (const number of request.calls) card.mark(number);
  return { won: game.hasPattern(card, request.pattern) };
}

// Step 11: deal a ticket.
function ticket(): { ticket: Grid } {
  return { ticket: game.dealTicket() };
}

// Step 12: deal a strip.
function strip(): { tickets: Grid[] } {
  return { tickets: game.dealStrip() };
}

await serve({ play, call, card, hall, pattern, ticket, strip });
