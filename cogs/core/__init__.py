"""What every cog uses: the client, a request, screens, declaring commands and shared wording."""
