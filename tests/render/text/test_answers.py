import pytest

from benchmarks.lookup import FORUM, POSTS, TIDY, lead_answers, rank
from engine.model.kinds import EXPANSIONS
from engine.rulebook import book, editions
from render.text import answers, rulebook
from render.text.words import Words

each_edition = pytest.mark.parametrize("expansions", [(), EXPANSIONS])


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
        ("I had a hard game. Two armies fought. Who wins a battle if it is a tie?", "en", "the defender wins a tie"),
    ],
)
def test_the_lead_is_the_sentence_that_answers(question, language, answer):
    assert answer in lead(question, language)


@pytest.mark.parametrize("language", book.LANGUAGES)
@each_edition
def test_every_sentence_of_a_ruling_is_labelled_when_it_leads(language, expansions):
    label = Words(language)("rulebook-ruling", text="")
    for id, entry in rulebook.entries_in(language, expansions).items():
        readings, wording = answers._readings(entry, language), editions.wording(id, language, entry.expansions)
        from_ruling = [each for each in readings if each.lead.removeprefix(label) in wording.ruling]
        assert bool(from_ruling) == bool(wording.ruling), id
        assert all(each.lead.startswith(label) for each in from_ruling), id
        assert all(len(each.as_entry().text) <= answers.MAX_TEXT for each in readings), id


def test_a_later_sentence_of_a_ruling_can_lead():
    assert lead("Can a figure stranded on water stay there?").startswith("Our ruling (not official): A figure stranded")


def test_a_title_gets_its_entry_as_written():
    assert lead("Rushing production") == ""


@pytest.mark.parametrize("language", book.LANGUAGES)
def test_the_same_sentence_leads_in_every_language_of_reading(language):
    entry = rulebook.entry("city-defence", language)
    (found,) = answers.answers_from([entry], "Do armies beside my town help to defend it?", language)
    (wanted,) = [each for each in answers.statements("city-defence") if "add nothing" in each.texts["en"]]
    assert found.lead == wanted.texts[language]


def test_a_components_line_leads_as_one_sentence_when_asked_what_it_does():
    line = lead("What does Civil Service do?")
    assert line.startswith("Civil Service (level II tech): ")
    assert "cancel a culture card" in line
    assert ". " not in line


def test_a_written_sentence_beats_the_components_line_when_it_answers():
    assert "you must give 6" in lead("Is it mandatory to give someone trade with Horseback Riding?")


@each_edition
def test_every_lead_is_one_sentence_of_the_same_kind_in_every_language(expansions):
    for id in book.TOPICS:
        divided = [list(answers._divisions(rulebook.entry(id, code, expansions), code)) for code in book.LANGUAGES]
        assert len({tuple(each.kind for each in divisions) for divisions in divided}) == 1, id
        assert all(len(each.lead) <= 340 for divisions in divided for each in divisions), id


def test_every_cue_belongs_to_one_sentence():
    texts = {id: [each.texts["en"] for each in answers.statements(id)] for id in book.TOPICS}
    changed = {id: [each.texts["en"] for each in answers.statements(id, EXPANSIONS)] for id in book.TOPICS}
    texts["reminders"] = {
        text for id in book.TOPICS for text in texts[id] if text in rulebook.reminders(id, Words("en"))
    }
    for id, cues in book.CUES.items():
        for phrase in cues:
            counts = [sum(phrase in text for text in each.get(id, ())) for each in (texts, changed)]
            assert max(counts) == 1, (id, phrase)


def test_every_lead_label_names_a_question_and_a_sentence():
    for questions in (FORUM, POSTS, *TIDY):
        for file in questions.folder.glob("*.leads"):
            labelled = [each for each in questions.read(file.stem) if each.leads]
            assert len(labelled) == sum(not line.startswith("#") for line in file.read_text("utf-8").splitlines())
            for id, phrase in {label for each in labelled for label in each.leads}:
                assert any(phrase in each.texts["en"] for each in answers.statements(id)), (id, phrase)


def test_the_leads_of_the_tuning_posts_stay_right():
    labelled = [each for questions in (FORUM, POSTS) for each in questions.questions() if each.leads]
    right = [lead_answers(each) for each in labelled if rank(each) == 1]
    assert sum(right) >= 0.87 * len(right)
