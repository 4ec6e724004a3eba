"""Draw a server's results: one person's, the ladder, and each civilization's."""

from engine.host.match.stats import LadderRow, PersonStats, Tally
from render.pictures import common, text_layout
from render.pictures.canvas import HEADER_HEIGHT, MARGIN, PAGE_WIDTH, Box, Canvas, grid
from render.pictures.colours import BRASS, CREAM, DIVIDER, GOLD, INK, MUTED_TEXT, SLATE, STEEL, TERRACOTTA
from render.pictures.picture import Picture, still_picture
from render.pictures.victory_paths import PATHS
from render.text import stats
from render.text.words import Words

_ROW_HEIGHT, _GAP = 84, 10
_TALLEST = 2400  # a page is drawn on this much, and then cropped
_MEDALS = {1: GOLD, 2: STEEL, 3: TERRACOTTA}


def _finish(name: str, canvas: Canvas, bottom: float, sentences: list[str]) -> Picture:
    return still_picture(name, canvas.crop_to_height(bottom + MARGIN), sentences)


def person_stats(own: PersonStats, name: str, row: LadderRow | None, language: str) -> Picture:
    """Draw a person's totals, their victories by kind, and their civilizations. `row` is theirs on the ladder."""
    words, canvas = Words(language), Canvas(PAGE_WIDTH, _TALLEST)
    place = words("picture-place", place=row.place) if row else ""
    canvas.page_header(text_layout.printable_name(name) or words("picture-stats"), place)
    totals = {"games": own.total.games, "wins": own.total.wins, "losses": own.losses}
    totals |= {"rating": row.rating.score} if row else {}
    boxes = grid(HEADER_HEIGHT + 4, len(totals), len(totals), 160)
    for (what, number), box in zip(totals.items(), boxes, strict=True):
        canvas.panel(box, SLATE)
        canvas.text(str(number), box.centre_x, box.top + 62, 76, BRASS, weight="Black", align="centre", width=box.width)
        canvas.text(
            words(f"picture-total-{what}"), box.centre_x, box.top + 126, 36, align="centre", width=box.width - 16
        )
    bottom = _draw_victories(canvas, words, own, boxes[-1].bottom + 8)
    if own.civs:
        bottom = _draw_civilizations(canvas, words, own.civs, canvas.section_heading(words("picture-civs"), bottom + 8))
    return _finish("stats", canvas, bottom, [f"{name}:", *stats.person_lines(words, own, row)])


def _draw_victories(canvas: Canvas, words: Words, own: PersonStats, top: float) -> float:
    forfeits = own.victories.get("forfeit", 0)
    note = words("stats-victories", way=stats.way_of_winning(words, "forfeit"), count=forfeits) if forfeits else ""
    boxes = grid(canvas.section_heading(words("picture-victories"), top, note), len(PATHS), len(PATHS), 140)
    for (victory, path), box in zip(PATHS.items(), boxes, strict=True):
        count = own.victories.get(victory, 0)
        canvas.panel(box, SLATE)
        canvas.icon(path.icon, box.centre_x - 44, box.top + 52, 64)
        canvas.text(
            str(count), box.centre_x + 6, box.top + 52, 60, CREAM if count else MUTED_TEXT, weight="Black", width=120
        )
        label = common.victory_path_name(words, victory)
        canvas.text(label, box.centre_x, box.top + 110, 34, align="centre", width=box.width - 16)
    return boxes[-1].bottom


def _draw_civilizations(canvas: Canvas, words: Words, civs: dict[str, Tally], top: float) -> float:
    rows = grid(top, len(civs), 1, _ROW_HEIGHT, _GAP)
    for (civ, tally), row in zip(civs.items(), rows, strict=True):
        canvas.panel(row, SLATE)
        canvas.disc(row.left + 48, row.centre_y, 35, BRASS)
        canvas.icon(civ, row.left + 48, row.centre_y, 60)
        canvas.text(words.name(civ), row.left + 98, row.centre_y, 40, weight="Bold", width=320)
        bar = Box(row.left + 430, row.centre_y - 14, 270, 28)
        common.draw_progress_bar(canvas, bar, tally.wins / tally.games, BRASS, DIVIDER)
        canvas.text(f"{tally.percent}%", bar.right + 120, row.centre_y, 40, weight="Black", align="right")
        share = words("picture-wins-of", wins=tally.wins, games=tally.games)
        canvas.text(share, row.right - 20, row.centre_y, 36, MUTED_TEXT, align="right", width=210)
    return rows[-1].bottom


def civilization_stats(civs: dict[str, Tally], language: str) -> Picture:
    """Draw how often each civilization has won."""
    words, canvas = Words(language), Canvas(PAGE_WIDTH, _TALLEST)
    canvas.page_header(words("picture-civs"), words("picture-total-wins"))
    bottom = _draw_civilizations(canvas, words, civs, HEADER_HEIGHT + 4)
    return _finish("civilizations", canvas, bottom, stats.civilization_lines(words, civs))


def ladder(rows: list[LadderRow], asker: int, language: str) -> Picture:
    """Draw some rows of the ladder, and frame that of the user who asks."""
    words, canvas = Words(language), Canvas(PAGE_WIDTH, _TALLEST)
    canvas.page_header(words("picture-ladder"), words("picture-total-rating"))
    boxes = grid(HEADER_HEIGHT + 4, len(rows), 1, _ROW_HEIGHT, _GAP)
    for row, box in zip(rows, boxes, strict=True):
        canvas.panel(box, SLATE)
        if row.user == asker:
            canvas.panel(box, BRASS, thickness=4)
        medal = _MEDALS.get(row.place)
        canvas.pill(str(row.place), box.left + 58, box.centre_y, 42, medal or DIVIDER, INK if medal else CREAM)
        name = text_layout.printable_name(row.name) or words("picture-unprintable-name")
        canvas.text(name, box.left + 124, box.centre_y, 44, weight="Bold", width=500)
        games = words("picture-games", count=row.rating.games)
        canvas.text(games, box.right - 190, box.centre_y, 36, MUTED_TEXT, align="right", width=230)
        canvas.text(str(row.rating.score), box.right - 24, box.centre_y, 50, BRASS, weight="Black", align="right")
    return _finish("ladder", canvas, boxes[-1].bottom, stats.ladder_lines(words, rows))
