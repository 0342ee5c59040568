"""Lets `conform` test the PyPI package ludo-king-engine.

ludo-replay conform --rules "indian pair=blocked safe=starts,8,21,34,47" \
    -- python ludo_king_adapter.py
"""

import json
import sys
from typing import Any
from unittest.mock import patch

from ludo_engine.core.game import LudoGame
from ludo_engine.models import PlayerColor, TokenState

Json = dict[str, Any]

# It numbers the yard -1, the track 0 to 51 for all colours, and each column 100 to 105.
COLUMN_OFFSET = 100 - 52


def put(game: Any, player: Any, token: Any, step: int) -> None:
    if step > 51:
        token.state = TokenState.FINISHED if step == 57 else TokenState.HOME_COLUMN
        token.position = step + COLUMN_OFFSET
    else:
        token.state = TokenState.ACTIVE
        token.position = (player.start_position + step - 1) % 52
    game.board.add_token(token, token.position)


def step_of(player: Any, position: int) -> int:
    if not 0 <= position < 52:
        return 0 if position < 0 else position - COLUMN_OFFSET
    step: int = (position - player.start_position) % 52 + 1
    return -1 if step == 52 else step


def rolled(request: Json) -> Any:
    """A game in the request's state, with the die cast."""
    state = request["state"]
    game = LudoGame([PlayerColor(colour) for colour in state["pieces"]])
    for player, steps in zip(game.players, state["pieces"].values()):
        for token, step in zip(player.tokens, steps):
            if step != 0:
                put(game, player, token, step)
    game.current_player_index = list(state["pieces"]).index(request["player"])
    game.consecutive_sixes = state["sixes"]
    with patch("random.randint", return_value=request["roll"][0]):
        game.roll_dice()
    return game


def after(request: Json, token: int | None) -> Json:
    game = rolled(request)
    game.play_turn(token, game.last_dice_value)
    pieces = {p.color.value: [step_of(p, t.position) for t in p.tokens] for p in game.players}
    if game.game_over:
        return {"pieces": pieces, "turn": None, "done": [game.winner.color.value]}
    turn = game.get_current_player().color.value
    return {"pieces": pieces, "turn": turn, "sixes": game.consecutive_sixes}


def answer(request: Json) -> Json:
    if request["ask"] != "roll":
        return {"skip": "only rolls are played"}
    game, mover = rolled(request), request["player"]
    before = request["state"]["pieces"][mover]
    valid = game.get_valid_moves(game.get_current_player(), game.last_dice_value)
    states = {move.token_id: after(request, move.token_id) for move in valid}
    moves = [
        {"from": before[n], "to": s["pieces"][mover][n], "after": s} for n, s in states.items()
    ]
    return {"moves": moves, "after": None if moves else after(request, None)}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
