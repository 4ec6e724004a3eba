"""The demo in a real browser."""

import os
import re
import time

import pytest
from playwright.sync_api import expect

from tests.cli.demo.browser import BROWSER, DESKTOP, PHONE, SEEDED, Demo, Visitor, chromium

pytestmark = pytest.mark.skipif(not BROWSER and not os.environ.get("CI"), reason="no Chromium or Chrome on PATH")

NASTY = "<img src=x onerror=alert(1)> <b>x</b>"
SPEARMAN = re.compile("spearm[ae]n", re.IGNORECASE)
WITH_EVERY_COMPONENT = "from tests.cli.demo import showcase\nshowcase.install()" + SEEDED


@pytest.fixture
def demo(tmp_path):
    with Demo(tmp_path) as demo:
        yield demo


@pytest.fixture
def visit(demo):
    """Opens the page. No script may fail, and nothing may be loaded from elsewhere."""
    visitors = []
    with chromium() as browser:

        def visit(device=PHONE, **options):
            visitors.append(visitor := Visitor(browser, device, **options))
            visitor.open(demo.url or demo.start())
            return visitor

        yield visit
    for visitor in visitors:
        assert visitor.errors == []
        assert [url for url in visitor.addresses if not url.startswith("http://127.0.0.1:")] == []


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_first_rounds_are_played_by_clicking_with_a_restart(demo, visit, device):
    you = visit(device)
    expect(you.page).to_have_title("civbot")
    you.start_against_the_computer()
    you.press("[A-Z][0-9]+ .advised")
    # The same answer from the same menu twice running.
    for figure in ("army", "scout"):
        expect(you.reply).to_contain_text(f"Where does your {figure} start?")
        you.pick("Choose", "")
    you.play_until("Round 2 · City Management")
    position = re.search(r"Trade \d+ · Culture \d+ · Coins \d+", you.reply.inner_text())[0]

    demo.stop()
    expect(you.page.get_by_role("alert")).to_contain_text("The demo has stopped")
    you.open(demo.start())
    expect(you.post("The game as it stands").get_by_role("img", name=re.compile("^The map. Round 2"))).to_be_attached()
    expect(you.post("Waiting for")).to_contain_text("Round 2 · City Management")
    you.press("Play", you.post("Waiting for"))
    expect(you.reply).to_contain_text(position)
    you.play_until("Round 3 · City Management")

    beside = you.page.get_by_role("complementary").get_by_role("img", name=re.compile("^The map. Round 3"))
    expect(beside).to_be_in_viewport(ratio=1) if device is DESKTOP else expect(beside).to_have_count(0)
    assert you.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_console_outlasts_many_messages_and_is_one_tap_away(visit):
    you = visit()
    you.start_against_the_computer()
    for number in range(55):
        you.send(f"message {number}")
    expect(you.post("message 54")).to_be_in_viewport()
    expect(you.reply).not_to_be_in_viewport()
    you.page.get_by_role("button", name="My last reply").click()
    you.take_first_choice()
    expect(you.reply).to_contain_text("Where does your army start?")


def test_hot_seat_shows_who_owes_and_keeps_each_seats_replies_to_it(visit):
    you = visit()
    seats = you.page.get_by_role("navigation")
    you.sit("Player 2")
    expect(you.page.locator("#welcome")).to_be_visible()
    you.press("Join", you.post("Join with"))
    expect(you.page.locator("#welcome")).to_be_hidden()  # it names a button that a lobby of two lacks
    you.send("/game settings pace:strict")
    you.press("Start", you.post("Join with"))
    you.press("Start anyway")
    you.send("/hand")
    expect(you.reply).to_contain_text(SPEARMAN)
    (first,) = re.findall(r"@(Player \d)", you.post("Your turn").inner_text())
    expect(seats.get_by_role("button", name="waiting")).to_have_text([first])
    you.sit("Player 3")
    you.page.get_by_role("button", name=f"Switch to {first}").click()
    expect(seats.get_by_role("button", pressed=True)).to_have_text(first)
    you.sit("Player 1")
    expect(you.page.locator("body")).not_to_contain_text(SPEARMAN)
    expect(you.reply).to_have_count(0)
    you.sit("Player 2")
    expect(you.reply).to_contain_text(SPEARMAN)


def test_commands_are_completed_and_played_by_keyboard_alone(visit):
    you = visit(DESKTOP)
    keys, suggested = you.page.keyboard, you.page.get_by_role("listbox").get_by_role("option")
    keys.type("/game jo")
    expect(suggested).to_have_text([re.compile("^/game join")])
    keys.press("Enter")
    expect(suggested.nth(1)).to_contain_text("America")  # before any key is typed
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(you.line).to_have_value("/game join civ:China ")
    with you.acting():
        keys.press("Enter")
    expect(you.reply).to_contain_text(re.compile("/game join.*China"))
    you.send("/game add-ai")
    you.send("/game start")
    you.reply.locator(".style-1").first.focus()
    with you.acting():
        keys.press("Enter")
    expect(you.reply).to_be_focused()
    for key in ("Tab", "Tab", "Enter", "ArrowDown"):  # past the picture, into the menu
        keys.press(key)
    with you.acting():
        keys.press("Enter")
    expect(you.reply).to_contain_text("Where does your scout start?")


