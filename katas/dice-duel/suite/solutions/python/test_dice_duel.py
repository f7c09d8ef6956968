"""The tests, in the order in which they were written."""

import unittest

import dice_duel as game

# Step 1: take turns, and keep health in bounds.


class Turns(unittest.TestCase):
    def test_health_stops_at_0_and_that_side_loses(self) -> None:
        battle = game.Battle()
        battle.play_turn(damage=53)
        self.assertEqual(battle.health, [50, 0])
        self.assertEqual(battle.outcome, "first-wins")

    def test_the_sides_take_turns_and_heal_no_higher_than_50(self) -> None:
        battle = game.Battle()
        battle.play_turn(damage=3)
        self.assertEqual(battle.mover, 1)
        battle.play_turn(damage=5, heal=10)
        self.assertEqual(battle.mover, 0)
        self.assertEqual(battle.health, [45, 50])

    def test_a_battle_ends_in_a_draw_after_200_turns(self) -> None:
        battle = game.Battle()
        for _ in range(200):
            battle.play_turn()
        self.assertEqual(battle.outcome, "draw")
        self.assertRaisesRegex(game.Refused, "battle-over", battle.play_turn)


# Step 2: roll, and reroll twice.


def rolled(dice: game.Dice) -> game.Duel:
    duel = game.Duel("knight", "troll")
    duel.roll(dice)
    return duel


class Rolls(unittest.TestCase):
    def test_there_is_no_fourth_throw(self) -> None:
        duel = rolled([1] * 5)
        duel.reroll([0], [2])
        duel.reroll([4, 1], [3, 5])
        self.assertRaisesRegex(game.Refused, "no-throws-left", duel.reroll, [2], [4])
        self.assertEqual(duel.dice, [2, 5, 1, 1, 3])

    def test_each_turn_starts_with_one_roll(self) -> None:
        duel = rolled([1] * 5)
        self.assertRaisesRegex(game.Refused, "already-rolled", duel.roll, [2] * 5)
        duel.pass_turn()
        self.assertRaisesRegex(game.Refused, "not-rolled", duel.pass_turn)
        self.assertRaisesRegex(game.Refused, "not-rolled", duel.reroll, [0], [2])

    def test_a_bad_reroll_changes_nothing(self) -> None:
        duel = rolled([1] * 5)
        self.assertRaisesRegex(game.Refused, "bad-positions", duel.reroll, [], [])
        self.assertRaisesRegex(game.Refused, "bad-positions", duel.reroll, [0, 0], [2, 2])
        self.assertRaisesRegex(game.Refused, "bad-positions", duel.reroll, [0, 5], [2, 2])
        self.assertRaisesRegex(game.Refused, "wrong-face-count", duel.reroll, [0, 1], [2])
        self.assertEqual(duel.dice, [1] * 5)


# Step 3: meet an ability.


def hero(name: str, *jab: game.Tier) -> game.Hero:
    return game.Hero(name, ["fist", "fist", "leaf", "wall", "wall", "star"], {"jab": list(jab)})


class Abilities(unittest.TestCase):
    def test_the_last_tier_that_is_met_applies(self) -> None:
        knight = hero("knight", game.Tier(symbols={"fist": 2}), game.Tier(alike=4))
        self.assertEqual(knight.offers([1, 3, 4, 5, 6]), {})
        self.assertEqual(knight.offers([1, 2, 4, 4, 4]), {"jab": 0})
        self.assertEqual(knight.offers([1, 1, 1, 1, 4]), {"jab": 1})

    def test_a_straight_may_be_in_any_order_but_has_no_gap(self) -> None:
        knight = hero("knight", game.Tier(straight=4))
        self.assertEqual(knight.offers([5, 3, 3, 2, 4]), {"jab": 0})
        self.assertEqual(knight.offers([1, 2, 3, 5, 6]), {})

    def test_only_the_movers_offered_abilities_can_be_used(self) -> None:
        knight = hero("knight", game.Tier(alike=5))
        troll = hero("troll", game.Tier(alike=2))
        duel = rolled([1, 1, 2, 3, 4])
        with self.assertRaisesRegex(game.Refused, "wrong-hero"):
            duel.use_ability(troll, "jab", knight, [])
        with self.assertRaisesRegex(game.Refused, "not-offered"):
            duel.use_ability(knight, "jab", troll, [])


