"""Runs the test files that are named, and writes a JUnit XML report.

Usage: run_tests.py REPORT FILE...
"""

import importlib.util
import os
import sys
import unittest
from collections.abc import Callable

from dojo_results import Results, refuse_unrun, tell


def call_test_method(_case: unittest.TestCase, method: Callable[[], object]) -> None:
    refuse_unrun(method())


def main() -> int:
    # A test may change the working folder.
    report = os.path.abspath(sys.argv[1])
    files = sys.argv[2:]
    sys.path.insert(0, os.getcwd())
    # unittest would pass a test that is a coroutine or a generator, without running its body.
    setattr(unittest.TestCase, "_callTestMethod", call_test_method)  # noqa: B010

    if importlib.util.find_spec("pytest"):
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
    sys.exit(main())
