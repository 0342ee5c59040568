"""The table of a tournament."""

from ._base import Result


class PlayerRow(Result):
    """One player's results."""

    rank: int | None
    """`None` for a player with no name, or with no game that counts."""
    name: str | None
    colour: str | None
    """Only for a player with no name."""
    games: int
    """Those that count."""
    wins: int
    draws: int
    """First places that are shared."""
    places: list[int]
    """How often they were first, second, third and fourth."""
    unplaced: int
    points: float
    scale: str
    declared: int
    """How many of their games have a declared result."""
    rulings: int
    left_out: int
    other_spellings: list[str]
    similar_name: str | None
    """Another player's name, of which this one may be a misspelling."""


class SeatRow(Result):
    """One player's result in one game."""

    colour: str
    name: str | None
    place: int | None
    points: float | None


class GameRow(Result):
    """One game, whether or not it counts."""

    file: str
    game: int
    id: str | None
    status: str
    """`counted`, or the code of why it is not."""
    reason: str | None
    result: str | None
    marks: list[str]
    players: list[SeatRow]


class Captures(Result):
    """How many captures were on offer, and how many of them were taken."""

    offered: int
    taken: int


class PairSide(Captures):
    """One player's captures of the other in a pair."""

    name: str | None
    colour: str | None
    others: Captures
    """The same player's captures of everyone else."""


class PairRow(Result):
    """Whether two players spare each other. A flag is not proof."""

    players: list[PairSide]
    flagged: bool
    verdict: str


class Standings(Result):
    """It prints as the table of `ludo-replay standings`."""

    scale: str
    tie_breaks: str
    players: list[PlayerRow]
    """From first to last."""
    games: list[GameRow]
    captures: list[PairRow]
    """Empty unless they were asked for. The flagged pairs come first."""
