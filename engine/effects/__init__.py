"""What techs, wonders, cards and civilizations do when they are used."""
