"""Parse what people type into ids and numbers."""

import re
import unicodedata
from functools import cache

from engine.model import catalogue
from render.text.words import LANGUAGES, Words

_READABLE_IDS = (
    *(
        *catalogue.TECHS,
        *catalogue.GOVERNMENTS,
        *catalogue.CIVILIZATIONS,
        *catalogue.WONDERS,
        *catalogue.CARDS,
        *catalogue.BUILDINGS,
        *catalogue.PEOPLE,
    ),
    *(*catalogue.ARMS, *catalogue.FIGURES, *catalogue.RESOURCES, *catalogue.MARKERS, *catalogue.CULTURE_DECKS),
    *(catalogue.WALLS, "trade", "culture", "coins", "spy", "uranium", "hut", "village", "great_person", "none"),
)
_ARTICLE = re.compile(r"^(the|an?|el|la|los|las|els|les|l|un|una) ")
_DURATION = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?)(?![0-9.]) ?([a-z]*)")
_HOURS_PER_UNIT = {"h": 1, "d": 24, "w": 168, "s": 168}  # "s": semanas, setmanes


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def fold(text: str) -> str:
    """Normalize text for matching: lower its case, and drop accents, punctuation and a leading article."""
    return _ARTICLE.sub("", " ".join(re.findall(r"[^\W_]+", _unaccented(text).replace("·", ""))))


@cache
def _ids_by_name() -> dict[str, str]:
    names = {fold(Words(language).name(thing)): thing for language in LANGUAGES for thing in _READABLE_IDS}
    titles = {
        fold(Words(language).name(f"{arm}-rank{rank}")): arm
        for language in LANGUAGES
        for arm, deck in catalogue.ARMS.items()
        for rank in range(1, len(deck.costs) + 1)
    }
    return titles | names | {fold(thing): thing for thing in _READABLE_IDS}


def read_id(text: str) -> str | None:
    """Return the id that `text` gives or names in any language, singular or plural, or None if there is none."""
    name = fold(text)
    forms = (name, name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name))
    return next((_ids_by_name()[form] for form in forms if form in _ids_by_name()), None)


def read_hours(text: str) -> float | None:
    """Parse a duration such as "48", "48h", "2 days" or "1d 12h" into hours.

    Return 0 for "none", "off" or "no", and None if the text is not a duration.
    """
    if read_id(text) == "none" or fold(text) in ("off", "no"):
        return 0
    text = _unaccented(text)
    parts = _DURATION.findall(text)
    if not parts or _DURATION.sub("", text).strip(" ,"):
        return None
    hours = 0.0
    for number, unit in parts:
        if unit[:1] not in ("", *_HOURS_PER_UNIT) or unit.startswith(("sec", "seg")) or unit == "s":
            return None
        hours += float(number.replace(",", ".")) * _HOURS_PER_UNIT.get(unit[:1], 1)
    return hours


def read_goods(text: str) -> list[tuple[str, int]]:
    """Parse a list such as "3 trade, wheat + 2 culture" into ids with counts.

    An unknown name is returned as it was typed, for the rules to refuse.
    """
    goods: dict[str, int] = {}
    pieces = re.split(r"[,+;]", text)
    # "and" separates too, but not in "Bread and Circuses".
    for part in (
        part for piece in pieces for part in ([piece] if read_id(piece) else re.split(" (?:and|y|i) ", piece))
    ):
        if not (part := part.strip()):
            continue
        count, name = "1", part
        if not read_id(part) and (counted := re.fullmatch(r"\s*([0-9]{1,3})\s*[x×]?\s+(.*)", part, re.S)):
            count, name = counted.groups()
        elif not read_id(part) and (counted := re.fullmatch(r"(.*?)\s+[x×]?\s*([0-9]{1,3})\s*", part, re.S)):
            name, count = counted.groups()
        good = read_id(name) or name.strip()
        goods[good] = goods.get(good, 0) + int(count)
    return [(good, count) for good, count in goods.items() if good != "none"]
