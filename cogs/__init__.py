"""The Discord side of the bot: commands, the console and the delivery of posts."""
