"""Lets `conform` test the PyPI package ludopy.

ludo-replay conform --rules "globe-star tries=1" -- python ludopy_adapter.py
"""

import json
import sys
from typing import Any
from unittest.mock import patch

import ludopy
from ludopy.player import STAR_INDEXS, get_enemy_at_pos

SEATS = ["red", "green", "yellow", "blue"]
Json = dict[str, Any]


def rolled(request: Json) -> tuple[Any, list[int]]:
    """A game in the request's state, with the die cast, and the pieces that may move."""
    pieces = request["state"]["pieces"]
    game = ludopy.Game(ghost_players=[n for n, colour in enumerate(SEATS) if colour not in pieces])
    game.round = 2  # Its first round has rules of its own.
    game.current_player = SEATS.index(request["player"])
    for colour, steps in pieces.items():  # It counts steps just as the protocol does.
        game.players[SEATS.index(colour)].set_pieces(steps)
    with patch("numpy.random.randint", return_value=request["roll"][0]):
        (_, movable, *_), _ = game.get_observation()
    return game, list(movable)


def after(request: Json, piece: int) -> Json:
    game, _ = rolled(request)
    game.answer_observation(piece)
    pieces = {c: [int(s) for s in steps] for c, steps in zip(SEATS, game.get_pieces()[0])}
    # It leaves it to the caller to stop once there is a winner.
    is_over = game.get_winner_of_game() != -1
    return {"pieces": pieces, "turn": None if is_over else SEATS[game.current_player]}


def jumps_off_a_pair(game: Any, step: int) -> bool:
    """Here it has a rule that no option expresses: a piece that lands on an opponent's pair on a
    jump square still captures at the far end, before it goes back to its yard."""
    end = step + game.current_dice
    _, met = get_enemy_at_pos(end, game.current_enemys)
    return step > 0 and end in STAR_INDEXS[:-1] and len(met) > 1


def answer(request: Json) -> Json:
    if request["ask"] != "roll":
        return {"skip": "only rolls are played"}
    mover = request["player"]
    before = request["state"]["pieces"][mover]
    game, movable = rolled(request)
    if any(jumps_off_a_pair(game, before[piece]) for piece in movable):
        return {"skip": "its own rule for a pair on a star"}
    states = {piece: after(request, piece) for piece in movable}
    moves = [
        {"from": before[n], "to": s["pieces"][mover][n], "after": s} for n, s in states.items()
    ]
    return {"moves": moves, "after": None if moves else after(request, -1)}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
