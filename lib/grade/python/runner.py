"""Calls one function of a learner's code on a list of cases, and reports what it did.

It judges nothing. `run` takes a `Request` and gives a `Reply`, both as JSON;
runner.ts describes them. check/page/whole.py borrows its count of steps and its
account of an error. It needs CPython 3.8 or later, or Pyodide.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import difflib
import inspect
import io
import json
import numbers
import re
import sys
import traceback
from collections import deque
from itertools import chain, compress, islice, repeat
from typing import Any, Container, Iterator, NoReturn

Json = Any

TOP_LEVEL_STEPS = 1_000_000
MOST_PRINTED = 2000
# Twice the cells of the largest grid, and an end to a result that contains itself.
MOST_ITEMS = 21_000
# A call for each of those cells fits, and endless recursion stops soon.
DEEPEST = 12_000


class Endless(BaseException):
    """The steps have run out. An `except Exception` does not catch this."""


class ReadsInput(BaseException):
    """The code asked for input, and there is none."""


class Unwritten(BaseException):
    """A function that is still a stub was called."""


def stop() -> NoReturn:
    raise Endless


class Counted(ast.NodeTransformer):
    """Makes each call, and each turn of a loop, take one item from `__steps__`.

    Counting lines under `sys.settrace` would make the code several times slower.
    """

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        steps = ast.Name("__steps__", ast.Load())
        if isinstance(node, (ast.For, ast.comprehension)):
            # A loop over a tuple that is written out is short, and often innermost.
            if not isinstance(node.iter, ast.Tuple):
                paced = ast.Call(ast.Name("__compress__", ast.Load()), [node.iter, steps], [])
                node.iter = ast.copy_location(paced, node.iter)
        elif isinstance(node, (ast.While, ast.FunctionDef)):
            step = ast.Call(ast.Name("__next__", ast.Load()), [steps], [])
            node.body.insert(0, ast.Expr(step))
        return node


class Console(io.RawIOBase):
    """Stands behind the standard streams. It keeps prints, and refuses to be read."""

    def __init__(self) -> None:
        self.printed = b""
        self.was_read = False

    def attach(self) -> None:
        self.printed, self.was_read = b"", False
        sys.stdin, sys.stdout, sys.stderr = (
            io.TextIOWrapper(self, "utf-8", "replace", "\n", write_through=True)  # type: ignore[type-var]
            for _ in range(3)
        )

    def refuse(self, *_args: object, **_options: object) -> NoReturn:
        self.was_read = True
        raise ReadsInput

    readinto = refuse

    def write(self, data: Any) -> int:
        if len(self.printed) <= MOST_PRINTED:
            self.printed += data[: MOST_PRINTED + 1]
        return len(data)

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open, since many streams share it."""

    def text(self) -> str:
        more = "…" if len(self.printed) > MOST_PRINTED else ""
        return self.printed[:MOST_PRINTED].decode(errors="ignore") + more


def mentions(node: ast.AST, pattern: str) -> bool:
    return re.search(pattern, ast.dump(node)) is not None


def is_stub(function: ast.FunctionDef) -> bool:
    """Whether it holds only a docstring, `pass`, `...` or `raise NotImplementedError`."""
    return all(
        isinstance(line, ast.Pass)
        or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
        or (isinstance(line, ast.Raise) and mentions(line, "NotImplementedError"))
        for line in function.body
    )


def stub(name: str) -> Any:
    def call(*_args: object, **_options: object) -> NoReturn:
        raise Unwritten(name)

    return call


def top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A module's statements, with those under `if __name__ == "__main__"` among them."""
    for statement in body:
        if isinstance(statement, ast.If) and mentions(statement.test, r" ops=\[Eq.*__main__"):
            yield from statement.body
        else:
            yield statement


