"""Runs a whole program in Pyodide, where no process can be started for it or killed.

`load` takes the program. `run` and `trace` then give it an input each, and leave
the interpreter as they found it. program.ts describes what they return.
"""

from __future__ import annotations

import ast
import builtins
import gc
import json
import os
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, compress, repeat
from pathlib import Path
from typing import Any, Iterator

from runner import Counted, describe, stop
from tracer import MAIN, redirected, watch

# What CPython does in a second, in calls and turns of loops.
STEPS_A_SECOND = 5_000_000
# One step can be slow, such as a deep copy, so the clock has the last word.
MOST_SLOWDOWN = 15
MOST_SECONDS = 30
MOST_PRINTED = 4_000_000  # bytes, as in a terminal
# A call for each move of a ball on the largest board fits.
DEEPEST = 100_000
# The tracer frees an error's frames all at once, and many would overflow Pyodide's stack.
DEEPEST_TRACED = 500

program: WholeProgram


@contextmanager
def clean_slate(files: list[str], text: str, deepest: int) -> Iterator[None]:
    """Gives a run a folder with its input files, and then undoes what it replaced."""
    saved = [(vars(module), dict(vars(module))) for module in (builtins, sys, os, threading)]
    home, limit, set_limit = os.getcwd(), sys.getrecursionlimit(), sys.setrecursionlimit
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for path in map(Path, files):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        vars(sys).update(argv=[MAIN], setrecursionlimit=lambda depth: set_limit(min(depth, deepest)))
        vars(os).update(_exit=sys.exit)
        vars(threading).update(Thread=InlineThread, stack_size=lambda size=0: 0)
        try:
            yield
        finally:
            for names, before in saved:
                for added in names.keys() - before.keys():
                    del names[added]
                names.update(before)
            set_limit(limit)
            os.chdir(home)


class InlineThread(threading.Thread):
    """Pyodide has no threads, and exam programs start one only for its deeper stack."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        """It has ended already."""


def printed() -> int:
    """How many bytes a run has written to those of its streams that are still open."""
    size = 0
    for descriptor in 1, 2:
        with suppress(OSError):
            size += os.fstat(descriptor).st_size
    return size


def steps(seconds: float, ending: dict[str, Any]) -> Iterator[Iterator[bool]]:
    """Batches of steps, until the program has had what a computer does in `seconds`."""
    start, taken = time.monotonic(), 0
    while "stopped" not in ending:
        # They start small, since each step may print a lot.
        batch = min(taken + 1, 2000)
        yield repeat(True, batch)
        taken += batch
        waited = time.monotonic() - start
        has_worked = taken > seconds * STEPS_A_SECOND and waited > seconds
        if has_worked or waited > min(seconds * MOST_SLOWDOWN, MOST_SECONDS):
            ending["stopped"] = "time"
        elif printed() > MOST_PRINTED:
            ending["stopped"] = "output"


class WholeProgram:
    """A learner's program, compiled so that its steps are counted."""

    def __init__(self, source: str, files: list[str]) -> None:
        self.source, self.files = source, files
        self.tree = ast.parse(source, MAIN)
        counted = ast.parse(source)
        Counted().visit(counted)
        self.code = compile(ast.fix_missing_locations(counted), MAIN, "exec", dont_inherit=True)

    @contextmanager
    def started(self, text: str, seconds: float, deepest: int) -> Iterator[dict[str, Any]]:
        """Sets up one run. The dict that it gives ends up with what the run printed."""
        ending: dict[str, Any] = {}
        counter = chain(chain.from_iterable(steps(seconds, ending)), iter(stop, None))
        vars(builtins).update(__steps__=counter, __compress__=compress, __next__=next)
        with ExitStack() as stack:
            stack.enter_context(clean_slate(self.files, text, deepest))
            stack.enter_context(redirected("stdin", 0, text))
            output = stack.enter_context(redirected("stdout", 1))
            errors = stack.enter_context(redirected("stderr", 2))
            yield ending
            # A file that it left open has to be closed now, and not in a later run.
            gc.collect()
            for stream in sys.stdout, sys.stderr:
                if not getattr(stream, "closed", True):
                    stream.flush()
            for name, file in ("output", output), ("errors", errors):
                file.seek(0)
                ending[name] = file.read(MOST_PRINTED).decode(errors="replace")


def load(source: str, files: str) -> str:
    """Gives a syntax error as JSON, or null. `files` are those that it reads its input from."""
    global program
    try:
        program = WholeProgram(source.lstrip("\ufeff"), json.loads(files))
    except SyntaxError as error:
        return json.dumps({"text": f"{type(error).__name__}: {error.msg}", "line": error.lineno or 1})
    # What exists now is left out of each run's collection, which is then quick.
    gc.collect()
    gc.freeze()
    return "null"


def run(text: str, seconds: str) -> str:
    names: dict[str, Any] = {"__name__": "__main__", "__file__": MAIN}
    # Reserved now and freed after an error, so that even a MemoryError can be described.
    spare = bytearray(2**21)
    with program.started(text, float(seconds), DEEPEST) as ending:
        try:
            exec(program.code, names)  # noqa: S102
        except SystemExit as error:
            if error.code:
                ending["exit"] = str(error.code)
        except BaseException as error:  # noqa: BLE001
            del spare
            ending["thrown"] = describe(error, {MAIN: program.tree})
        names.clear()
    return json.dumps(ending)


def trace(text: str, rows: str, cols: str, seconds: str) -> str:
    # The counted code, since an `except:` that catches the tracer's stop also ends tracing.
    with program.started(text, float(seconds), DEEPEST_TRACED) as ending:
        seen = json.loads(watch(program.source, text, int(rows), int(cols), program.code))
    if "stopped" in ending:
        seen.update(crash=None, stopped=ending["stopped"])
    return json.dumps(seen)
