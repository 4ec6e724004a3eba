"""`.env` as people save it."""

import re
from pathlib import Path

import pytest

import bot
from engine.host import config

EXAMPLE = (Path(bot.__file__).parent / ".env.example").read_text("utf-8")


@pytest.fixture
def load(home, monkeypatch):
    monkeypatch.delenv("CIVBOT_DATABASE")

    def from_file(text, encoding="utf-8"):
        (home / ".env").write_bytes(text.encode(encoding))
        return config.load_settings()

    return from_file


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=a.b.c",
        '  DISCORD_TOKEN = "a.b.c"  ',
        "DISCORD_TOKEN='Bot a.b.c' # mine",
        "export DISCORD_TOKEN=bot  a.b.c",
        "discord_token=“a.b.c”",
        "DISCORD_TOKEN=<a.b.c>\u00a0",
        "DISCORD_TOKEN=a.b.c\nDISCORD_TOKEN=",
        'OTHER="two\n\n# lines"\nDISCORD_TOKEN=a.b.c',
    ],
)
def test_a_token_is_read_however_it_is_written(load, line):
    assert load(line).token.get_secret_value() == "a.b.c"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_the_file_is_read_however_it_is_saved(load, encoding, newline):
    settings = load("DISCORD_TOKEN=a.b.c\n# Núria's\nCIVBOT_WORKERS=2\n".replace("\n", newline), encoding)
    assert (settings.token.get_secret_value(), settings.workers) == ("a.b.c", 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# mine\n\nDISCORD_TOKEN: se.cr.et", "Line 3 of .env is not of the form NAME=value."),
        ("DISCORD_TOKEN: se.cr.et\nCIVBOT_WORKERS=2", "Line 1 of .env is not of the form"),
        ('OTHER="two\nlines"\nse.cr.et', "Line 3 of .env is not of the form"),
        ('CIVBOT_WORKERS 2\nOTHER="two\nlines"', "Line 1 of .env is not of the form"),
        ("se.cr.et", "Line 1 of .env is not of the form"),
        ('DISCORD_TOKEN="se.cr.et', "Line 1 of .env is not of the form"),
        ("DISCORD_TOKEN=se.cr.et and more", "DISCORD_TOKEN is not usable: it has a space"),
        ("DISCORD_BOT_TOKEN=se.cr.et", "the nearest is DISCORD_TOKEN"),
        ("CIVBOT_DATABSE=x", "the nearest is CIVBOT_DATABASE"),
        ("CIVBOT_WORKERS=se.cr.et", "CIVBOT_WORKERS is not usable: it should be a valid integer"),
        ('CIVBOT_DATABASE="C:\\new\\table.db"', "leave the quotes out"),
        ("CIVBOT_DATABASE=Núria.db", "Line 1 of .env is not UTF-8"),
        ("CIVBOT_SHARD_COUNT=2\nCIVBOT_SHARD_IDS=1,2", "must be from 0 to 1"),
    ],
)
def test_a_mistake_is_named_and_never_quoted(load, text, cause):
    with pytest.raises(config.CannotStart, match=re.escape(cause)) as refused:
        load(text, "cp1252")
    assert "se.cr.et" not in str(refused.value).lower()


def test_paths_and_lists_are_read_as_typed(load, monkeypatch):
    monkeypatch.setenv("CIVBOT_SHARD_COUNT", "4")
    settings = load("CIVBOT_DATABASE=~/my games/a.db\nCIVBOT_SHARD_COUNT=2\nCIVBOT_SHARD_IDS=[3, 1]\nOTHER=1")
    assert settings.database == Path.home() / "my games" / "a.db"
    assert (settings.shards.count, settings.shards.ids) == (4, (1, 3))


def test_a_file_that_notepad_renamed_is_noticed(home):
    (home / ".env.txt").write_text("DISCORD_TOKEN=a.b.c")
    with pytest.raises(config.CannotStart, match="rename it"):
        config.require_token(config.load_settings())


def test_the_example_has_every_setting_with_its_default(load):
    assert set(re.findall(r"^#?([A-Z_]+)=", EXAMPLE, re.MULTILINE)) == set(config.NAMES.values())
    defaults, filled = load(EXAMPLE), load(EXAMPLE.replace("\n#CIVBOT", "\nCIVBOT"))
    assert filled.shards == defaults.shards
    assert all(
        getattr(filled, name) == getattr(defaults, name) for name in ("workers", "backups_kept", "commands_a_minute")
    )