# Step 4: deal damage, and heal.


class Damage(unittest.TestCase):
    def test_an_ability_damages_the_opponent_and_heals_its_user(self) -> None:
        knight = hero("knight", game.Tier(damage=5))
        troll = hero("troll", game.Tier(damage=7, heal=3))
        duel = rolled([1] * 5)
        duel.use_ability(knight, "jab", troll, [])
        self.assertEqual(duel.battle.health, [50, 45])
        duel.roll([1] * 5)
        duel.use_ability(troll, "jab", knight, [])
        self.assertEqual(duel.battle.health, [43, 48])


# Step 5: defend.

LEAF = 3
WALL = 4
STAR = 6

DEFENDER = hero("troll")
DEFENDER.defence = game.Defence(2, prevent={"wall": 2}, heal={"leaf": 3}, hit_back={"star": 1})


def health_after(attack: game.Tier, faces: game.Dice) -> list[int]:
    duel = rolled([1] * 5)
    duel.use_ability(hero("knight", attack), "jab", DEFENDER, faces)
    return duel.battle.health


class Defending(unittest.TestCase):
    def test_a_wall_prevents_and_a_star_hits_back(self) -> None:
        self.assertEqual(health_after(game.Tier(damage=5), [WALL, STAR]), [49, 47])

    def test_the_exchange_is_summed_before_health_is_kept_in_bounds(self) -> None:
        self.assertEqual(health_after(game.Tier(damage=52), [LEAF, LEAF]), [50, 4])

    def test_spare_prevention_does_not_heal(self) -> None:
        duel = rolled([1] * 5)
        duel.use_ability(hero("knight", game.Tier(damage=10)), "jab", DEFENDER, [1, 1])
        duel.roll([1] * 5)
        duel.pass_turn()
        duel.roll([1] * 5)
        duel.use_ability(hero("knight", game.Tier(damage=1)), "jab", DEFENDER, [WALL, WALL])
        self.assertEqual(duel.battle.health, [50, 40])

    def test_the_defence_dice_are_thrown_only_against_damage(self) -> None:
        with self.assertRaisesRegex(game.Refused, "wrong-face-count"):
            health_after(game.Tier(damage=5), [WALL])
        self.assertEqual(health_after(game.Tier(damage=0), []), [50, 50])


# Step 6: break through.


class Ultimates(unittest.TestCase):
    def test_five_sixes_allow_no_defence(self) -> None:
        knight = hero("knight")
        knight.add_ultimate("nova", damage=20)
        self.assertEqual(knight.offers([6, 6, 6, 6, 5]), {})
        duel = rolled([6] * 5)
        duel.use_ability(knight, "nova", DEFENDER, [])
        self.assertEqual(duel.battle.health, [50, 30])

    def test_undefendable_damage_lands_in_full(self) -> None:
        self.assertEqual(health_after(game.Tier(damage=9, undefendable=True), []), [50, 41])


# Step 7: load, apply a command, and save.


class Saving(unittest.TestCase):
    def test_a_command_changes_the_stored_battle_only_if_it_is_saved(self) -> None:
        repository = game.MemoryRepository()
        repository.save("final", rolled([1] * 5))
        repository.save_fails = True
        with self.assertRaisesRegex(game.Refused, "not-saved"):
            game.handle(repository, "final", game.Duel.pass_turn)
        repository.save_fails = False
        game.handle(repository, "final", game.Duel.pass_turn)
        self.assertEqual(game.load(repository, "final").battle.mover, 1)

    def test_an_unknown_battle_is_refused(self) -> None:
        with self.assertRaisesRegex(game.Refused, "no-battle"):
            game.handle(game.MemoryRepository(), "final", game.Duel.pass_turn)
