"""Adds /showcase to the bot, with the parts of Discord that no screen of the game uses yet."""

import asyncio
import time
from io import BytesIO
from pathlib import Path

import discord
from discord import ui

from bot import Bot

NUMBERS = ("one", "two", "three")


class Form(ui.Modal, title="A modal"):
    note = ui.Label(text="Note", component=ui.TextInput())
    number = ui.Label(
        text="Number", component=ui.RadioGroup(options=[discord.RadioGroupOption(label=n) for n in NUMBERS])
    )
    remind = ui.Label(text="Remind me", component=ui.Checkbox())

    async def on_submit(self, interaction):
        answers = (str(label.component.value) for label in (self.note, self.number, self.remind))
        await interaction.response.send_message(" ".join(answers), ephemeral=True)


def wait_for_the_test():
    while not (Path.home() / "answer").exists():
        time.sleep(0.02)


async def slow(interaction):
    await interaction.response.defer(ephemeral=True, thinking=True)
    await asyncio.to_thread(wait_for_the_test)
    await interaction.edit_original_response(content="At last")


async def delete(interaction):
    await interaction.response.defer()
    await interaction.message.delete()


def with_callback(item, callback):
    item.callback = callback
    return item


async def showcase(interaction: discord.Interaction):
    """Show every kind of component."""
    menu = ui.Select(placeholder="Several", options=[discord.SelectOption(label=n) for n in NUMBERS], max_values=3)
    menu.callback = lambda chosen: chosen.response.send_message(" ".join(menu.values), ephemeral=True)
    write = with_callback(ui.Button(label="Write"), lambda pressed: pressed.response.send_modal(Form()))
    container = ui.Container(
        ui.Section("A section", accessory=write),
        ui.Separator(),
        ui.File("attachment://notes.txt"),
        ui.ActionRow(menu),
        ui.ActionRow(with_callback(ui.Button(label="Slow"), slow), with_callback(ui.Button(label="Delete"), delete)),
    )
    await interaction.response.send_message(embed=discord.Embed(title="An embed").add_field(name="A field", value="1"))
    view = ui.LayoutView(timeout=None).add_item(container)
    await interaction.channel.send(view=view, file=discord.File(BytesIO(b"notes"), "notes.txt"))


def install():
    set_up = Bot.setup_hook

    async def setup_hook(bot):
        bot.tree.command()(showcase)
        await set_up(bot)

    Bot.setup_hook = setup_hook
