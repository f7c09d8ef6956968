"""The tests, in the order in which they were written."""

import unittest

import jelly_vs_tower as game

# Step 1: a tower hits a jelly.


def duel(tower: game.Color, level: int, jelly: game.Color) -> game.Arena:
    return game.Arena([game.Tower("t", tower, level, 10)], [game.Jelly("j", jelly, 20)])


class Hits(unittest.TestCase):
    def test_a_level_1_blue_red_tower_hits_for_2(self) -> None:
        hits = duel("blue-red", 1, "blue").play_round()
        self.assertEqual([hit.damage for hit in hits], [2])

    def test_a_hit_names_its_round_its_tower_and_its_jelly(self) -> None:
        arena = duel("blue-red", 1, "red")
        arena.play_round()
        hit = game.Hit(round=2, tower="t", jelly="j", damage=2, killed=False)
        self.assertEqual(arena.play_round(), [hit])


# Step 2: jellies die.


class Health(unittest.TestCase):
    def test_a_jelly_is_gone_when_its_health_is(self) -> None:
        arena = duel("blue-red", 1, "blue")
        for _ in range(9):
            arena.play_round()
        self.assertEqual(arena.alive[0].health, 2)
        arena.play_round()
        self.assertEqual(arena.alive, [])
        self.assertEqual(arena.play_round(), [])


# Step 3: hit the other colour.


class OtherColor(unittest.TestCase):
    def test_a_tower_barely_hurts_the_other_colour(self) -> None:
        for level, expected in (1, 0), (2, 1), (3, 2), (4, 3):
            self.assertEqual(duel("blue", level, "red").play_round()[0].damage, expected)
            self.assertEqual(duel("red", level, "blue").play_round()[0].damage, expected)


# Step 4: roll for damage.


def damage(arena: game.Arena, *script: game.Roll) -> int:
    arena.dice = game.scripted_dice(script)
    return arena.play_round()[0].damage


def damage_by_level(tower: game.Color, jelly: game.Color, roll: game.Roll) -> list[int]:
    return [damage(duel(tower, level, jelly), roll) for level in (1, 2, 3, 4)]


class OwnColor(unittest.TestCase):
    def test_a_tower_draws_from_a_range_against_its_own_colour(self) -> None:
        self.assertEqual(damage_by_level("red", "red", "min"), [2, 5, 9, 12])
        self.assertEqual(damage_by_level("red", "red", "max"), [5, 9, 12, 15])

    def test_a_script_starts_again_when_it_runs_out(self) -> None:
        dice = game.scripted_dice(["min", "max"])
        self.assertEqual([dice(2, 5) for _ in range(3)], [2, 5, 2])


# Step 5: the blue-red tower.


class BlueRedTower(unittest.TestCase):
    def test_it_does_the_same_to_both_colours(self) -> None:
        for jelly in "blue", "red":
            self.assertEqual(damage_by_level("blue-red", jelly, "min"), [2, 2, 4, 6])
            self.assertEqual(damage_by_level("blue-red", jelly, "max"), [2, 4, 6, 8])


# Step 6: the blue-red jelly.


class BlueRedJelly(unittest.TestCase):
    def test_the_higher_of_two_draws_is_kept(self) -> None:
        self.assertEqual(damage(duel("blue-red", 2, "blue-red"), "min", "max"), 4)
        self.assertEqual(damage(duel("blue-red", 2, "blue-red"), "max", "min"), 4)

    def test_a_fixed_value_takes_no_draw(self) -> None:
        self.assertEqual(damage(duel("red", 1, "blue-red"), "max", "min"), 5)


# Step 7: a crowded arena.


class CrowdedArena(unittest.TestCase):
    def test_a_dead_jelly_is_not_attacked(self) -> None:
        towers = [game.Tower(name, "blue-red", 1, 10) for name in ("t", "u")]
        jellies = [game.Jelly(name, "red", 2) for name in ("z", "a")]
        hits = game.Arena(towers, jellies).play_round()
        self.assertEqual([hit.jelly for hit in hits], ["z", "a"])


# Step 8: real dice.


class RealDice(unittest.TestCase):
    def test_they_roll_the_whole_range_and_nothing_else(self) -> None:
        seen = {duel("red", 1, "red").play_round()[0].damage for _ in range(200)}
        self.assertEqual(seen, {2, 3, 4, 5})


# Step 9: refuse the impossible.


class Refusals(unittest.TestCase):
    def test_the_levels_are_1_to_4(self) -> None:
        for level in 0, 5:
            with self.assertRaisesRegex(game.BrokenRule, "invalid-level"):
                game.Tower("t", "red", level, health=10)

    def test_health_starts_above_0(self) -> None:
        with self.assertRaisesRegex(game.BrokenRule, "invalid-health"):
            game.Tower("t", "red", level=1, health=0)
        with self.assertRaisesRegex(game.BrokenRule, "invalid-health"):
            game.Jelly("j", "red", health=0)

    def test_a_tower_and_a_jelly_cannot_share_an_id(self) -> None:
        with self.assertRaisesRegex(game.BrokenRule, "duplicate-id: x"):
            game.Arena([game.Tower("x", "red", 1, 10)], [game.Jelly("x", "red", 10)])


