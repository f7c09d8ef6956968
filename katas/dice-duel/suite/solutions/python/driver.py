"""Connects the steps to the library. It converts values, and decides no rule."""

import dice_duel as game
from protocol import Refusal, serve


# Step 1: play turns without dice.
def turns(request: dict) -> dict:
    battle = game.Battle()
    try:
        for turn in request["turns"]:
            battle.play_turn(turn["damage"], turn["heal"])
    except game.Refused as error:
        raise Refusal(str(error)) from None
    return describe(battle)


# Step 1: convert a battle.
def describe(battle: game.Battle) -> dict:
    return {"health": battle.health, "mover": battle.mover, "outcome": battle.outcome}


# Step 2: give a duel its commands.
def duel(request: dict) -> dict:
    ids = [spec["id"] for spec in request["heroes"]]
    duel = game.Duel(*ids)
    # Step 3: set up the heroes.
    heroes = [hero(spec) for spec in request["heroes"]]

    refused = []
    for command in request["commands"]:
        try:
            if command["do"] == "roll":
                duel.roll(command["faces"])
            if command["do"] == "reroll":
                duel.reroll(command["positions"], command["faces"])
            if command["do"] == "pass":
                duel.pass_turn()
            # Step 3: use an ability.
            if command["do"] == "use":
                attacker = heroes[ids.index(command["hero"])]
                defender = heroes[duel.battle.opponent]
                duel.use_ability(attacker, command["ability"], defender, command["faces"])
        except game.Refused as error:
            refused.append(str(error))
    answer = {**describe(duel.battle), "refused": refused, "dice": duel.dice}
    # Step 3: list the offers.
    answer["offers"] = heroes[duel.battle.mover].offers(duel.dice)

    return answer


# Step 3: convert a hero.
def hero(spec: dict) -> game.Hero:
    hero = game.Hero(spec["id"], spec["faces"])
    for ability in spec["abilities"]:
        hero.abilities[ability["id"]] = [game.Tier(**tier) for tier in ability["tiers"]]
    # Step 5: add the defence.
    hero.defence = game.Defence(**spec["defence"])

    # Step 6: add the ultimate.
    hero.add_ultimate(spec["ultimate"]["id"], spec["ultimate"]["damage"])

    return hero


serve(turns, duel)
