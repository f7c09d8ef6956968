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


# Step 7: give each message to the handler.
def stored(request: dict) -> dict:
    heroes = [hero(spec) for spec in request["heroes"]]
    repository = game.MemoryRepository()
    for battle_id in request["battles"]:
        repository.save(battle_id, game.Duel(heroes[0].id, heroes[1].id))

    refused = []
    for message in request["messages"]:
        repository.save_fails = message["save_fails"]
        try:
            game.handle(repository, message["battle"], action(message["command"], heroes))
        except game.Refused as error:
            refused.append(str(error))
    duel = game.load(repository, request["show"])
    return {**describe(duel.battle), "refused": refused, "dice": duel.dice}


# Step 7: convert a command.
def action(command: dict, heroes: list[game.Hero]) -> game.Command:
    def apply(duel: game.Duel) -> None:
        if command["do"] == "roll":
            duel.roll(command["faces"])
        if command["do"] == "reroll":
            duel.reroll(command["positions"], command["faces"])
        if command["do"] == "pass":
            duel.pass_turn()
        if command["do"] == "use":
            attacker = next(one for one in heroes if one.id == command["hero"])
            defender = heroes[duel.battle.opponent]
            duel.use_ability(attacker, command["ability"], defender, command["faces"])

    return apply


serve(turns, duel, stored)
