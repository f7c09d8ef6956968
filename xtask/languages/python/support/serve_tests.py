"""Runs the test files that are named again and again, for `grade`. It speaks the driver protocol.

Usage: serve_tests.py FILE...

Starting Python takes longer than most katas' tests. So each run is a fork of this process, which
has loaded the test framework and none of the learner's code.
"""

import gc
import importlib.util
import json
import os
import signal
import subprocess
import sys

import dojo_results
import run_tests

REPORT = ".dojo/build/tests.xml"

# Not 0, which a test that ends the program early may give.
PASSED = 77


def run_here(files: list[str]) -> None:
    status = 1
    try:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2, dojo_results.OUTPUT):
            os.dup2(nowhere, stream)
        if run_tests.run_and_report(REPORT, files) == 0:
            status = PASSED
    finally:
        os._exit(status)


def passes(files: list[str], seconds: float) -> bool:
    if sys.platform == "win32":
        command = [sys.executable, "-B", "-X", "utf8", __file__, "--once", *files]
        return subprocess.run(command, stdin=subprocess.DEVNULL).returncode == PASSED
    child = os.fork()
    if child == 0:
        # This counts processor time, so a busy machine does not make a run look endless.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        run_here(files)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == PASSED


def main() -> None:
    files = sys.argv[1:]
    if files[0] == "--once":
        run_here(files[1:])
    run_tests.prepare_unittest()
    has_pytest = importlib.util.find_spec("pytest") is not None
    importlib.import_module("dojo_pytest" if has_pytest else "dojo_unittest")
    # Otherwise each fork would search all that is loaded for garbage.
    gc.freeze()
    for line in sys.stdin:
        request = json.loads(line)
        is_test = request["op"] == "test"
        answer = {"ok": passes(files, request["seconds"])} if is_test else {"todo": True}
        print("@answer", json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
