"""Say in a sentence what an action would bring about, whoever has chosen it."""

from msgspec.structs import replace

from engine import outcomes
from engine.effects import uses
from engine.model import catalogue
from engine.model.actions import Action
from engine.model.components import Icons
from engine.model.geometry import BESIDE, XY, Square
from engine.model.kinds import PHASES
from engine.model.state import NONE, View
from engine.model.steps import PlacePerson, PlaceWonder
from engine.rules import battle, board, cities, movement, prospects, research, yields
from render.text import battles
from render.text.about import about
from render.text.rulebook_tables import techs_paid_with
from render.text.words import Words

_MOST_SHIFTS = 2


def consequence(view: View, words: Words, action: Action) -> str:
    """Word the consequence of a whole, legal action of the view's seat."""
    seat, fields = view.seat, action.fields
    assert seat is not None
    match action.kind:
        case "build" | "build_two" | "build_free" | "person" | "place_person" | "place_wonder":
            attack = _of_attacking(view, words, seat, fields["square"]) if "attack" in fields else None
            return " ".join(filter(None, [_of_placing(view, words, action), attack]))
        case "found" | "place_capital":
            return words("why-city", square=fields["square"], icons=_site(view, words, fields["square"]))
        case "move":
            gain, origin = _of_moving(view, words, seat, action), fields["origin"]
            left = movement.city_state_left(view, seat, origin, fields["figures"])
            return f"{gain} {words('why-leaves-city-state', item=left, square=origin)}" if left else gain
        case "explore":
            return words("why-explore", square=fields["to"])
        case "research" | "learn_tech" | "loot" | "sacrifice" if fields.get("tech") in catalogue.TECHS:
            return _of_learning(view, words, seat, fields["tech"])
        case "government" | "adopt" if fields["government"] != NONE:
            return words("why-government", earlier=view.players[seat].government, government=fields["government"])
        case "harvest" | "take_resource" if fields.get("resource") in catalogue.RESOURCES:
            paid = techs_paid_with(fields["resource"], view.ruleset)
            known = [tech for tech in paid if tech in view.players[seat].techs]
            return words("why-resource", resource=fields["resource"], techs=known)
        case "loot" if fields["prize"] == "discard_coin":
            return words("why-coin-discarded")
        case "program":
            city = replace(board.own_city(view, seat, fields["city"]), program=True)
            return words("why-program", city=city.square, amount=yields.production(view, seat, city))
        case "battle":
            return _of_playing_a_unit(view, words, action)
        case "done":
            return _of_ending(view, words, seat)
        case "arts" | "culture" | "card" | "ability" | "loot" | "send" if not view.battle or action.kind == "loot":
            if changes := _changes(view, words, action, fields.get("city")):
                return words("why-changes", changes=changes)
    return words("why-effect" if action.kind in ("card", "ability") else f"why-plain-{action.kind}")


def _component_of(view: View, action: Action) -> str | None:
    """Return the tech, government, policy, card or piece that an action is about, if it can be described."""
    fields = action.fields
    if fields.get("government", NONE) != NONE:
        return view.ruleset.governments[fields["government"]]
    if action.kind == "ability" and view.seat is not None:
        return uses.abilities_by_name(view, view.seat)[fields["ability"]][0]
    named = (
        next(
            (fields[field] for field in ("card", "tech", "civ", "into", "policy", "investment") if field in fields),
            None,
        ),
        *_items(view, action),
    )
    described = {*view.ruleset.components, *view.ruleset.cards, *catalogue.FIGURES, *catalogue.ARMS, catalogue.WALLS}
    described.update(view.ruleset.investments)
    return next((each for each in named if each in described), None)


def description(view: View, words: Words, action: Action) -> list[str]:
    """Say what the component of an action does, if it has one."""
    component = _component_of(view, action)
    return [f"-# **{words.name(component)}**: {about(words, component, view.ruleset)}"] if component else []


def _changes(view: View, words: Words, action: Action, city: Square | None) -> str | None:
    shifts = outcomes.shifts(view, action, city)[:_MOST_SHIFTS]
    clauses = [words(f"shift-{shift.measure}", before=shift.before, after=shift.after) for shift in shifts]
    return words.listed(clauses) if clauses else None


