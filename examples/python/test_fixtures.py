"""The move fixtures against a small engine. Install the package ludo_replay, and run `pytest`."""

import os
from typing import Any

import pytest
from ludo import legal_moves, next_turn, play
from ludo_replay import fixtures

RULES = os.environ.get("LUDO_RULES", "german")
ROLLS = [case for case in fixtures(RULES) if case["ask"] == "roll"]


@pytest.mark.parametrize("case", ROLLS, ids=lambda case: case["id"])
def test_roll(case: dict[str, Any]) -> None:
    pieces, mover, [die] = case["state"]["pieces"], case["player"], case["roll"]
    moves = case["expect"]["moves"]
    assert legal_moves(pieces, mover, die) == [(m["from"], m["to"]) for m in moves], case["about"]
    for move in moves:
        after = play(pieces, mover, move["from"], move["to"])
        assert {colour: sorted(steps) for colour, steps in after.items()} == move["after"]["pieces"]
        assert next_turn(after, mover, die) == move["after"]["turn"]
    if not moves:
        assert next_turn(pieces, mover, die) == case["expect"]["after"]["turn"]
