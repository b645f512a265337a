"""Drafting a game from its rule sheet, as the club has it. No sentence is lost, and none is invented."""
