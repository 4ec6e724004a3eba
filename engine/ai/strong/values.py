"""What tokens, cards, pieces and governments are worth to a seat."""

from engine.ai.battle_sampling import pays_as
from engine.ai.strong.analysis import WIN, Outlook
from engine.ai.strong.victory_estimate import MINTS, pyramid_needs
from engine.effects.payment import GIFTS
from engine.model import vocabulary as effects
from engine.model.catalogue import CARDS, DECKS, GOVERNMENTS, PEOPLE, PIECE_ICONS, TRACK, WONDERS
from engine.model.geometry import AROUND, Square
from engine.rules import board, city_actions, research

ACTION = 8.0
"""What a city can nearly always get from its action."""
CARD = 4.0
_SPARE_TOKEN = 2.0


def person(outlook: Outlook) -> float:
    """One drawn at random."""
    return outlook.once("person", lambda: sum(outlook.icons(each.icons) for each in PEOPLE.values()) / len(PEOPLE))


def has_room(outlook: Outlook, source: str) -> bool:
    return outlook.player.tokens.get(source, 0) < MINTS[source][1]


def gain(outlook: Outlook, effect: effects.Effect) -> float:
    """Of one use of an effect, before it is aimed."""
    match effect:
        case effects.Coin():
            return outlook.coin
        case effects.Culture():
            return effect.amount * outlook.culture
        case effects.CultureStep():
            return TRACK[min(outlook.player.track + 4, len(TRACK) - 1)].culture * outlook.culture + 2
        case effects.Trade():
            return (effect.amount * 0.8 - effect.rival_gets * 0.3) * outlook.prices.trade
        case effects.Production():
            return effect.amount * outlook.prices.production * 1.4
        case effects.GreatPerson():
            return person(outlook)
        case effects.Wound(wounds=amount) | effects.Sharpen(strength=amount):
            return amount * (0.6 + 0.3 * outlook.prices.strength)
        case effects.ExtraActions() | effects.Nuke() | effects.CopyTech():
            return 25
        case effects.SwapTechs():
            return 10 + 2 * effect.level
        case effects.OneOf():
            return max(gain(outlook, each) for each in effect.effects)
        case _:
            return CARD


def _uses(outlook: Outlook, resource: str) -> list[float]:
    """What the first token of this resource would bring, then the second, over this round and the next."""
    uses = []
    for source, ability in outlook.powers.abilities:
        slots = sum(slot in (resource, "any") for slot in ability.pay)
        if slots and (source not in MINTS or has_room(outlook, source)):
            each = gain(outlook, ability.effect) / len(ability.pay)
            fresh = f"{source}/{ability.timing}" not in outlook.player.used
            uses += [each] * slots * fresh + [0.75 * each] * slots
    return sorted(uses, reverse=True)


def _tokens(outlook: Outlook) -> list[str]:
    return [*outlook.player.resources, *outlook.hand.markers, *(card for card in outlook.hand.cards if card in GIFTS)]


def resource(outlook: Outlook, name: str, held: bool = False) -> float:
    """Of one more token, or of the last one that is `held`."""

    def compute() -> float:
        tokens = _tokens(outlook)
        alike = max(0, sum(name in pays_as(token) for token in tokens) - held)
        # Any token serves an ability that takes any, so the others queue for those too.
        shared = _uses(outlook, "any")
        own = _uses(outlook, name)
        for use in shared:
            own.remove(use)
        return max([_SPARE_TOKEN, *own[alike : alike + 1], *shared[max(0, len(tokens) - held) :][:1]])

    return outlook.once((name, held), compute)


def good(outlook: Outlook, name: str, held: bool = False) -> float:
    """Of anything that can change hands, by its face or its back."""
    if name == "trade":
        return outlook.prices.trade
    if name == "culture":
        return outlook.culture
    if name in DECKS:
        faces = [face for face in DECKS[name] if not face.endswith("great_person")]
        return outlook.once(name, lambda: sum(good(outlook, face) for face in faces) / len(faces))
    if name in CARDS and name not in GIFTS:
        return gain(outlook, CARDS[name].effect) + CARDS[name].level - 1
    best = max(resource(outlook, each, held) for each in pays_as(name))
    return best + (name in GIFTS) + 0.1 * ("." in name)