def test_a_question_after_rules_is_answered_and_a_mistake_keeps_its_line(visit):
    you = visit()
    you.send("/rules can my scout enter a hut?")
    expect(you.reply).to_contain_text("hut")
    expect(you.reply).to_be_in_viewport()
    you.send("/game holiday soon")
    expect(you.page.get_by_role("alert")).to_have_text("“days” takes a whole number from 0 to 90.")
    expect(you.line).to_have_value("/game holiday soon")


def test_the_page_and_the_game_follow_the_browsers_language(visit):
    you = visit(locale="ca-ES")
    expect(you.page.locator("html")).to_have_attribute("lang", "ca")
    expect(you.post("Jugador 1").get_by_role("button", name="Comença")).to_be_in_viewport()
    you.send("/language Español")
    expect(you.reply).to_contain_text("Solo tú puedes verlo")
    you.send("/reglas")
    expect(you.page.get_by_role("alert")).to_be_hidden()


def test_times_pins_and_pictures(visit):
    you = visit()
    you.start_against_the_computer()
    assert abs(float(you.reply.locator(".byline time").get_attribute("data-unix")) - time.time()) < 120
    expect(you.reply).to_contain_text("deadline in 2 days")
    you.page.get_by_role("button", name="Pinned").click()
    expect(you.page.get_by_role("dialog")).to_contain_text("Waiting for")
    you.page.keyboard.press("Escape")
    you.reply.locator(".picture").click()
    picture = you.page.get_by_role("dialog").get_by_role("img")
    picture.evaluate("image => image.decode()")
    picture.click()
    assert picture.bounding_box()["width"] > 2 * PHONE["viewport"]["width"]
    you.page.go_back()
    expect(you.page.get_by_role("dialog")).to_have_count(0)
    expect(you.reply).to_be_in_viewport()


def test_a_players_text_stays_text(visit):
    you = visit()
    you.send(f"/game settings title:{NASTY}")
    you.send(f"{NASTY} [a](javascript:alert(1))")
    for message in (you.post("Join with"), you.messages.last):
        expect(message).to_contain_text(NASTY)
        expect(message.locator(".text :is(img, b, a)")).to_have_count(0)


def test_a_game_in_a_thread_is_reached_by_its_link_and_outlives_a_restart(demo, visit):
    you = visit()
    you.send("/game new title:Thursday thread:yes")
    you.reply.get_by_role("button", name="#Thursday").click()
    expect(you.messages.first).to_contain_text("Thursday")
    demo.stop()
    you.open(demo.start())
    you.page.get_by_role("button", name="Channel").click()
    you.page.get_by_role("option").last.click()
    expect(you.messages.first).to_contain_text("Thursday")


def test_it_shows_what_no_screen_of_the_game_sends_yet(demo, visit):
    demo.script = WITH_EVERY_COMPONENT
    you = visit()
    you.send("/showcase")
    post = you.post("A section")
    expect(you.post("An embed")).to_contain_text("A field")
    expect(post.get_by_role("link", name="notes.txt")).to_be_visible()

    post.get_by_role("button", name="Several").click()
    for name in ("one", "three"):
        you.page.get_by_role("option", name=name).click()
    with you.acting():
        you.page.get_by_role("button", name="Confirm").click()
    expect(you.reply).to_contain_text("one three")

    you.press("Write", post)
    form = you.page.get_by_role("dialog", name="A modal")
    form.get_by_label("Note").fill("peace")
    form.get_by_label("two").check()
    form.get_by_label("Remind me").check()
    with you.acting():
        form.get_by_role("button", name="Send").click()
    expect(you.reply).to_contain_text("peace two True")
    expect(form).to_have_count(0)

    with you.acting():
        post.get_by_role("button", name="Slow").click()
        expect(post.get_by_role("button", name="Slow")).to_have_attribute("aria-busy", "true")
        expect(you.reply).to_contain_text("civbot is thinking")
        (demo.home / "answer").touch()
    expect(you.reply).to_contain_text("At last")

    you.press("Delete", post)
    expect(post).to_have_count(0)
    you.reply.get_by_role("button", name="Dismiss").click()
    expect(you.chat).not_to_contain_text("At last")


def test_an_offer_is_written_and_corrected_in_its_form_on_a_phone(visit):
    you = visit()
    you.start_against_the_computer()
    you.play_until("Round 1 · City Management")
    you.press("Deals")
    you.press("Offer to")
    form = you.page.get_by_role("dialog")
    expect(form.get_by_label("You give")).to_be_focused()
    expect(form.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
    you.page.keyboard.type("1 trde")
    form.get_by_label("Promise").fill(NASTY)
    with you.acting():
        form.get_by_role("button", name="Send").click()
    expect(you.reply).to_contain_text(re.compile("trde.*Trade"))

    you.press("Change the offer")
    expect(form.get_by_label("Promise")).to_have_value(NASTY)
    form.get_by_label("You give").fill("1 trade")
    with you.acting():
        form.get_by_role("button", name="Send").click()
    expect(form).to_have_count(0)
    expect(you.reply).to_contain_text(NASTY)
    expect(you.reply.locator(".text :is(img, b)")).to_have_count(0)


def test_the_status_leads_to_the_present_board_within_the_page(visit):
    you = visit()
    you.start_against_the_computer()
    you.play_until("Round 1 · City Management")
    # At quick pace the console can be there before the game is.
    expect(you.post("Waiting for")).to_contain_text("Round 1 · City Management")
    you.post("Waiting for").get_by_role("button", name="The present board").click()
    expect(you.post("the board after Trade")).to_be_in_viewport()
