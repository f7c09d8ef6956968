"""The protocol that carries the kata's requests and answers. Nothing here needs editing."""

import json
import sys
from collections.abc import Callable


class NotYet(Exception):
    """The operation is not connected yet."""


class Refusal(Exception):
    """The rules refuse the request. The argument is the error code."""


def serve(*operations: Callable[[dict], dict]) -> None:
    """Answers each request with the function that is named after its op."""
    by_op = {operation.__name__.replace("_", "-"): operation for operation in operations}
    for line in sys.stdin.buffer:
        print("@answer", json.dumps(_answer(by_op, line)), flush=True)


def _answer(by_op: dict, line: bytes) -> dict:
    try:
        request = json.loads(line)
        operation = by_op.get(request["op"])
    except (ValueError, KeyError, TypeError):
        return {"error": "bad-request"}
    try:
        return {"ok": operation(request)} if operation else {"todo": True}
    except NotYet:
        return {"todo": True}
    except Refusal as refusal:
        return {"error": str(refusal)}
