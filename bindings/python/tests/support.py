"""What several tests need."""

import json
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

from ludo_replay import Game

PACKAGE = Path(__file__).parents[1]
GAMES = PACKAGE.parents[1] / "examples" / "games"
COMMAND = str(Path(sys.executable).with_name("ludo-replay"))

LEGAL = '[LDN "1"]\n[Red "North"]\n[Yellow "South"]\nR6:yard-1 R2:1-3 Y4:-\n'
ILLEGAL = LEGAL.replace("1-3", "1-4")
UNREADABLE = '[LDN "1"]\nR9:what?\n'


def run(*words: str | Path, given: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [COMMAND, *words], input=given, capture_output=True, encoding="utf-8", check=False
    )


def json_of(*words: str | Path) -> list[Any]:
    return [json.loads(line) for line in run(*words, "--json").stdout.splitlines()]


def play_randomly(game: Game, seed: int = 1, most: int = 10_000) -> Game:
    rng = random.Random(seed)
    for _ in range(most):
        if not game.turn:
            break
        game.play(rng.choice(game.legal_events([rng.randint(1, 6) for _ in range(game.dice)])))
    return game
