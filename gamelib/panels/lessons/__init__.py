"""Panels that teach, and that can be solved: exercises, questions and the self-test."""
