"""Read a time zone from an offset, an abbreviation, a city or a country, in any of the languages."""

import re
import tomllib
from datetime import timedelta, timezone
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from data import ROOT
from render.text.reading import fold, nearest, unaccented
from render.text.words import LANGUAGES

_OFFSET = re.compile(r"(?:utc|gmt)?([-+−–])([0-9]{1,2})(?:[:h]?([0-5][0-9])|[.,](5|75)|h)?")
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


@cache
def _zones() -> list[str]:
    """List the zones of the IANA database, with those of Europe and America first so that they win a clash."""
    zones = available_timezones() - {"localtime", "Factory"}
    return sorted(zones, key=lambda zone: (not zone.startswith(("Europe", "America")), zone))


@cache
def _places() -> dict[str, tuple[str, str]]:
    """Return each name, as it is written, and its zone, by the folded name."""
    listed = tomllib.loads((ROOT / "time_zones.toml").read_text(encoding="utf-8"))
    # A sign is lost in folding, and the names that have one are offsets.
    zones = [zone for zone in _zones() if not re.search(r"[+-][0-9]", zone)]
    names = [(name.strip(), zone) for zone, text in listed["names"].items() for name in text.split(",")]
    names += [(zone, zone) for zone in zones]
    names += [(zone.rpartition("/")[2].replace("_", " "), zone) for zone in zones]
    countries = {code: own[0] for code, own in get_global("territory_zones").items() if len(own) == 1}
    for locale in map(Locale.parse, LANGUAGES):
        names += [(words["city"], zone) for zone, words in locale.time_zones.items() if "city" in words]
        names += [(locale.territories.get(code, ""), zone) for code, zone in (countries | listed["countries"]).items()]
    known = set(zones)
    return {fold(name): (name, zone) for name, zone in reversed(names) if name and zone in known}


def _read_offset(text: str) -> str | None:
    """Read "GMT+1" or "+5:30" as a fixed zone, named like "UTC+05:30"."""
    if not (match := _OFFSET.fullmatch("".join(unaccented(text).split()))):
        return None
    sign, hours, minutes, decimals = match.groups()
    offset = timedelta(hours=float(f"{hours}.{decimals or 0}"), minutes=int(minutes or 0)) * (1 if sign == "+" else -1)
    return str(timezone(offset)) if _WESTMOST <= offset <= _EASTMOST else None


def read_zone(text: str) -> str | None:
    """Return the zone that `text` gives, as `Preferences.timezone` holds it, or None if there is none."""
    if offset := _read_offset(text):
        return offset
    # The database's own names for offsets, whose signs are the other way round.
    if (exact := f"Etc/GMT{text.strip().lower().removeprefix('etc/gmt')}") in _zones() and "/" in text:
        return exact
    place = _places().get(fold(text))
    return place[1] if place else None


def nearest_place(text: str) -> str | None:
    """Return the name of the place or zone that `text` misspells, or None."""
    place = nearest(text, _places())
    return place[0] if place else None


@cache
def named_zones() -> list[tuple[str, str]]:
    """List the names that `read_zone` knows, each with its zone: the zones' own names first."""
    return sorted(_places().values(), key=lambda place: (place[0] != place[1], place))
