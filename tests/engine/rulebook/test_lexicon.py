import pytest

from engine.rulebook.book import Vocabulary
from engine.rulebook.lexicon import LONG_QUESTION, MAX_CHARACTERS, MAX_WORDS, Language, Lexicon, typed_words, words_of

ENGLISH = Vocabulary(
    stemmer="english",
    stop="a the my or can",
    concepts={"scout": "scout, settler", "build": "build", "found": "build a city", "city": "city", "lose": "lost"},
)
CATALAN = Vocabulary(
    stemmer="catalan", stop="el la l un de", concepts={"scout": "explorador", "coin": "or", "cancel": "cancel·lar"}
)


@pytest.fixture
def lexicon():
    english = Language(ENGLISH, {"bank": "Bank", "iron_mine": "Iron Mine", "lost": "Lost"})
    return Lexicon({"en": english, "ca": Language(CATALAN, {"temple": "Temple"})})


@pytest.mark.parametrize("typed", ["L'EXÈRCIT cancel·la", "l’exercit cancel.la", "¿l exercit, cancella?"])
def test_case_accents_and_punctuation_do_not_matter(typed):
    assert words_of(typed) == ["l", "exercit", "cancella"]


@pytest.mark.parametrize(
    ("question", "terms"),
    [
        ("my settlers", ["scout"]),
        ("building a city", ["found"]),
        ("build the city", ["build", "city"]),
        ("iron mines", ["iron_mine"]),
        ("banks", ["bank"]),
        ("banked", ["~bank"]),
        ("lost", ["lose"]),
        ("a settlre", ["scout"]),
        ("scuot", ["scout"]),
        ("pity", []),
        ("scoit", ["scout"]),
        ("shout", []),
        ("kettler", []),
    ],
)
def test_words_become_concepts(lexicon, question, terms):
    assert lexicon.read(question, "en").terms == terms


def test_a_phrase_is_not_matched_by_another_word_with_the_same_stem():
    spanish = Vocabulary(stemmer="spanish", stop="sobre un", concepts={"replace": "sobre un", "leftover": "sobra"})
    lexicon = Lexicon({"es": Language(spanish, {})})
    assert [lexicon.read(text, "es").terms for text in ("sobre un", "sobra un")] == [["replace"], ["leftover"]]


def test_forms_that_the_stemmer_misses_are_understood():
    spanish = Vocabulary(stemmer="spanish", stop="", concepts={})
    catalan = Vocabulary(stemmer="catalan", stop="", concepts={"pay": "pagar"}, respell={"gu": "g"})
    assert Lexicon({"es": Language(spanish, {"workshop": "Taller"})}).read("talleres", "es").terms == ["workshop"]
    assert Lexicon({"ca": Language(catalan, {})}).read("paguen", "ca").unknown_words == 0


def test_the_language_of_the_question_outweighs_the_one_set(lexicon):
    assert lexicon.read("l'or de l'explorador", "en").terms == ["coin", "scout"]
    assert lexicon.read("the scout or the city", "ca").terms == ["scout", "city"]
    assert lexicon.read("or", "ca").terms == ["coin"]
    assert lexicon.read("or", "en").terms == []


def test_a_name_may_come_from_another_language(lexicon):
    assert lexicon.read("el temple de la iron mine", "ca").terms == ["temple", "iron_mine"]


def test_unknown_words_are_counted_and_squares_are_not(lexicon):
    assert lexicon.read("scout F6 12", "en").unknown_words == 0
    assert lexicon.read("scuot", "en").unknown_words == 0.5
    assert lexicon.read("scout zebra", "en").unknown_words == 1
    lexicon.learn("zebra", "en")
    read = lexicon.read("scout zebras", "en")
    assert (read.terms, read.unknown_words) == (["scout", "~zebra"], 0)


def test_typed_text_is_cut_short():
    assert len(typed_words("a " * 100_000)) == MAX_WORDS
    assert sum(map(len, typed_words("x" * 100_000))) == MAX_CHARACTERS


def test_a_question_is_read_sentence_by_sentence(lexicon):
    sentences = lexicon.read("Scouts\nI lost a city, e.g. my bank. Can my settler build?", "en").sentences
    assert [(each.terms, each.has_question_mark) for each in sentences] == [
        (["scout"], False),
        (["lose", "city", "bank"], False),
        (["scout", "build"], True),
    ]


def test_in_a_long_question_only_the_games_own_words_are_repaired(lexicon):
    assert lexicon.read("scuot ctiy", "en").terms == ["scout", "city"]
    assert lexicon.read("the " * LONG_QUESTION + "bnak ctiy", "en").terms == ["bank"]
