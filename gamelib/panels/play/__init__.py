"""Panels that need Python at hand: the match and the referee."""
