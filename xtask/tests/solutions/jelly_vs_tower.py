import itertools
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Dice = Callable[[int, int], int]
real_dice: Dice = random.randint

OWN = [(2, 5), (5, 9), (9, 12), (12, 15)]
OTHER = [(0, 0), (1, 1), (2, 2), (3, 3)]
MIXED = [(2, 2), (2, 4), (4, 6), (6, 8)]


class BrokenRule(ValueError):
    pass


def scripted(rolls: Iterable[str]) -> Dice:
    words = itertools.cycle(rolls)
    return lambda low, high: high if next(words) == "max" else low


@dataclass
class Jelly:
    id: str
    color: str
    health: int


@dataclass
class Tower:
    id: str
    color: str
    level: int
    health: int

    def damage(self, color: str, dice: Dice) -> int:
        if color == "blue-red":
            return max(self.damage("blue", dice), self.damage("red", dice))
        row = MIXED if self.color == "blue-red" else OWN if self.color == color else OTHER
        low, high = row[self.level - 1]
        return low if low == high else dice(low, high)


class Arena:
    def __init__(self, towers: list, jellies: list, dice: Dice = real_dice) -> None:
        everyone = towers + jellies
        if any(not 1 <= tower.level <= 4 for tower in towers):
            raise BrokenRule("invalid-level")
        if any(one.health <= 0 for one in everyone):
            raise BrokenRule("invalid-health")
        if len({one.id for one in everyone}) < len(everyone):
            raise BrokenRule("duplicate-id")
        self.towers, self.jellies, self.dice = towers, jellies, dice

    def round(self) -> list:
        hits = []
        for tower in self.towers:
            for jelly in self.jellies[:1]:
                damage = tower.damage(jelly.color, self.dice)
                jelly.health -= damage
                hits.append((tower.id, jelly.id, damage))
            self.jellies = [jelly for jelly in self.jellies if jelly.health > 0]
        return hits
