"""The verdict on a game."""

from functools import cached_property
from json import loads
from typing import TYPE_CHECKING, Any, Literal

from ._base import Result

if TYPE_CHECKING:
    from .._native import Judged


class Slip(Result):
    """One change that would make the whole record legal."""

    event: int
    written: str
    """What stands there, as LDN. It is empty where an event is missing."""
    instead: str
    """What would be right. It is empty where the event is one too many."""


class Finding(Result):
    """A fault, a warning, or why a game is unreadable. It prints as its message."""

    code: str
    """A stable name, such as `blockade` or `syntax`."""
    event: int
    """The event's number, from 1. A claim has that of the event before it, and a tag has 0."""
    move: int | None
    """Which of the event's moves it is about, from 1, under rules with several on a roll."""
    line: int
    column: int
    text: str
    """The event, claim or tag."""
    message: str
    legal: list[str]
    """The events that would have been legal instead, as LDN."""
    rule: str | None
    """The rule that was broken, in plain words."""
    legal_under: list[str]
    """Single options, each of which would have allowed it."""
    notes: list[str]
    stands: bool
    """Whether a referee let the event stand."""
    also_breaks: list[str]
    slips: list[Slip]
    """They are looked for only in a game that is alone in its file."""

    def __str__(self) -> str:
        return self.message


class Filled(Result):
    """An event with a blank that only one value fits."""

    event: int
    text: str
    """The event as LDN, with that value."""


class Verdict(Result):
    """The verdict on one game. It prints as `ludo-replay verify` explains it."""

    file: str
    """The name of the game's file, or `-`."""
    game: int
    """Its number in that file, from 1."""
    id: str | None
    verdict: Literal["legal", "illegal", "unreadable"]
    rules: str | None
    """The rules that it was judged by."""
    rules_from: Literal["record", "default", "override"] | None
    events: int
    """How many were played before the first fault."""
    position: str | None
    """The position after those, unless a gap leaves it open."""
    hash: str | None
    result: str | None
    """The places that the board gives: `R`, `R,Y,G`, or `R+Y` for a team."""
    ended: str | None
    """Why the game ended off the board, if it did."""
    declared: str | None
    """The result that the record declares after that ending."""
    scores: dict[str, int] | None
    dice: Literal["none", "unrevealed", "matches", "weak", "failed"]
    """What the dice proof shows."""
    seeded: bool | None
    filled: list[Filled]
    players: dict[str, str]
    """Each player's name by colour, in seat order."""
    tags: dict[str, str]
    """The tags that LDN gives no meaning."""
    faults: list[Finding]
    """Empty for a legal game. An unreadable game has its cause last."""
    warnings: list[Finding]
    stopped_at: int | None
    """The event at which `keep_going` could not go on."""

    @classmethod
    def _of(cls, judged: "Judged") -> "Verdict":
        """It spells out the other fields only when one is asked for, as that takes longer."""
        verdict = cls.__new__(cls)
        vars(verdict).update(_judged=judged, verdict=judged.outcome())
        return verdict

    @cached_property
    def passes(self) -> bool:
        """Whether the game is legal, and meets any `strict` or `require_proof` that was asked for."""
        judged = vars(self).get("_judged")
        return judged.passes() if judged else self.verdict == "legal"

    if not TYPE_CHECKING:

        @cached_property
        def _fields(self) -> dict[str, Any]:
            return loads(self._judged.json())

        @cached_property
        def _text(self) -> str:
            return self._judged.text()

    def __reduce__(self) -> tuple[Any, ...]:
        return *super().__reduce__(), {"passes": self.passes}
