"""/notes: a player's private notes on the channel's game."""

from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.console.notes import note_line
from cogs.core.client import Client, Interaction
from cogs.core.modals import Modal, TextField, answers, show_modal
from cogs.core.request import Request, serve
from cogs.core.screen import MAX_CONTENT, Button, Choice, Menu, Screen, address, paginate
from cogs.core.slash import choices, command
from cogs.core.wording import page_buttons
from engine.host.match import notes
from engine.host.match.people import Note
from engine.model.kinds import PHASES, Phase
from engine.model.messages import Refused, cannot
from engine.model.state import NONE
from render.text.player_text import without_controls

_PAGE_ROOM = MAX_CONTENT - 800  # a deleted note comes before, and what is owed after


def _phase_named(value: str | None) -> Phase | None:
    return next((phase for phase in PHASES if phase == value), None)


async def _show_all(request: Request, page: str = "0", notice: str = "") -> None:
    words, game, own = request.words, request.hosted.id, request.hosted.people[request.seat].notes
    pages = paginate([note_line(words, note) for note in own], _PAGE_ROOM)
    number = min(int(page), len(pages) - 1)
    menu = Menu(words("menu-notes"), address("note", game), [Choice(note.text, note.key) for note in own])
    buttons = [Button(words("button-add-note"), address("newnote", game), ButtonStyle.primary)]
    buttons += page_buttons(words, number, len(pages), lambda target: address("notes", game, target))
    lines = [*filter(None, [notice]), words("notes-title" if own else "notes-none"), *pages[number]]
    await request.show(Screen(lines, [*([menu] if own else []), [*buttons, *request.console_buttons()]]))


async def _turn_page(request: Request, page: str = "0") -> None:
    await _show_all(request, page)


async def _show_one(request: Request, key: str) -> None:
    """Show a note, with the ways to be reminded of it and to delete it."""
    words, hosted = request.words, request.hosted
    note = notes.find(hosted.people[request.seat], key)
    phases = [Choice(words.name(f"phase-{phase}"), phase) for phase in PHASES]
    never = [Choice(words("reminder-none"), NONE)] if note.reminder else []
    menus = (
        [] if hosted.match.over else [Menu(words("menu-reminder"), address("remind", hosted.id, key), phases + never)]
    )
    buttons = [
        Button(words("button-delete-note"), address("unnote", hosted.id, key), ButtonStyle.danger),
        Button(words("button-notes"), address("notes", hosted.id)),
    ]
    lines = [note_line(words, note), f"-# {words('note-is-private')}"]
    await request.show(Screen(lines, [*menus, [*buttons, *request.console_buttons()]]))


async def _add(request: Request, typed: str, phase: str | None = None) -> None:
    text = without_controls(typed)
    await request.apply_as_player(notes.add, text, _phase_named(phase))
    await _show_one(request, Note(text).key)


async def _open_form(request: Request) -> None:
    words, hosted = request.words, request.hosted
    hosted.seat_of(request.user)
    field = TextField("note", words("note-field"), most=notes.MAX_LENGTH, long=True)
    await show_modal(
        request, Modal(words("button-add-note"), address("addnote", hosted.id), [words("note-is-private")], [field])
    )


async def _submit_form(request: Request) -> None:
    await _add(request, answers(request.interaction).get("note", ""))


async def _remind(request: Request, key: str, phase: str) -> None:
    await request.apply_as_player(notes.remind, key, _phase_named(phase))
    await _show_one(request, key)


async def _delete(request: Request, key: str) -> None:
    note = notes.find(request.hosted.people[request.seat], key)
    await request.apply_as_player(notes.delete, key)
    await _show_all(request, notice=request.words("note-deleted", text=note.text))


async def _serve_command(request: Request, add: str, remind: str | None) -> None:
    if remind and not add:
        raise Refused(cannot("no-reminder-without-note"))
    await (_add(request, add, remind) if add else _show_all(request))


class Notes(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.game_handlers |= {
            "notes": _turn_page,
            "note": _show_one,
            "newnote": _open_form,
            "addnote": _submit_form,
            "remind": _remind,
            "unnote": _delete,
        }
        client.modal_verbs.add("newnote")

    @command("notes")
    @app_commands.choices(remind=choices("name-phase", *PHASES))
    async def notes(self, interaction: Interaction, add: str = "", remind: str | None = None) -> None:
        await serve(interaction, _serve_command, add, remind)
