"""The demo, as a new user meets it: the command, and a real browser at the width of a phone."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import Error, expect, sync_playwright

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE = 20_000


@pytest.fixture
def url():
    command = [sys.executable, "-c", "from cli.main import app; app()", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        finally:
            demo.terminate()


@pytest.mark.skipif(not BROWSER, reason="no Chromium or Chrome on PATH")
def test_a_game_against_the_computer_is_played_in_the_browser(url):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE).new_page(
            viewport={"width": 390, "height": 844}
        )
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        page.get_by_text("Viewport updated").first.wait_for(state="attached")
        chat = page.get_by_role("log")
        console = chat.get_by_role("article").filter(has_text="Only you can see this").last

        def until(text, tap):
            """The page ignores a tap while it is redrawing, so a person would tap again."""
            for _ in range(5):
                try:
                    tap()
                    expect(console).to_contain_text(text, timeout=PATIENCE)
                    return
                except (AssertionError, Error):
                    page.keyboard.press("Escape")
            pytest.fail(f"never saw {text!r}: {console.inner_text()}")

        def press(name, text, where=console):
            until(text, lambda: where.get_by_role("button", name=re.compile(name)).last.click())

        def pick(menu, option, text, where=console):
            def tap():
                where.get_by_role("combobox", name=re.compile(menu)).last.click()
                page.get_by_role("listbox").get_by_role("option", name=re.compile(option)).first.click(
                    timeout=PATIENCE / 10
                )

            until(text, tap)

        pick("Add a computer", "Easy", "Seated", chat)
        pick("Join with", "China", "seated: China", chat)
        press("^Start$", "Where does your capital go?", chat)
        press("advised", "Where does your Army start?")
        pick("Choose", "Desert", "Where does your Scout start?")
        pick("Choose", "Grassland", "You owe: City Management")
        press("^Build", "What will it produce?")
        pick("Choose", "Army", "Which square?")
        expect(console.get_by_role("img", name=re.compile("Marked"))).to_be_visible(timeout=PATIENCE)
        press(r"^[A-H][0-9]+$", "builds Army")
        board = chat.get_by_role("img", name=re.compile("^The map. Round 1")).last
        board.scroll_into_view_if_needed()
        page.wait_for_function("image => image.naturalWidth > 560", arg=board.element_handle())
