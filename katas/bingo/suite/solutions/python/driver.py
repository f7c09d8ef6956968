"""Connects the steps to the library. It converts values, and decides no rule."""

import bingo as game
from protocol import Refusal, serve


# Step 1: mark the calls on a card.
def play(request: dict) -> dict:
    card = game.Card(request["card"])
    try:
        for number in request["calls"]:
            card.mark(number)
    except game.OutOfRange:
        raise Refusal("number-out-of-range") from None
    answer: dict = {"marked": card.marks()}
    # Step 3: name the winning line.
    answer["win"] = game.winning_line(card)

    return answer


# Step 7: call numbers.
def call(request: dict) -> dict:
    caller = game.new_caller()
    try:
        return {"calls": [next(caller) for _ in range(request["count"])]}
    except StopIteration:
        raise Refusal("no-numbers-left") from None


# Step 8: deal a card.
def card(request: dict) -> dict:
    return {"card": game.deal_card().rows}


# Step 9: play a game.
def hall(request: dict) -> dict:
    cards = [game.Card(rows) for rows in request["cards"]]
    result = game.play_game(cards, request["calls"])
    return {"called": result.called, "winners": result.winners}


# Step 10: look for a pattern.
def pattern(request: dict) -> dict:
    card = game.Card(request["card"])
    for number in request["calls"]:
        card.mark(number)
    return {"won": game.has_pattern(card, request["pattern"])}


# Step 11: deal a ticket.
def ticket(request: dict) -> dict:
    return {"ticket": game.deal_ticket()}


# Step 12: deal a strip.
def strip(request: dict) -> dict:
    return {"tickets": game.deal_strip()}


serve(play, call, card, hall, pattern, ticket, strip)
