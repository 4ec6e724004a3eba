"""Components, tiles and every word that a player reads."""

from pathlib import Path

ROOT = Path(__file__).parent