def names_set(node: ast.AST) -> Iterator[str]:
    """The globals that a statement assigns or fills."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return
    if isinstance(node, ast.alias):
        yield node.asname or node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif (isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)) or (
        isinstance(node, ast.Attribute) and node.attr in ("append", "extend", "add")
    ):
        yield from [name.id for name in ast.walk(node.value) if isinstance(name, ast.Name)][:1]
    for child in ast.iter_child_nodes(node):
        yield from names_set(child)


def globals_declared(node: ast.AST) -> set[str]:
    return {name for one in ast.walk(node) if isinstance(one, ast.Global) for name in one.names}


def take_traceback(error: BaseException) -> list[tuple[str, int]]:
    """An error's files and lines. Its frames are then freed one by one, the deepest
    first, since freeing a long chain of them at once overflows Pyodide's stack."""
    frames = []
    link = error.__traceback__
    error.__traceback__ = None
    while link:
        frames.append((link.tb_frame, link.tb_lineno))
        link.tb_next, link = None, link.tb_next
    return [(frame.f_code.co_filename, line) for frame, line in frames]


def describe(error: BaseException, trees: dict[str, ast.Module], unset: Container[str] = ()) -> Json:
    """An error, with the learner's own lines that led to it."""
    kind = type(error).__name__
    # A SyntaxError's place comes before this line, and Pyodide's advice after it.
    words = traceback.format_exception_only(type(error), error)
    text = next(line for line in words if not line.startswith(" ")).strip()[:300]
    name = str(error).partition("'")[2].partition("'")[0]
    if isinstance(error, Unwritten):
        name = str(error)
    elif kind == "NameError" and name in unset:
        kind = "Unset"
    places: list[tuple[str, int]] = []
    for file, line in take_traceback(error):
        if file not in trees or (file, line) in places:
            continue
        # The steps may run out in a sound loop, inside the one that is endless.
        for loop in ast.walk(trees[file]) if kind == "Endless" else ():
            if isinstance(loop, ast.While) and loop.lineno < line <= (loop.end_lineno or 0):
                places.append((file, loop.lineno))
        places.append((file, line))
    lines = [{"file": file, "line": line} for file, line in dict.fromkeys(places)]
    return {"kind": kind, "text": text, "name": name, "places": lines}


class LoadedCode:
    """A learner's code, run as far as it goes with no input."""

    def __init__(self, sources: list[Json], graded: list[str]) -> None:
        self.console = Console()
        self.trees = {one["name"]: ast.parse(one["code"], one["name"]) for one in sources}
        self.globals: dict[str, Any] = {
            "__name__": "__main__",
            "__file__": sources[-1]["name"],
            # A program opens a file for its input or its output, and has neither here.
            "__builtins__": {**vars(builtins), "open": self.console.refuse},
            "__compress__": compress,
            "__next__": next,
        }
        self.stubs: set[str] = set()
        # Statements are compiled singly, each as its own file's `__future__` import says.
        self.flags: dict[str, int] = {}
        # The globals that a whole run would set, and those of them that hold input.
        self.unset: set[str] = set()
        self.inputs: set[str] = set()
        for file, tree in self.trees.items():
            # Some syntax errors, such as a stray `return`, are found only by compiling.
            whole = compile(tree, file, "exec", dont_inherit=True)
            self.flags[file] = whole.co_flags & __future__.annotations.compiler_flag
            self.unset |= globals_declared(tree)
            for node in ast.walk(tree):
                if isinstance(node, ast.FunctionDef) and mentions(node, "'(input|stdin)'"):
                    self.inputs |= globals_declared(node)
        for file, tree in self.trees.items():
            # Only the last file's are reported: on a page, each cell shows its own.
            self.printed = ""
            self.errors: list[Json] = []
            for statement in top_level(tree.body):
                self.execute(file, statement, graded)

    def allow(self, steps: int) -> None:
        """Gets ready to run code, which is stopped after so many steps."""
        self.globals["__steps__"] = chain(repeat(True, steps), iter(stop, None))
        self.console.attach()
        sys.setrecursionlimit(min(sys.getrecursionlimit(), DEEPEST))

    def execute(self, file: str, statement: ast.stmt, graded: list[str]) -> None:
        """Runs a statement of the top level, or passes over one that needs input."""
        if isinstance(statement, ast.FunctionDef) and statement.name in graded:
            self.stubs.discard(statement.name)
            if is_stub(statement):
                self.stubs.add(statement.name)
                self.globals[statement.name] = stub(statement.name)
                return
        module = ast.Module([statement], [])
        Counted().visit(module)
        code = compile(ast.fix_missing_locations(module), file, "exec", self.flags[file], dont_inherit=True)
        self.allow(TOP_LEVEL_STEPS)
        thrown = None
        try:
            exec(code, self.globals)  # noqa: S102
        except BaseException as error:  # noqa: BLE001
            thrown = describe(error, self.trees, self.unset)
        self.printed = (self.printed + self.console.text())[: MOST_PRINTED + 1]
        if not thrown and not self.console.was_read:
            return
        # It failed or wanted input, so forget the globals that it would have set.
        # Otherwise a function would go by a placeholder, such as an earlier `N = 0`.
        for name in {*names_set(statement), *self.inputs}:
            if not callable(self.globals.get(name)):
                self.globals.pop(name, None)
                self.unset.add(name)
        if thrown:
            self.errors.append(thrown)

    def call(self, name: str, args: list[object], steps: int) -> Json:
        self.allow(steps)
        try:
            result = encode(self.globals[name](*args), iter(range(MOST_ITEMS)))
            attempt = {"result": result, "args": [encode(arg, iter(range(MOST_ITEMS))) for arg in args]}
        except BaseException as error:  # noqa: BLE001
            attempt = {"thrown": describe(error, self.trees, self.unset)}
        return {**attempt, "printed": self.console.text()}


