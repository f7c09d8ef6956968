"""Runs the test files that are named, and writes a JUnit XML report.

Usage: run_tests.py REPORT FILE...
"""

import importlib.util
import os
import sys
import unittest
from collections.abc import Callable
from pathlib import Path

from dojo_results import Results, refuse_unrun, tell


def call_test_method(case: unittest.TestCase, method: Callable[[], object]) -> None:
    call = getattr(case, "_callMaybeAsync", None)
    refuse_unrun(call(method) if call else method())


def prepare_unittest() -> None:
    # unittest would pass a test that is a coroutine or a generator, without running its body.
    for kind in (unittest.TestCase, unittest.IsolatedAsyncioTestCase):
        setattr(kind, "_callTestMethod", call_test_method)  # noqa: B010
    # A test file may call this as it is loaded, which would end the whole run.
    setattr(unittest, "main", lambda *_args, **_options: None)  # noqa: B010


def needs_unittest(file: str) -> bool:
    """pytest leaves out the tests that a `load_tests` function adds."""
    return b"def load_tests(" in Path(file).read_bytes()


def run_and_report(report: str, files: list[str]) -> int:
    # A test may change the working folder.
    report = os.path.abspath(report)
    # These come before an installed copy of the same project.
    sys.path[:0] = [os.getcwd(), os.path.abspath("src")]
    sys.path.extend(os.path.dirname(os.path.abspath(file)) for file in files)
    prepare_unittest()

    if importlib.util.find_spec("pytest") and not any(map(needs_unittest, files)):
        from dojo_pytest import run
    else:
        from dojo_unittest import run

    results = Results()
    tell("started")
    run(files, results)
    results.write(report)
    tell("finished")
    return 1 if results.has_failure() else 0


if __name__ == "__main__":
    sys.exit(run_and_report(sys.argv[1], sys.argv[2:]))
