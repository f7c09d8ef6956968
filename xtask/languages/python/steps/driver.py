"""Connects the steps to your library. Keep it thin: the rules belong in kata_name.py.

Replace `raise NotYet` with a line such as `return game.double(request["input"]["number"])`.
Where the rules refuse a request, let your library raise a ValueError.
"""

import kata_name as game  # noqa: F401
from protocol import NotYet, serve_requests


def answer(request: dict) -> object:
    # dojo: for each operation
    if request["op"] == "OP_NAME":
        # Request: OP_REQUEST
        # Answer:  OP_ANSWER
        raise NotYet
    # dojo: end
    raise NotYet


serve_requests(answer, refusals=ValueError)