def encode(value: Any, room: Iterator[int], depth: int = 0) -> Json:
    """A `PythonValue` of runner.ts. JSON alone would not tell 3.0 from 3, or a set from a list."""
    kind = "generator" if isinstance(value, Iterator) else type(value).__name__
    if isinstance(value, numbers.Integral) and kind != "bool":
        bits = int(value).bit_length()
        return int(value) if bits <= 53 else {"type": "int", "text": f"~2**{bits}"}
    if isinstance(value, dict):
        value, kind = value.items(), "dict"
    elif isinstance(value, tuple):
        kind = "tuple"
    elif not isinstance(value, (list, set, frozenset, deque, Iterator)):
        return {"type": kind, "text": repr(value)[:200]}
    if depth > 4 or next(room, None) is None:
        return {"type": kind, "text": "…"}
    items = list(islice(value, MOST_ITEMS))
    # Most lists are rows of small numbers, which can go as they are.
    if set(map(type, items)) != {int} or max(map(abs, items)) > 2**53:
        items = [encode(item, room, depth + 1) for item, _ in zip(items, room)]
    return items if isinstance(value, list) else {"type": kind, "items": items}


def reply_to(request: Json) -> Json:
    try:
        program = LoadedCode(request["sources"], request["graded"])
    except SyntaxError as error:
        place = {"file": error.filename, "line": error.lineno or 1}
        return {"syntaxError": {"text": f"{type(error).__name__}: {error.msg}", "places": [place]}}
    name = request["name"]
    reply: Json = {"attempts": [], "printed": program.printed, "topLevelErrors": program.errors}
    function = program.globals.get(name)
    if not callable(function):
        others = [
            other
            for other, value in program.globals.items()
            if inspect.isfunction(value) and other not in request["graded"]
        ]
        return {**reply, "missing": difflib.get_close_matches(name, others, 1, 0.7)}
    if name in program.stubs:
        return {**reply, "isStub": True}
    for case in request["cases"]:
        reply["attempts"].append(program.call(name, case["args"], case["steps"]))
        if "thrown" in reply["attempts"][-1]:
            break
    return {**reply, "parameters": list(inspect.signature(function).parameters)}


def run(request: str) -> str:
    """Leaves the interpreter's streams and limits as they were, so it can be used again."""

    def cell_as_tuple(record: Json) -> Json:
        return (record["row"], record["col"]) if "row" in record else record

    streams, limit = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
    try:
        reply = reply_to(json.loads(request, object_hook=cell_as_tuple))
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(limit)
    return json.dumps(reply, separators=(",", ":"))
