"""The pictures of /stats, at their fullest."""

import pytest

from engine.host.match.results import Rating
from engine.host.match.stats import LadderRow, PersonStats, Tally
from engine.model.ruleset import EVERYTHING
from render import pictures
from render.pictures.pages.stats import _TALLEST
from render.text.words import LANGUAGES
from tests.render.pictures.samples import assert_fit_to_post, decode


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_civilization_and_the_longest_names_fit(language):
    civs = dict.fromkeys(EVERYTHING.civilizations, Tally(12_345, 6_789))
    rows = [LadderRow(990 + n, n, name, Rating(games=9999)) for n, name in enumerate(["W" * 32] * 10 + ["محمد"])]
    own = PersonStats(Tally(99_999, 9_999), 5, 5, {"military": 9_000, "forfeit": 999}, civs)
    for picture in (
        pictures.person_stats(own, "W" * 32, rows[0], language),
        pictures.ladder(rows, 0, language),
        pictures.civilization_stats(civs, language),
    ):
        assert_fit_to_post(picture)
        assert decode(picture).height < _TALLEST
