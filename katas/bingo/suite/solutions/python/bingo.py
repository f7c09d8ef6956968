"""The rules of bingo, in the order of the kata's steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Literal, Optional

# Steps 1 and 2: a card, and the numbers that mark it.

NUMBERS = range(1, 76)
SIZE = 5

# Rows from the top. The free space has no number.
Grid = Sequence[Sequence[Optional[int]]]


class OutOfRange(ValueError):
    """A number that cannot be called."""


class Card:
    def __init__(self, rows: Grid) -> None:
        self.rows = rows
        self._called: set[int] = set()

    def mark(self, number: int) -> None:
        if number not in NUMBERS:
            raise OutOfRange(f"called number must be between 1 and 75, not {number}")
        self._called.add(number)

    def is_marked(self, row: int, column: int) -> bool:
        """The free space is always marked."""
        number = self.rows[row][column]
        return number is None or number in self._called

    def marks(self) -> list[list[bool]]:
        return [[self.is_marked(row, column) for column in range(SIZE)] for row in range(SIZE)]


# Steps 3 to 6: a full row, column or diagonal wins.

# Each line's cells as (row, column), in the order in which a win is reported.
LINES = {
    **{f"row {row}": [(row, i) for i in range(SIZE)] for row in range(SIZE)},
    **{f"column {column}": [(i, column) for i in range(SIZE)] for column in range(SIZE)},
    "diagonal main": [(i, i) for i in range(SIZE)],
    "diagonal anti": [(i, SIZE - 1 - i) for i in range(SIZE)],
}


def all_marked(card: Card, cells: Iterable[tuple[int, int]]) -> bool:
    return all(card.is_marked(row, column) for row, column in cells)


def full_lines(card: Card) -> list[str]:
    return [name for name, cells in LINES.items() if all_marked(card, cells)]


def winning_line(card: Card) -> str | None:
    lines = full_lines(card)
    return lines[0] if lines else None


# Step 7: the caller. A test gives a seed, so that it gets the same order on every run.


def new_caller(seed: int | None = None) -> Iterator[int]:
    """Gives each number once, in random order."""
    return iter(shuffled(NUMBERS, Random(seed)))


def shuffled(numbers: range, rng: Random) -> list[int]:
    return rng.sample(numbers, len(numbers))


# Step 8: new cards.

# The numbers under B, I, N, G and O: 1 to 15, 16 to 30, and so on.
COLUMN_RANGES = [range(1, 16), range(16, 31), range(31, 46), range(46, 61), range(61, 76)]
CENTRE = 2


def deal_card(seed: int | None = None) -> Card:
    rng = Random(seed)
    columns = [rng.sample(numbers, SIZE) for numbers in COLUMN_RANGES]
    rows: list[list[int | None]] = [list(row) for row in zip(*columns)]
    rows[CENTRE][CENTRE] = None
    return Card(rows)


# Step 9: a whole game. The kata's core ends above; this and the rest are bonus steps.


@dataclass(frozen=True)
class GameResult:
    called: int  # How many calls the game took.
    winners: list[int]  # The winning cards' places in the list.


def play_game(cards: Sequence[Card], calls: Sequence[int]) -> GameResult:
    """Stops at the first call that gives any card a line."""
    for called, number in enumerate(calls, start=1):
        for card in cards:
            card.mark(number)
        winners = [place for place, card in enumerate(cards) if winning_line(card)]
        if winners:
            return GameResult(called, winners)
    return GameResult(len(calls), [])


# Step 10: other patterns.

Pattern = Literal["four-corners", "x", "postage-stamp", "two-lines", "blackout"]

# The sets of cells that make a pattern. Any one of them wins.
SHAPES = {
    "four-corners": [[(0, 0), (0, 4), (4, 0), (4, 4)]],
    "x": [LINES["diagonal main"] + LINES["diagonal anti"]],
    "postage-stamp": [
        [(0, 0), (0, 1), (1, 0), (1, 1)],
        [(0, 3), (0, 4), (1, 3), (1, 4)],
        [(3, 0), (3, 1), (4, 0), (4, 1)],
        [(3, 3), (3, 4), (4, 3), (4, 4)],
    ],
    "blackout": [list(product(range(SIZE), range(SIZE)))],
}


def has_pattern(card: Card, pattern: Pattern) -> bool:
    if pattern == "two-lines":
        return len(full_lines(card)) >= 2
    return any(all_marked(card, cells) for cells in SHAPES[pattern])


# Step 11: a UK ticket.

TICKET_ROWS = 3
TICKET_COLUMNS = 9
NUMBERS_IN_A_ROW = 5
NUMBERS_ON_A_TICKET = TICKET_ROWS * NUMBERS_IN_A_ROW
# 1 to 9, then 10 to 19 and so on, and last 80 to 90.
TICKET_RANGES = [range(1, 10), *(range(low, low + 10) for low in range(10, 80, 10)), range(80, 91)]

# Rows from the top. A blank has no number.
Ticket = list[list[Optional[int]]]
# A ticket's numbers by column, before they are put in rows.
Columns = list[list[int]]


def deal_ticket(seed: int | None = None) -> Ticket:
    rng = Random(seed)
    unused = [shuffled(numbers, rng) for numbers in TICKET_RANGES]
    columns = take_one_of_each(unused)
    while with_room := [column for column in range(TICKET_COLUMNS) if has_room(columns, column)]:
        column = rng.choice(with_room)
        columns[column].append(unused[column].pop())
    return lay_out(columns, rng)


def take_one_of_each(unused: Columns) -> Columns:
    """Every ticket starts this way, so that none of its columns is empty."""
    return [[numbers.pop()] for numbers in unused]


def has_room(columns: Columns, column: int) -> bool:
    count = sum(len(numbers) for numbers in columns)
    return count < NUMBERS_ON_A_TICKET and len(columns[column]) < TICKET_ROWS


def lay_out(columns: Columns, rng: Random) -> Ticket:
    """Puts each column's numbers in random rows, rising. Tries again until every row has five."""
    while True:
        ticket: Ticket = [[None] * TICKET_COLUMNS for _ in range(TICKET_ROWS)]
        for column, numbers in enumerate(columns):
            rows = rng.sample(range(TICKET_ROWS), len(numbers))
            for row, number in zip(sorted(rows), sorted(numbers)):
                ticket[row][column] = number
        if all(len(cells) - cells.count(None) == NUMBERS_IN_A_ROW for cells in ticket):
            return ticket


# Step 12: a strip of six tickets, which hold each number once.

TICKETS_IN_A_STRIP = 6


def deal_strip(seed: int | None = None) -> list[Ticket]:
    rng = Random(seed)
    while True:
        if tickets := share_out_numbers(rng):
            return [lay_out(columns, rng) for columns in tickets]


def share_out_numbers(rng: Random) -> list[Columns] | None:
    """Gives each number to a random ticket with room for it. Fails if a number fits on none."""
    unused = [shuffled(numbers, rng) for numbers in TICKET_RANGES]
    tickets = [take_one_of_each(unused) for _ in range(TICKETS_IN_A_STRIP)]
    for column, numbers in enumerate(unused):
        for number in numbers:
            with_room = [ticket for ticket in tickets if has_room(ticket, column)]
            if not with_room:
                return None
            rng.choice(with_room)[column].append(number)
    return tickets
