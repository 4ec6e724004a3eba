import pytest

from engine.rulebook import book
from render.text import answers, rulebook
from render.text.words import Words


def lead(question, language="en"):
    return answers.answer(question, language)[0].lead


@pytest.mark.parametrize(
    ("question", "language", "answer"),
    [
        ("How much does it cost to advance on the culture track?", "en", "3 culture"),
        ("¿Cuánto cuesta avanzar en el medidor de Cultura?", "es", "3 de cultura"),
        ("Quant costa avançar al marcador de cultura?", "ca", "3 de cultura"),
        ("When can I advance on the culture track?", "en", "City Management"),
        ("Can I use Writing out of turn?", "en", "out of turn"),
        ("Can I use Writing during another player's turn?", "en", "out of turn"),
        ("¿Puedo usar Escritura fuera de mi turno?", "es", "fuera de tu turno"),
        ("I had a hard game. Two armies fought. Who wins a battle if it is a tie?", "en", "The defender wins a tie"),
    ],
)
def test_the_lead_is_the_sentence_that_answers(question, language, answer):
    assert answer in lead(question, language)


@pytest.mark.parametrize("language", book.LANGUAGES)
def test_every_sentence_of_a_ruling_is_labelled_when_it_leads(language):
    label = Words(language)("rulebook-ruling", text="")
    for id, wording in rulebook.wordings(language).items():
        readings = answers._readings(id, language)
        from_ruling = [each for each in readings if each.lead.removeprefix(label) in wording.ruling]
        assert bool(from_ruling) == bool(wording.ruling), id
        assert all(each.lead.startswith(label) for each in from_ruling), id
        assert all(len(each.as_entry().text) <= answers.MAX_TEXT for each in readings), id


def test_a_later_sentence_of_a_ruling_can_lead():
    assert lead("Can a figure stranded on water stay there?").startswith("Our ruling (not official): A figure stranded")


def test_a_title_gets_its_entry_as_written():
    assert lead("Rushing production") == ""
