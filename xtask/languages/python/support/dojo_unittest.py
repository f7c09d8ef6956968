"""Runs tests where pytest is not installed: unittest's, and plain functions and classes."""

import importlib
import importlib.util
import inspect
import os
import sys
import traceback
import unittest
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any, NoReturn

from dojo_results import FAIL_FAST, Results, refuse_unrun, tell

# The functions that only pytest calls around a test.
PYTEST_HOOKS = {
    f"{when}_{scope}"
    for when in ("setup", "teardown")
    for scope in ("module", "class", "function", "method")
}


def run(files: list[str], results: Results) -> None:
    for folder in {"."} | {os.path.dirname(file) for file in files}:
        if os.path.exists(os.path.join(folder, "conftest.py")):
            need_pytest("conftest.py")
    modules = [load(file, results) for file in files]
    if results.has_failure():
        return
    for module in filter(None, modules):
        suite = unittest.TestLoader().loadTestsFromModule(module)
        suite.addTests(PlainTest(name, test) for name, test in plain_tests(module))
        suite.run(Recorder(results))


def load(file: str, results: Results) -> "ModuleType | None":
    try:
        return importlib.import_module(os.path.normpath(file[:-3]).replace(os.sep, "."))
    except unittest.SkipTest:
        return None
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "pytest":
            need_pytest(file)
        results.cannot_load(file, describe(error))
        return None


def need_pytest(user: str) -> NoReturn:
    if importlib.util.find_spec("pytest"):
        tell(f"problem {user} needs pytest, which cannot run a `load_tests` function")
        sys.exit(1)
    python = os.path.basename(sys.executable)
    tell(f"problem {user} needs pytest; install it with `{python} -m pip install pytest`")
    sys.exit(1)


def plain_tests(module: ModuleType) -> Iterator[tuple[str, Callable[[], object]]]:
    """The tests that pytest would find and unittest would not."""
    for name, value in list(vars(module).items()):
        full_name = f"{module.__name__}.{name}"
        if name.startswith("test") and inspect.isfunction(value):
            check_plain(full_name, value, module, parameters=0)
            yield full_name, value
        elif is_plain_test_class(name, value):
            yield from tests_in_class(full_name, value)


def tests_in_class(class_name: str, owner: type) -> Iterator[tuple[str, Callable[[], object]]]:
    for name, member in inspect.getmembers(owner):
        full_name = f"{class_name}.{name}"
        if name.startswith("test") and inspect.isroutine(member):
            check_plain(full_name, member, owner, parameters=1)
            yield full_name, partial(call_method, owner, name)
        elif is_plain_test_class(name, member):
            yield from tests_in_class(full_name, member)


def is_plain_test_class(name: str, value: object) -> bool:
    if not inspect.isclass(value) or issubclass(value, unittest.TestCase):
        return False
    has_constructor = value.__init__ is not object.__init__
    return name.startswith("Test") and getattr(value, "__test__", True) and not has_constructor


def check_plain(name: str, test: Callable[..., object], owner: object, parameters: int) -> None:
    """Stops if a test takes fixtures, or has set-up that only pytest would run."""
    required = [p for p in inspect.signature(test).parameters.values() if p.default is p.empty]
    is_patched = hasattr(test, "patchings")
    if (len(required) > parameters and not is_patched) or PYTEST_HOOKS & set(dir(owner)):
        need_pytest(name)


def call_method(owner: type, name: str) -> object:
    return getattr(owner(), name)()


class PlainTest(unittest.TestCase):
    def __init__(self, name: str, test: Callable[[], object]) -> None:
        super().__init__()
        self._name = name
        self._test = test

    def id(self) -> str:
        return self._name

    def runTest(self) -> None:
        refuse_unrun(self._test())


class Recorder(unittest.TestResult):
    def __init__(self, results: Results) -> None:
        super().__init__()
        self._results = results
        self._current: object = None

    def startTest(self, test: unittest.TestCase) -> None:
        self._current = test
        self._results.start(test.id())

    def stopTest(self, test: unittest.TestCase) -> None:
        if FAIL_FAST and self._results.has_failure():
            self.stop()

    def _make_current(self, test: unittest.TestCase) -> None:
        """The set-up of a class or a module can fail or skip when no test has started."""
        if test is not self._current:
            self.startTest(test)

    def addError(self, test: unittest.TestCase, err: Any) -> None:  # noqa: ANN401
        self._make_current(test)
        self._results.fail(describe(err[1]))

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: object, err: Any) -> None:  # noqa: ANN401
        if err is not None:
            self._results.fail(f"{subtest}\n{describe(err[1])}")

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        # A sub-test that is skipped belongs to the current test.
        self._make_current(getattr(test, "test_case", test))
        self._results.skip()

    def addExpectedFailure(self, test: unittest.TestCase, err: object) -> None:
        self._results.skip()

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self._results.fail("It is marked as an expected failure, and it passed.")


def describe(error: BaseException) -> str:
    """The traceback, without the frames of unittest, importlib and this runner."""
    hidden = (os.path.dirname(unittest.__file__), importlib.__file__, "<frozen")
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if not frame.filename.startswith(hidden) and ".dojo" not in frame.filename.split(os.sep)
    ]
    return "".join(report.format())
