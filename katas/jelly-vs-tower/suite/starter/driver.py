"""Connects the steps to your library. Keep it thin: the rules belong in jelly_vs_tower.py.

Return an answer's fields as a dict, or raise Refusal("error-code"). BRIEF.md lists them.
"""

import jelly_vs_tower as game
from protocol import NotYet, Refusal, serve


def fight(request: dict) -> dict:
    raise NotYet


# The bonus steps.


def target(request: dict) -> dict:
    raise NotYet


def defend(request: dict) -> dict:
    raise NotYet


def gate(request: dict) -> dict:
    raise NotYet


serve(fight, target, defend, gate)
