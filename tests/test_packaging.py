"""What civbot needs of the machine that it is installed on."""

import ast
import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.engine.host.games import civbot

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIRED = {canonicalize_name(each.name): each for each in map(Requirement, PROJECT["dependencies"])}
PACKAGES = ("cli", "cogs", "render", "engine", "data")
NEWER_THAN_SQLITE_3_34 = (
    r"ON CONFLICT\s+DO UPDATE|\bRETURNING\b|\bDROP\s+COLUMN\b|\bMATERIALIZED\b|\)\s*STRICT\b|ROWID\s*,\s*STRICT\b"
    r"|\b(RIGHT|FULL)\s+(OUTER\s+)?JOIN\b|\bDISTINCT\s+FROM\b|->>|\bpragma_table_list\b"
    r"|(?<![.\w])(unixepoch|timediff|unhex|concat|concat_ws|string_agg|octet_length|jsonb\w*|json_pretty)\("
)


def imported_modules():
    for file in (ROOT / "bot.py", *(file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_imported_library_is_declared():
    providers = metadata.packages_distributions()
    libraries = set(imported_modules()) - {*sys.stdlib_module_names, *PACKAGES, "bot"}
    assert "aiohttp" in libraries
    assert [name for name in libraries if REQUIRED.keys().isdisjoint(map(canonicalize_name, providers[name]))] == []


@pytest.mark.parametrize(("library", "version"), [("typer", "0.15.0"), ("msgspec", "0.20.0")])
def test_a_version_that_is_known_to_fail_is_not_allowed(library, version):
    assert version not in REQUIRED[library].specifier


def test_no_statement_uses_the_syntax_that_sqlite_3_34_lacks():
    storage = ROOT / "engine/host/storage"
    files = [*storage.glob("*.py"), *storage.glob("migrations/*.sql")]
    assert len(files) > 1
    assert [file.name for file in files if re.search(NEWER_THAN_SQLITE_3_34, file.read_text("utf-8"))] == []


async def test_the_version_is_shown():
    assert await civbot("--version") == (0, f"civbot {metadata.version('civbot')}\n")


@pytest.mark.parametrize("command", ["", "run", "demo", "selfplay", "scenario", "rules", "render", "export", "doctor"])
async def test_help_is_shown(command):
    code, output = await civbot(*command.split(), "--help")
    assert code == 0 and "Usage" in output