# Step 10: choose a target.


class Targeting(unittest.TestCase):
    def test_a_tie_goes_to_the_most_progress_and_then_to_the_earliest(self) -> None:
        jellies = [
            game.Candidate("behind", progress=10, distance=5, health=3),
            game.Candidate("ahead", progress=20, distance=5, health=3),
            game.Candidate("later", progress=20, distance=5, health=3),
        ]
        self.assertEqual(game.pick_target("weakest", jellies), "ahead")

    def test_each_priority_picks_its_own_jelly(self) -> None:
        jellies = [
            game.Candidate("first", progress=90, distance=50, health=5),
            game.Candidate("closest", progress=10, distance=1, health=5),
            game.Candidate("weakest", progress=10, distance=50, health=1),
            game.Candidate("strongest", progress=10, distance=50, health=9),
        ]
        for priority in "first", "closest", "weakest", "strongest":
            self.assertEqual(game.pick_target(priority, jellies), priority)


# Step 11: walk the road, and shoot what is in range.


def corner(level: int, health: int) -> game.Field:
    """After one round, the jelly is 20 from the tower. That is just in range from level 2."""
    road = game.Road([[0, 0], [100, 0], [100, 80]])
    field = game.Field(road, [19, 20, 20, 20], game.scripted_dice(["min"]))
    field.add_tower(game.Tower("t", "blue-red", level, 10), at=[60, 20], priority="first")
    field.add_jelly(game.Jelly("j", "blue", health), speed=60, enters=1)
    return field


class Movement(unittest.TestCase):
    def test_a_jelly_walks_round_the_corner_and_leaks_at_the_end(self) -> None:
        field = corner(level=1, health=9)
        field.play_round()
        field.play_round()
        self.assertEqual(field.positions(), {"j": [100, 20]})
        field.play_round()
        self.assertEqual(field.positions(), {})
        self.assertEqual(field.leaked, ["j"])

    def test_a_tower_reaches_the_edge_of_its_range_and_no_further(self) -> None:
        self.assertEqual(len(corner(level=1, health=9).play_round()), 0)
        self.assertEqual(len(corner(level=2, health=9).play_round()), 1)

    def test_a_jelly_waits_for_its_round(self) -> None:
        field = corner(level=2, health=2)
        field.add_jelly(game.Jelly("late", "red", 9), speed=10, enters=2)
        field.play_round()
        self.assertEqual(field.positions(), {})
        field.play_round()
        self.assertEqual(field.positions(), {"late": [10, 0]})


# Step 12: upgrade a tower.


class Upgrades(unittest.TestCase):
    def test_level_4_is_the_top(self) -> None:
        field = corner(level=3, health=9)
        game.upgrade(field, "t")
        with self.assertRaisesRegex(game.BrokenRule, "top-level"):
            game.upgrade(field, "t")

    def test_an_upgrade_counts_at_once(self) -> None:
        field = corner(level=1, health=9)
        game.upgrade(field, "t")
        self.assertEqual(len(field.play_round()), 1)


# Step 13: count each tower's kills.


class Kills(unittest.TestCase):
    def test_only_the_hit_that_takes_the_last_health_is_a_kill(self) -> None:
        self.assertEqual(game.count_kills(corner(level=2, health=3).play_round(), "t"), 0)
        self.assertEqual(game.count_kills(corner(level=2, health=2).play_round(), "t"), 1)
        self.assertEqual(game.count_kills(corner(level=2, health=2).play_round(), "another"), 0)


# Step 14: place the gate.


def road_to(end: game.Point, *slots: game.Point) -> game.Map:
    road = game.Road([[0, 300], end])
    return game.Map(field=[800, 600], gate=[64, 72], road=road, slots=slots, slot_radius=24)


class Gate(unittest.TestCase):
    def test_it_steps_back_from_the_end_to_clear_a_ring(self) -> None:
        self.assertEqual(road_to([700, 300]).place_gate(), 700)
        self.assertEqual(road_to([700, 300], [700, 330]).place_gate(), 644)

    def test_it_stays_inside_the_field(self) -> None:
        self.assertEqual(road_to([900, 300]).place_gate(), 768)
        self.assertIsNone(road_to([20, 300]).place_gate())

    def test_a_ring_is_round_at_the_gates_corner(self) -> None:
        place = road_to([700, 300], [700, 350.4]).place_gate()
        assert place is not None
        self.assertAlmostEqual(place, 648.8)

    def test_a_gap_of_a_single_point_counts(self) -> None:
        self.assertEqual(road_to([700, 300], [560, 330], [672, 330]).place_gate(), 616)
