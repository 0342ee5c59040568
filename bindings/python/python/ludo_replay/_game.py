"""A game to play event by event."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from ._native import LiveGame
from ._sources import Source, parts

_Game = TypeVar("_Game", bound="Game")


class Game(LiveGame):
    """A game that allows only legal play, and keeps its own record.

    `print` shows its board, and so does a notebook. It can be copied and pickled.
    """

    __module__ = "ludo_replay"

    def __init__(
        self,
        rules: str | None = None,
        players: Sequence[str] | None = None,
        *,
        seats: Sequence[str] | None = None,
        position: str | None = None,
        names: Mapping[str, str] | None = None,
        id: str | None = None,
        tags: Mapping[str, str] | None = None,
        dice_commit: str | None = None,
        dice_seed: str | None = None,
    ) -> None:
        """Sets up a game. A colour is `R`, `G`, `Y` or `B`, or its name.

        Args:
            rules: A preset with any overrides, such as `british open=1,6`. The default is `nordic`.
            players: Who plays; all four by default. The one listed first rolls first.
            seats: All four colours in the order of play.
            position: Where to begin, such as `R:5,h2 Y:27 turn:Y`. It takes the place of `players`.
            names: The players' names, by colour.
            id: The game's name in your own system.
            tags: Any further tags for the record, such as `Event`.
            dice_commit: From `dice_commit`, for a game with a dice proof.
            dice_seed: The seed that the players chose after that.
        """
        players, seats = (list(it) if isinstance(it, str) else it for it in (players, seats))
        names, tags = {**(names or {})}, {**(tags or {})}
        self._start(rules, players, seats, position, names, id, tags, dice_commit, dice_seed)

    @classmethod
    def load(cls: type[_Game], source: Source) -> _Game:
        """Goes on with one stored game, which has to be legal and have no gap."""
        game = cls.__new__(cls)
        game._resume(parts(source))
        return game

    def copy(self: _Game) -> _Game:
        """A game that goes its own way from here, with the same record so far."""
        other = type(self).__new__(type(self))
        other._copy_from(self)
        vars(other).update(vars(self))
        return other

    __copy__ = copy

    def __deepcopy__(self: _Game, memo: dict[int, Any]) -> _Game:
        other = memo[id(self)] = self.copy()
        vars(other).update(copy.deepcopy(vars(self), memo))
        return other

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.ldn(),), vars(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rules}: {self.position}>"

    def _repr_svg_(self) -> str:
        return self.svg()
