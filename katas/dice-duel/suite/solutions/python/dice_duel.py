"""The rules of the dice duel, in the order of the kata's steps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Literal, Protocol

# Step 1: health, turns and the outcome.

FULL_HEALTH = 50
TURN_LIMIT = 200

Outcome = Literal["playing", "first-wins", "second-wins", "draw"]


class Refused(Exception):
    """A command that breaks a rule, and so changes nothing. The argument is the error code."""


class Battle:
    """The mover and the outcome are not stored, so they cannot disagree with the rest."""

    def __init__(self) -> None:
        self.health = [FULL_HEALTH, FULL_HEALTH]
        self._turns_played = 0

    @property
    def mover(self) -> int:
        """The side whose turn it is: 0 or 1."""
        return self._turns_played % 2

    @property
    def opponent(self) -> int:
        return 1 - self.mover

    @property
    def outcome(self) -> Outcome:
        first, second = self.health
        if first == 0 and second == 0:
            return "draw"
        if second == 0:
            return "first-wins"
        if first == 0:
            return "second-wins"
        return "draw" if self._turns_played == TURN_LIMIT else "playing"

    def check_playing(self) -> None:
        if self.outcome != "playing":
            raise Refused("battle-over")

    def play_turn(self, damage: int = 0, heal: int = 0) -> None:
        """The opponent loses `damage`, and the mover gains `heal`. Either may be below 0."""
        self.check_playing()
        self._change_health(self.opponent, -damage)
        self._change_health(self.mover, heal)
        self._turns_played += 1

    def _change_health(self, side: int, change: int) -> None:
        self.health[side] = min(max(self.health[side] + change, 0), FULL_HEALTH)


# Steps 2 to 6: dice, heroes, and the duel that joins them to a battle.

MOST_THROWS = 3
POSITIONS = {0, 1, 2, 3, 4}

# Faces, each from 1 to 6.
Dice = Sequence[int]
# A number for each of some symbols.
BySymbol = Mapping[str, int]


@dataclass(frozen=True)
class Roll:
    """The dice of one turn."""

    dice: Dice
    throws: int = 1

    def rerolled(self, positions: Sequence[int], faces: Dice) -> Roll:
        if self.throws == MOST_THROWS:
            raise Refused("no-throws-left")
        valid = POSITIONS.intersection(positions)
        if not positions or len(valid) != len(positions):
            raise Refused("bad-positions")
        if len(faces) != len(positions):
            raise Refused("wrong-face-count")
        dice = list(self.dice)
        for position, face in zip(positions, faces):
            dice[position] = face
        return Roll(dice, self.throws + 1)


@dataclass(frozen=True)
class Tier:
    # What it asks of the dice. Each number is a minimum.
    symbols: BySymbol = field(default_factory=dict)
    straight: int = 0
    alike: int = 0
    sixes: int = 0
    # What it does.
    damage: int = 0
    heal: int = 0
    undefendable: bool = False


@dataclass(frozen=True)
class Defence:
    """How many dice a hero throws against an attack, and what each symbol on them does."""

    dice: int = 0
    prevent: BySymbol = field(default_factory=dict)
    heal: BySymbol = field(default_factory=dict)
    hit_back: BySymbol = field(default_factory=dict)


def has_straight(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)).issubset(dice) for low in dice)


@dataclass
class Hero:
    """A hero is only data, so a new one needs no new code."""

    id: str
    symbols: Sequence[str]  # On faces 1 to 6.
    abilities: dict[str, list[Tier]] = field(default_factory=dict)
    defence: Defence = field(default_factory=Defence)

    def add_ultimate(self, ability: str, damage: int) -> None:
        """The ultimate is one more ability, so the duel need not know of it."""
        self.abilities[ability] = [Tier(sixes=5, damage=damage, undefendable=True)]

    def offers(self, dice: Dice) -> dict[str, int]:
        """For each ability that the dice meet, the index of the last tier that they meet."""
        offers = {}
        for ability, tiers in self.abilities.items():
            met = [index for index, tier in enumerate(tiers) if self._meets(tier, dice)]
            if met:
                offers[ability] = met[-1]
        return offers

    def total(self, amounts: BySymbol, faces: Dice) -> int:
        """The sum of the amounts for the symbols that these faces show."""
        return sum(amounts.get(self.symbols[face - 1], 0) for face in faces)

    def _meets(self, tier: Tier, dice: Dice) -> bool:
        showing = Counter(self.symbols[face - 1] for face in dice)
        return (
            all(showing[symbol] >= least for symbol, least in tier.symbols.items())
            and has_straight(dice, tier.straight)
            and any(dice.count(face) >= tier.alike for face in dice)
            and dice.count(6) >= tier.sixes
        )


class Duel:
    """A battle played with dice. The faces come with each command, so nothing here is random."""

    def __init__(self, first_hero: str, second_hero: str) -> None:
        self.battle = Battle()
        self._hero_ids = [first_hero, second_hero]
        self._roll: Roll | None = None

    @property
    def dice(self) -> Dice:
        """Empty until the turn's roll."""
        return self._roll.dice if self._roll else []

    def roll(self, dice: Dice) -> None:
        self.battle.check_playing()
        if self._roll:
            raise Refused("already-rolled")
        self._roll = Roll(dice)

    def reroll(self, positions: Sequence[int], faces: Dice) -> None:
        self._roll = self._current_roll().rerolled(positions, faces)

    def pass_turn(self) -> None:
        self._current_roll()
        self._end_turn(damage=0, heal=0)

    def use_ability(self, attacker: Hero, ability: str, defender: Hero, faces: Dice) -> None:
        """`faces` is what the defender's dice show."""
        offers = attacker.offers(self._current_roll().dice)
        if attacker.id != self._hero_ids[self.battle.mover]:
            raise Refused("wrong-hero")
        if ability not in offers:
            raise Refused("not-offered")
        tier = attacker.abilities[ability][offers[ability]]

        defence = defender.defence
        defence_dice = defence.dice if tier.damage > 0 and not tier.undefendable else 0
        if len(faces) != defence_dice:
            raise Refused("wrong-face-count")

        # The exchange is summed first, so that each health is kept in bounds only once.
        prevented = min(defender.total(defence.prevent, faces), tier.damage)
        damage = tier.damage - prevented - defender.total(defence.heal, faces)
        heal = tier.heal - defender.total(defence.hit_back, faces)
        self._end_turn(damage, heal)

    def _current_roll(self) -> Roll:
        self.battle.check_playing()
        if not self._roll:
            raise Refused("not-rolled")
        return self._roll

    def _end_turn(self, damage: int, heal: int) -> None:
        self.battle.play_turn(damage, heal)
        self._roll = None


# Step 7: a repository, and the handler that loads, applies a command and saves.

Command = Callable[[Duel], None]


class Repository(Protocol):
    """Where duels are kept. The handler does not know whether that is memory, files or more."""

    def load(self, battle_id: str) -> Duel | None: ...

    def save(self, battle_id: str, duel: Duel) -> None: ...


class MemoryRepository:
    """It keeps and gives copies, so that only `save` changes what is stored."""

    def __init__(self) -> None:
        self.save_fails = False
        self._duels: dict[str, Duel] = {}

    def load(self, battle_id: str) -> Duel | None:
        return deepcopy(self._duels.get(battle_id))

    def save(self, battle_id: str, duel: Duel) -> None:
        if self.save_fails:
            raise Refused("not-saved")
        self._duels[battle_id] = deepcopy(duel)


def load(repository: Repository, battle_id: str) -> Duel:
    duel = repository.load(battle_id)
    if duel is None:
        raise Refused("no-battle")
    return duel


def handle(repository: Repository, battle_id: str, command: Command) -> None:
    duel = load(repository, battle_id)
    command(duel)
    repository.save(battle_id, duel)
