"""Turn views and messages into pictures and sentences."""
