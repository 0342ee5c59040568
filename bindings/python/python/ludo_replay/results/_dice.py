"""Whether dice look fair."""

from typing import Literal

from ._base import Result


class DiceTest(Result):
    """One statistical test."""

    test: str
    p: float
    flagged: bool
    trials: int | None
    observed: int | None
    expected: float | None


class GameCounts(Result):
    """How many games were read, and how many of them were of each kind."""

    total: int
    illegal: int
    repeated: int
    unreadable: int
    with_gaps: int
    reusing_dice: int


class SharedDice(Result):
    """Two games that drew the same dice, from die `first` to die `last`."""

    games: list[str]
    first: int
    last: int


class DiceResult(Result):
    """The tests on one player's rolls, or on everyone's."""

    scope: Literal["all", "name", "colour"]
    player: str | None
    verdict: Literal["looks-fair", "too-few-rolls", "looks-unfair"]
    rolls: int
    faces: list[int]
    """How often each face from 1 to 6 came up."""
    tests: list[DiceTest]
    games: GameCounts | None
    """Like `players` and `shared_dice`, only in the result for all."""
    players: int | None
    shared_dice: list[SharedDice]


class DiceTests(Result):
    """It prints as `ludo-replay dice` explains it."""

    overall: DiceResult
    """Its `verdict` is the answer: a flag on one player shows here too."""
    players: list[DiceResult]
