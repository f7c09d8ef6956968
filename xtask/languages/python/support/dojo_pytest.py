"""Runs tests with pytest, which runs unittest's tests too."""

import sys

import pytest
from dojo_results import NEVER_RAN, Results, is_generator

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
]


def run(files: list[str], results: Results) -> None:
    recorder = Recorder(results)
    status = pytest.main([*OPTIONS, *files], plugins=[recorder])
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

    def pytest_runtest_logfinish(self) -> None:
        self.unfinished -= 1

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str]:
        """Keeps pytest from printing a letter for each test."""
        return report.outcome, "", ""
