"""How many small faults the tests catch: `python benchmarks/mutants.py engine/rules --sample 250 --seed 1`.

A mutant changes one operator, number or condition, or drops one statement; text is left alone. The tests run once on a
temporary copy of the tree, to learn which of them reach each line. Each mutant is then patched into a forked process,
which runs only those tests, until one fails or hangs. Needs `fork`, so not Windows.

With `--since REVISION`, only the lines that git finds added or changed since then are mutated.
"""

import argparse
import ast
import copy
import importlib
import inspect
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).resolve().parent.parent
CHANGED = Path("changed-lines.json")  # in the temporary copy, which has no history to ask
TESTS = ["tests/test_scenarios.py", "tests/engine/rules"]
SWAPS: dict[type, type] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.And: ast.Or, ast.Or: ast.And,
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.FloorDiv, ast.FloorDiv: ast.Mult,
}  # fmt: skip
SURVIVED, CAUGHT, NOT_INSTALLED = range(3)  # exit codes of the forked process
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


@dataclass
class Mutant:
    """One change to the source: `new` in place of `old`."""

    path: Path
    owner: ast.FunctionDef | ast.Assign  # the top-level function, method or constant that it changes
    qualname: str
    old: ast.stmt | ast.expr
    new: ast.AST
    lines: range

    def __str__(self) -> str:
        old, new = (ast.unparse(node).split("\n")[0][:110] for node in (self.old, self.new))
        return f"{self.path}:{self.old.lineno}: {old}  ->  {new}"


