"""Every picture of the game, each drawn from a view. All of these may be called from several threads at once."""

from render.pictures.battles import battle
from render.pictures.charts import chart
from render.pictures.endings import victory
from render.pictures.legends import legend
from render.pictures.maps import board, closeup
from render.pictures.markets import market
from render.pictures.picture import Picture
from render.pictures.scoreboard import standings
from render.pictures.sheets import sheet
from render.pictures.tech_cards import techs
from render.pictures.timelapses import timelapse

__all__ = [
    "Picture",
    "battle",
    "board",
    "chart",
    "closeup",
    "legend",
    "market",
    "sheet",
    "standings",
    "techs",
    "timelapse",
    "victory",
]
