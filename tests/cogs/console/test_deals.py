"""Making, answering and recalling deals from the console."""

import pytest

from cogs.core.screen import MAX_TYPED
from engine.host.storage.store import Store
from engine.model import catalogue as box
from engine.model.messages import Event
from engine.model.ruleset import BASE_GAME
from engine.rules import goods
from render.text.actions import as_typed
from render.text.reading import read_goods
from render.text.words import LANGUAGES, Words
from tests.cogs.core.test_clicks import NASTY, assert_inert, post_button
from tests.cogs.limits import check_requests
from tests.cogs.server import fields, labels, options, running, widgets
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")

EGYPT = {"trade": 9, "culture": 4, "resources": ["wheat"], "markers": ["hut.spy"]}
GERMANY = {"trade": 5, "culture": 3, "resources": ["iron"]}


async def arrange(server, phase="trade", seats=("egypt", "germany", "china"), computers=(), **sheets):
    game = position(seats=list(seats), phase=phase, **{"egypt": EGYPT, "germany": GERMANY, **sheets})
    await server.arrange(position(seats=list(seats), phase="city"), computers, pace="strict")
    with server.env.time_context():
        async with server.host.change(1) as change:
            game.serial += 2000
            change.match.game = game
            for control in change.match.controls:
                control.call, control.stop_phases = None, ["trade"]  # which is otherwise skipped
    await server.settle()
    return server.players[:3]


async def open_deals(player):
    """As from an offer's ping."""
    return await player.click("civ:deals:1", await post_button(player.server, "civ:deals:1"))


async def offer(player, partner, **written):
    await open_deals(player)
    await player.click(f"civ:offer:1:{partner}")
    return await player.submit(**written)


async def standing(server):
    return [(deal.seat, deal.partner, deal.give, deal.want, deal.promise) for deal in (await server.game()).offers]


async def promises(player):
    await open_deals(player)
    return await player.press("Promises")


# Making an offer


@pytest.mark.parametrize("phase", ["trade", "city"])
async def test_an_offer_with_a_promise_takes_one_form_and_five_taps_from_the_console(server, phase):
    anna, *_ = await arrange(server, phase)
    await anna.slash("turn")
    await anna.press("Deals")
    assert await anna.press("Offer to 🟦 Germany") == "Offer to 🟦 Germany"
    text = await anna.submit(give="3 trade, wheat", want="2 culture, iron", promise="peace")
    assert anna.taps == 5
    assert "3 trade and 1 wheat for 2 culture and 1 iron" in text
    assert await standing(server) == [(0, 1, ["trade"] * 3 + ["wheat"], ["culture"] * 2 + ["iron"], "peace")]
    assert "peace" not in server.ever_said()
    assert check_requests(server.env)


@pytest.mark.parametrize(("show", "seen"), [(False, "a hut"), (True, "a spy (hut)")])
async def test_faces_are_shown_only_if_that_is_ticked(server, show, seen):
    anna, biel, _ = await arrange(server)
    await open_deals(anna)
    anna.taps = 0
    await anna.press("Offer to 🟦 Germany")
    await anna.submit(give="spy", want="iron", promise="peace", show=show)
    assert anna.taps == 5
    assert f"offers 🟦 Germany {seen} for 1 iron" in await open_deals(biel)


async def test_the_form_lists_your_goods_and_only_the_backs_of_theirs(server):
    anna, biel, _ = await arrange(server)
    for player, partner in ((anna, 1), (biel, 0)):
        await open_deals(player)
        await player.click(f"civ:offer:1:{partner}")
    assert "9 trade, 4 culture, 1 wheat, a spy (hut)" in anna.form.modal["components"][0]["content"]
    assert "a hut" in str(biel.form.modal) and "spy" not in str(biel.form.modal).lower()
    assert list(fields(biel.form)) == ["give", "want", "promise"]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"give": "2 trade, weat", "promise": "peace", "show": True}, "Wheat"),
        ({"give": "wheat, 20 trade"}, "Egypt has only 9 trade"),
        ({"give": "2 trade", "want": "2 iron"}, "Germany has only 1 iron"),
        ({"want": "silk"}, "Germany has no silk"),
        ({"promise": "  "}, "A deal needs something"),
    ],
)
async def test_a_refused_form_says_why_and_keeps_what_was_written(server, written, cause):
    anna, *_ = await arrange(server)
    assert cause in await offer(anna, 1, **written)
    assert await standing(server) == []
    await anna.press("Change the offer")
    assert written.items() <= fields(anna.form).items()
    await anna.submit(give="1 trade", want="", promise="")
    assert await standing(server) == [(0, 1, ["trade"], [], "")]


