"""A game names its places and its pieces. Its picture, motion, touch and referee's editor follow."""

from .card_table import CardTable, backs, stock
from .editor import TableEditor
from .places import Die, Fan, Piece, Place, Row, Stack
from .table import Table

__all__ = [
    "CardTable",
    "Die",
    "Fan",
    "Piece",
    "Place",
    "Row",
    "Stack",
    "Table",
    "TableEditor",
    "backs",
    "stock",
]