def harvestable(outlook: Outlook) -> list[str]:
    """The resources that the seat's cities show, one entry an icon."""
    view, me = outlook.view, outlook.me

    def compute() -> list[str]:
        shown = [city_actions.resource_icons(view, me, city) for city in outlook.player.cities]
        return list({square: name for icons in shown for square, name in icons.items()}.values())

    return outlook.once("harvestable", compute)


def resource_icon(outlook: Outlook, name: str, owned: bool) -> float:
    """Of being able to harvest it."""
    if harvestable(outlook).count(name) > owned:
        return 0.15 * outlook.horizon
    return outlook.horizon * max(0.3, 0.2 * max(_uses(outlook, name), default=0))


def square(outlook: Outlook, at: Square, owned: bool = True) -> float:
    """Of a square as it is, in a city's outskirts."""

    def compute() -> float:
        if (held := board.piece_at(outlook.view, at)) and held not in outlook.view.obsolete:
            return piece(outlook, held)
        icons = board.icons_at(outlook.view, at)
        return outlook.icons(icons) + (resource_icon(outlook, icons.resource, owned) if icons.resource else 0)

    return outlook.once((at, owned), compute)


def piece(outlook: Outlook, name: str) -> float:
    """Of a building, great person or wonder on the map."""
    return outlook.once(
        name, lambda: outlook.icons(PIECE_ICONS[name]) + (_wonder(outlook, name) if name in WONDERS else 0)
    )


def placing(outlook: Outlook, name: str, at: Square) -> float:
    return piece(outlook, name) - square(outlook, at)


def _wonder(outlook: Outlook, name: str) -> float:
    wonder = WONDERS[name]
    yearly = sum(gain(outlook, trigger.effect) for trigger in wonder.triggers)
    yearly += 0.6 * sum(gain(outlook, ability.effect) for ability in wonder.abilities)
    own = wonder.traits
    yearly += 0.7 * own.research_discount * outlook.prices.trade + 4 * own.harvests_two + 0.5 * own.needs_consent
    return yearly * outlook.horizon + (5 * own.strength + own.sees_battle_hand) * outlook.prices.strength


def site(outlook: Outlook, centre: Square) -> float:
    """Of a city's outskirts. Poor land counts for something, since buildings lose nothing by covering it."""

    def compute() -> float:
        plots = [square(outlook, at, owned=False) for at in AROUND[centre]]
        output = sum(board.icons_at(outlook.view, at).production for at in AROUND[centre])
        # Below the price of a building, a city can hardly grow.
        stunted = max(0, 7 - output - outlook.traits.production) * 0.5 * outlook.horizon
        return sum(plots) - 0.5 * sum(sorted(plots)[:3]) - stunted

    return outlook.once(("site", centre), compute)


def government(outlook: Outlook, name: str) -> float:
    """Of living under it from now on."""
    own, cities, prices = GOVERNMENTS[name].traits, len(outlook.player.cities), outlook.prices
    yearly = own.trade * prices.trade + own.production * cities * prices.production + 0.2 * own.hand
    yearly += own.capital_culture * outlook.culture * prices.arts + 0.7 * own.shared_harvest - ACTION * own.capital_idle
    lasting = own.coins * outlook.coin + 2 * own.battle_hand * prices.strength + 2 * own.scouts_take_huts
    lasting += 8 * own.armies_found * max(0, 3 - cities)
    if own.spares_cities:
        lasting -= 80 if outlook.path == "military" else 4
    return yearly * outlook.horizon + lasting


def step(outlook: Outlook) -> float:
    """Of the next space on the culture track."""
    reward = TRACK[outlook.player.track].reward
    if reward == "victory":
        return WIN
    prize = person(outlook) if reward == "great_person" else CARD + 1
    return prize + (45 if outlook.path == "culture" else 3)


def pyramid_place(outlook: Outlook, level: int) -> float:
    """Of any tech of this level, as a step towards the top."""
    needed = outlook.once("needs", lambda: pyramid_needs(research.rows(outlook.view, outlook.me)))[level]
    return (45 if outlook.path == "tech" else 3) if needed else 0
