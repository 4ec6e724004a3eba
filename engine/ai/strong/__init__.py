"""The `strong` player values everything by the victory it is nearest to, and takes the action worth most."""
