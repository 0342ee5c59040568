"""ludo-replay fixtures --rules german -o ludo-fixtures && pytest"""

import json
import os
from pathlib import Path

import pytest
from ludo import legal_moves, next_turn, play

FOLDER = Path(os.environ.get("LUDO_FIXTURES", "ludo-fixtures"), "moves")
CASES = [c for n in ("worked", "generated") for c in json.loads((FOLDER / f"{n}.json").read_text())]


@pytest.mark.parametrize("case", [c for c in CASES if c["ask"] == "roll"], ids=lambda c: c["id"])
def test_roll(case):
    pieces, mover, [die] = case["state"]["pieces"], case["player"], case["roll"]
    moves = case["expect"]["moves"]
    assert legal_moves(pieces, mover, die) == [(m["from"], m["to"]) for m in moves], case["about"]
    for move in moves:
        after = play(pieces, mover, move["from"], move["to"])
        assert {colour: sorted(steps) for colour, steps in after.items()} == move["after"]["pieces"]
        assert next_turn(after, mover, die) == move["after"]["turn"]
    if not moves:
        assert next_turn(pieces, mover, die) == case["expect"]["after"]["turn"]
