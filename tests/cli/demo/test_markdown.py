import pytest

from cli.demo.markdown import to_html
from cogs.core.screen import escape


def html(text):
    return to_html(text, lambda number: f"<name {number}>")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**a** *b* `<c>`", "<p><strong>a</strong> <em>b</em> <code>&lt;c&gt;</code></p>"),
        ("> a\nb\n\n-# c", '<p class="quote">a</p><p>b</p><p></p><p class="subtext">c</p>'),
        ("<@1>", '<p><span class="mention">@&lt;name 1&gt;</span></p>'),
        ("<t:5:R>", '<p><time data-unix="5" data-style="R"></time></p>'),
        ("a\n```\n<b>\n```", "<p>a</p><pre>&lt;b&gt;</pre>"),
        ("<script>a</script>", "<p>&lt;script&gt;a&lt;/script&gt;</p>"),
        ('</a"b:1>', '<p><button class="mention" data-command="/a&quot;b">/a&quot;b</button></p>'),
    ],
)
def test_markdown_is_shown_as_discord_shows_it(text, expected):
    assert html(text) == expected


def test_what_the_bot_escapes_is_shown_as_it_was_typed():
    assert html(escape("**a** <@1> [b](c) -# d")).replace("\u200b", "") == "<p>**a** &lt;@1&gt; [b](c) -# d</p>"
