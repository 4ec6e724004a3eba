"""The `easy` player is the baseline for measuring `strong`, so its play is frozen and the two share no code."""
