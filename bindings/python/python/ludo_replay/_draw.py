"""One game as a picture or a page."""

from . import _native
from ._sources import Source, parts


def svg(source: Source, *, at: int | None = None, rules: str | None = None) -> str:
    """The board after event `at`, where 0 is the start. The default is the game's end.

    Raises:
        IllegalMoveError: If a fault comes before that moment.
    """
    return _native.svg(parts(source), at, rules)


def report(
    source: Source,
    *,
    at: int | None = None,
    name: str | None = None,
    rules: str | None = None,
    accept_rulings: bool = False,
    trust_nonce: bool = False,
) -> str:
    """One web page that replays the game, with its verdict, whatever that is.

    It opens after event `at`, and by default on the fault or the end. `name` is what it calls the
    record. The other options are those of `verify`.
    """
    return _native.report(parts(source), rules, name, at, accept_rulings, trust_nonce)
