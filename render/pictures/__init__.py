"""Draw the game's pictures from views. These functions may be called from several threads at once."""

from render.pictures.pages.battle import battle
from render.pictures.pages.chart import chart
from render.pictures.pages.legend import legend
from render.pictures.pages.maps import board, closeup, map_part
from render.pictures.pages.market import market
from render.pictures.pages.overview import overview, overview_contents
from render.pictures.pages.sheet import sheet
from render.pictures.pages.standings import standings
from render.pictures.pages.stats import civilization_stats, ladder, person_stats
from render.pictures.pages.techs import techs
from render.pictures.pages.timelapse import timelapse
from render.pictures.pages.victory import victory
from render.pictures.picture import Picture

__all__ = [
    "Picture",
    "battle",
    "board",
    "chart",
    "civilization_stats",
    "closeup",
    "ladder",
    "legend",
    "map_part",
    "market",
    "overview",
    "overview_contents",
    "person_stats",
    "sheet",
    "standings",
    "techs",
    "timelapse",
    "victory",
]
