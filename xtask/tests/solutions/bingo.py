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


def new_caller() -> Iterator[int]:  # @7
    return iter(random.sample(range(1, 76), 75))  # @7


def new_card() -> Card:  # @8
    columns = [random.sample(range(low, low + 15), 5) for low in range(1, 76, 15)]  # @8
    columns[2][2] = None  # @8
    return Card([list(row) for row in zip(*columns)])  # @8