async def test_replacing_an_offer_asks_first_and_acts_once(server):
    anna, *_ = await arrange(server)
    await offer(anna, 1, give="1 trade")
    text = await offer(anna, 1, give="1 culture", promise="peace")
    assert (
        "giving 1 culture" in text and "replaces your earlier offer to 🟦 Germany. It was 1 trade for nothing." in text
    )
    assert await standing(server) == [(0, 1, ["trade"], [], "")]
    sure = widgets(anna.screen)[0]["custom_id"]
    await anna.press("Do it anyway")
    assert await standing(server) == [(0, 1, ["culture"], [], "peace")]
    assert "out of date" in await anna.click(sure, await post_button(server, sure))


async def test_a_computer_answers_in_the_reply(server):
    anna, *_ = await arrange(server, seats=("egypt", "germany"), computers=["easy"])
    assert "make a deal: 🔺 Egypt gives 3 trade." in await offer(anna, 1, give="3 trade")


# The modal's route


async def test_a_form_is_sent_after_a_restart(server):
    anna, *_ = await arrange(server)
    await open_deals(anna)
    await server.restart()
    await anna.press("Offer to 🟦 Germany")
    await server.restart()
    await anna.submit(promise="peace")
    assert await standing(server) == [(0, 1, [], [], "peace")]


async def test_opening_and_sending_a_form_count_towards_the_limit(tmp_path):
    async with running(tmp_path) as server:
        anna, *_ = await arrange(server)
        await open_deals(anna)
        deals = anna.screen
        await server.wait(1 / 60)
        server.env.bot.commands_a_minute = 1
        await anna.press("Offer to 🟦 Germany")
        assert "more than 1 commands" in await anna.submit(give="1 trade")
        assert "more than 1 commands" in await anna.press("Offer to 🟦 Germany", deals)
        assert await standing(server) == []


@pytest.mark.parametrize(("name", "length", "most"), [("give", MAX_TYPED + 1, MAX_TYPED), ("promise", 201, 200)])
async def test_the_length_of_a_field_is_checked_by_the_bot_too(server, name, length, most):
    anna, *_ = await arrange(server)
    await open_deals(anna)
    await anna.press("Offer to 🟦 Germany")
    for part in anna.form._interaction.modal["components"]:
        part.get("component", {}).pop("max_length", None)
    assert f"{most} characters" in await anna.submit(**{name: "x" * length})
    assert await standing(server) == []


async def test_a_form_that_cannot_open_says_why(server):
    anna, biel, _ = await arrange(server)
    button = await post_button(server, "civ:offer:1:1")
    assert "🚫" in await server.member("onlooker").click("civ:offer:1:1", button)
    assert "🚫" in await biel.click("civ:offer:1:1", button)
    assert "🚫" in await anna.click("civ:offer:7:1", await post_button(server, "civ:offer:7:1"))
    await open_deals(anna)
    await anna.press("Offer to 🟦 Germany")
    await biel.slash("game pause")
    assert "paused" in await anna.submit(give="1 trade")
    assert "paused" in await anna.press("Change the offer")


async def test_an_error_in_opening_a_form_gets_an_apology(server, monkeypatch):
    anna, *_ = await arrange(server)
    await offer(anna, 1, give="weat")
    monkeypatch.setattr(Store, "draft", None)
    server.errors_expected = True
    assert "Sorry" in await anna.press("Change the offer")


# Answering


async def test_every_waiting_offer_has_its_answers_on_one_screen(server):
    seats = ("egypt", "germany", "china", "rome")
    anna, *_ = await arrange(server, "city", seats)
    senders = ["🟦 Germany", "⭐ China", "💜 Rome"]
    for amount, sender in enumerate(server.players[1:], start=1):
        await offer(sender, 0, want=f"{amount} trade")
    text = await open_deals(anna)
    assert all(f"{sender} asks 🔺 Egypt for {n} trade." in text for n, sender in enumerate(senders, start=1))
    answers = [f"{verb}: {sender}" for sender in senders for verb in ("Accept", "Counter", "Decline")]
    assert labels(anna.screen)[:9] == answers
    assert "It asked for 2 trade." in await anna.press(f"Decline: {senders[1]}")
    await open_deals(anna)
    assert "It asked for 3 trade." in await anna.press(f"Accept: {senders[2]}")
    assert [(deal.seat, deal.accepted) for deal in (await server.game()).offers] == [(1, False), (3, True)]
    assert check_requests(server.env)


async def test_two_offers_with_one_seat_are_told_apart_by_number(server):
    anna, biel, _ = await arrange(server, "city")
    await agree(anna, biel, "first")
    await offer(anna, 1, give="2 trade")
    text = await open_deals(biel)
    assert text.index("**#1**") < text.index("2 trade") < text.index("**#2**") < text.index("first")
    await biel.press("Decline: 🔺 Egypt #2")
    assert await standing(server) == [(0, 1, ["trade"] * 2, [], "")]


