"""How each test ended, whichever framework ran it."""

import inspect
import os
import re
from xml.etree import ElementTree

NEVER_RAN = (
    "The body of this test never ran, because it is a coroutine or a generator.\n"
    "For async code, use unittest.IsolatedAsyncioTestCase or call asyncio.run."
)

# Grading needs to know only whether any test fails.
FAIL_FAST = "DOJO_FAIL_FAST" in os.environ

# A test may replace or close standard output.
OUTPUT = os.dup(1)


def tell(words: str) -> None:
    """Says something to the runner."""
    os.write(OUTPUT, f"@dojo {words}\n".encode(errors="replace"))


def refuse_unrun(returned: object) -> None:
    """Fails if a test returned its body instead of running it."""
    if inspect.iscoroutine(returned):
        returned.close()
    if inspect.isawaitable(returned) or inspect.isgenerator(returned):
        raise AssertionError(NEVER_RAN)
    if inspect.isasyncgen(returned):
        raise AssertionError(NEVER_RAN)


def is_generator(test: object) -> bool:
    return inspect.isgeneratorfunction(test) or inspect.isasyncgenfunction(test)


class Results:
    def __init__(self) -> None:
        self._suite = ElementTree.Element("testsuite")

    def start(self, name: str) -> None:
        tell(f"started {name}")
        ElementTree.SubElement(self._suite, "testcase", name=_as_xml(name))

    def fail(self, why: str) -> None:
        """Fails the test that started last."""
        ElementTree.SubElement(self._suite[-1], "failure").text = _as_xml(why)

    def skip(self) -> None:
        """Skips the test that started last."""
        ElementTree.SubElement(self._suite[-1], "skipped")

    def cannot_load(self, file: str, why: str) -> None:
        tell("does-not-compile")
        self.start(file)
        self.fail(why)

    def has_failure(self) -> bool:
        return self._suite.find("testcase/failure") is not None

    def write(self, path: str) -> None:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        ElementTree.ElementTree(self._suite).write(path, encoding="utf-8")


def _as_xml(text: str) -> str:
    """XML cannot hold control characters, or half of a surrogate pair."""
    return re.sub("[\x00-\x08\x0b-\x1f\ud800-\udfff]", "?", text)
