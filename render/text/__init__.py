"""Turn views and messages into sentences, and read what people type back into ids."""
