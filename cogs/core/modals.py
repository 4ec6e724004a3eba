"""Forms that open over the chat: composing one, opening it, and reading what was written in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from discord import TextStyle, ui

from cogs.core.client import Handler, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import MAX_OPTION, MAX_TYPED, clip
from engine.model.messages import Refused, cannot

MAX_CAPTION = 45


@dataclass
class TextField:
    name: str
    label: str
    value: str = ""
    placeholder: str = ""
    description: str = ""
    most: int = MAX_TYPED
    long: bool = False


@dataclass
class Tick:
    name: str
    label: str
    value: bool = False
    description: str = ""


@dataclass
class Modal:
    """Some lines of text above at most four fields. Its submit goes to the handler of its address, as a click does."""

    title: str
    address: str
    lines: list[str]
    fields: list[TextField | Tick]


async def serve_without_deferring(interaction: Interaction, handler: Handler, *args: object) -> None:
    """Run a handler that answers with `show_modal`. It has three seconds, so it must take no lock and draw nothing."""
    client, request = interaction.client, Request(interaction)
    try:
        if reason := client.admit(request.user):
            raise Refused(cannot(reason, most=client.commands_a_minute))
        await request.load()
        await handler(request, *args)
    except Exception as error:
        # Nothing has been sent yet, so a refusal or an error can still be answered like any other.
        await serve(interaction, _raise, error)


async def _raise(request: Request, error: Exception) -> None:
    raise error


async def show_modal(request: Request, modal: Modal) -> None:
    """Open a modal, as the first and only answer to a click."""
    form = ui.Modal(title=clip(modal.title, MAX_CAPTION), custom_id=modal.address)
    form.add_item(ui.TextDisplay("\n".join(modal.lines)))
    for field in modal.fields:
        description = clip(field.description, MAX_OPTION) or None
        form.add_item(ui.Label(text=clip(field.label, MAX_CAPTION), description=description, component=_control(field)))
    # A stopped modal is drawn but never stored. The router takes its submit, whichever process opened it.
    form.stop()
    await request.interaction.response.send_modal(form)


def _control(field: TextField | Tick) -> ui.Item[Any]:
    if isinstance(field, Tick):
        return ui.Checkbox(custom_id=field.name, default=field.value)
    return ui.TextInput(
        custom_id=field.name,
        style=TextStyle.paragraph if field.long else TextStyle.short,
        default=field.value[: field.most] or None,
        placeholder=clip(field.placeholder, MAX_OPTION) or None,
        max_length=field.most,
        required=False,
    )


def answers(interaction: Interaction) -> dict[str, str]:
    """Return what a submitted modal holds, by field. A tick reads "yes", and whatever was left empty is left out."""
    data: Any = interaction.data
    filled = (control for control in _controls(data.get("components", [])) if control.get("value"))
    return {control["custom_id"]: "yes" if control["value"] is True else control["value"] for control in filled}


def _controls(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    return (each["component"] for each in components if "component" in each)
