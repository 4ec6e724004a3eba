"""Make what a player wrote, such as a title or a nickname, safe to show to others."""

import re
import unicodedata

# Emoji and some scripts are spelt with the two joiners, and regional flags with tag characters.
_SPELLING = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Invitations come under many hosts and paths, so every dot that could be in a host's name is marked.
_MENTION_OR_LINK = re.compile(r"[@<]|:(?=//)|[.。．｡](?=[^\s\d.])")


def without_controls(text: str) -> str:
    """Return the text as one line, without the invisible characters that reorder or hide what follows them."""
    kept = (c for c in text if c.isspace() or c in _SPELLING or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def harmless(text: str) -> str:
    """Return the text `without_controls`, and with a zero-width space in each mention, timestamp and link."""
    return _MENTION_OR_LINK.sub("\\g<0>\u200b", without_controls(text))
