"""The parts of an event."""

from ._base import Result


class Move(Result):
    """One piece going from one place to another. A place is `yard`, `17`, `h2` or `goal`."""

    player: str
    """The colour of the piece, which may be the partner's."""
    from_: str
    to: str
    capture: bool


class Choice(Move):
    """A move that may come next in a roll."""

    spends: int
    """The face, or the sum of two, that it uses up."""
