"""Computer players. They see a view and the choices, like a person."""
