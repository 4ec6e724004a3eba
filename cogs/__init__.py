"""Discord and nothing else: commands, the console and the delivery of posts."""
