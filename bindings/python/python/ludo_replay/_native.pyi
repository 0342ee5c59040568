from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, final

from typing_extensions import Self, disjoint_base

from ._sources import Part
from .results import Choice, Move

__all__ = [
    "VERSION",
    "Event",
    "Judged",
    "LiveGame",
    "Record",
    "Records",
    "RollSteps",
    "Verdicts",
    "columns",
    "compare",
    "convert",
    "detect",
    "dice_commit",
    "dice_face",
    "dice_tests",
    "digest",
    "fixtures",
    "import_log",
    "presets",
    "report",
    "rule_options",
    "rule_set",
    "run_command",
    "standings",
    "svg",
]

VERSION: str

@final
class Event:
    """One roll with its moves, or a timeout or resignation. It is made from LDN, and prints as LDN."""

    def __new__(cls, ldn: str) -> Self: ...
    @property
    def player(self) -> str:
        """The letter of the colour that acts."""
    @property
    def action(self) -> str:
        """`move`, `pass`, `timeout`, `resign` or `reroll`, or `?` if the move is unknown."""
    @property
    def dice(self) -> list[int]:
        """The faces. It is empty if there is no roll, or a die is unknown."""
    @property
    def from_(self) -> str | None:
        """Where the first move begins: `yard`, `17` or `h2`."""
    @property
    def to(self) -> str | None:
        """Where the first move ends."""
    @property
    def capture(self) -> bool:
        """Whether any of its moves captures."""
    @property
    def moves(self) -> list[Move]:
        """Each move that is written in full."""
    @property
    def auto(self) -> bool:
        """Whether the server played it for the player."""
    @property
    def time(self) -> float | None:
        """The seconds since the game began."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Record:
    """One game as `read` found it, legal or not. Every function that takes games takes it."""

    @property
    def file(self) -> str:
        """The name of its file, or `-`."""
    @property
    def game(self) -> int:
        """Its number in that file, from 1."""
    @property
    def events(self) -> list[Event]:
        """Its events as they are written. Raises `UnreadableError` if they cannot be read."""

@final
class RollSteps:
    """One roll, played a move at a time. It changes no game: play its `event` once it has one."""

    @property
    def choices(self) -> list[Choice]:
        """The moves that may come next. It is empty once there is an event."""
    @property
    def faces_left(self) -> list[int]:
        """The faces that are not spent, held ones included."""
    @property
    def pieces(self) -> dict[str, list[str]]:
        """Where the moves so far have left each player's pieces."""
    @property
    def event(self) -> Event | None:
        """The whole event, once there is nothing more to choose."""
    def choose(self, index: int) -> None:
        """Makes one of the choices, counting from 0."""
    def undo(self) -> bool:
        """Takes back the last choice, and says whether there was one."""

