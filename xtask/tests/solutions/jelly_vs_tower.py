import itertools
import math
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


@dataclass  # @10
class Sighting:  # @10
    id: object  # @10
    progress: float  # @10
    distance: float  # @10
    health: int  # @10


def pick(priority: str, jellies: list) -> object:  # @10
    def key(j: Sighting) -> tuple:  # @10
        return {"first": 0, "closest": j.distance, "weakest": j.health, "strongest": -j.health}[priority], -j.progress  # @10
    return min(jellies, key=key).id if jellies else None  # @10


def along(road: list, distance: float) -> tuple:  # @11
    for a, b in zip(road, road[1:]):  # @11
        length = math.dist(a, b)  # @11
        if distance < length:  # @11
            return tuple(p + (q - p) * distance / length for p, q in zip(a, b))  # @11
        distance -= length  # @11
    return tuple(road[-1])  # @11


@dataclass  # @11
class Post:  # @11
    id: str  # @11
    color: str  # @11
    level: int  # @11
    at: tuple  # @11
    priority: str  # @11
    kills: int = 0  # @11


@dataclass  # @11
class Walker(Jelly):  # @11
    speed: float  # @11
    enters: int  # @11
    progress: float = 0  # @11


class Field:  # @11
    def __init__(self, road: list, ranges: list, posts: list, walkers: list) -> None:  # @11
        self.road, self.ranges, self.posts, self.coming = road, ranges, posts, walkers  # @11
        self.rounds, self.walkers, self.leaked = 0, [], []  # @11

    def round(self, dice: Dice) -> list:  # @11
        self.rounds += 1  # @11
        self.walkers += [w for w in self.coming if w.enters == self.rounds]  # @11
        for walker in self.walkers:  # @11
            walker.progress += walker.speed  # @11
        end, hits = sum(map(math.dist, self.road, self.road[1:])), []  # @11
        self.leaked += [w.id for w in self.walkers if w.progress >= end]  # @11
        self.walkers = [w for w in self.walkers if w.progress < end]  # @11
        for post in self.posts:  # @11
            seen = [Sighting(w, w.progress, math.dist(post.at, along(self.road, w.progress)), w.health) for w in self.walkers]  # @11
            jelly = pick(post.priority, [s for s in seen if s.distance <= self.ranges[post.level - 1]])  # @11
            if jelly:  # @11
                damage = Tower(post.id, post.color, post.level, 1).damage(jelly.color, dice)  # @11
                jelly.health -= damage  # @11
                post.kills += jelly.health <= 0  # @11
                hits.append((post.id, jelly.id, damage))  # @11
                self.walkers = [w for w in self.walkers if w.health > 0]  # @11
        return hits  # @11

    def walking(self) -> list:  # @11
        return [(w.id, along(self.road, w.progress)) for w in self.walkers]  # @11

    def upgrade(self, id: str) -> bool:  # @12
        post = next(post for post in self.posts if post.id == id)  # @12
        post.level += (can_rise := post.level < 4)  # @12
        return can_rise  # @12

    def kills(self) -> list:  # @13
        return [post.kills for post in self.posts]  # @13


def place_gate(field: list, gate: list, radius: float, road: list, slots: list) -> float | None:  # @14
    half = [side / 2 for side in gate]  # @14
    def is_good(at: tuple) -> bool:  # @14
        gaps = (math.hypot(*(max(abs(s[k] - at[k]) - half[k], 0) for k in (0, 1))) for s in slots)  # @14
        return all(half[k] - 1e-6 <= at[k] <= field[k] - half[k] + 1e-6 for k in (0, 1)) and all(gap >= radius - 1e-6 for gap in gaps)  # @14
    places, before = [0.0], 0.0  # @14
    for a, b in zip(road, road[1:]):  # @14
        length = math.dist(a, b)  # @14
        way, stops = [(b[k] - a[k]) / (length or 1) for k in (0, 1)], [length]  # @14
        for k in (0, 1):  # @14
            sides = [half[k], field[k] - half[k]] + [s[k] + sign * (half[k] + radius) for s in slots for sign in (-1, 1)]  # @14
            stops += [(side - a[k]) / way[k] for side in sides if way[k]]  # @14
        for s, i, j in itertools.product(slots, (-1, 1), (-1, 1)):  # @14
            x, y = s[0] + i * half[0] - a[0], s[1] + j * half[1] - a[1]  # @14
            stops.append(x * way[0] + y * way[1] - math.sqrt(max(radius**2 - (x * way[1] - y * way[0]) ** 2, 0)))  # @14
        places += [before + stop for stop in stops if 0 <= stop <= length]  # @14
        before += length  # @14
    return max((place for place in places if is_good(along(road, place))), default=None)  # @14
