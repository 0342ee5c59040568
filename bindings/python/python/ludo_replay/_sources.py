"""What a program may pass as games, and how that reaches the compiled half."""

import os
import re
from collections.abc import Iterable, Iterator
from typing import Protocol, TypeAlias

from ._errors import LudoError
from ._native import LiveGame, Record

_CHUNK_BYTES = 1 << 18
_NO_NAME = "-"
_FILE_NAME = re.compile(r'[^\n"\[{#]{1,200}\.(ldn|jsonl?|gz)', re.IGNORECASE)


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


File: TypeAlias = str | bytes | bytearray | memoryview | os.PathLike[str] | _Readable
"""A file's content as `str` or bytes, its path as a `Path`, or the file open for reading.

A `str` is always the text itself, and never a path.
"""

Source: TypeAlias = File | Record | LiveGame | Iterable[File | Record | LiveGame]
"""Games: a `File` of LDN or JSON, gzipped or not, a `Record`, a `Game`, or any number of those."""

Part: TypeAlias = Record | tuple[str, Iterator[bytes], Iterator[bytes] | None]
"""A game, or a file's name, its bytes, and the same bytes again if they can be had twice."""


def parts(source: Source) -> Iterator[Part]:
    # Text and open files are iterable too, and a `dict` would give its keys.
    if isinstance(source, Iterable) and not (_is_file(source) or isinstance(source, dict)):
        return map(_part, source)
    return iter([_part(source)])


def chunks(file: object) -> Iterator[bytes]:
    """The bytes of a `File`, a piece at a time. Nothing is opened until the first is wanted."""
    if isinstance(file, str | bytes):
        return _slices(file)
    if isinstance(file, bytearray | memoryview):
        return _slices(bytes(file))
    if isinstance(file, os.PathLike):
        return _chunks_at(file)
    if hasattr(file, "read"):
        return _chunks_of(file)
    raise TypeError(f"expected text, bytes, a Path or an open file, not {type(file).__name__}")


def _is_file(source: object) -> bool:
    is_content = isinstance(source, str | bytes | bytearray | memoryview)
    return is_content or isinstance(source, os.PathLike) or hasattr(source, "read")


def _part(item: object) -> Part:
    if isinstance(item, Record):
        return item
    if isinstance(item, LiveGame):
        return item._record()
    if isinstance(item, os.PathLike):
        return _printable(item), chunks(item), chunks(item) if os.path.isfile(item) else None
    if hasattr(item, "read"):
        name = getattr(item, "name", None)
        return _printable(name) if name and isinstance(name, str) else _NO_NAME, chunks(item), None
    if isinstance(item, str) and _FILE_NAME.fullmatch(item):
        raise LudoError("this looks like a file's name, but a str is the text itself: give a Path")
    return _NO_NAME, chunks(item), chunks(item)


def _printable(path: str | os.PathLike[str]) -> str:
    return os.fsdecode(path).encode(errors="replace").decode()


def _slices(content: str | bytes) -> Iterator[bytes]:
    for start in range(0, len(content), _CHUNK_BYTES):
        yield _encoded(content[start : start + _CHUNK_BYTES])


def _chunks_at(path: os.PathLike[str]) -> Iterator[bytes]:
    with open(path, "rb", buffering=0) as file:
        yield from _chunks_of(file)


def _chunks_of(file: _Readable) -> Iterator[bytes]:
    # On a pipe, `read1` gives what has come without waiting for more.
    read = getattr(file, "read1", file.read)
    while chunk := _encoded(read(_CHUNK_BYTES)):
        yield chunk


def _encoded(chunk: object) -> bytes:
    if isinstance(chunk, bytes | bytearray):
        return bytes(chunk)
    if not isinstance(chunk, str):
        raise TypeError(f"a file's read() has to give bytes or text, not {type(chunk).__name__}")
    try:
        return chunk.encode()
    except UnicodeEncodeError:
        raise LudoError("the text has a lone surrogate") from None
