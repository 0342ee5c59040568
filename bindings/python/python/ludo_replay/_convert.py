"""Games in other forms, and from other programs' logs."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from . import _native
from ._errors import LogError
from ._sources import File, Source, chunks, parts
from .results import Imported


def convert(
    source: Source,
    to: Literal["json", "jsonl", "csv", "ldn"],
    *,
    positions: bool = False,
    per_game: bool = False,
    legal: bool = False,
    tag_columns: Sequence[str] = (),
    bom: bool = False,
    accept_rulings: bool = False,
    keep_unreadable: bool = False,
) -> str:
    """The text that `ludo-replay convert` writes. An illegal game is written as it stands.

    Args:
        source: The games.
        to: The format.
        positions: Add the position after each event (JSON and CSV).
        per_game: A row for each game, and not for each event (CSV).
        legal: Add the legal ways to play each event's roll (CSV).
        tag_columns: The tags that get a column each (CSV).
        bom: Begin with a byte order mark, for Excel (CSV).
        accept_rulings: A referee's `stands:` or `set:` is a warning, and no fault.
        keep_unreadable: Write an unreadable game as the command does, and raise no error.
    """
    table = positions, per_game, legal, _names(tag_columns)
    return _native.convert(parts(source), to, *table, bom, accept_rulings, keep_unreadable)


def columns(
    source: Source,
    *,
    positions: bool = False,
    per_game: bool = False,
    legal: bool = False,
    tag_columns: Sequence[str] = (),
    accept_rulings: bool = False,
) -> dict[str, list[Any]]:
    """A row for each event, as columns that `pandas.DataFrame` and `polars.DataFrame` take.

    The columns and options are those of CSV in `convert`. Numbers and flags have their types, an
    empty cell is `None`, `legal` holds lists, and users' text is as it was written. An unreadable
    game has one row, whose `verdict` says so.
    """
    table = positions, per_game, legal, _names(tag_columns)
    return _native.columns(parts(source), *table, accept_rulings)


def _names(tag_columns: Sequence[str]) -> Sequence[str]:
    return [tag_columns] if isinstance(tag_columns, str) else tag_columns


def import_log(log: File, rules: str, *, layout: Mapping[str, Any] | None = None) -> Imported:
    """Turns a move log or a score sheet (CSV, JSON, xlsx, ods, plain lines) into LDN.

    Look at the result's `errors` for rows and games that are lost.

    Args:
        log: The log. A `str` is its text; pass a file as a `Path`.
        rules: The rules that were played.
        layout: As in a layout's file or an earlier result. What it leaves out is inferred.

    Raises:
        LogError: If no game could be imported.
    """
    stated = json.dumps({**(layout or {})})
    imported = Imported._from_json(_native.import_log(chunks(log), rules, stated))
    if imported.errors and not imported.games:
        error = LogError(str(imported.errors[-1]), imported.errors[-1].code)
        error.errors = imported.errors
        raise error
    return imported