@disjoint_base
class LiveGame:
    def __new__(cls, *_args: Any, **_kwargs: Any) -> Self: ...
    def _start(
        self,
        rules: str | None,
        players: Sequence[str] | None,
        seats: Sequence[str] | None,
        position: str | None,
        names: dict[str, str],
        id: str | None,
        tags: dict[str, str],
        dice_commit: str | None,
        dice_seed: str | None,
    ) -> None: ...
    def _resume(self, games: Iterator[Part]) -> None: ...
    def _copy_from(self, other: LiveGame) -> None: ...
    def _record(self) -> Record: ...
    @property
    def turn(self) -> str | None:
        """The letter of the colour to roll, or `None` once the game is over."""
    def legal_events(self, dice: Iterable[int]) -> list[Event]:
        """Every way to play a roll, such as `[4]`. A roll with no move has one, the pass."""
    def play(self, event: Event | str) -> Event:
        """Plays an event or its LDN, and returns it in canonical form.

        Raises:
            IllegalMoveError: With the rule and the legal events. The game stays as it was.
            UnreadableError: If the text is no event.
        """
    def undo(self) -> Event | None:
        """Takes back the last event and whatever followed it. Returns that event, if there is one."""
    def begin_roll(self, dice: Iterable[int]) -> RollSteps:
        """A roll to be played a move at a time, as a user interface needs it."""
    def comment(self, text: str) -> None:
        """Adds a comment to the record."""
    def end(
        self,
        reason: Literal["time", "forfeit", "agreed", "abandoned", "ruling"],
        result: str | None = None,
    ) -> None:
        """Ends the game off the board, with a declared result such as `R` or `draw` if there is one."""
    def reveal(self, secret: str) -> None:
        """Adds the secret of the dice proof. It is refused unless it gives the commit and every die."""
    @property
    def rules(self) -> str:
        """The rules in canonical form."""
    @property
    def players(self) -> list[str]:
        """The letters of the colours that play, in seat order."""
    @property
    def names(self) -> dict[str, str]:
        """Each player's name, which may be empty."""
    @property
    def dice(self) -> int:
        """How many dice make a roll."""
    @property
    def events(self) -> list[Event]:
        """The events that have been played."""
    @property
    def position(self) -> str:
        """The canonical position, such as `R:yard,yard,5,h2 Y:yard,yard,yard,27 turn:Y`."""
    @property
    def hash(self) -> str:
        """The SHA-256 of the position."""
    @property
    def pieces(self) -> dict[str, list[str]]:
        """Each player's pieces as places: `yard`, `17`, `h2` or `goal`."""
    @property
    def steps(self) -> dict[str, list[int]]:
        """How far each piece has come, as in the fixtures: yard 0, start 1, the square behind it -1."""
    @property
    def result(self) -> str | None:
        """The places that the board gives so far: `R`, `R,Y,G`, or `R+Y` for a team."""
    @property
    def ended(self) -> str | None:
        """Why the game ended off the board, if it did."""
    @property
    def declared(self) -> str | None:
        """The result that was declared at that ending."""
    @property
    def scores(self) -> dict[str, int] | None:
        """Each player's points, if the rules have a `score`."""
    def ldn(self) -> str:
        """The record so far, as LDN."""
    def json(self) -> str:
        """The record so far, as one line of JSON."""
    def svg(self) -> str:
        """The board as SVG, with the last move marked."""

@final
class Judged:
    def outcome(self) -> Literal["legal", "illegal", "unreadable"]: ...
    def passes(self) -> bool: ...
    def json(self) -> str: ...
    def text(self) -> str: ...

@final
class Records:
    def __new__(cls, games: Iterator[Part], encoding: str | None) -> Self: ...
    def take(self) -> Record | None: ...

@final
class Verdicts:
    def __new__(
        cls,
        games: Iterator[Part],
        rules: str | None,
        keep_going: bool,
        strict: bool,
        digest: str | None,
        require_proof: bool,
        accept_rulings: bool,
        trust_nonce: bool,
    ) -> Self: ...
    def take(self) -> list[Judged]: ...

def columns(
    games: Iterator[Part],
    positions: bool,
    per_game: bool,
    legal: bool,
    tag_columns: Sequence[str],
    accept_rulings: bool,
) -> dict[str, list[Any]]: ...
def compare(
    a: Iterator[Part], b: Iterator[Part], rules: str | None, accept_rulings: bool
) -> tuple[str, str]: ...
def convert(
    games: Iterator[Part],
    to: str,
    positions: bool,
    per_game: bool,
    legal: bool,
    tag_columns: Sequence[str],
    bom: bool,
    accept_rulings: bool,
    keep_unreadable: bool,
) -> str: ...
def detect(games: Iterator[Part]) -> tuple[str, str]: ...
def dice_commit(secret: str) -> str: ...
def dice_face(secret: str, seed: str, number: int) -> int: ...
def dice_tests(games: Iterator[Part], rules: str | None) -> tuple[str, str]: ...
def digest(games: Iterator[Part], accept_rulings: bool) -> str: ...
def fixtures(rules: str | None) -> str: ...
def import_log(log: Iterator[bytes], rules: str, layout: str) -> str: ...
def presets() -> str: ...
def report(
    games: Iterator[Part],
    rules: str | None,
    name: str | None,
    at: int | None,
    accept_rulings: bool,
    trust_nonce: bool,
) -> str: ...
def rule_options() -> str: ...
def rule_set(rules: str) -> tuple[str, str]: ...
def run_command(words: Sequence[str]) -> int: ...
def standings(
    games: Iterator[Part], points: str, captures: bool, rules: str | None
) -> tuple[str, str]: ...
def svg(games: Iterator[Part], at: int | None, rules: str | None) -> str: ...
