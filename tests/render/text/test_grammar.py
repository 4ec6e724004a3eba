"""Articles, agreement, contraction and elision, in sentences that a grammar of each language would give."""

import pytest

from render.text.names import name_of
from render.text.words import Words

RUSSIA, AMERICA, EGYPT, CHINA = range(4)


def words(language, emoji=""):
    seats = [name_of(language, civ) for civ in ("russia", "america", "egypt", "china")]
    return Words(language, [seat.after(emoji) if emoji else seat for seat in seats])


@pytest.mark.parametrize(
    ("language", "seat", "items", "origin", "sentence"),
    [
        ("ca", RUSSIA, ["scout"], "F4", "Rússia mou un explorador de F4 a F6."),
        ("ca", AMERICA, ["army", "army"], "E6", "Els Estats Units mouen 2 exèrcits d'E6 a F6."),
        ("ca", CHINA, ["army", "scout"], "F4", "La Xina mou un exèrcit i un explorador de F4 a F6."),
        ("es", RUSSIA, ["scout"], "E6", "Rusia mueve un colono de E6 a F6."),
        ("en", EGYPT, ["army"], "F4", "Egypt moves an army from F4 to F6."),
    ],
)
def test_a_verb_agrees_with_its_seat_and_figures_have_their_articles(language, seat, items, origin, sentence):
    assert words(language)("moved", seat=seat, items=items, origin=origin, square="F6") == sentence


@pytest.mark.parametrize(
    ("language", "item", "joined"),
    [
        ("ca", "colossus", "del Colós"),
        ("ca", "statue_of_liberty", "de l'Estàtua de la Llibertat"),
        ("ca", "hanging_gardens", "dels Jardins Penjants"),
        ("ca", "united_nations", "de les Nacions Unides"),
        ("es", "colossus", "del Coloso"),
        ("es", "hanging_gardens", "de los Jardines Colgantes"),
    ],
)
def test_a_preposition_joins_an_article(language, item, joined):
    assert f" {joined} " in words(language)("no-such-ability", source=item)


@pytest.mark.parametrize(
    ("item", "sentence"),
    [
        ("louvre", "El Louvre queda obsolet."),
        ("porcelain_tower", "La Torre de Porcellana queda obsoleta."),
        ("hanging_gardens", "Els Jardins Penjants queden obsolets."),
        ("united_nations", "Les Nacions Unides queden obsoletes."),
    ],
)
def test_an_adjective_agrees_in_gender_and_number(item, sentence):
    assert words("ca")("made-obsolete", item=item) == sentence


def test_an_emoji_does_not_split_an_elision():
    assert words("ca", "⭐")("no-not-your-turn", other=EGYPT) == "Ara és el torn ⭐ d'Egipte."


@pytest.mark.parametrize(("count", "joined"), [(1, "d'1 de"), (11, "d'11 de"), (12, "de 12 de")])
def test_a_number_is_elided_as_it_is_said(count, joined):
    assert f"a canvi {joined} comerç" in words("ca")("deal-terms", give=["hut"], want=["trade"] * count)


def test_an_emoji_stays_with_its_name_after_a_word_that_only_changes():
    seats = [name_of("es", "japan").after("🔺"), name_of("es", "england").after("🟦")]
    assert "🔺 Japón e 🟦 Inglaterra" in Words("es", seats)("deal-failed", seat=0, partner=1)


def test_spanish_and_changes_before_the_sound_i():
    assert words("es").names(["silk", "incense"]) == "Seda e Incienso"
    assert words("es").names(["silk", "iron"]) == "Seda y Hierro"


def test_a_players_words_are_never_joined_or_capitalised():
    promise = "de \u2068el pacte. \ufdd0a el nord"
    assert "«de el pacte. a el nord»" in words("ca")("promise", text=promise)


@pytest.mark.parametrize(
    ("language", "goods"),
    [("en", "2 trade and 2 “Drought” cards"), ("ca", "2 de comerç i 2 cartes «Sequera»")],
)
def test_repeats_are_counted_in_words(language, goods):
    assert words(language).goods(["trade", "trade", "drought", "drought"]) == goods
