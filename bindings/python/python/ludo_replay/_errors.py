"""The exceptions. A wrong type is a `TypeError`, and a file that cannot be read an `OSError`."""

import json
from collections.abc import Sequence

from .results import Finding, LogMessage


class LudoError(ValueError):
    """Bad input. The call has changed nothing."""

    __module__ = "ludo_replay"

    code: str
    """A stable name: `bad-rules`, `bad-argument`, or a finding's own, such as `blockade`."""
    message: str
    """For people. The wording may change."""

    def __init__(self, message: str, code: str = "bad-argument") -> None:
        super().__init__(message)
        self.message = message
        self.code = code

    @classmethod
    def _from_json(cls, text: str) -> "LudoError":
        fields = json.loads(text)
        error = cls(fields["message"], fields["code"])
        if fields["finding"]:
            vars(error)["finding"] = Finding(fields["finding"])
        return error


class IllegalMoveError(LudoError):
    """An event, a result or a secret that the rules do not allow."""

    __module__ = "ludo_replay"

    finding: Finding
    """All that is known of the fault."""

    @property
    def legal(self) -> list[str]:
        """The events that would have been legal instead, as LDN."""
        return self.finding.legal

    @property
    def rule(self) -> str | None:
        """The rule that was broken, in plain words."""
        return self.finding.rule


class UnreadableError(LudoError):
    """A record or an event that cannot be read. It accuses nobody."""

    __module__ = "ludo_replay"

    finding: Finding | None = None
    """The place and the cause, unless a whole file is corrupt."""


class LogError(LudoError):
    """A log of which no game could be imported."""

    __module__ = "ludo_replay"

    errors: Sequence[LogMessage] = ()
    """Each with its advice. The last is the refusal itself."""