def _items(view: View, action: Action) -> list[str]:
    """List what an action produces or places."""
    step = view.steps[-1]
    if isinstance(step, PlaceWonder | PlacePerson):
        return [step.wonder if isinstance(step, PlaceWonder) else step.person]
    return [action.fields[field] for field in ("item", "item2", "person") if field in action.fields]


def _of_placing(view: View, words: Words, action: Action) -> str:
    items, square = _items(view, action), action.fields.get("square")
    if square == NONE:
        return words("why-reserve")
    around = board.city_around(view, square) if square else None
    changes = _changes(view, words, action, action.fields.get("city") or (around[1].square if around else None))
    if not changes:
        return words("why-piece-only", items=items)
    if square and len(items) == 1:
        return words("why-piece", items=items, square=square, changes=changes)
    return words("why-pieces", items=items, changes=changes)


def _site(view: View, words: Words, square: Square) -> str:
    return words.say(cities.site_note(view, square))


def _of_attacking(view: View, words: Words, seat: int, square: Square) -> str | None:
    if (found := board.city_at(view, square)) and found[0] != seat:
        return words("why-attack-capital" if found[1].capital else "why-attack-city", other=found[0], square=square)
    rival = board.enemy_squares(view, seat).get(square)
    return None if rival is None else words("why-attack", other=rival, square=square)


def _of_moving(view: View, words: Words, seat: int, action: Action) -> str:
    origin, to, group = action.fields["origin"], action.fields["to"], action.fields["figures"]
    kinds = movement.kinds_named(view, group)
    around = board.city_around(view, to)
    if marker := view.markers.get(to):
        if marker == "hut" and view.variants.expansions:
            return words("why-hut-unknown", square=to)
        is_open = marker == "village" and not battle.is_defended_village(view, seat, to)
        return words("why-open-village" if is_open else f"why-{marker}", square=to)
    if attack := _of_attacking(view, words, seat, to):
        return attack
    if find := view.relics.get(to) or view.city_states.get(to):
        return words("why-relic" if to in view.relics else "why-city-state", item=find, square=to)
    founders = {figure.kind for figure in cities.founders(view, seat)}
    if founders.intersection(kinds) and to in outcomes.sites(view, seat):
        return words("why-settle", square=to, icons=_site(view, words, to))
    if around and around[0] != seat:
        return words("why-blockade", square=to, other=around[0])
    if any(board.face_down_tile(view, beside) for beside in BESIDE[to]):
        return words("why-beside-tile", square=to, items=kinds)
    icons = board.icons_at(view, to)
    if "scout" in kinds and not around and icons != Icons() and cities.check_city_limit(view, seat):
        return words("why-gather", square=to, icons=words.say(yields.icons_note([icons])))
    if way := outcomes.approach(view, seat, kinds, origin, to):
        goal = words(f"goal-{way.goal}", square=way.square)
        return words("why-nearer", items=kinds, goal=goal, before=way.before, after=way.after)
    return words("why-guard" if around and "army" in kinds else "why-stand", items=kinds, square=to)


def _of_learning(view: View, words: Words, seat: int, tech: str) -> str:
    level = catalogue.TECHS[tech].level
    if len(research.rows(view, seat)[level]) >= prospects.WINNING_PYRAMID[level]:
        return words("why-tech-only", tech=tech)
    return words("why-tech", tech=tech, count=prospects.progress(view, seat)["tech"] + 1, goal=prospects.GOALS["tech"])


def _of_playing_a_unit(view: View, words: Words, action: Action) -> str:
    own, theirs = battles.totals_after(view, action.fields["unit"], action.fields["front"])
    return words("why-unit", opens=int(action.fields["front"] == battle.NEW_FRONT), own=own, theirs=theirs)


def _of_ending(view: View, words: Words, seat: int) -> str:
    if view.battle:
        return words("why-done-battle")
    if view.phase == "research":
        return words("why-done-research", trade=view.players[seat].trade)
    return words("why-done", phase=f"phase-{view.phase}", next=f"phase-{PHASES[PHASES.index(view.phase) + 1]}")


def squares_of(action: Action) -> list[Square]:
    return [value for value in dict.fromkeys(action.fields.values()) if value in XY]
