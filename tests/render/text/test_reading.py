import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.model.catalogue import (
    CARAVAN,
    FORTIFICATION,
    PEOPLE,
    RESOURCES,
)
from engine.model.ruleset import EVERYTHING
from render.text.expansions import read_expansions
from render.text.names import other_spellings
from render.text.reading import ANY_CARD, Title, fold, nearest_id, read_goods, read_id, read_title
from render.text.words import LANGUAGES, Words

COMPONENTS = (
    *(*EVERYTHING.techs, *EVERYTHING.wonders, *EVERYTHING.cards, *EVERYTHING.buildings, *PEOPLE),
    *(*EVERYTHING.governments, *EVERYTHING.civilizations, *EVERYTHING.markers),
    *(*EVERYTHING.policies, *EVERYTHING.city_states, *EVERYTHING.relics),
    *(*EVERYTHING.investments, *EVERYTHING.person_cards, CARAVAN, FORTIFICATION),
)

repeatable = settings(derandomize=True, max_examples=300, deadline=None, database=None)
user_input = st.text(max_size=60) | st.text("0123456789 hdwsx×.,+;-etradwhé٣", max_size=20)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_component_is_read_by_its_name_in_any_case(language):
    for thing in COMPONENTS:
        name = Words(language).name(thing)
        assert read_id(name) == read_id(f" {name.upper()} ") == read_id(thing) == thing


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_plural_or_short_name_is_read_as_another_component(language):
    for thing in COMPONENTS:
        assert {read_id(spelling) for spelling in other_spellings(language, thing)} <= {thing}


@pytest.mark.parametrize(
    ("text", "civilization"),
    [
        ("Aztecs", "aztecs"),
        ("los mongoles", "mongols"),
        ("els asteques", "aztecs"),
        ("zulúes", "zulu"),
        ("los árabes", "arabia"),
        ("els grecs", "greece"),
        ("espanyols", "spain"),
        ("Indians", "india"),
    ],
)
def test_a_civilization_is_read_by_the_name_of_its_people(text, civilization):
    assert read_id(text) == civilization


@pytest.mark.parametrize("text", ["Fame & Fortune", "Fama y Fortuna", "fama i fortuna", "fama", "Fama i fortna"])
def test_fame_and_fortune_is_read_in_any_language(text):
    assert read_expansions(text) == ("fame_and_fortune",)


@pytest.mark.parametrize(
    ("text", "thing"), [("colossus", "colossus"), ("matematicas", "mathematics"), ("exercit", "army"), ("pot", None)]
)
def test_articles_and_accents_may_be_left_out(text, thing):
    assert read_id(text) == thing


def test_a_units_title_gives_its_type_and_rank():
    assert (read_id("tanks"), read_title("tanks")) == ("mounted", Title("mounted", 4))
    assert (read_title("mounted"), read_title("aircraft")) == (None, None)


@pytest.mark.parametrize(
    ("text", "thing"),
    [("libary", "library"), ("writting", "writing"), ("bibloteca", "library"), ("xyzzy", None), ("", None)],
)
def test_a_misspelling_has_a_nearest_name(text, thing):
    assert nearest_id(text) == thing


@pytest.mark.parametrize(
    ("text", "goods"),
    [
        ("3 trade, Wheat + culture x2; 2× trigo", [("trade", 3), ("wheat", 3), ("culture", 2)]),
        ("3trade, silk2, 2xiron", [("trade", 3), ("silk", 2), ("iron", 2)]),
        ("tres de comercio y seda e hierro", [("trade", 3), ("silk", 1), ("iron", 1)]),
        ("2 d'encens i 4 fitxes de cultura", [("incense", 2), ("culture", 4)]),
        ("two culture cards", [(ANY_CARD, 2)]),
        ("2 Bread and Circuses", [("bread_and_circuses", 2)]),
        ("Bread and Circuses x2", [("bread_and_circuses", 2)]),
        ("culture2, citizens_revolt_1", [("culture2", 1), ("citizens_revolt_1", 1)]),
        ("Nothing", []),
        ("nada", []),
        ("2 gizmos", [("gizmos", 2)]),
    ],
)
def test_goods_are_read_with_their_counts(text, goods):
    assert read_goods(text) == goods


@repeatable
@given(
    st.dictionaries(
        st.sampled_from(["trade", "culture", *RESOURCES, *EVERYTHING.markers, *EVERYTHING.cards]),
        st.integers(1, 99),
        max_size=4,
    ),
    st.sampled_from(LANGUAGES),
    st.sampled_from(["{count} {name}", "{count}{name}", "{count} × {name}", "{name} x{count}", " {name}   {count} "]),
    st.sampled_from([",", ", ", " + ", ";"]),
)
def test_any_list_of_goods_is_read_back(goods, language, form, between):
    text = between.join(form.format(count=count, name=Words(language).name(good)) for good, count in goods.items())
    assert read_goods(text) == list(goods.items())


@repeatable
@given(user_input)
def test_any_text_is_read_or_left_alone(text):
    assert read_id(text) is None or Words().knows(read_id(text))
    assert nearest_id(text) is None or Words().knows(nearest_id(text))
    assert all(count >= 0 and good for good, count in read_goods(text))


def test_texts_that_only_linear_time_can_finish_are_read():
    long = 200_000
    assert read_goods("a" + " " * long + "b") == [("b", 1)]
    assert read_goods("q" + "7" * long) == [("q" + "7" * long, 1)]
    assert read_goods("silk," * (long // 50)) == [("silk", long // 50)]
    assert fold("q" + "\u0301\u0316" * long) == "q"


@pytest.mark.parametrize(
    ("text", "thing"),
    [("colono", "scout"), ("explorador", "scout"), ("els exèrcits", "army"), ("l'acadèmia", "academy")],
)
def test_earlier_names_and_the_forms_in_sentences_are_read(text, thing):
    assert read_id(text) == thing
