"""Reading archives, and the verdict on each game."""

from collections.abc import Iterator
from itertools import chain

from . import _native
from ._native import Record
from ._sources import Source, parts
from .results import Verdict


def verify(
    source: Source,
    *,
    rules: str | None = None,
    keep_going: bool = False,
    strict: bool = False,
    digest: str | None = None,
    require_proof: bool = False,
    accept_rulings: bool = False,
    trust_nonce: bool = False,
) -> list[Verdict]:
    """Replays games, and gives a verdict for each. An illegal or unreadable game raises nothing.

    Args:
        source: The games. A `str` is their text; pass a file as a `Path`.
        rules: A preset replaces the records' rules. Options alone, such as `open=1,6`, change them.
        keep_going: Make an illegal move as it is written and go on, to list every fault.
        strict: A game with a warning does not pass.
        digest: A game with another digest is illegal. The first 8 hex digits are enough.
        require_proof: A game with no dice proof that holds does not pass.
        accept_rulings: A referee's `stands:` or `set:` is a warning, and no fault.
        trust_nonce: The record's `nonce:` was fixed before the seed.
    """
    verdicts = iter_verify(
        source,
        rules=rules,
        keep_going=keep_going,
        strict=strict,
        digest=digest,
        require_proof=require_proof,
        accept_rulings=accept_rulings,
        trust_nonce=trust_nonce,
    )
    return list(verdicts)


def iter_verify(
    source: Source,
    *,
    rules: str | None = None,
    keep_going: bool = False,
    strict: bool = False,
    digest: str | None = None,
    require_proof: bool = False,
    accept_rulings: bool = False,
    trust_nonce: bool = False,
) -> Iterator[Verdict]:
    """As `verify`, but one verdict at a time, so that an archive of any size takes little memory.

    Gzip from an open file shows its checksum only at its end. If that fails, an `UnreadableError`
    withdraws the verdicts that it covers. From a `Path` or bytes it is checked before any accusation.
    """
    verdicts = _native.Verdicts(
        parts(source), rules, keep_going, strict, digest, require_proof, accept_rulings, trust_nonce
    )
    return map(Verdict._of, chain.from_iterable(iter(verdicts.take, [])))


def read(source: Source, *, encoding: str | None = None) -> Iterator[Record]:
    """The games of an archive one at a time, to choose among or to pass on singly.

    Args:
        source: The games.
        encoding: Such as `windows-1251`, for bytes. By default it is told from them.
    """
    records = _native.Records(parts(source), None if isinstance(source, str) else encoding)
    return iter(records.take, None)
