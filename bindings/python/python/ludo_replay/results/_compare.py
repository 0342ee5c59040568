"""How two records of one game differ."""

from ._base import Result
from ._verdict import Verdict


class Said(Result):
    """What one of the records has where they differ."""

    value: str | None
    event: int | None
    line: int | None


class Difference(Result):
    """One point on which the records disagree."""

    kind: str
    """Such as `event`, `rule`, `player` or `result`."""
    name: str | None
    """The option of a rule, or the colour of a player."""
    a: Said
    b: Said


class Moment(Result):
    """The position after an event, unless a gap leaves it open."""

    event: int
    position: str | None


class Parting(Result):
    """Where the two games first go different ways."""

    a: Moment
    b: Moment


class Comparison(Result):
    """It prints as `ludo-replay compare` explains it."""

    same: bool | None
    """`None` if a record is unreadable."""
    differences: list[Difference]
    parting: Parting | None
    a: Verdict
    b: Verdict
