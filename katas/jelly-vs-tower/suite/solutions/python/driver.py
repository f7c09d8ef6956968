"""Connects the steps to the library. It converts values, and decides no rule."""

import jelly_vs_tower as game
from protocol import Refusal, serve


# Step 1: play a fight.
def fight(request: dict) -> dict:
    try:
        towers = [game.Tower(**tower) for tower in request["towers"]]
        jellies = [game.Jelly(**jelly) for jelly in request["jellies"]]
        arena = game.Arena(towers, jellies)
    except game.BrokenRule as error:
        raise Refusal(error.code) from None
    # Step 4: script the dice.
    if "rolls" in request:
        arena.dice = game.scripted_dice(request["rolls"])

    hits = [hit for _ in range(request["rounds"]) for hit in arena.play_round()]
    answer: dict = {"log": log(hits)}
    # Step 2: list the jellies that are left.
    answer["alive"] = [{"id": jelly.id, "health": jelly.health} for jelly in arena.alive]

    return answer


# Step 1: convert hits.
def log(hits: list[game.Hit]) -> list[dict]:
    return [
        {"round": hit.round, "tower": hit.tower, "jelly": hit.jelly, "damage": hit.damage}
        for hit in hits
    ]


# Step 10: pick a target.
def target(request: dict) -> dict:
    candidates = [game.Candidate(**jelly) for jelly in request["jellies"]]
    return {"target": game.pick_target(request["priority"], candidates)}


# Step 11: defend a road.
def defend(request: dict) -> dict:
    field = new_field(request)
    hits = []
    for round_number in range(1, request["rounds"] + 1):
        # Step 12: make the upgrades that are due.
        try:
            for upgrade in request["upgrades"]:
                if upgrade["round"] == round_number:
                    game.upgrade(field, upgrade["tower"])
        except game.BrokenRule as error:
            raise Refusal(error.code) from None

        hits += field.play_round()
    walking = [{"id": name, "at": at} for name, at in field.positions().items()]
    answer: dict = {"log": log(hits), "walking": walking, "leaked": field.leaked}
    # Step 13: count the kills.
    answer["kills"] = [game.count_kills(hits, tower["id"]) for tower in request["towers"]]

    return answer


# Step 11: set up a field.
def new_field(request: dict) -> game.Field:
    dice = game.scripted_dice(request["rolls"])
    field = game.Field(game.Road(request["road"]), request["ranges"], dice)
    for spec in request["towers"]:
        # The request gives a tower no health, because nothing on the road attacks it.
        tower = game.Tower(spec["id"], spec["color"], spec["level"], health=1)
        field.add_tower(tower, spec["at"], spec["priority"])
    for spec in request["jellies"]:
        jelly = game.Jelly(spec["id"], spec["color"], spec["health"])
        field.add_jelly(jelly, spec["speed"], spec["enters"])
    return field


# Step 14: place the gate.
def gate(request: dict) -> dict:
    distance = game.Map(
        field=request["field"],
        gate=request["gate"],
        road=game.Road(request["road"]),
        slots=request["slots"],
        slot_radius=request["slot_radius"],
    ).place_gate()
    if distance is None:
        raise Refusal("no-place")
    return {"distance": distance}


serve(fight, target, defend, gate)
