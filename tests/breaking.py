"""Breaks a marked piece of an engine in small ways, to see whether any example notices."""

import ast
import sys
from contextlib import suppress
from copy import deepcopy

from gamelib.engine import examples
from gamelib.notebook.listing import code_of

OPPOSITES = {
    ast.Eq: ast.NotEq,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
    ast.In: ast.NotIn,
    ast.Is: ast.IsNot,
    ast.Add: ast.Sub,
}
OPPOSITES |= {new: old for old, new in OPPOSITES.items()}
MOST_CALLS = 200_000


def _changes(node, has_state):
    """What could stand in this node's place."""
    if isinstance(node, ast.If | ast.IfExp):
        yield type(node)(ast.UnaryOp(ast.Not(), node.test), node.body, node.orelse)
    elif isinstance(node, ast.For):
        yield ast.Pass()
    elif isinstance(node, ast.Compare) and type(node.ops[0]) in OPPOSITES:
        yield ast.Compare(node.left, [OPPOSITES[type(node.ops[0])](), *node.ops[1:]], node.comparators)
    elif isinstance(node, ast.BinOp) and type(node.op) in OPPOSITES:
        yield ast.BinOp(node.left, OPPOSITES[type(node.op)](), node.right)
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        yield ast.Constant(node.value + 1)
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        yield ast.parse(f"{ast.unparse(node)}[1:]", mode="eval").body
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "sum":
        yield ast.BinOp(node, ast.Add(), ast.Constant(1))
    elif isinstance(node, ast.Return | ast.Raise) and has_state:
        yield ast.Return(ast.Name("state", ast.Load()))


class _Swap(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def broken(piece):
    """Each version of the piece with one thing changed."""
    (function,) = ast.parse(code_of(piece)).body
    function.decorator_list, function.returns = [], None
    for argument in function.args.args:
        argument.annotation = None
    has_state = "state" in [argument.arg for argument in function.args.args]
    for place, _ in enumerate(ast.walk(function)):
        copy = deepcopy(function)
        node = list(ast.walk(copy))[place]
        for change in _changes(node, has_state):
            exec(
                ast.unparse(ast.fix_missing_locations(_Swap(node, change).visit(copy))),
                piece.__globals__,
                made := {},
            )
            yield made[piece.__name__]


def _observed(game, sound, example):
    """All that play depends on. Events are no part of it: wording is not a rule."""
    # A broken rule would refuse to read the position; but setting up a game is a rule too.
    first = examples.position(game if "joueurs" in example.position else sound, example.position)
    played = examples.play_line(game, first, examples.split_moves(game, example.moves))
    state = played.state
    seen = game.view(state, game.seat(state))
    # What a broken piece gives may be no state at all: that is a crash, and proves nothing.
    game.format(state)
    return state, played.accepted, list(game.moves(state)), dict(game.odds(state)), game.ranks(state), seen


def _within_reason(work):
    """A broken loop may never end."""
    steps = iter(range(MOST_CALLS))

    def count(*_):
        next(steps)
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        return work()
    finally:
        sys.settrace(before)


def matters(engine, piece, found):
    """Whether some way of breaking the piece changes an example's outcome, without crashing."""
    expected = [_observed(engine(), engine(), example) for example in found]
    for version in broken(piece):
        game = type("Broken", (engine,), {piece.__name__: version})()
        for example, outcome in zip(found, expected):
            with suppress(Exception):
                if _within_reason(lambda: _observed(game, engine(), example)) != outcome:  # noqa: B023
                    return True
    return False
