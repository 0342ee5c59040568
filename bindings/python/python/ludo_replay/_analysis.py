"""Questions about games. Each answer prints as the command's text."""

from collections.abc import Sequence

from . import _native
from ._sources import Source, parts
from .results import Comparison, Detection, DiceTests, Standings


def detect(source: Source) -> Detection:
    """The simplest rules under which all these games are legal, whatever rules they declare.

    Raises:
        UnreadableError: If no rules make one of the games readable.
    """
    return Detection._from_json(*_native.detect(parts(source)))


def compare(
    a: Source, b: Source, *, rules: str | None = None, accept_rulings: bool = False
) -> Comparison:
    """Every difference between two records of one game. The options are those of `verify`."""
    return Comparison._from_json(*_native.compare(parts(a), parts(b), rules, accept_rulings))


def dice_tests(source: Source, *, rules: str | None = None) -> DiceTests:
    """Whether the dice of these games look fair, over all players and for each.

    Raises:
        UnreadableError: If none of the games is readable. Otherwise the unreadable are counted.
    """
    return DiceTests._from_json(*_native.dice_tests(parts(source), rules))


def standings(
    source: Source,
    *,
    points: Sequence[float] | None = None,
    captures: bool = False,
    rules: str | None = None,
) -> Standings:
    """The table of a tournament, by player's name. Every game that does not count is listed.

    Args:
        source: The games.
        points: For each place from the first. By default, 1 for each opponent who finishes behind.
        captures: Also test each pair of players for sparing each other.
        rules: As for `verify`.
    """
    scale = "opponents" if points is None else ",".join(map(str, points))
    return Standings._from_json(*_native.standings(parts(source), scale, captures, rules))
