"""The buttons and menus of an open lobby, for its post and for /game status."""

from discord import ButtonStyle

from cogs.core.options import RANDOM
from cogs.core.screen import ROW_WIDTH, Button, Choice, Menu, Row, address
from cogs.core.wording import agent_id, player_names
from engine.ai.roster import CHOOSABLE
from engine.host.match.change import HostedMatch
from engine.host.match.settings import WAYS_TO_PLAY
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import ruleset_with
from engine.model.state import FEATURE_OF_OPTION, OPTIONS
from engine.rules.setup import most_players, playable
from render.text.about import about
from render.text.grammar import capitalized
from render.text.words import LANGUAGES, Words

WITHOUT = "without-"
"""Before the id of an expansion or an option, in the option that takes it out again."""
MORE_OPTIONS = "options"
"""In the menu of ways to play, for the screen of options, whose button does not always fit."""
BY_HAND, AS_LISTED = "hand", "listed"


def _expansion_choices(hosted: HostedMatch, words: Words) -> list[Choice]:
    chosen = hosted.match.settings.variants.expansions
    return [
        Choice(words("expansion-remove", item=f"variant-{name}"), WITHOUT + name)
        if name in chosen
        else Choice(words("expansion-add", item=f"variant-{name}"), name, words(f"expansion-about-{name}"))
        for name in EXPANSIONS
    ]


def _further_buttons(hosted: HostedMatch, words: Words) -> list[Button]:
    """Make the buttons that the lobby's post shows while it has room, and the screen of options always."""
    match, buttons = hosted.match, []
    if not match.alone_with_computers:
        wanted = "off" if match.settings.suggestions else "on"
        buttons.append(Button(words(f"button-suggestions-{wanted}"), address("suggestions", hosted.id, wanted)))
    if any(control.computer for control in match.controls):
        buttons.append(Button(words("button-remove-computer"), address("uncomputer", hosted.id)))
    return buttons


def variant_rows(hosted: HostedMatch, words: Words) -> list[Row]:
    """Make the menus of the screen of options. The rules' options begin with the draft and an expansion's own."""
    variants = hosted.match.settings.variants
    own = [name for name, feature in FEATURE_OF_OPTION.items() if feature in ruleset_with(variants.expansions).features]
    choices = [
        Choice(f"{mark} {capitalized(words.name(f'variant-{name}'))}", prefix + name, words(f"option-{name}"))
        for name in dict.fromkeys(["draft", *own, *(name for name in OPTIONS if name not in FEATURE_OF_OPTION)])
        for mark, prefix in [("✅", WITHOUT) if name in variants.chosen else ("⬜", "")]
    ]
    menu = Menu(words("menu-variants"), address("variant", hosted.id), choices)
    return [menu, _seats_menu(hosted, words), _start_menu(hosted, words), _further_buttons(hosted, words)]


def _seats_menu(hosted: HostedMatch, words: Words) -> Menu:
    shuffled, names = hosted.match.settings.random_seats, player_names(hosted, words)
    choices = [
        Choice(words("seats-listed"), AS_LISTED, default=not shuffled),
        Choice(words("seats-random"), RANDOM, default=shuffled),
    ]
    for seat in range(1, len(names)):
        user = hosted.people[seat].user if seat in hosted.people else 0
        label = Words(words.language)("seats-move-up", text=names[seat], number=seat)
        choices.append(Choice(label, f"{seat}-{user}"))
    return Menu(words("seats-listed"), address("seating", hosted.id), choices)


def _start_menu(hosted: HostedMatch, words: Words) -> Menu:
    settings = hosted.match.settings
    counts = range(len(hosted.match.controls) + 1, most_players(settings.variants) + 1)
    choices = [Choice(words("start-with", count=n), str(n), default=n == settings.starts_with) for n in counts]
    by_hand = Choice(words("start-by-hand"), BY_HAND, default=not settings.starts_with)
    return Menu(words("start-by-hand"), address("startwith", hosted.id), [by_hand, *choices])


def civ_menu(hosted: HostedMatch, words: Words, verb: str) -> Menu:
    """Make the menu of the civilizations that are free."""
    match = hosted.match
    free = (civ for civ in playable(match.settings.variants) if all(each.civ != civ for each in match.controls))
    civs = [Choice(words.name(civ), civ, about(words, civ)) for civ in free]
    return Menu(words("menu-civ"), address(verb, hosted.id), [Choice(words.name(RANDOM), RANDOM), *civs])


def lobby_rows(hosted: HostedMatch, words: Words) -> list[Row]:
    game, match = hosted.id, hosted.match
    if match.status != "lobby":
        return []
    buttons = [
        Button(
            words("button-confirm-seat" if match.unconfirmed else "button-join"),
            address("join", game),
            ButtonStyle.primary,
        ),
        Button(words("button-leave"), address("leave", game)),
        Button(words("button-start"), address("start", game), ButtonStyle.success),
    ]
    if len(hosted.people) == 1:
        buttons.insert(0, Button(words("button-learn"), address("learn", game), ButtonStyle.primary))
    options, further = Button(words("button-variants"), address("variants", game)), _further_buttons(hosted, words)
    buttons += [options, *further] if match.settings.variants.expansions else [*further, options]
    rows: list[Row] = [buttons[:ROW_WIDTH]]
    if not match.settings.variants.deals_civs:
        rows.append(civ_menu(hosted, words, "civ"))
    agents = [Choice(words.name(agent_id(agent)), agent, words(agent_id(agent))) for agent in CHOOSABLE]
    # A message has five rows, so the expansions share the computers' menu.
    rows.append(Menu(words("menu-computer"), address("computer", game), [*agents, *_expansion_choices(hosted, words)]))
    chosen = {"pace": match.settings.pace, "deadline": match.settings.deadline}
    ways = [
        Choice(words(f"way-to-play-{way}"), way, words(f"way-to-play-about-{way}"), default=sets == chosen)
        for way, sets in WAYS_TO_PLAY.items()
    ]
    more = Choice(words("more-options"), MORE_OPTIONS, words("more-options-about"))
    rows.append(Menu(words("menu-way-to-play"), address("way", game), [*ways, more]))
    languages = [
        Choice(f"🌐 {Words(each)('own-language')}", each, default=each == hosted.language) for each in LANGUAGES
    ]
    rows.append(Menu(words("menu-language"), address("tablelanguage", game), languages))
    return rows
