"""Records the random self-play of OpenSpiel's `maedn` as LDN, and verifies it.

Usage: python openspiel_maedn.py [GAMES.ldn]
"""

import random
import sys
from pathlib import Path

import ludo_replay
import pyspiel

RULES = "german head-start=0"
GAMES = 30
# Two players sit opposite each other.
SEATS = {2: ["Red", "Yellow"], 3: ["Red", "Green", "Yellow"], 4: ["Red", "Green", "Yellow", "Blue"]}
# Any later action moves the piece on a field, counted from the player's own start.
PASS, BRING_IN, MOVE_FROM_START = 0, 1, 2
TRACK_SQUARES = 40


def move_text(action: int) -> str:
    """LDN's short form, which names only where the piece stood."""
    if action in (PASS, BRING_IN):
        return "-" if action == PASS else "yard"
    step = action - MOVE_FROM_START + 1
    return str(step) if step <= TRACK_SQUARES else f"h{step - TRACK_SQUARES}"


def record_game(players: int, rng: random.Random) -> str:
    colours = SEATS[players]
    lines = ['[LDN "1"]', f'[Rules "{RULES}"]', '[Numbering "own"]']
    lines += [f'[{colour} "random"]' for colour in colours]
    state = pyspiel.load_game("maedn", {"players": players}).new_initial_state()
    while not state.is_terminal():
        die = rng.randint(1, 6)
        state.apply_action(die - 1)
        action = rng.choice(state.legal_actions())
        lines.append(f"{colours[state.current_player()][0]}{die}:{move_text(action)}")
        state.apply_action(action)
    returns = state.returns()
    lines.append(f"result:{colours[returns.index(max(returns))][0]}")
    return "\n".join(lines) + "\n"


def main() -> int:
    rng = random.Random(1)
    records = [record_game(rng.choice(list(SEATS)), rng) for _ in range(GAMES)]
    archive = "\n".join(records)
    if len(sys.argv) > 1:
        Path(sys.argv[1]).write_text(archive)
    verdicts = ludo_replay.verify(archive)
    failed = [verdict for verdict in verdicts if not verdict.passes]
    for verdict in failed:
        print(verdict)
    events = sum(verdict.events for verdict in verdicts)
    print(f"{len(verdicts) - len(failed)} of {len(verdicts)} games are legal; {events} events")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
