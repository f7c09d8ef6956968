from dataclasses import dataclass


class Refused(Exception):
    pass


def require(condition: object, code: str) -> None:
    if not condition:
        raise Refused(code)


@dataclass
class Hero:
    id: str
    faces: list
    abilities: list
    defence: dict
    ultimate: dict

    def tiers(self) -> dict:
        tiers = {ability["id"]: ability["tiers"] for ability in self.abilities}
        tiers[self.ultimate["id"]] = [{"sixes": 5, "undefendable": True, "damage": self.ultimate["damage"]}]  # @6
        return tiers

    def meets(self, tier: dict, dice: list) -> bool:
        shown = [self.faces[face - 1] for face in dice]
        return (
            all(shown.count(symbol) >= count for symbol, count in tier.get("symbols", {}).items())
            and any(dice.count(face) >= tier.get("alike", 0) for face in dice)
            and any(set(range(low, low + tier.get("straight", 0))) <= set(dice) for low in dice)
            and dice.count(6) >= tier.get("sixes", 0)
        )

    def offers(self, dice: list) -> dict:
        return {id: i for id, tiers in self.tiers().items() for i, tier in enumerate(tiers) if self.meets(tier, dice)}


class Battle:
    def __init__(self, heroes: list | None = None) -> None:
        self.heroes, self.health, self.turns, self.dice, self.throws = heroes, [50, 50], 0, [], 0

    @property
    def mover(self) -> int:
        return self.turns % 2

    def outcome(self) -> str:
        fallen = tuple(health == 0 for health in self.health)
        ends = {(True, True): "draw", (False, True): "first-wins", (True, False): "second-wins"}
        return ends.get(fallen, "draw" if self.turns == 200 else "playing")

    def end_turn(self, damage: int = 0, heal: int = 0) -> None:
        require(self.outcome() == "playing", "battle-over")
        for side, change in ((self.mover, heal), (1 - self.mover, -damage)):
            self.health[side] = min(max(self.health[side] + change, 0), 50)
        self.turns, self.dice, self.throws = self.turns + 1, [], 0

    def check(self, rolled: bool) -> None:
        require(self.outcome() == "playing", "battle-over")
        require(bool(self.dice) == rolled, "not-rolled" if rolled else "already-rolled")

    def roll(self, faces: list) -> None:
        self.check(rolled=False)
        self.dice, self.throws = list(faces), 1

    def reroll(self, positions: list, faces: list) -> None:
        self.check(rolled=True)
        require(self.throws < 3, "no-throws-left")
        require(positions and len(set(positions) & set(range(5))) == len(positions), "bad-positions")
        require(len(faces) == len(positions), "wrong-face-count")
        for position, face in zip(positions, faces):
            self.dice[position] = face
        self.throws += 1

    def pass_turn(self) -> None:
        self.check(rolled=True)
        self.end_turn()

    def use(self, hero: Hero, ability: str, other: Hero, faces: list) -> None:
        self.check(rolled=True)
        require(hero.id == self.heroes[self.mover], "wrong-hero")
        require(ability in hero.offers(self.dice), "not-offered")
        tier = hero.tiers()[ability][hero.offers(self.dice)[ability]]
        defends = tier["damage"] > 0 and not tier.get("undefendable")
        require(len(faces) == defends * other.defence.get("dice", 0), "wrong-face-count")  # @5
        prevent, heal, back = (
            sum(other.defence.get(key, {}).get(other.faces[face - 1], 0) for face in faces)
            for key in ("prevent", "heal", "hit_back")
        )
        self.end_turn(max(tier["damage"] - prevent, 0) - heal, tier.get("heal", 0) - back)
