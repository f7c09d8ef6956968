"""Connects the steps to your library. Keep it thin: the rules belong in dice_duel.py.

Return an answer's fields as a dict, or raise Refusal("error-code"). BRIEF.md lists them.
"""

import dice_duel as game
from protocol import NotYet, Refusal, serve


def turns(request: dict) -> dict:
    raise NotYet


def duel(request: dict) -> dict:
    raise NotYet


def stored(request: dict) -> dict:
    raise NotYet


serve(turns, duel, stored)
