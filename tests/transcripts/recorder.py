"""Writes down what people do on a simulated server, and every message that appears or changes as a result."""

import re
from functools import wraps

STYLES = {1: "*", 2: "", 3: "+", 4: "!"}
"""The mark in front of a primary, secondary, success and danger button."""
SILENT = 1 << 12


def component_lines(components):
    for component in components:
        match component:
            case {"type": 1, "components": [{"type": 2}, *_] as buttons}:
                yield " ".join(
                    f"[{STYLES[button['style']]}{button['label']} → {button['custom_id'].removeprefix('civ:')}]"
                    for button in buttons
                )
            case {"type": 1, "components": [menu]}:
                yield f"menu: {menu['placeholder']} → {menu['custom_id'].removeprefix('civ:')}"
                for option in menu["options"]:
                    detail = f" ({option['description']})" if option.get("description") else ""
                    yield f"  {'●' if option.get('default') else '○'} {option['label']}{detail} → {option['value']}"
            case {"type": 10}:
                yield from component["content"].splitlines()


def message_lines(message):
    return [
        *message.content.splitlines(),
        *(f"embed: {line}" for embed in message.embeds for line in embed["description"].splitlines()),
        *component_lines(message.components),
        *(f"file: {file['filename']} {file.get('description') or ''}" for file in message.attachments),
    ]


class Recorder:
    """Records all that the server's players do from now on, and the server's waits and restarts."""

    def __init__(self, server):
        self.server, self.lines = server, []
        self._shown, self._numbers, self._names = {}, {}, {}
        for player in server.players:
            self.follow(player)
        server.wait = self._recorded(server.wait, lambda hours: f"{hours:g} hours pass")
        server.restart = self._recorded(server.restart, lambda down_for=0: f"restart after {down_for:g} hours")

    def follow(self, player):
        """Record this member too."""
        actor, name = player.actor, player.actor.name
        self._names[actor.id] = name

        def typed(channel, command, /, **given):
            values = (f"{option}:{getattr(value, 'name', value)}" for option, value in given.items())
            return " ".join([f"{name} types /{command}", *values])

        def clicked(message, custom_id):
            return f"{name} presses {custom_id.removeprefix('civ:')}"

        def selected(message, values, custom_id):
            return f"{name} picks {values[0]} in {custom_id.removeprefix('civ:')}"

        def completing(channel, command, option, text, /, **given):
            return f"{typed(channel, command, **given)} {option}:{text}…"

        actor.slash = self._recorded(actor.slash, typed)
        actor.click = self._recorded(actor.click, clicked)
        actor.select = self._recorded(actor.select, selected)
        actor.autocomplete = self._recorded(actor.autocomplete, completing)
        return player

    def _recorded(self, method, heading):
        @wraps(method)
        async def call(*args, **kwargs):
            self.note_changes()
            result = await method(*args, **kwargs)
            await self.server.settle()
            self._write(["", f"> {heading(*args, **kwargs)}"])
            if isinstance(result, list):
                self._write(f"    ○ {choice['name']} → {choice['value']}" for choice in result)
            self.note_changes()
            return result

        return call

    def note_changes(self):
        """Write the messages that are new, edited or deleted. Private ones go first: they race with the channel's."""
        backend = self.server.env.backend
        messages = [message for channel in backend.messages.values() for message in channel.values()]
        for message in sorted(messages, key=lambda message: (not message.is_ephemeral, message.id)):
            state = (message.content, message.components, message.attachments, message.pinned)
            if message.type in (0, 20) and repr(state) != self._shown.get(message.id):
                self._write([f"  {self._heading(message)}", *(f"    {line}" for line in message_lines(message))])
                self._shown[message.id] = repr(state)
        for gone in sorted(self._shown.keys() - {message.id for message in messages}):
            self._write([f"  {self._numbers.get(gone, 'a private message')}: deleted"])
            del self._shown[gone]

    def _heading(self, message):
        if message.is_ephemeral:
            return "privately:"
        place = self.server.env.backend.channels[message.channel_id].name
        number = self._numbers.setdefault(message.id, len(self._numbers) + 1)
        heading = f"#{place} {number}" if place else f"direct message {number}"
        if message.id in self._shown:
            return f"{heading}, edited:"
        pinged = [f"pings {self._names[user]}" for user in message.ping_user_ids]
        marks = [*pinged, *["notifies"] * (not message.flags & SILENT), *["pinned"] * message.pinned]
        return ", ".join([heading, *marks]) + ":"

    def _write(self, lines):
        """Discord's ids are replaced by names, since they depend on how many requests were made."""
        channels = self.server.env.backend.channels

        def named(found):
            number = int(found[0])
            return self._names.get(number) or (channels[number].name if number in channels else "ID")

        self.lines += [re.sub(r"\b\d{17,20}\b", named, line).rstrip() for line in lines]
