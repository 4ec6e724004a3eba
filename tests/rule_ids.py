"""The id of every rule, ruling and note of the base game, and of the expansions."""

# Each series runs from 1 to its last number.
LAST = {
    "HEAD": 6, "TERM": 6, "SETUP": 20, "TURN": 7, "CITY": 13, "GOV": 9, "TRADE": 7, "ACT": 4, "PROD": 5, "FIG": 7,
    "UNIT": 6, "BUILD": 12, "WOND": 7, "CULT": 8, "HARV": 4, "CARD": 6, "GP": 7, "RES": 6, "MOVE": 14, "EXPL": 4,
    "HUT": 10, "BATTLE": 31, "LOOT": 6, "TECH": 10, "COIN": 6, "SCOUT": 8, "BLOCK": 7, "INFO": 5, "LIMIT": 6, "WIN": 9,
    "FAQ": 55, "COM": 8, "OPEN": 32,
}  # fmt: skip
RULE_IDS = [f"{series}-{n}" for series, last in LAST.items() for n in range(1, last + 1)]
NOTE_IDS = [*(f"R{n}" for n in range(1, 13)), *(f"N{n}" for n in range(1, 8))]

# Wisdom and Warfare. Its later rules are about playing with Fame and Fortune.
_NOTES = {"C": 6, "T": 4, "G": 5, "P": 7, "E": 4, "W": 5}
EXPANSION_RULE_IDS = [f"WW-{n}" for n in range(1, 93)]
EXPANSION_NOTE_IDS = [f"{series}{n}" for series, last in _NOTES.items() for n in range(1, last + 1)]

FAME_RULE_IDS = [f"FF-{n}" for n in range(1, 129)]
BOTH_EXPANSIONS_RULE_IDS = [f"WW-{n}" for n in range(93, 113)]
