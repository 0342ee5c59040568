"""A referee for games of Ludo under any house rules.

`Game` plays event by event. `verify` and the other functions take stored games: see `Source`.
Results have the fields of the command's `--json` as attributes, and bad input is a `LudoError`.
"""

from . import _native
from ._analysis import compare, detect, dice_tests, standings
from ._convert import columns, convert, import_log
from ._draw import report, svg
from ._errors import IllegalMoveError, LogError, LudoError, UnreadableError
from ._game import Game
from ._native import Event, Record, RollSteps
from ._proof import dice_commit, dice_face, digest
from ._rules import describe_rules, fixtures, presets, rule_options
from ._sources import File, Source
from ._verify import iter_verify, read, verify
from .results import Finding, Verdict

__version__: str = _native.VERSION

__all__ = [
    "Event",
    "File",
    "Finding",
    "Game",
    "IllegalMoveError",
    "LogError",
    "LudoError",
    "Record",
    "RollSteps",
    "Source",
    "UnreadableError",
    "Verdict",
    "columns",
    "compare",
    "convert",
    "describe_rules",
    "detect",
    "dice_commit",
    "dice_face",
    "dice_tests",
    "digest",
    "fixtures",
    "import_log",
    "iter_verify",
    "presets",
    "read",
    "report",
    "rule_options",
    "standings",
    "svg",
    "verify",
]
