"""The types of the engine: state, actions, messages, geometry and the component catalogue. No rules are here."""
