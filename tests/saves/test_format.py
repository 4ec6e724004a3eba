"""The saved format: every field with its type and default, every tag, and the key of every message that is stored."""

import ast
import json
import zlib
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from engine.host.match.people import Preferences
from engine.host.match.posts import Post
from engine.host.match.state import LogItem, Match
from engine.host.storage import saves
from engine.host.storage.errors import UnreadableSave
from engine.host.upkeep.transfer import Export
from engine.model.actions import Action
from engine.model.state import Game, View
from tests.engine.host.games import begin, open_host, play_on
from tests.message_keys import arguments, pattern, sites
from tests.pinned import WRITING, assert_only_added, assert_pinned

FOLDER = Path(__file__).parent
STORED = {
    "game": Game,
    "view": View,
    "match": Match,
    "log": list[LogItem],
    "post": Post,
    "draft": Action,
    "preferences": Preferences,
    "export": Export,
}


class Shapes:
    """Describes types by where their fields lie in the JSON, so that renaming a class changes nothing."""

    def __init__(self):
        self.lines, self.places = [], {}

    def describe(self, shape, place):
        match shape:
            case inspect.StructType(array_like=True):
                return self._array(shape, place)
            case inspect.StructType():
                return self._struct(shape, f"{place}({shape.tag_field}={shape.tag})" if shape.tag else place)
            case inspect.NamedTupleType():
                return self._array(shape, place)
            case inspect.UnionType():
                return " | ".join(sorted(self.describe(each, place) for each in shape.types))
            case inspect.ListType():
                return f"list[{self.describe(shape.item_type, place)}]"
            case inspect.DictType():
                return f"dict[{self.describe(shape.key_type, place)}, {self.describe(shape.value_type, place)}]"
            case inspect.TupleType():
                return f"tuple[{', '.join(self.describe(each, place) for each in shape.item_types)}]"
            case inspect.LiteralType():
                return " | ".join(sorted(map(json.dumps, shape.values)))
        return type(shape).__name__.removesuffix("Type").lower()

    def _array(self, shape, place):
        return f"tuple[{', '.join(self.describe(field.type, place) for field in shape.fields)}]"

    def _struct(self, shape, place):
        if shape.cls not in self.places:
            self.places[shape.cls] = place
            for field in shape.fields:
                inner = f"{place}.{field.encode_name}"
                self.lines.append(f"{inner}: {self.describe(field.type, inner)}{self._default(field)}")
        return f"<{self.places[shape.cls]}>"

    def _default(self, field):
        if field.required:
            return ""
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        return f" = {msgspec.json.encode(default).decode()}"


@pytest.fixture(scope="module")
def shapes():
    shapes = Shapes()
    for kind, shape in STORED.items():
        shapes.lines.append(f"{kind}: {shapes.describe(inspect.type_info(shape), kind)}")
    return shapes


def test_the_format_changes_only_with_its_version(shapes):
    """`make pin` writes the file of a new version, and never that of an earlier one."""
    path, lines = FOLDER / f"format-{saves.VERSION}.txt", sorted(shapes.lines)
    if path.exists() or not WRITING:
        assert lines == path.read_text("utf-8").splitlines(), "saves.py says how to change the format"
    assert_pinned(path, lines)


def stored_keys():
    """Those of events, and of the messages and refusals that end up in a step, an order, a vote or the log."""
    for site in sites():
        if site.function in ("tell", "whisper", "Event") or site.place.startswith("engine/"):
            exact = isinstance(site.key, ast.Constant)
            yield from [site.key.value] if exact else filter(pattern(site.key, r"\w+").fullmatch, arguments())
    yield from (key for key in arguments() if key.startswith("motion-"))


def test_every_stored_message_can_still_be_worded():
    """A key that the source no longer uses stays in the file and in the locales, since old logs hold it."""
    path = FOLDER / "messages.txt"
    keys = {*stored_keys(), *(line.split()[0] for line in path.read_text("utf-8").splitlines())}
    assert_only_added(path, [" ".join([key, *sorted(arguments()[key])]) for key in keys if key in arguments()])


def test_every_saved_struct_refuses_unknown_fields(shapes):
    assert [place for cls, place in shapes.places.items() if not cls.__struct_config__.forbid_unknown_fields] == []


@pytest.mark.parametrize(
    ("old", "new"), [(b'"chairs"', b'"stools"'), (b'"told"', b'"called_for"'), (b'"cities"', b'"towns"')]
)
async def test_a_save_with_a_renamed_field_does_not_load(tmp_path, old, new):
    async with open_host(tmp_path / "civbot.db", lambda: 0) as host:
        match = await play_on(host, await begin(host, 1), 3)
    text = zlib.decompress(saves.dump("match", match))
    assert saves.load_match(zlib.compress(text)) == match
    with pytest.raises(UnreadableSave):
        saves.load_match(zlib.compress(text.replace(old, new)))
