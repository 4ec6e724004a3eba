"""State, actions, messages, geometry and the component catalogue: types, no rules."""
