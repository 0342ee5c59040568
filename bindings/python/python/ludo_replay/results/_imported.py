"""What a log gives."""

from typing import Any

from ._base import Result


class Advice(Result):
    """A change that would help."""

    purpose: str
    change: Any
    """Such as `{"state": {"numbering": "own"}}`, which is a part to add to the layout."""


class LogMessage(Result):
    """An error or a note about a log. It prints as its place and its text."""

    code: str
    line: int | None
    text: str
    advice: list[Advice]

    def __str__(self) -> str:
        return self.text if self.line is None else f"line {self.line}: {self.text}"


class Imported(Result):
    """The games of a log, and how it was read."""

    games: list[str]
    """Each as LDN. Any function that takes games takes this list."""
    layout: dict[str, Any] | None
    """As stated and inferred. It can be passed back for the next log."""
    errors: list[LogMessage]
    """The rows that are lost, and the games that are left out."""
    notes: list[LogMessage]
