"""The protocol that carries the kata's requests and answers. Nothing here needs editing."""

import json
import sys
import traceback
from collections.abc import Callable

ADVICE = "If the rules refuse this request, catch it in driver.py:"


class NotYet(Exception):
    """The operation is not connected yet."""


class Refusal(Exception):
    """The rules refuse the request. The argument is the error code."""


def serve(*operations: Callable[[dict], dict]) -> None:
    """Answers each request with the function that is named after its op."""
    by_op = {operation.__name__.replace("_", "-"): operation for operation in operations}

    def answer(request: dict) -> dict:
        if request["op"] not in by_op:
            raise NotYet
        return by_op[request["op"]](request)

    serve_requests(answer)


def serve_requests(answer: Callable[[dict], object], refusals: type[Exception] = Refusal) -> None:
    """Answers each request with `answer`. If it raises one of the `refusals`, that is an error."""
    for line in sys.stdin.buffer:
        print("@answer", json.dumps(_reply(answer, refusals, line)), flush=True)


def _reply(answer: Callable[[dict], object], refusals: type[Exception], line: bytes) -> dict:
    try:
        request = json.loads(line)
    except ValueError:
        request = None
    if not isinstance(request, dict) or not isinstance(request.get("op"), str):
        return {"error": "bad-request"}
    try:
        return {"ok": answer(request)}
    except NotYet:
        return {"todo": True}
    except (Refusal, refusals) as refusal:
        return {"error": str(refusal)}
    except Exception as error:
        traceback.print_exc()
        kind = type(error).__name__
        advice = f'    except {kind}:\n        raise Refusal("error-code")'
        return {"exception": f"{kind}: {_first_line(error)}\n{ADVICE}\n{advice}"}


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
