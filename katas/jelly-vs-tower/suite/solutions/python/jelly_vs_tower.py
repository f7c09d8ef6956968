"""The rules of Jelly vs Tower, in the order of the kata's steps."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

# Steps 1 to 9: towers, jellies, the damage table and the arena.

TOP_LEVEL = 4

# The lowest and the highest damage, at levels 1 to 4.
AGAINST_OWN_COLOR = [(2, 5), (5, 9), (9, 12), (12, 15)]
AGAINST_OTHER_COLOR = [(0, 0), (1, 1), (2, 2), (3, 3)]
FROM_BLUE_RED_TOWER = [(2, 2), (2, 4), (4, 6), (6, 8)]

Color = Literal["blue", "red", "blue-red"]
Roll = Literal["min", "max"]

# Draws a number from low to high, both included. It is the one source of chance, so that a test
# can replace it.
Dice = Callable[[int, int], int]


def scripted_dice(script: Iterable[Roll]) -> Dice:
    """Gives the low or the high end of each range, by a script that repeats."""
    rolls = itertools.cycle(script)
    return lambda low, high: low if next(rolls) == "min" else high


class BrokenRule(ValueError):
    def __init__(self, code: str, value: object) -> None:
        super().__init__(f"{code}: {value}")
        self.code = code


def check_health(health: int) -> None:
    if health <= 0:
        raise BrokenRule("invalid-health", health)


@dataclass
class Jelly:
    id: str
    color: Color
    health: int

    def __post_init__(self) -> None:
        check_health(self.health)

    @property
    def is_alive(self) -> bool:
        return self.health > 0


@dataclass(frozen=True)
class Hit:
    round: int
    tower: str
    jelly: str
    damage: int
    killed: bool


@dataclass
class Tower:
    id: str
    color: Color
    level: int
    health: int

    def __post_init__(self) -> None:
        if not 1 <= self.level <= TOP_LEVEL:
            raise BrokenRule("invalid-level", self.level)
        check_health(self.health)

    def damage(self, target: Color, dice: Dice) -> int:
        if target == "blue-red":
            return max(self.damage("blue", dice), self.damage("red", dice))
        if self.color == "blue-red":
            row = FROM_BLUE_RED_TOWER
        elif self.color == target:
            row = AGAINST_OWN_COLOR
        else:
            row = AGAINST_OTHER_COLOR
        low, high = row[self.level - 1]
        # A fixed value takes no draw.
        return low if low == high else dice(low, high)

    def attack(self, jelly: Jelly, dice: Dice, round_number: int) -> Hit:
        damage = self.damage(jelly.color, dice)
        jelly.health -= damage
        return Hit(round_number, self.id, jelly.id, damage, killed=not jelly.is_alive)


class Arena:
    def __init__(self, towers: Sequence[Tower], jellies: Sequence[Jelly]) -> None:
        ids = [tower.id for tower in towers] + [jelly.id for jelly in jellies]
        if repeated := [name for name in ids if ids.count(name) > 1]:
            raise BrokenRule("duplicate-id", repeated[0])
        self.towers = towers
        self.alive = list(jellies)
        self.dice: Dice = random.randint
        self.round = 0

    def play_round(self) -> list[Hit]:
        """Each tower in turn attacks the first living jelly."""
        self.round += 1
        hits = []
        for tower in self.towers:
            if not self.alive:
                break
            jelly = self.alive[0]
            hits.append(tower.attack(jelly, self.dice, self.round))
            if not jelly.is_alive:
                self.alive.remove(jelly)
        return hits


# Step 10: choosing a target. The kata's core ends above; this and the rest are bonus steps.

Priority = Literal["first", "closest", "weakest", "strongest"]


@dataclass(frozen=True)
class Candidate:
    """What a tower knows of a jelly."""

    id: str
    progress: float
    distance: float
    health: int


def pick_target(priority: Priority, candidates: Sequence[Candidate]) -> str | None:
    """A tie goes to the most progress, and then to the earliest in the list."""

    def score(jelly: Candidate) -> tuple[float, float]:
        scores = {
            "first": jelly.progress,
            "closest": -jelly.distance,
            "weakest": -jelly.health,
            "strongest": jelly.health,
        }
        return scores[priority], jelly.progress

    return max(candidates, key=score).id if candidates else None


# Step 11: jellies walk a road, and towers shoot what is in range.

# [x, y].
Point = Sequence[float]


class Road:
    def __init__(self, points: Sequence[Point]) -> None:
        # The two ends of each straight part.
        self.legs = list(zip(points, points[1:]))
        self.length = sum(math.dist(start, end) for start, end in self.legs)
        self.end = points[-1]

    def point_at(self, progress: float) -> Point:
        left = progress
        for start, end in self.legs:
            length = math.dist(start, end)
            if left < length:
                return [a + (b - a) * left / length for a, b in zip(start, end)]
            left -= length
        return self.end


@dataclass
class PlacedTower:
    tower: Tower
    at: Point
    priority: Priority


@dataclass
class MovingJelly:
    jelly: Jelly
    speed: float
    enters: int
    progress: float = 0


class Field:
    def __init__(self, road: Road, ranges: Sequence[float], dice: Dice) -> None:
        self.road = road
        self.ranges = ranges  # A tower's range at levels 1 to 4.
        self.dice = dice
        self.towers: dict[str, PlacedTower] = {}
        self.jellies: list[MovingJelly] = []
        self.walking: dict[str, MovingJelly] = {}
        self.leaked: list[str] = []
        self.round = 0

    def add_tower(self, tower: Tower, at: Point, priority: Priority) -> None:
        self.towers[tower.id] = PlacedTower(tower, at, priority)

    def add_jelly(self, jelly: Jelly, speed: float, enters: int) -> None:
        """The jelly will enter the road in round `enters`."""
        self.jellies.append(MovingJelly(jelly, speed, enters))

    def play_round(self) -> list[Hit]:
        self.round += 1
        self._move_jellies()
        hits = []
        for placed in self.towers.values():
            target = pick_target(placed.priority, self._in_range(placed))
            if target is None:
                continue
            jelly = self.walking[target].jelly
            hits.append(placed.tower.attack(jelly, self.dice, self.round))
            if not jelly.is_alive:
                del self.walking[target]
        return hits

    def positions(self) -> dict[str, Point]:
        return {name: self.road.point_at(moving.progress) for name, moving in self.walking.items()}

    def _move_jellies(self) -> None:
        for moving in self.jellies:
            if moving.enters == self.round:
                self.walking[moving.jelly.id] = moving
        for name, moving in list(self.walking.items()):
            moving.progress += moving.speed
            if moving.progress >= self.road.length:
                self.leaked.append(name)
                del self.walking[name]

    def _in_range(self, placed: PlacedTower) -> list[Candidate]:
        candidates = []
        for name, moving in self.walking.items():
            distance = math.dist(placed.at, self.road.point_at(moving.progress))
            if distance <= self.ranges[placed.tower.level - 1]:
                candidates.append(Candidate(name, moving.progress, distance, moving.jelly.health))
        return candidates


# Step 12: upgrades.


def upgrade(field: Field, tower_id: str) -> None:
    tower = field.towers[tower_id].tower
    if tower.level == TOP_LEVEL:
        raise BrokenRule("top-level", tower_id)
    tower.level += 1


# Step 13: kills. They are counted from the hits, so an upgrade cannot lose them.


def count_kills(hits: Iterable[Hit], tower_id: str) -> int:
    return sum(1 for hit in hits if hit.killed and hit.tower == tower_id)


# Step 14: the gate.

# Touching is allowed, so a test of a place must allow for rounding.
TOLERANCE = 1e-6
AXES = (0, 1)


@dataclass(frozen=True)
class Map:
    field: Sequence[float]  # Width and height.
    gate: Sequence[float]  # Width and height.
    road: Road
    slots: Sequence[Point]
    slot_radius: float

    def place_gate(self) -> float | None:
        """The furthest distance along the road at which the gate fits.

        That is at an end of a leg, or where the gate just touches something, so only those
        places are tried.
        """
        places = [0.0]
        walked = 0.0
        for start, end in self.road.legs:
            length = math.dist(start, end)
            if length == 0:
                continue
            direction = [(b - a) / length for a, b in zip(start, end)]
            touches = [
                *self._side_touches(start, direction),
                *self._corner_touches(start, direction),
            ]
            places += [walked + touch for touch in touches if 0 <= touch < length]
            walked += length
            places.append(walked)
        good_places = [place for place in places if self._fits(self.road.point_at(place))]
        return max(good_places, default=None)

    def _fits(self, centre: Point) -> bool:
        half = [side / 2 for side in self.gate]
        for axis in AXES:
            to_nearest_edge = min(centre[axis], self.field[axis] - centre[axis])
            if to_nearest_edge < half[axis] - TOLERANCE:
                return False
        for slot in self.slots:
            gaps = [max(abs(slot[axis] - centre[axis]) - half[axis], 0) for axis in AXES]
            if math.hypot(*gaps) < self.slot_radius - TOLERANCE:
                return False
        return True

    def _side_touches(self, start: Point, direction: Point) -> Iterator[float]:
        """How far from `start` a side of the gate is level with an edge of the field or a ring."""
        for axis in AXES:
            if direction[axis] == 0:
                continue
            half = self.gate[axis] / 2
            reach = half + self.slot_radius
            centres = [half, self.field[axis] - half]
            for slot in self.slots:
                centres += [slot[axis] - reach, slot[axis] + reach]
            for centre in centres:
                yield (centre - start[axis]) / direction[axis]

    def _corner_touches(self, start: Point, direction: Point) -> Iterator[float]:
        """How far from `start` a corner of the gate runs into a ring."""
        x, y = (side / 2 for side in self.gate)
        for corner in (-x, -y), (-x, y), (x, -y), (x, y):
            for slot in self.slots:
                to_slot = [slot[axis] - (start[axis] + corner[axis]) for axis in AXES]
                ahead = to_slot[0] * direction[0] + to_slot[1] * direction[1]
                aside = to_slot[0] * direction[1] - to_slot[1] * direction[0]
                if abs(aside) <= self.slot_radius:
                    # By Pythagoras, the corner meets the ring this far before it passes the slot.
                    half_chord = math.sqrt(self.slot_radius**2 - aside**2)
                    yield ahead - half_chord
