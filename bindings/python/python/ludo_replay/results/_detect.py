"""Which rules were played."""

from ._base import Result


class Fit(Result):
    """Rules under which all the games are legal."""

    rules: str
    preset: str
    overrides: list[str]
    unmarked: int
    """How many events did more than is written, if these are the rules."""
    untested: list[str]
    """The options that the moves cannot confirm."""
    also_fits: list[str]
    gave_up: bool
    """Whether the search stopped early, so that rules as simple may be missing."""
    seats: str | None
    """The `Seats` tag that the games without one need, if they need one."""


class FoundGame(Result):
    """Where a game was found."""

    file: str
    game: int
    seats: str | None
    """The order of seats that it needs, if that is the point."""


class PartialFit(Result):
    """Rules that fit some of the games."""

    rules: str
    games: int
    legal: int
    """How many of those they fit."""
    reseated: list[FoundGame]
    rest: list[FoundGame]
    """The games that they do not fit."""
    code: str | None
    """The fault that those share, if there is one."""


class Misfit(Result):
    """The game at which the best try stopped."""

    rules: None
    file: str
    game: int
    event: int | None
    code: str | None
    message: str | None
    best_try: str
    alone: str | None
    """Rules that fit this game, though not those before it."""
    unclear: str | None
    """Rules that could not be judged, as a short form fits several moves under them."""
    gave_up: bool
    partial: PartialFit | None


class Detection(Result):
    """It prints as `ludo-replay detect` explains it."""

    fits: list[Fit]
    """The simplest first."""
    misfit: Misfit | None
    """Only if no rules fit."""

    @property
    def rules(self) -> str | None:
        """The simplest rules that fit, if any do."""
        return self.fits[0].rules if self.fits else None
