import random
from collections.abc import Iterator

LINES = (
    [(f"row {r}", [(r, i) for i in range(5)]) for r in range(5)]
    + [(f"column {c}", [(i, c) for i in range(5)]) for c in range(5)]  # @4
    + [("diagonal main", [(i, i) for i in range(5)])]  # @5
    + [("diagonal anti", [(i, 4 - i) for i in range(5)])]  # @5
)


class OutOfRange(ValueError):  # @2
    pass  # @2


class Card:
    def __init__(self, rows: list) -> None:
        self.rows = rows
        self.called = {None}

    def mark(self, number: int) -> None:
        if not 1 <= number <= 75:  # @2
            raise OutOfRange("called number must be between 1 and 75")  # @2
        self.called.add(number)

    def marks(self) -> list:
        return [[number in self.called for number in row] for row in self.rows]

    def win(self):  # @3
        marks = self.marks()  # @3
        return next((name for name, cells in LINES if all(marks[r][c] for r, c in cells)), None)  # @3

    def has(self, pattern: str) -> bool:  # @10
        marks = self.marks()  # @10
        lines = [name for name, cells in LINES if all(marks[r][c] for r, c in cells)]  # @10
        block = lambda rows, columns: all(marks[r][c] for r in rows for c in columns)  # @10
        return {  # @10
            "four-corners": block((0, 4), (0, 4)),  # @10
            "x": lines[-2:] == ["diagonal main", "diagonal anti"],  # @10
            "postage-stamp": any(block((r, r + 1), (c, c + 1)) for r in (0, 3) for c in (0, 3)),  # @10
            "two-lines": len(lines) >= 2,  # @10
            "blackout": len(lines) == 12,  # @10
        }[pattern]  # @10


def new_caller() -> Iterator[int]:  # @7
    return iter(random.sample(range(1, 76), 75))  # @7


def new_card() -> Card:  # @8
    columns = [random.sample(range(low, low + 15), 5) for low in range(1, 76, 15)]  # @8
    columns[2][2] = None  # @8
    return Card([list(row) for row in zip(*columns)])  # @8


def play_game(cards: list, calls: list) -> tuple:  # @9
    for called, number in enumerate(calls, 1):  # @9
        for card in cards:  # @9
            card.mark(number)  # @9
        if winners := [index for index, card in enumerate(cards) if card.win()]:  # @9
            return called, winners  # @9
    return len(calls), []  # @9


RANGES = [range(max(10 * c, 1), 10 * c + 10 + (c == 8)) for c in range(9)]  # @11


def new_ticket() -> list:  # @11
    rows = []  # @11
    while len({c for row in rows for c in row}) < 9:  # @11
        rows = [random.sample(range(9), 5) for _ in range(3)]  # @11
    columns = [sorted(random.sample(RANGES[c], sum(c in row for row in rows))) for c in range(9)]  # @11
    return [[columns[c].pop(0) if c in row else None for c in range(9)] for row in rows]  # @11


def lay_out(columns: list) -> list:  # @12
    while True:  # @12
        rows = [random.sample(range(3), len(numbers)) for numbers in columns]  # @12
        if all(sum(r in used for used in rows) == 5 for r in range(3)):  # @12
            left = [sorted(numbers) for numbers in columns]  # @12
            return [[left[c].pop(0) if r in rows[c] else None for c in range(9)] for r in range(3)]  # @12


def new_strip() -> list:  # @12
    pools = [random.sample(numbers, len(numbers)) for numbers in RANGES]  # @12
    hands = [[[pool.pop()] for pool in pools] for _ in range(6)]  # @12
    for c, number in [(c, number) for c in range(9) for number in pools[c]]:  # @12
        room = [hand for hand in hands if len(hand[c]) < 3 and sum(map(len, hand)) < 15]  # @12
        if not room:  # @12
            return new_strip()  # @12
        random.choice(room)[c].append(number)  # @12
    return [lay_out(hand) for hand in hands]  # @12
