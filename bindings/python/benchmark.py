"""Two ratios from one run, by CPU time. It needs an optimised build, and `open_spiel`.

Usage: python benchmark.py LUDO_REPLAY_BINARY [SCALE]
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import pyspiel

import ludo_replay

# What `maedn` plays.
RULES = "german head-start=0"
GAMES_PLAYED = 2_000
GAMES_VERIFIED = 50_000
ROUNDS = 5


def play_ours(games: int) -> int:
    """Gives the number of rolls. Both loops throw and choose in the cheapest way that there is."""
    chance, rolls = random.Random(1).random, 0
    for _ in range(games):
        game = ludo_replay.Game(rules=RULES, players=["R", "Y"])
        while game.turn:
            events = game.legal_events([int(chance() * 6) + 1])
            game.play(events[int(chance() * len(events))])
            rolls += 1
        assert game.result
    return rolls


def play_maedn(games: int) -> int:
    chance, rolls = random.Random(1).random, 0
    maedn = pyspiel.load_game("maedn")
    for _ in range(games):
        state = maedn.new_initial_state()
        while not state.is_terminal():
            state.apply_action(int(chance() * 6))
            actions = state.legal_actions()
            state.apply_action(actions[int(chance() * len(actions))])
            rolls += 1
    return rolls


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def rate(work: Callable[[], int]) -> float:
    start = cpu_seconds()
    return work() / (cpu_seconds() - start) / 1e6


def print_row(title: str, ours: Callable[[], int], theirs: Callable[[], int]) -> None:
    """The two take turns, and each has its best round."""
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    own, other = map(max, zip(*rounds, strict=True))
    print(f"| {title} | {own:.2f} | {other:.2f} | {own / other:.2f}\N{MULTIPLICATION SIGN} |")


def compare_verifying(binary: str, archive: Path, games: int) -> None:
    with archive.open("wb") as file:
        subprocess.run([binary, "generate", "--games", str(games)], stdout=file, check=True)
    events = sum(verdict.events for verdict in ludo_replay.iter_verify(archive))

    def by_package() -> int:
        outcomes = Counter(verdict.verdict for verdict in ludo_replay.verify(archive))
        assert outcomes == {"legal": games}
        return events

    def by_command() -> int:
        subprocess.run([binary, "verify", "--jobs", "1", archive], capture_output=True, check=True)
        return events

    print_row("`verify` of an archive, beside the command on one thread", by_package, by_command)


def main(binary: str, scale: str = "1") -> None:
    played, verified = (max(2, int(it * float(scale))) for it in (GAMES_PLAYED, GAMES_VERIFIED))
    print("| million events a second | from Python | the other | ratio |\n|---|--:|--:|--:|")
    title = "random play, beside OpenSpiel's `maedn`"
    print_row(title, lambda: play_ours(played), lambda: play_maedn(played))
    with tempfile.TemporaryDirectory() as folder:
        compare_verifying(binary, Path(folder, "games.ldn"), verified)


if __name__ == "__main__":
    main(*sys.argv[1:])
