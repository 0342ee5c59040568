"""Evidence: the recipe of the dice proof, and a game's digest."""

from . import _native
from ._sources import Source, parts


def dice_commit(secret: str) -> str:
    """What a server publishes before the players choose the seed.

    Make a new secret for each game, of 32 to 64 bytes: `secrets.token_hex(24)`.
    """
    return _native.dice_commit(secret)


def dice_face(secret: str, seed: str, number: int) -> int:
    """The face of die `number`, counting every die of the game from 0."""
    return _native.dice_face(secret, seed, number)


def digest(source: Source, *, accept_rulings: bool = False) -> str:
    """The 64 hex digits that name one legal game, whatever its layout or format."""
    return _native.digest(parts(source), accept_rulings)
