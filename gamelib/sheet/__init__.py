"""A game's words: its `fr.toml`, and what a club adds and decides. It draws nothing."""
