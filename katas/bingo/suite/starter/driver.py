"""Connects the steps to your library. Keep it thin: the rules belong in bingo.py.

Return an answer's fields as a dict, or raise Refusal("error-code"). BRIEF.md lists them.
"""

import bingo as game
from protocol import NotYet, Refusal, serve


def play(request: dict) -> dict:
    raise NotYet


def call(request: dict) -> dict:
    raise NotYet


def card(request: dict) -> dict:
    raise NotYet


# The bonus steps.


def hall(request: dict) -> dict:
    raise NotYet


def pattern(request: dict) -> dict:
    raise NotYet


def ticket(request: dict) -> dict:
    raise NotYet


def strip(request: dict) -> dict:
    raise NotYet


serve(play, call, card, hall, pattern, ticket, strip)
