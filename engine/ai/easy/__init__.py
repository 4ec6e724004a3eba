"""The plain player. It is the yardstick that `strong` is measured by, so it is frozen and shares no code with it."""
