"""Long calls let other threads run, heed Ctrl-C, and leak nothing."""

import contextlib
import gc
import io
import itertools
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from support import ILLEGAL, LEGAL, play_randomly

import ludo_replay as ludo


@contextlib.contextmanager
def ctrl_c_once_the_gil_is_released(is_due: threading.Event) -> Iterator[None]:
    def press() -> None:
        is_due.wait()
        os.kill(os.getpid(), signal.SIGINT)

    interval = sys.getswitchinterval()
    # Python itself then never hands the GIL over.
    sys.setswitchinterval(1000)
    threading.Thread(target=press).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        sys.setswitchinterval(interval)


def to_json(source: ludo.Source) -> str:
    return ludo.convert(source, "json")


@pytest.mark.parametrize(
    "call", [ludo.verify, ludo.columns, ludo.dice_tests, ludo.detect, ludo.standings, to_json]
)
def test_ctrl_c_stops_a_call_between_games(call: Callable[[ludo.Source], object]) -> None:
    is_due = threading.Event()
    records = itertools.repeat(next(ludo.read(LEGAL)), 1_000_000)
    with ctrl_c_once_the_gil_is_released(is_due):
        is_due.set()
        call(records)
    assert next(records, None), "it went on to the last game"


def test_ctrl_c_stops_an_import() -> None:
    is_due = threading.Event()
    rows = "".join(f"{game},red,1,-1,-1\n{game},yellow,2,-1,-1\n" for game in range(500_000))
    log = io.StringIO("game,colour,dice,from,to\n" + rows)
    with ctrl_c_once_the_gil_is_released(is_due):
        is_due.set()
        ludo.import_log(log, "british")
    assert log.read(1), "it went on to the last row"


def test_ctrl_c_stops_the_search_of_detect() -> None:
    is_due = threading.Event()
    [record] = ludo.read(play_randomly(ludo.Game("nigerian")))

    def games() -> Iterator[ludo.Record]:
        yield from [record] * 100
        is_due.set()

    threads = set(os.listdir("/proc/self/task"))
    with ctrl_c_once_the_gil_is_released(is_due):
        ludo.detect(games())
    while set(os.listdir("/proc/self/task")) - threads:
        time.sleep(0.01)


def use_everything() -> None:
    game = ludo.Game("british", ["R", "Y"], names={"R": "North"})
    game.play(game.legal_events([6])[0])
    with contextlib.suppress(ludo.IllegalMoveError):
        game.play("R2:1-9")
    assert game.copy().steps and game.begin_roll([2]).choices and game.events[0].moves
    assert ludo.verify(ILLEGAL * 2)[1].faults and next(ludo.read(LEGAL * 2)).events
    assert ludo.columns(game, legal=True) and to_json(game)


def memory() -> tuple[int, int]:
    """Python's objects, and the resident bytes, which include Rust's."""
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return sys.getallocatedblocks(), pages * os.sysconf("SC_PAGESIZE")


def test_nothing_leaks() -> None:
    rounds = int(os.environ.get("LUDO_LEAK_ROUNDS", "10000"))
    for _ in range(500):
        use_everything()
    blocks, resident = memory()
    for _ in range(rounds):
        use_everything()
    later_blocks, later_resident = memory()
    assert later_blocks - blocks < 500
    assert later_resident - resident < 300_000
