"""The printed rules, one module a topic. No module here names a tech, card or civilization."""
