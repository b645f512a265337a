"""Drafting a game from its rule sheet. Nothing is invented, and what is left out is listed."""
