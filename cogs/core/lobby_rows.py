"""The buttons and menus of an open lobby, for its post and for /game status."""

from discord import ButtonStyle

from cogs.core.options import RANDOM
from cogs.core.screen import ROW_WIDTH, Button, Choice, Menu, Row, address
from cogs.core.wording import agent_id
from engine.ai.roster import CHOOSABLE
from engine.host.match.change import HostedMatch
from engine.host.match.settings import WAYS_TO_PLAY
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import ruleset_with
from engine.model.state import FEATURE_OF_OPTION, OPTIONS
from engine.rules.setup import playable
from render.text.about import about
from render.text.grammar import capitalized
from render.text.words import LANGUAGES, Words

WITHOUT = "without-"
"""Before the id of an expansion or an option, in the option that takes it out again."""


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
    """Make a menu that switches each option of the game's rules on or off, an expansion's own first."""
    variants = hosted.match.settings.variants
    own = [name for name, feature in FEATURE_OF_OPTION.items() if feature in ruleset_with(variants.expansions).features]
    choices = [
        Choice(f"{mark} {capitalized(words.name(f'variant-{name}'))}", prefix + name, words(f"option-{name}"))
        for name in (*own, *(name for name in OPTIONS if name not in FEATURE_OF_OPTION))
        for mark, prefix in [("✅", WITHOUT) if name in variants.chosen else ("⬜", "")]
    ]
    menu = Menu(words("menu-variants"), address("variant", hosted.id), choices)
    return [menu, *filter(None, [_further_buttons(hosted, words)])]


def lobby_rows(hosted: HostedMatch, words: Words) -> list[Row]:
    game, match = hosted.id, hosted.match
    if match.status != "lobby":
        return []
    buttons = [
        Button(words("button-join"), address("join", game), ButtonStyle.primary),
        Button(words("button-leave"), address("leave", game)),
        Button(words("button-start"), address("start", game), ButtonStyle.success),
    ]
    if len(hosted.people) == 1:
        buttons.insert(0, Button(words("button-learn"), address("learn", game), ButtonStyle.primary))
    if match.settings.variants.expansions:
        buttons.append(Button(words("button-variants"), address("variants", game)))
    buttons += _further_buttons(hosted, words)[: ROW_WIDTH - len(buttons)]
    rows: list[Row] = [buttons]
    if not match.settings.variants.advanced_setup:
        free = (civ for civ in playable(match.settings.variants) if all(each.civ != civ for each in match.controls))
        civs = [Choice(words.name(civ), civ, about(words, civ)) for civ in free]
        rows.append(Menu(words("menu-civ"), address("civ", game), [Choice(words.name(RANDOM), RANDOM), *civs]))
    agents = [Choice(words.name(agent_id(agent)), agent, words(agent_id(agent))) for agent in CHOOSABLE]
    # A message has five rows, so the expansions share the computers' menu.
    rows.append(Menu(words("menu-computer"), address("computer", game), [*agents, *_expansion_choices(hosted, words)]))
    chosen = {"pace": match.settings.pace, "deadline": match.settings.deadline}
    ways = [
        Choice(words(f"way-to-play-{way}"), way, words(f"way-to-play-about-{way}"), default=sets == chosen)
        for way, sets in WAYS_TO_PLAY.items()
    ]
    rows.append(Menu(words("menu-way-to-play"), address("way", game), ways))
    languages = [
        Choice(f"🌐 {Words(each)('own-language')}", each, default=each == hosted.language) for each in LANGUAGES
    ]
    rows.append(Menu(words("menu-language"), address("tablelanguage", game), languages))
    return rows