def _with(node: ast.AST, **changes: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(changes)
    return changed


def variations(node: ast.AST) -> Iterator[ast.AST]:
    """Yield each node that a small fault could put in place of this one."""
    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                yield _with(node, ops=[*ops[:n], SWAPS[type(op)](), *ops[n + 1 :]])
        case ast.BoolOp(op=op) | ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield _with(node, op=SWAPS[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Name(id=name) if name in OPPOSITES:
            yield _with(node, id=OPPOSITES[name])
        case ast.If(test=test) | ast.IfExp(test=test):
            # The test still runs, since it may bind a name.
            yield _with(node, test=ast.BoolOp(ast.And(), [test, ast.Constant(False)]))
    match node:
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Raise() | ast.Delete() | ast.Break() | ast.Continue():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript() | ast.Tuple(elts=[ast.Attribute(), *_])]):
            yield ast.Pass()


def _nodes(node: ast.AST, start: int) -> Iterator[tuple[ast.stmt | ast.expr, int]]:
    """Yield the nodes that run, each with its statement's first line. Annotations and assertions are left out."""
    if isinstance(node, ast.Assert):
        return
    start = node.lineno if isinstance(node, ast.stmt) else start
    if isinstance(node, ast.stmt | ast.expr):
        yield node, start
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns", "decorator_list") and not isinstance(value, ast.arguments):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _nodes(child, start)


def mutants_of(path: Path, tree: ast.Module) -> Iterator[Mutant]:
    owners: list[tuple[str, ast.FunctionDef | ast.Assign]] = []
    for top in tree.body:
        if isinstance(top, ast.ClassDef):
            owners += [(f"{top.name}.{each.name}", each) for each in top.body if isinstance(each, ast.FunctionDef)]
        elif isinstance(top, ast.FunctionDef | ast.Assign):
            owners.append((getattr(top, "name", ""), top))
    for qualname, owner in owners:
        for node, start in _nodes(owner, owner.lineno):
            for new in variations(node):
                yield Mutant(path, owner, qualname, node, new, range(start, (node.end_lineno or start) + 1))


def changed_lines(revision: str, folders: list[Path]) -> dict[str, list[int]]:
    """Return, by file, the numbers of the lines that have been added or changed since the revision."""
    command = ["git", "diff", "--no-prefix", "--unified=0", revision, "--", *map(str, folders)]
    diff = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if diff.returncode:
        sys.exit(diff.returncode)  # git has said why
    changed: dict[str, list[int]] = {}
    lines: list[int] = []
    for line in diff.stdout.splitlines():
        if line.startswith("+++ "):
            lines = changed[line.removeprefix("+++ ")] = []
        elif hunk := re.match(r"@@ \S+ \+(\d+)(?:,(\d+))? @@", line):
            lines += range(int(hunk[1]), int(hunk[1]) + int(hunk[2] or 1))
    return changed


def _module(path: Path) -> ModuleType:
    return importlib.import_module(".".join(path.with_suffix("").parts))


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def install(mutant: Mutant, tree: ast.Module) -> None:
    """Change the loaded code in place, so that every module that imported it by name sees the change."""

    class Swap(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            return ast.copy_location(mutant.new, node) if node is mutant.old else self.generic_visit(node)

    ast.fix_missing_locations(Swap().visit(tree))
    module, filename = _module(mutant.path), str(mutant.path)
    if isinstance(mutant.owner, ast.Assign):
        before = dict(vars(module))
        exec(compile(ast.Module([mutant.owner], []), filename, "exec"), vars(module))
        for name, old in before.items():
            if (new := vars(module)[name]) is not old:
                for other in list(sys.modules.values()):
                    if getattr(other, "__dict__", {}).get(name, new) is old:
                        setattr(other, name, new)
        return
    function: Any = module
    for name in mutant.qualname.split("."):
        function = vars(function)[name]
    inspect.unwrap(getattr(function, "fget", function)).__code__ = next(
        code for code in _codes(compile(tree, filename, "exec")) if code.co_qualname == mutant.qualname
    )


class MutationPlugin:
    """A pytest plugin that, once the tests are collected, runs them against a sample of mutants."""

    def __init__(self, options: argparse.Namespace) -> None:
        paths = sorted(path for given in options.folders for path in [given, *given.rglob("*")] if path.suffix == ".py")
        self.trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
        every = [mutant for path, tree in self.trees.items() for mutant in mutants_of(path, tree)]
        if options.since:
            changed = json.loads(CHANGED.read_text(encoding="utf-8"))
            every = [mutant for mutant in every if mutant.old.lineno in changed.get(mutant.path.as_posix(), ())]
        self.sample = random.Random(options.seed).sample(every, min(options.sample, len(every)))
        self.sample.sort(key=lambda mutant: (mutant.path, mutant.old.lineno))
        self.population = len(every)
        self.reaching: dict[tuple[Path, int], set[pytest.Item]] = defaultdict(set)
        self.seconds: dict[pytest.Item, float] = {}

    def passes(self, item: pytest.Item) -> bool:
        for path in self.trees:  # a cached result would hide the function from this test
            for value in vars(_module(path)).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
        return not any(report.failed for report in runtestprotocol(item, log=False))

    def record_coverage(self, item: pytest.Item) -> None:
        """Run the test on the unchanged code, and record its time and the lines that it reaches."""
        files = {str(path.resolve()): path for path in self.trees}
        seen: set[tuple[str, int]] = set()

        def trace(frame: FrameType, event: str, arg: object) -> Any:
            if frame.f_code.co_filename not in files:
                return None
            seen.add((frame.f_code.co_filename, frame.f_lineno))
            return trace

        began = time.process_time()
        sys.settrace(trace)
        passed = self.passes(item)
        sys.settrace(None)
        if not passed:
            print(f"left out, as it fails already: {item.nodeid}")
            return
        self.seconds[item] = time.process_time() - began
        for filename, line in seen:
            self.reaching[files[filename], line].add(item)

    def survives(self, mutant: Mutant) -> bool:
        """Return whether every test that reaches the mutant still passes with it, in a forked process."""
        items = {item for line in mutant.lines for item in self.reaching[mutant.path, line]}
        if isinstance(mutant.owner, ast.Assign):
            items = set(self.seconds)
        if child := os.fork():
            outcome = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            if outcome == NOT_INSTALLED:
                print(f"could not be installed, so counts as a survivor: {mutant}")
            return outcome in (SURVIVED, NOT_INSTALLED)
        # A constant that cannot be computed would stop the import, which any test notices.
        outcome = CAUGHT if isinstance(mutant.owner, ast.Assign) else NOT_INSTALLED
        try:
            install(mutant, self.trees[mutant.path])
            outcome = CAUGHT
            # A test named after the mutant's module is the likeliest to fail.
            for item in sorted(items, key=lambda item: (mutant.path.stem[:5] not in item.nodeid, self.seconds[item])):
                signal.setitimer(signal.ITIMER_PROF, 1 + 2 * self.seconds[item])  # its signal ends the process
                if not self.passes(item):
                    break
            else:
                outcome = SURVIVED
        finally:
            os._exit(outcome)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        for item in session.items:
            self.record_coverage(item)
        caught = 0
        for mutant in self.sample:
            if self.survives(mutant):
                print(f"survived {mutant}", flush=True)
            else:
                caught += 1
        size = len(self.sample)
        print(f"{caught} of {size} caught ({caught / size:.1%}); {self.population} mutants, {len(self.seconds)} tests")
        return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="folders or files to mutate, from the project's root")
    parser.add_argument("--sample", type=int, default=250)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--since", metavar="REVISION", help="mutate only the lines changed since this git revision")
    parser.add_argument("--tests", nargs="+", default=TESTS, help="what to give pytest")
    parser.add_argument("--in-copy", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.in_copy:
        sys.path.insert(0, str(ROOT))
        plugin = MutationPlugin(options)
        if not plugin.sample:
            parser.error("there is nothing to mutate in those folders")
        return pytest.main([*options.tests, "-qq", "-s", "--tb=no", "--disable-warnings"], [plugin])
    with tempfile.TemporaryDirectory() as folder:
        tree = shutil.copytree(ROOT, Path(folder) / "tree", ignore=shutil.ignore_patterns(".*", "__pycache__"))
        if options.since:
            (tree / CHANGED).write_text(json.dumps(changed_lines(options.since, options.folders)), encoding="utf-8")
        command = [sys.executable, "benchmarks/mutants.py", *sys.argv[1:], "--in-copy"]
        return subprocess.run(command, cwd=tree, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
