// The tests, in the order in which they were written.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as game from "./bingo.ts";

// Step 1: mark the card.

const ROWS = [
  [3, 22, 41, 50, 68],
  [15, 16, 31, 60, 75],
  [7, 29, null, 46, 61],
  [1, 30, 45, 55, 72],
  [11, 19, 38, 52, 64],
];

function cardAfter(...calls: number[]): game.Card {
  const card = new game.Card(ROWS);
  for (const number of calls) card.mark(number);
  return card;
}

test("a called number is marked", () => {
  assert.equal(cardAfter(22).marks()[0][1], true);
  assert.equal(cardAfter(22).marks()[1][0], false);
});

test("only the free space starts marked", () => {
  const marks = cardAfter().marks();
  assert.equal(marks[2][2], true);
  assert.equal(marks.flat().filter(Boolean).length, 1);
});

test("a number that is not on the card changes nothing", () => {
  assert.deepEqual(cardAfter(2).marks(), cardAfter().marks());
});

// Step 2: refuse impossible numbers.

test("the numbers end at 75", () => {
  const card = cardAfter(75);
  assert.throws(() => card.mark(76), RangeError);
});

test("the numbers start at 1", () => {
  const card = cardAfter(1);
  assert.throws(() => card.mark(0), /between 1 and 75, not 0/);
});

// Step 3: win with a row.

test("a row wins on its last number", () => {
  assert.equal(game.winningLine(cardAfter(11, 19, 38, 52)), null);
  assert.equal(game.winningLine(cardAfter(11, 19, 38, 52, 64)), "row 4");
});

test("the middle row needs only four numbers", () => {
  assert.equal(game.winningLine(cardAfter(7, 29, 46, 61)), "row 2");
});

// Step 4: win with a column.

test("a column wins on its last number", () => {
  assert.equal(game.winningLine(cardAfter(22, 16, 29, 30)), null);
  assert.equal(game.winningLine(cardAfter(22, 16, 29, 30, 19)), "column 1");
});

// Step 5: win with a diagonal.

test("each diagonal wins under its own name", () => {
  assert.equal(game.winningLine(cardAfter(3, 16, 55, 64)), "diagonal main");
  assert.equal(game.winningLine(cardAfter(68, 60, 30, 11)), "diagonal anti");
});

// Step 6: report the first line.

test("a row comes before a column that was filled earlier", () => {
  const column = [41, 31, 45, 38];
  const row = [7, 29, 46, 61];
  assert.equal(game.winningLine(cardAfter(...column, ...row)), "row 2");
});

test("a column comes before a diagonal", () => {
  const diagonal = [3, 16, 55, 64];
  const column = [41, 31, 45, 38];
  assert.equal(game.winningLine(cardAfter(...diagonal, ...column)), "column 2");
});

// Step 7: call the numbers.

function sorted(cells: (number | null)[]): number[] {
  return cells.filter((cell) => cell !== null).sort((a, b) => a - b);
}

function numbersFrom(low: number, length: number): number[] {
  return Array.from({ length }, (_, i) => low + i);
}

test("a game calls every number once", () => {
  const caller = new game.Caller();
  const calls = Array.from({ length: 75 }, () => caller.next());
  assert.deepEqual(sorted(calls), numbersFrom(1, 75));
  assert.equal(caller.next(), null);
});

test("the source of chance decides the first call", () => {
  assert.equal(new game.Caller(() => 0).next(), 1);
  assert.equal(new game.Caller(() => 0.999).next(), 75);
});

// Step 8: deal new cards.

test("each column shows all of its range and nothing else", () => {
  const topRows = Array.from({ length: 1000 }, () => game.dealCard().rows[0]);
  for (const [column, low] of [1, 16, 31, 46, 61].entries()) {
    const seen = new Set(topRows.map((row) => row[column]));
    assert.deepEqual(seen, new Set(numbersFrom(low, 15)));
  }
});

test("a new card has 24 different numbers round the free space", () => {
  const { rows } = game.dealCard();
  assert.equal(new Set(sorted(rows.flat())).size, 24);
  assert.equal(rows[2][2], null);
});

// Step 9: play until somebody wins.

test("a tie has two winners and ends the game", () => {
  const result = game.playGame([cardAfter(), cardAfter()], [7, 29, 46, 61, 3]);
  assert.deepEqual(result, { called: 4, winners: [0, 1] });
});

test("nobody wins if the calls run out", () => {
  assert.deepEqual(game.playGame([cardAfter()], [7, 29]), { called: 2, winners: [] });
});

// Step 10: win with other patterns.

function assertWinsOnTheLastCall(pattern: game.Pattern, calls: number[]): void {
  assert.equal(game.hasPattern(cardAfter(...calls.slice(0, -1)), pattern), false);
  assert.equal(game.hasPattern(cardAfter(...calls), pattern), true);
}

test("four corners win on the fourth", () => {
  assertWinsOnTheLastCall("four-corners", [3, 68, 11, 64]);
});

test("an X needs both diagonals", () => {
  assertWinsOnTheLastCall("x", [3, 16, 55, 64, 68, 60, 30, 11]);
});

test("a postage stamp may be in any corner", () => {
  assertWinsOnTheLastCall("postage-stamp", [3, 22, 15, 16]);
  assertWinsOnTheLastCall("postage-stamp", [50, 68, 60, 75]);
  assertWinsOnTheLastCall("postage-stamp", [1, 30, 11, 19]);
  assertWinsOnTheLastCall("postage-stamp", [55, 72, 52, 64]);
});

test("two lines may cross", () => {
  assertWinsOnTheLastCall("two-lines", [7, 29, 46, 61, 41, 31, 45, 38]);
});

test("a blackout needs every number", () => {
  assertWinsOnTheLastCall("blackout", sorted(ROWS.flat()));
});

// Step 11: deal a UK ticket.

test("every row of a ticket has five numbers", () => {
  const tickets = Array.from({ length: 100 }, () => game.dealTicket());
  for (const row of tickets.flat()) assert.equal(sorted(row).length, 5);
});

test("every column of a ticket has rising numbers of its own ten", () => {
  for (const ticket of Array.from({ length: 100 }, () => game.dealTicket())) {
    for (let column = 0; column < 9; column++) {
      const numbers = ticket.map((row) => row[column]).filter((cell) => cell !== null);
      assert.deepEqual(numbers, sorted(numbers));
      // 90 goes with the eighties.
      const tens = numbers.map((number) => Math.floor(Math.min(number, 89) / 10));
      assert.deepEqual(new Set(tens), new Set([column]));
    }
  }
});

// Step 12: deal a strip of six.

test("a strip holds every number once", () => {
  assert.deepEqual(sorted(game.dealStrip().flat(2)), numbersFrom(1, 90));
});
