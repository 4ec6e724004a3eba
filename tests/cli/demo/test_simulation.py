"""The demo's clock, and what it tells of whom the game waits for."""

from cli.demo.simulation import FIRST_USER, MAIN_CHANNEL, PAUSE_SECONDS
from engine.host.match import timers
from tests.cogs.console.test_interrupts import city_phase

HOUR = 3600


async def slash(simulation, person, name, **given):
    async with simulation.turn():
        return await simulation.people[person].slash(simulation.channel(MAIN_CHANNEL), name, **given)


async def start(simulation, people=2):
    await simulation.greet("en")
    for person in range(1, people):
        await slash(simulation, person, "game join")
    await slash(simulation, 0, "game start")


async def until_next_timer(simulation):
    async with simulation.turn():
        host = simulation.bot.host
        return timers.wake_at((await host.game_in(MAIN_CHANNEL)).match) - host.now()


async def test_time_runs_only_while_the_demo_is_running_and_watched(simulate, clock):
    async with simulate() as simulation:
        await start(simulation)
        assert await until_next_timer(simulation) == 120  # the ping for whoever has just started the game
        clock.wall += 100
        assert await until_next_timer(simulation) == 20
        clock.wall += 100 * HOUR  # with no page open, so that nothing ticks
        assert await until_next_timer(simulation) == 20
        assert simulation.env.now().timestamp() == clock.wall
    clock.wall += 100 * HOUR
    async with simulate() as simulation:  # which calls everyone again, so the reminder comes next
        assert await until_next_timer(simulation) == 24 * HOUR - 100


async def test_a_reminder_comes_when_it_is_due(simulate, clock):
    async with simulate() as simulation:
        await start(simulation)
        await slash(simulation, 0, "game settings", reminders="1h")
        for _ in range(HOUR // PAUSE_SECONDS):
            assert "reminder:" not in simulation.messages(simulation.people[0], MAIN_CHANNEL)[-1].content
            clock.wall += PAUSE_SECONDS
            await simulation.tick()
        await slash(simulation, 1, "games")
        assert "reminder:" in simulation.messages(simulation.people[2], MAIN_CHANNEL)[-1].content


async def test_a_window_marks_all_who_might_answer_and_is_called_again_after_a_restart(simulate):
    async with simulate() as simulation:
        await start(simulation, people=4)
        async with simulation.turn(), simulation.bot.host.change(1) as change:
            change.match.game, change.match.settings.pace = city_phase(), "strict"
        await slash(simulation, 0, "city arts", city="C3")
        # Seat 0 is asked to go on. Only seat 1 can answer, but seat 2 might, for all that the table knows.
        assert (await simulation.summary(MAIN_CHANNEL)).awaited == {FIRST_USER, FIRST_USER + 1, FIRST_USER + 2}
    async with simulate() as simulation:
        pinged = [message.ping_user_ids for message in simulation.messages(simulation.people[3], MAIN_CHANNEL)]
        assert [FIRST_USER + 1, FIRST_USER + 2] in pinged


async def test_pictures_that_no_message_shows_are_freed(simulate):
    async with simulate() as simulation:
        await start(simulation)
        first, second = [await simulation.present_board(MAIN_CHANNEL) for _ in range(2)]
        await simulation.tick()
        assert [simulation.backend.cdn.get(each["url"]) for each in (first, second)] == [None, b"x"]