async def test_whoever_presses_the_public_button_sees_only_their_own_deals(server):
    anna, biel, carla = await arrange(server)
    await offer(anna, 1, give="7 trade", promise="peace")
    button = await post_button(server, "civ:deals:1")
    for player in (anna, biel):
        assert "offers 🟦 Germany 7 trade." in await player.click("civ:deals:1", button)
    assert "no offer to answer" in await carla.click("civ:deals:1", button)
    assert "🚫" in await server.member("onlooker").click("civ:deals:1", button)
    await biel.press("Decline")
    for text in (await carla.slash("turn"), await carla.slash("log"), server.said()):
        assert "7 trade" not in text.lower() and "peace" not in text


async def test_a_counter_reverses_the_terms_and_declines_the_offer_once_it_is_sent(server):
    anna, biel, carla = await arrange(server)
    await offer(anna, 1, give="3 trade, spy", want="iron", promise="peace", show=True)
    for player in (anna, carla):
        await player.tap_done()
    await open_deals(biel)
    assert await biel.press("Counter") == "Counter-offer to 🔺 Egypt"
    assert fields(biel.form) == {"give": "1 iron", "want": "3 trade, a hut", "promise": "Egypt: peace"}
    assert len(await standing(server)) == 1
    await biel.submit(want="4 trade, a hut")
    assert await standing(server) == [(1, 0, ["iron"], ["trade"] * 4 + ["hut"], "Egypt: peace")]
    await open_deals(anna)
    await anna.press("Counter")
    assert fields(anna.form)["promise"] == "Egypt: peace"
    await anna.press("Accept")
    assert (await server.game()).hands[1].markers == ["hut.spy"]
    assert check_requests(server.env)


async def test_a_counter_that_must_be_confirmed_declines_too(server):
    anna, biel, _ = await arrange(server, germany={"trade": 26})
    await offer(anna, 1, give="9 trade")
    await open_deals(biel)
    await biel.press("Counter")
    assert "27" in await biel.submit()
    await biel.press("Do it anyway")
    assert await standing(server) == [(1, 0, [], ["trade"] * 9, "")]


async def test_a_counter_to_an_offer_that_has_changed_is_not_sent(server):
    anna, biel, _ = await arrange(server)
    await offer(anna, 1, give="1 trade")
    await open_deals(biel)
    await biel.press("Counter")
    await offer(anna, 1, give="2 trade")
    await anna.press("Do it anyway")
    assert "no such offer" in await biel.submit(want="5 trade")
    assert await biel.press("Change the offer") == "Offer to 🔺 Egypt"
    await biel.submit()
    assert [deal[0] for deal in await standing(server)] == [0, 1]


async def test_nobody_else_can_open_a_counter(server):
    anna, _, carla = await arrange(server)
    await offer(anna, 1, give="1 trade")
    address = f"civ:counter:1:{(await server.game()).offers[0].id}"
    assert "no such offer" in await carla.click(address, await post_button(server, address))
    assert "no offer to answer" in await open_deals(carla)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_good_is_read_back_as_the_form_writes_it(language):
    faces = [*goods.COUNTED, *box.RESOURCES, *BASE_GAME.markers, *BASE_GAME.cards]
    for good in {*faces, *map(goods.back, faces)}:
        for count in (1, 2):
            assert read_goods(as_typed(Words(language), [good] * count)) == [(good, count)]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_longest_offers_fit(server, language):
    longest = sorted(BASE_GAME.cards, key=lambda card: -len(Words(language).name(card)))
    civs = ("egypt", "germany", "china", "america")
    hands = {civ: {"cards": longest[n:24:3][:8], "trade": 0} for n, civ in enumerate(civs[1:])}
    await server.arrange(position(seats=list(civs), phase="city", **hands), language=language)
    anna = server.players[0]
    for sender, hand in zip(server.players[1:], hands.values(), strict=True):
        await offer(sender, 0, give=as_typed(Words(language), hand["cards"]), promise="*" * 200, show=True)
    await open_deals(anna)
    await anna.click(widgets(anna.screen)[1]["custom_id"])
    assert fields(anna.form)["promise"] == "*" * 200
    shown = anna.text.count("\\*" * 200)
    while "▶" in labels(anna.screen):
        shown += (await anna.press("▶")).count("\\*" * 200)
    assert shown == 3
    assert check_requests(server.env)


# Amounts


