"""Read the lengths of time that people type, in any of the languages."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from render.text.reading import fold, number_words, read_id, typed_phrases, unaccented

_MINUTE, _HOUR = 60, 3600
_UNITS = {"typed-minutes": _MINUTE, "typed-hours": _HOUR, "typed-days": 24 * _HOUR, "typed-weeks": 7 * 24 * _HOUR}
_TOKEN = re.compile(r"[0-9]++(?:[.,:][0-9]++)?+|[a-z]++|\S")
_NUMBER = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?)(?::([0-5][0-9]))?")
_HYPHEN_IN_WORD = re.compile(r"(?<=[a-z])-(?=[a-z])")
_SHORTEST_MISSPELT = 4  # letters: a shorter word is one slip away from too many others


@cache
def _seconds_by_unit() -> dict[str, int]:
    return {word: seconds for key, seconds in _UNITS.items() for word in sorted(typed_phrases(key))}


def _read_unit(word: str) -> int | None:
    """Return the seconds in the unit that a word names or begins, allowing one slip after its first letter."""
    units = _seconds_by_unit()
    if word in units or len(word) == 1:
        return units.get(word)
    alike = [unit for unit in units if unit[0] == word[0]]
    if begun := [unit for unit in alike if unit.startswith(word)]:
        return units[begun[0]]
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
    return units[found[0]] if found and len(word) >= _SHORTEST_MISSPELT else None


def _read_amount(words: list[str]) -> float | None:
    """Read "12", "1,5", "1:30", "forty eight", "half a" or "two a half", from which any "and" has been dropped."""
    if halves := [n for n, word in enumerate(words) if word in typed_phrases("typed-half")]:
        before, after = words[: halves[0]], words[halves[0] + 1 :]
        before = before[:-1] if before[-1:] == ["a"] else before
        whole = _read_amount(before) if before else 0
        return whole + 0.5 if whole is not None and after in ([], ["a"], ["an"]) else None
    if len(words) == 1 and (written := _NUMBER.fullmatch(words[0])):
        return float(written[1].replace(",", ".")) + int(written[2] or 0) / 60
    match [number_words().get(word) for word in words]:
        case [number]:
            return number
        case [int(tens), int(ones)] if tens >= 20 and tens % 10 == 0 and ones < 10:
            return tens + ones
    return None


def read_duration(text: str) -> int | None:
    """Parse a duration such as "48", "30m", "1 day and 12 hours" or "una setmana" into seconds.

    Return 0 for "none", "never" and the like, and None if the text is not a duration.
    """
    if read_id(text) == "none" or fold(text) in map(fold, typed_phrases("typed-never")):
        return 0
    seconds, last_unit = 0.0, None
    pending: list[str] = []
    for word in _TOKEN.findall(_HYPHEN_IN_WORD.sub(" ", unaccented(text).strip().removesuffix("."))):
        if word == "," or word in typed_phrases("typed-and"):
            continue
        # "set" is seven in "set dies", and weeks in "2 set".
        unit = _read_unit(word) if word not in number_words() or (pending and pending[-1].isdecimal()) else None
        if unit is None:
            pending.append(word)
            continue
        # Only the first unit may come without its number, as in "hora y media".
        amount = _read_amount(pending) if pending or last_unit else 1
        if amount is None:
            return None
        seconds, last_unit, pending = seconds + amount * unit, unit, []
    if not pending:
        return round(seconds) if last_unit else None
    if (amount := _read_amount(pending)) is None:
        return None
    if last_unit and pending[-1] in typed_phrases("typed-half"):
        return round(seconds + last_unit / 2) if amount == 0.5 else None
    # A number without a unit is hours, but minutes in "1h30".
    return round(seconds + amount * (_MINUTE if last_unit in (_HOUR, _MINUTE) else _HOUR))
