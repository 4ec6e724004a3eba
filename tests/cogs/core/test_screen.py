import pytest

from cogs.core.screen import escape


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("[a](b) **c** (d)", r"\[a\](b) \*\*c\*\* (d)"),
        ("<t:1:R>", "<\u200bt:1:R\\>"),
        ("https://a.b", "https:\u200b//a.b"),
        ("a\n# b", r"a \# b"),
    ],
)
def test_a_players_text_is_escaped(text, escaped):
    assert escape(text) == escaped
