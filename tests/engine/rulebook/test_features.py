from engine.rulebook.features import asking, features_of, question_features
from engine.rulebook.lexicon import Sentence


def story(*terms):
    return Sentence([], list(terms))


def question(*terms):
    return Sentence([], list(terms), has_question_mark=True)


def weights(*sentences):
    return question_features(sentences).terms


def test_the_title_and_the_sentence_that_asks_outweigh_the_story():
    found = weights(story("hut"), story("water"), question("scout"))
    assert found["hut"] == found["scout"] > found["water"]


def test_a_sentence_can_ask_without_a_question_mark():
    assert asking([story("hut"), story("asking", "scout")]) == [False, True]
    assert asking([story("hut"), story("scout")]) == [True, True]


def test_a_second_mention_adds_weight_and_further_ones_do_not():
    once, twice, often = (weights(*[story("hut")] * times)["hut"] for times in (1, 2, 30))
    assert once < twice == often


def test_a_component_given_as_an_example_counts_less():
    named = weights(question("ability", "currency"))["currency"]
    assert weights(question("ability", "example", "currency"))["currency"] < named
    assert weights(question("ability", "currency", "example"))["currency"] < named
    assert weights(question("currency", "example", "pottery"))["currency"] == named


def test_a_civilization_counts_less_in_the_story_than_a_tech():
    found = weights(story("rome", "currency"), question("egypt"))
    assert found["rome"] < found["currency"] == found["egypt"]


def test_a_pair_of_terms_is_the_same_in_either_order():
    assert features_of(story("enemy", "scout")).term_pairs == features_of(story("scout", "enemy")).term_pairs
