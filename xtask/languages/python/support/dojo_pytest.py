"""Runs tests with pytest, which runs unittest's tests too."""

import functools
import inspect
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from dojo_results import FAIL_FAST, NEVER_RAN, Results, is_generator, refuse_unrun

# The report has the failures, so pytest itself is to print as little as it can.
OPTIONS = [
    "--capture=no",
    "--tb=short",
    "--quiet",
    "--quiet",
    "--no-header",
    "--no-summary",
    "--override-ini=console_output_style=classic",
    "-pno:cacheprovider",
    # Two folders may each have a file of the same name.
    "--import-mode=importlib",
    # Settings in a folder above the attempt could hide tests.
    "--rootdir=.",
    "--confcutdir=.",
]

# Explaining a failure takes longer than finding it.
QUICK_OPTIONS = ["--exitfirst", "--tb=no", "--assert=plain"]

SETTINGS = ["pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg"]


def settings_file() -> str:
    """The attempt's own settings for pytest, or else an empty file."""
    for path in filter(Path.is_file, map(Path, SETTINGS)):
        if "pytest" in path.name or b"pytest" in path.read_bytes():
            return str(path)
    return os.devnull


def run(files: list[str], results: Results) -> None:
    recorder = Recorder(results)
    options = OPTIONS + QUICK_OPTIONS if FAIL_FAST else OPTIONS
    status = pytest.main([*options, "-c", settings_file(), *files], plugins=[recorder])
    is_normal = status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    if not results.has_failure() and (recorder.unfinished or not is_normal):
        # Something stopped pytest early. With no report, the runner calls that a crash.
        sys.exit(int(status))


class Recorder:
    """A pytest plugin."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._generators: set[str] = set()
        self.unfinished = 0

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.failed:
            return
        if "'yield' keyword" in report.longreprtext:
            self._results.start(report.nodeid)
            self._results.fail(NEVER_RAN)
        else:
            self._results.cannot_load(report.nodeid, report.longreprtext)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.unfinished = len(session.items)
        for item in session.items:
            if is_generator(getattr(item, "obj", None)):
                self._generators.add(item.nodeid)

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        file, _, test = nodeid.partition("::")
        module = file.removesuffix(".py").replace("/", ".")
        self._results.start(f"{module}.{test.replace('::', '.')}")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # Before version 8.4, pytest skips a coroutine that no plugin can run.
        is_coroutine = report.skipped and "async def function" in str(report.longrepr)
        if report.failed:
            self._results.fail(report.longreprtext)
        elif is_coroutine or (report.when == "teardown" and report.nodeid in self._generators):
            self._results.fail(NEVER_RAN)
        elif report.skipped:
            self._results.skip()

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> Iterator[None]:
        """A decorator can hide that a test is a generator, so what it returns is checked too."""
        test = pyfuncitem.obj

        @functools.wraps(test)
        def checked(*args: object, **fixtures: object) -> None:
            refuse_unrun(test(*args, **fixtures))

        if not inspect.iscoroutinefunction(test):
            pyfuncitem.obj = checked
        yield
        pyfuncitem.obj = test

    def pytest_runtest_logfinish(self) -> None:
        self.unfinished -= 1

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str]:
        """Keeps pytest from printing a letter for each test."""
        return report.outcome, "", ""