async def test_amounts_are_in_every_question_confirmation_and_event(server):
    own = {"trade": 27, "culture": 1, "markers": ["hut.silk", "hut.iron"]}
    anna, biel, _ = await arrange(server, germany=own)
    terms = "1 trade for 1 culture and a hut"
    assert terms in await offer(anna, 1, give="trade", want="culture, hut")
    assert terms in await biel.slash("done")
    assert terms in await open_deals(biel)
    assert terms in await biel.press("Accept")  # which hut?
    await (biel.pick("hut.silk") if options(biel.screen) else biel.press("Silk"))
    assert terms in biel.text and "27" in biel.text
    await open_deals(anna)
    assert f"withdraws its offer to 🟦 Germany. It was {terms}" in await anna.press("Withdraw")
    await offer(anna, 1, give="trade", want="culture, hut")
    await biel.slash("turn")  # a second offer in one phase does not ping, so its clock starts now
    await server.wait(8)
    assert f"lapsed without an answer. It was {terms}" in await biel.slash("turn")


async def test_the_end_of_an_agreed_deal_gives_no_face_away(server):
    anna, biel, _ = await arrange(server, "city", germany={"markers": ["hut.silk"]})
    await offer(anna, 1, give="spy", want="hut")
    await open_deals(biel)
    await biel.press("Accept")
    await open_deals(biel)
    assert "It was a hut for a hut" in await biel.press("Decline")
    assert "silk" not in (await anna.slash("log")).lower() and "spy" not in (await biel.slash("log")).lower()


def test_an_event_that_was_logged_without_its_terms_is_still_told():
    assert Words().say(Event("offer-declined", {"seat": 0, "other": 1})) == "Player 1 declines Player 2's offer."


# Promises


async def agree(sender, partner, promise):
    await offer(sender, sender.server.players.index(partner), give="1 trade", promise=promise)
    await open_deals(partner)
    await partner.press("Accept")


async def play_until(server, phase):
    while (await server.game()).phase != phase:
        player, _ = await server.next_move()
        await player.tap_done()


async def test_promises_are_kept_for_the_two_sides_alone(server):
    anna, biel, carla = await arrange(server)
    await offer(anna, 1, promise="turned down")
    await open_deals(biel)
    await biel.press("Decline")
    await agree(anna, biel, NASTY)
    await agree(anna, biel, "")
    await play_until(server, "city")
    await agree(anna, biel, "taken off")
    await open_deals(anna)
    await anna.press("Withdraw")
    await agree(anna, biel, "no attack")
    await offer(anna, 1, promise="unanswered")
    await server.restart()
    for player in (anna, biel):
        text = await promises(player)
        assert_inert(text)
        assert "**Yet to settle** · 🔺 Egypt → 🟦 Germany: gives 1 trade\n> “no attack”" in text
        assert text.count("“") == 2 and "**Round 1**" in text
    assert "None of your deals" in await promises(carla)
    await play_until(server, "trade")
    text = await promises(biel)
    assert text.index("**Round 2** ·") < text.index("no attack") < text.index("**Round 1** ·")
    assert "no attack" not in server.ever_said()
    assert check_requests(server.env)


async def test_a_deal_that_falls_through_leaves_no_promise(server):
    anna, biel, _ = await arrange(server, "city")
    for promise in ("first", "second"):
        await offer(anna, 1, give="wheat", promise=promise)
        await open_deals(biel)
        await biel.press("Accept")
    await play_until(server, "trade")
    text = await promises(biel)
    assert "first" in text and "second" not in text
    assert "no longer has the goods. It was 1 wheat for nothing." in await biel.slash("log")


async def test_a_rewind_takes_a_settled_promise_back(server):
    anna, biel, _ = await arrange(server, "city", ("egypt", "germany"))
    await agree(anna, biel, "earlier")
    await anna.slash("city arts")
    await play_until(server, "trade")
    await offer(anna, 1, promise="later")
    await open_deals(biel)
    await biel.press("Accept")
    assert (await promises(anna)).count("**Round 2** ·") == 2
    await anna.slash("undo")
    await anna.pick(next(option["value"] for option in options(anna.screen) if "arts" in option["label"]))
    await biel.press("Agree", server.pings()[-1])
    text = await promises(anna)
    assert text.count("“") == 1 and "Yet to settle" in text and "earlier" in text
    await play_until(server, "trade")
    text = await promises(anna)
    assert text.count("“") == 1 and "**Round 2** ·" in text and "earlier" in text


@pytest.mark.parametrize(("button", "told"), [("Accept", "accepts"), ("Decline", "declines")])
async def test_the_sender_reads_the_answer_although_it_acts_on_an_open_console(server, button, told):
    anna, biel, _ = await arrange(server, "city")
    await offer(anna, 1, give="1 trade")
    await open_deals(biel)
    await biel.press(button)
    assert f"Germany {told}" in await anna.press("Arts")
    assert f"Germany {told}" in await anna.press("Deals")


async def test_each_side_reads_what_it_gives_and_what_it_gets(server):
    anna, biel, _ = await arrange(server)
    await offer(anna, 1, give="1 trade", want="2 culture")
    assert "**You give:** 1 trade · **You get:** 2 culture" in await open_deals(anna)
    assert "**You give:** 2 culture · **You get:** 1 trade" in await open_deals(biel)
