"""`make bench`: each figure beside its baseline, in one run. docs/figures.md explains the method."""

import argparse
import asyncio
import json
import pickle
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

from catanatron import Color, Game, RandomPlayer
from PIL import Image

from benchmarks import clicks, recording
from benchmarks.club import times as club_times
from engine import referee
from engine.host.host import Host
from engine.host.memory import keep_heap_small
from engine.host.selfplay import play_on
from render import pictures

STORED, PLAYED, FINISHED = 10_000, 200, 100_000


def _ms(seconds):
    return round(1000 * seconds, 2)


def _time(work, times=15):
    def once():
        started = perf_counter()
        work()
        return perf_counter() - started

    return median(once() for _ in range(times))


def _rate(work, seconds=2):
    """Of whatever `work(n)` counts."""
    done, started = 0, perf_counter()
    for n in count():
        done += work(n)
        if (spent := perf_counter() - started) > seconds:
            return done / spent
    return 0


def board(folder):
    """The bot sends its boards as JPEG, and the baseline is a PNG; `board_png_ratio` compares like with like."""
    view = recording.late_view()
    rgb = Image.open(BytesIO(pictures.board(view, "en", png=True).data)).convert("RGB")
    as_jpeg = _time(lambda: pictures.board(view, "en", view))
    as_png = _time(lambda: pictures.board(view, "en", view, png=True), 5)
    baseline = _time(lambda: rgb.save(BytesIO(), "PNG"))
    return {
        "board_ratio": round(as_jpeg / baseline, 2),
        "board_png_ratio": round(as_png / baseline, 2),
        "board_ms": _ms(as_jpeg),
        "board_png_ms": _ms(as_png),
        "board_baseline_ms": _ms(baseline),
    }


def engine(folder):
    def ours(seed, agent="random"):
        game, _ = referee.new_game(str(seed), [None] * 4)
        return sum(1 for _ in play_on(game, [agent] * 4, 60, check=False))

    def theirs(seed):
        random.seed(seed)
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        game.play()
        return len(game.state.actions)

    # In turns, so that a busy moment of the machine falls on both.
    rate, baseline = map(median, zip(*((_rate(ours), _rate(theirs)) for _ in range(3)), strict=True))
    return {
        "engine_ratio": round(rate / baseline, 3),
        "engine_actions_per_s": round(rate),
        "catanatron_actions_per_s": round(baseline),
        "easy_games_per_minute": round(60 * _rate(lambda seed: bool(ours(seed, "easy")), 5)),
    }


def click(folder, stored=STORED):
    async def measure():
        await clicks.stored_games(folder / "few", 100)
        await clicks.stored_games(folder / "many", stored)
        runs = []
        for n in range(3):  # in turns, so that a busy moment of the machine falls on all alike
            drawn = await clicks.real(folder / "few", with_pictures=True)
            few, many = await clicks.real(folder / "few"), await clicks.real(folder / "many")
            baseline = await clicks.bare(folder / f"bare{n}.db", few.actions)
            quick = await clicks.real(folder / "few", pace="quick")
            quick_pair = clicks.middle(quick.actions), await clicks.bare(folder / f"quick{n}.db", quick.actions)
            closeups = [tap for tap in drawn.taps if tap.picture.startswith("closeup")]
            timed = map(clicks.middle, (few.actions, many.actions, drawn.homes, drawn.taps, closeups))
            runs.append((*timed, baseline, few.start_up, many.start_up, *quick_pair))
        medians = map(median, zip(*runs, strict=True))
        few, many, home, any_tap, closeup, baseline, start_few, start_many, quick, quick_baseline = medians
        return {
            "click_ratio": round(few / baseline, 2),
            "click_ms": _ms(few),
            "click_baseline_ms": _ms(baseline),
            "quick_click_ratio": round(quick / quick_baseline, 2),
            "quick_click_ms": _ms(quick),
            "quick_click_baseline_ms": _ms(quick_baseline),
            "picture_click_ratio": round(home / baseline, 2),
            "picture_click_ms": _ms(home),
            "all_taps_ratio": round(any_tap / baseline, 2),
            "all_taps_ms": _ms(any_tap),
            "click_with_closeup_ms": _ms(closeup),
            "scale_ratio": round(many / few, 2),
            f"click_ms_{stored}_games": _ms(many),
            "start_ms_100_games": _ms(start_few),
            f"start_ms_{stored}_games": _ms(start_many),
        }

    return asyncio.run(measure())


def club(folder):
    few, many = (asyncio.run(club_times(folder / str(games), games)) for games in (100, FINISHED))
    return {
        key: value
        for name in few
        for key, value in (
            (f"{name}_scale_ratio", round(many[name] / few[name], 2)),
            (f"{name}_ms_{FINISHED}_games", _ms(many[name])),
            (f"{name}_ms_100_games", _ms(few[name])),
        )
    }


def load(folder):
    async def create():
        await (await Host.open(folder / "civbot.db", lambda: recording.NOW, workers=0)).close()

    asyncio.run(create())
    recording.fill(folder / "civbot.db", STORED - PLAYED)
    recorded, scripts = recording.clicks(), {}
    with sqlite3.connect(folder / "civbot.db") as db:
        for game in range(1, PLAYED + 1):
            rest = recorded[game * (len(recorded) - 40) // PLAYED :]
            recording.add_game(db, game, rest[0].before)
            scripts[game] = [(recording.people(game)[each.seat].user, each.address(game)) for each in rest[:40]]
    db.close()
    (folder / "scripts").write_bytes(pickle.dumps(scripts))
    found = json.loads(subprocess.check_output([sys.executable, "-m", "benchmarks.load", str(folder)]))
    return {
        "rss_mb": found.pop("rss_mb"),
        **{f"{name}_{key}": value for name in found for key, value in found[name].items()},
    }


def size(folder):
    async def sizes():
        await (await Host.open(folder / "empty.db", lambda: recording.NOW, workers=0)).close()
        await recording.play_whole_game(folder / "one.db")

    def used(name):
        """Freed pages are used again by the next game."""
        with closing(sqlite3.connect(folder / name)) as db:
            pages, free, size = (
                db.execute(f"PRAGMA {key}").fetchone()[0] for key in ("page_count", "freelist_count", "page_size")
            )
        return (pages - free) * size

    asyncio.run(sizes())
    return {"finished_game_kb": (used("one.db") - used("empty.db")) // 1024}


PARTS = {part.__name__: part for part in (click, club, board, engine, size, load)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--json", action="store_true", help="end with all figures as one JSON object")
    parser.add_argument("--stored", type=int, default=STORED, help="games in the database of `scale_ratio`")
    given, figures = parser.parse_args(), {}
    keep_heap_small()  # as the bot runs
    for name in given.only or PARTS:
        # Not in the system's temporary folder, which may be memory: commits must reach a real disk.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
            part = partial(click, stored=given.stored) if name == "click" else PARTS[name]
            found = part(Path(folder).resolve())
        print("\n".join(f"{key:32}{value}" for key, value in found.items()), flush=True)
        figures |= found
    if given.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
